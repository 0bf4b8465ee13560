// The first look that every action takes at a sudoku sheet, and the ways of answering on it.
import { PuzzleError } from "../../engines/errors";
import { type Grid, format } from "../../engines/sudoku/grid";
import { readPaste } from "../../engines/sudoku/parsing/paste";
import type { Mark } from "../../engines/sudoku/tutor/step";
import { addressOf, areaOf } from "../../excel/address";
import { ACTIVE, type Visit } from "../../excel/visit";
import { highlightsOf, readWithHighlights } from "../../excel/highlights";
import { place, requireUnreserved } from "../../excel/place";
import { type CellValue, type Contents, type Sheet, contentsOf, valuesIn } from "../../excel/queries";
import { recordReceipts } from "../../excel/receipts";
import { Occupied } from "../../excel/refusal";
import { type Operation, type Operations, select, values } from "../../excel/operations";
import { type Loaded, isUnreadable, noteIfUnreadable } from "../../excel/stored";
import { addSheet, requireUnprotected, write } from "../../excel/write";
import type { Words } from "../../i18n";
import type { Outcome } from "../outcome";
import { ANSWER, PUZZLE, TIMING, VERDICT, addressOfCell, areasOf, firstBlank } from "./cells";
import { sudokuSheet } from "./drawing";
import { describeError, positionIn } from "./errors";
import { verdictBlock } from "./output";
import { type SudokuState, storedSudoku } from "./state";

export const MARK_OWNER = "sudoku";

export interface SudokuSheet {
  readonly sheet: Sheet;
  /** The values of B3:J11. */
  readonly cells: CellValue[][];
  readonly answer: Contents;
  readonly timing: CellValue[][];
  readonly state: Loaded<SudokuState>;
  readonly laidOut: boolean;
  /** Takes off the highlights of the last hint or check. */
  readonly unhighlight: Operation[];
}

export { sheetAction } from "../action";

/** Reads the active sheet in one round trip. */
export async function readSudokuSheet(visit: Visit): Promise<SudokuSheet> {
  const queries = {
    cells: valuesIn(PUZZLE),
    answer: contentsOf(ANSWER),
    timing: valuesIn(TIMING),
    state: storedSudoku.query,
  };
  const found = await readWithHighlights(visit, ACTIVE, queries, highlightsOf(MARK_OWNER, PUZZLE));
  requireUnreserved(visit, found.sheet);
  noteIfUnreadable(visit, found.state, visit.words.sudoku.storedName);
  return { ...found, laidOut: found.state.value?.laidOut ?? false };
}

/** The operation that records what a hint or a check has learnt, if anything. State that we cannot read stays as it is. */
export function remember({ state, laidOut }: SudokuSheet, grid: Grid, eliminated?: Mark[]): Operations {
  if (isUnreadable(state)) return undefined;
  const givens = format(grid);
  if (state.value?.givens === givens) return eliminated && storedSudoku.save({ ...state.value, eliminated });
  return storedSudoku.save({ givens, inferred: true, eliminated: eliminated ?? [], laidOut });
}

/** Writes `operations`, and in the same sync the message to V4 unless something else is there. */
export async function tell(
  visit: Visit,
  found: SudokuSheet,
  outcome: Outcome,
  operations: Operations,
): Promise<Outcome> {
  try {
    await place(visit, found.sheet, [verdictBlock(outcome.message)], {
      after: operations,
      laidOut: found.laidOut,
    });
    // On any other sheet, column V is likely to be off the screen.
    return { shownOnSheet: found.laidOut, ...outcome };
  } catch (error) {
    if (!(error instanceof Occupied)) throw error;
    await write(visit, found.sheet, operations);
    return { ...outcome, shownOnSheet: false };
  }
}

/** As `tell`, but V4 is used only on a sheet that we laid out: on others it belongs to Solve alone. */
export async function remark(
  visit: Visit,
  found: SudokuSheet,
  outcome: Outcome,
  operations: Operations,
): Promise<Outcome> {
  if (found.laidOut) return tell(visit, found, outcome, operations);
  requireUnprotected(visit.words, found.sheet);
  await write(visit, found.sheet, operations);
  return outcome;
}

/** Adds a sheet to play on, with `message` in V4. */
export function addSudokuSheet(visit: Visit, grid: Grid, message: string, more?: Operations): Promise<Sheet> {
  const verdict = verdictBlock(message);
  return addSheet(visit, visit.words.sudoku.sheetName, [
    sudokuSheet(visit.words, grid),
    more,
    values(VERDICT, verdict.rows),
    recordReceipts({ status: "absent" }, [verdict]),
    select([firstBlank(grid)]),
  ]);
}

/** Whether a whole puzzle was pasted into B3, instead of a digit into each cell. */
export function holdsPaste(cells: CellValue[][]): boolean {
  try {
    return readPaste(cells) !== undefined;
  } catch {
    return true;
  }
}

/** Words what is wrong with B3:J11, and gives the operation that selects the cells at fault. Other errors pass through. */
export function inputFault(
  words: Words,
  { cells }: SudokuSheet,
  error: unknown,
): { outcome: Outcome; selection: Operation } {
  if (!(error instanceof PuzzleError)) throw error;
  const text = words.sudoku.errors;
  const fault = (message: string, areas = [PUZZLE]): ReturnType<typeof inputFault> => ({
    outcome: { tone: "warning", code: error.code, message },
    selection: select(areas),
  });
  if (holdsPaste(cells)) {
    const lastLine = cells.map(([first]) => first !== "").lastIndexOf(true);
    const pasted = areaOf(`B3:B${3 + lastLine}`);
    return fault(text.inPaste(addressOf(pasted), describeError(words, error, positionIn(words))), [pasted]);
  }
  if (error.code === "empty") return fault(text.emptyGrid);
  return fault(describeError(words, error, addressOfCell), error.cells && areasOf(error.cells));
}
