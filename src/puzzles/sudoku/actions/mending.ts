// The actions behind the offers that come with a fault. Each works on the sheet that had the fault, and only while
// the cells are as they were when it was reported.
import type { Puzzle } from "../engine/puzzle";
import { type Area, cellOf } from "../../../excel/address";
import { readDigit } from "../engine/entries";
import type { CellValue } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import { sheetAction } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import type { SudokuCode } from "./codes";
import { gridLook } from "./drawing";
import { pastedOutcome } from "./newPuzzle";
import { putPuzzle } from "./putPuzzle";
import { entriesOn } from "./reading";
import { remark } from "./report";
import { type SudokuSheet, readSudokuSheet } from "./sheet";
import { stateAt } from "./state";
import { sudokuWords } from "../words";

/** Some cells of a sheet, as a message showed them. */
export interface Shown {
  readonly sheetId: string;
  readonly area: Area;
  readonly values: CellValue[][];
}

export const shownIn = ({ sheet, cells }: SudokuSheet, area: Area): Shown => ({
  sheetId: sheet.id,
  area,
  values: cells.values(area),
});

async function readAgain(
  context: ActionContext,
  { sheetId, area, values }: Shown,
  redraws = false,
): Promise<SudokuSheet> {
  context.origin.sheetId = sheetId;
  const found = await readSudokuSheet(context, { redraws });
  if (JSON.stringify(found.cells.values(area)) === JSON.stringify(values)) return found;
  throw new Refusal<SudokuCode>("stale-offer", sudokuWords(context.words).staleOffer);
}

const mended = (message: string): Outcome => ({ tone: "success", code: "mended", message });

export const bringHome = sheetAction(async (context, shown: Shown & { puzzle: Puzzle }) => {
  const found = await readAgain(context, shown, true);
  const { puzzle, area } = shown;
  // Its source is used up, so the grid is the person's only copy.
  return putPuzzle(context, { puzzle, source: "typed" }, pastedOutcome(context.words, puzzle), {
    found,
    from: area,
  });
});

export const acceptMarks = sheetAction(async (context, sheetId: string) => {
  context.origin.sheetId = sheetId;
  const found = await readSudokuSheet(context);
  return remark(context, found, mended(sudokuWords(context.words).marksAccepted), {
    state: { ...found.state, readsMarks: true },
  });
});

export const keepGivens = sheetAction(async (context, shown: Shown) => {
  const found = await readAgain(context, shown);
  const entries = entriesOn(found);
  const { puzzle } = found.state;
  const givens = puzzle.givens.map((digit, cell) => digit && (entries[cell]?.digit ?? 0));
  const state = stateAt({ puzzle: { ...puzzle, givens }, source: "typed" }, found.state);
  return remark(context, found, mended(sudokuWords(context.words).givensKept), {
    state,
    after: state.laidOut && gridLook(state, entries),
  });
});

/** Moves what was typed into the answer's cells up into the grid. */
export const moveEntries = sheetAction(async (context, shown: Shown, moved: number[]) => {
  const found = await readAgain(context, shown);
  const { cells, frame } = found;
  const [sources, targets] = [frame.answer, frame.grid].map((area) =>
    moved.map((cell) => cellOf(area, cell)),
  );
  const digits = sources.map((at) => readDigit(cells.value(at), frame.size) ?? 0);
  const isFree = (at: Area): boolean =>
    !cells.isFormula(at) &&
    [0, digits[targets.indexOf(at)]].includes(readDigit(cells.value(at), frame.size) ?? -1);
  const needed = [
    cells.change(
      targets.map((at, index) => ({ at, to: digits[index] })),
      isFree,
    ),
    cells.change(
      sources.map((at) => ({ at, to: "" })),
      (at) => !cells.isFormula(at),
    ),
  ];
  return remark(context, found, mended(sudokuWords(context.words).entriesMoved(moved.length)), { needed });
});
