import { newDevice, openExcel } from "../../../support/office";
import { rowsOf } from "../../../support/sudoku";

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
    "startPlaying",
  ];
  const sudoku = Object.assign({}, ...modules.map((name) => excel.load(`puzzles/sudoku/actions/${name}`)));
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

/** As `openSudoku`, on a device with nothing stored, and with the pane's board following the active sheet. */
export async function openFollowed(options: Parameters<typeof openExcel>[0], puzzle?: string) {
  newDevice();
  const opened = await openSudoku(options, puzzle);
  await opened.excel.load("puzzles/sudoku/actions/play/following").followSudoku();
  return opened;
}

/** What the pane's board plays on, if it shows one. */
export function boardOf(excel: any) {
  const game = excel.load("puzzles/sudoku/actions/play/games").activeGame.get();
  return game && !game.isDraft.get() ? game.runner : undefined;
}

/** A # for each cell that looks like a given, and a dot for the rest. */
export const shadedIn = (excel: any): string =>
  excel
    .formats("B3:J11")
    .flat()
    .map(({ bold, fill }: any) => (bold || fill === "#ECECEC" ? "#" : "."))
    .join("");
