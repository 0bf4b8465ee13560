import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";

const LONGEST_TEXT = 1_000_000;
const EXPECTED = { cells: 81, rows: 9, columns: 9, puzzles: 1 };

export function requireShortText(length: number, limit = LONGEST_TEXT): void {
  if (length <= limit) return;
  throw new PuzzleError("too-large", `The text has ${length} characters, and the limit is ${limit}`, {
    details: { found: length, limit },
  });
}

export function wrongSize(
  unit: keyof typeof EXPECTED,
  found: number,
  expected = EXPECTED[unit],
  row?: number,
): PuzzleError {
  const where = row === undefined ? "" : ` in row ${row}`;
  return new PuzzleError("wrong-size", `Found ${found} ${unit}${where}, and expected ${expected}`, {
    details: { unit, found, expected, ...(row === undefined ? {} : { row }) },
  });
}

export const noPuzzle = (): PuzzleError => wrongSize("cells", 0);
export const noDigits = (): PuzzleError => new PuzzleError("empty", "The puzzle has no digits");

/** `value` is what the first of `cells` holds. */
export function badCells(cells: number[], value: unknown, size: number): PuzzleError {
  const found = quoteCell(value);
  const message = `Cell ${cells[0]} holds "${found}", not a digit from 1 to ${size} or a blank`;
  return new PuzzleError("bad-cell", message, { cells, details: { found, ...(size !== 9 && { size }) } });
}

export function digitsLost(value: unknown, cells?: number[]): PuzzleError {
  const found = quoteCell(value);
  return new PuzzleError("digits-lost", `A spreadsheet turned the digits into ${found}: paste them as text`, {
    cells,
    details: { found },
  });
}

/** What `work` gives, or the `PuzzleError` that it throws. */
export function attempt<Result>(work: () => Result): Result | PuzzleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}
