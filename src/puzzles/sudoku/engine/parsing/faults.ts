import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";

/** In bytes of a file, or characters of a text that must be held whole. */
export const LARGEST_FILE = 25_000_000;
const LONGEST_TEXT = 1_000_000;
const EXPECTED = { cells: 81, rows: 9, columns: 9, puzzles: 1 };

export function requireShortText(length: number, limit = LONGEST_TEXT): void {
  if (length <= limit) return;
  throw new PuzzleError("too-large", `The text has ${length} characters, and the limit is ${limit}`, {
    details: { found: length, limit },
  });
}

export function wrongSize(unit: keyof typeof EXPECTED, found: number, row?: number): PuzzleError {
  const expected = EXPECTED[unit];
  const where = row === undefined ? "" : ` in row ${row}`;
  return new PuzzleError("wrong-size", `Found ${found} ${unit}${where}, and expected ${expected}`, {
    details: { unit, found, expected, ...(row === undefined ? {} : { row }) },
  });
}

export function digitsLost(value: unknown, cells?: number[]): PuzzleError {
  const found = quoteCell(value);
  return new PuzzleError("digits-lost", `A spreadsheet turned the digits into ${found}: paste them as text`, {
    cells,
    details: { found },
  });
}
