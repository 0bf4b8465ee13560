import { openExcel } from "../../support/office";
import { rowsOf } from "../../support/sudoku";

/** A workbook with the sudoku actions loaded, and `puzzle` typed into Sheet1. */
export async function openSudoku(options: Parameters<typeof openExcel>[0], puzzle?: string) {
  const excel = await openExcel(options);
  if (puzzle) excel.paste("B3", rowsOf(puzzle));
  const modules = [
    "solve",
    "newPuzzle",
    "hint",
    "check",
    "explainAll",
    "column",
    "preferences",
    "shapeEdits",
  ];
  const sudoku = Object.assign({}, ...modules.map((name) => excel.load(`actions/sudoku/${name}`)));
  return { excel, sudoku };
}

/** A workbook with a sheet of ours that holds `puzzle`. */
export async function playing(options: Parameters<typeof openExcel>[0], puzzle: string) {
  const { excel, sudoku } = await openSudoku(options);
  await sudoku.newSudokuSheet();
  await sudoku.pasteSudoku(puzzle);
  return { excel, sudoku };
}

export const offer = (outcome: any, label: string | RegExp) =>
  outcome.offers.find((candidate: any) => candidate.label.match(label)).run();
