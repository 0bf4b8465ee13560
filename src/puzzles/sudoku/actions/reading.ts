// What the cells of a sudoku sheet hold: a grid of entries, or something that only looks like one.
import { quoteCell } from "../../../common/cells";
import { type ErrorFacts, PuzzleError } from "../../../common/errors";
import { type Entry, asMarks, readDigit, readEntry } from "../engine/entries";
import { type Puzzle, requirePuzzle } from "../engine/puzzle";
import { hasOwnClues, hasRules, rulesOf } from "../engine/rules";
import { type Area, contains, isSameArea, partOf } from "../../../excel/address";
import { dateOf } from "../../../excel/dates";
import type { ActionContext } from "../../../excel/actionContext";
import { SURROUNDINGS, singleCellsOf } from "../sheet/frame";
import { compute } from "../../../common/worker/compute";
import { isAnswerLabel } from "./frozenWords";
import { holdsAnswer } from "./output";
import type { SudokuSheet } from "./sheet";

export type SheetGridReading =
  | { readonly status: "grid"; readonly entries: Entry[]; readonly digits: number[] }
  /** A whole puzzle as text in column B, or as a table in other cells. */
  | { readonly status: "pasted" | "misplaced"; readonly area: Area; readonly puzzle: Puzzle }
  | { readonly status: "bad-paste"; readonly area: Area; readonly error: ErrorFacts }
  | { readonly status: "bad-shape"; readonly error: ErrorFacts }
  /** `found` is what the first of the cells shows. */
  | {
      readonly status: "bad-cells";
      readonly cells: number[];
      readonly found: string;
      readonly isDate: boolean;
      readonly mayBeMarks: boolean;
    }
  | { readonly status: "empty" };

export async function readSheetGrid(context: ActionContext, found: SudokuSheet): Promise<SheetGridReading> {
  const entries = entriesOn(found);
  const isPlain = entries.every((entry) => entry?.marks.length === 0);
  const paste = isPlain ? undefined : await findPaste(context, found);
  if (paste?.status === "pasted") return paste;
  const other = shapeFault(found) ?? (await findMisplaced(context, found)) ?? paste;
  if (other) return other;

  const { state, cells, frame, dates } = found;
  const readsMarks = state.laidOut || state.readsMarks;
  const bad = [...entries.keys()].filter(
    (cell) => !entries[cell] || (entries[cell].marks.length > 0 && !readsMarks),
  );
  if (bad.length > 0) {
    const [first] = frame.areasOf(bad);
    const date = dates.find(({ area }) => isSameArea(area, first));
    const mayBeMarks = bad.every((cell) => entries[cell]);
    return {
      status: "bad-cells",
      cells: bad,
      found: date?.text ?? quoteCell(cells.value(first)),
      isDate: Boolean(date),
      mayBeMarks,
    };
  }
  const read = entries.filter((entry) => entry !== undefined);
  const digits = read.map(({ digit }) => digit);
  const isEmpty = !digits.some(Boolean) && !hasOwnClues(state.puzzle) && !state.puzzle.candidates;
  return isEmpty ? { status: "empty" } : { status: "grid", entries: read, digits };
}

/** Each cell's digit or marks, or undefined where it holds something else. */
export function entriesOn({ cells, frame: { grid, size }, dates }: SudokuSheet): (Entry | undefined)[] {
  return singleCellsOf(grid).map((at) => {
    const date = dates.find(({ area }) => isSameArea(area, at));
    return date ? marksInDate(date.serial, size) : readEntry(cells.value(at), size);
  });
}

/** The marks that Excel took for a date: `2/7`, in either order, or `1/3/8` with 8 as the year. */
export function marksInDate(serial: number, size: number): Entry | undefined {
  const date = dateOf(serial);
  const year = date.getUTCFullYear() - 2000;
  if (!Number.isInteger(serial) || year < 1) return undefined;
  // With two numbers the year is the present one, which is above every digit.
  return asMarks([date.getUTCMonth() + 1, date.getUTCDate(), ...(year <= 16 ? [year] : [])], size);
}

function shapeFault({ state }: SudokuSheet): SheetGridReading | undefined {
  try {
    requirePuzzle(state.puzzle);
    return undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return { status: "bad-shape", error };
    throw error;
  }
}

async function findPaste(
  context: ActionContext,
  { cells, frame: { grid }, state }: SudokuSheet,
): Promise<SheetGridReading | undefined> {
  const column = partOf(grid, 0, 0, SURROUNDINGS.rows - grid.row, 1);
  const lines = cells.values(column, (at) => isAnswerLabel(cells.value(at))).flat();
  const rest = cells.values(partOf(grid, 0, 1, grid.rows, grid.columns - 1)).flat();
  const isAlone = !hasRules(state.puzzle) && rest.every((value) => value === "");
  const paste = await compute(context.task, "sudoku.findPaste", lines, isAlone);
  if (!paste) return undefined;
  const area = { ...column, rows: paste.lines };
  return "puzzle" in paste
    ? { status: "pasted", area, puzzle: paste.puzzle }
    : { status: "bad-paste", area, error: paste.error };
}

async function findMisplaced(
  context: ActionContext,
  found: SudokuSheet,
): Promise<SheetGridReading | undefined> {
  const { cells, frame, state } = found;
  const isAnswered = holdsAnswer(found);
  const isHidden = (at: Area): boolean =>
    isAnswerLabel(cells.value(at)) || (isAnswered && contains(frame.answer, at));
  const sizes = state.laidOut ? [frame.size] : [...new Set([frame.size, 9, 6, 4])];
  const home = { ...frame.grid, size: frame.size };
  const rules = rulesOf(state.puzzle);
  const square = await compute(
    context.task,
    "sudoku.findMisplaced",
    cells.values(SURROUNDINGS, isHidden),
    home,
    sizes,
    rules,
  );
  if (!square) return undefined;
  const { row, column, size } = square;
  const area = { row, column, rows: size, columns: size };
  const givens = cells
    .values(area, isHidden)
    .flatMap((values) => values.map((value) => readDigit(value, size) ?? 0));
  return { status: "misplaced", area, puzzle: { ...(size === frame.size && rules), givens } };
}
