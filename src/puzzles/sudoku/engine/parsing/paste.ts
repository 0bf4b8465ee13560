// What a spreadsheet makes of text that is pasted into a grid's first cell: one line stays there, and
// several go down the first column. It takes each line for a number or a formula if it can.
import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import type { Grid } from "../grid";
import { digitsLost, requireShortText } from "./faults";
import { readDigit } from "./rows";
import { readText } from "./text";

/** A spreadsheet keeps 15 digits of a number. */
const SMALLEST_ROUNDED = 1e15;
/** Anything shorter is more likely a slip in one cell than a pasted puzzle or row. */
const SHORTEST_PUZZLE = 27;
const SHORTEST_ROW = 7;
const SCIENTIFIC = /^\d[.,]?\d{0,20}e\+?\d\d$/i;
const DIGITS_OR_TITLE = /^(\d*$|\p{L}{2})/u;
export const ERROR_VALUE = /^#[A-Z/0]{3,9}[!?]?$/;

const isEmpty = (value: unknown): boolean => value === "" || value === null || value === undefined;
const lengthOf = (value: unknown): number =>
  typeof value === "string" || typeof value === "number" ? String(value).length : 0;

/** The puzzle that was pasted into the first column, or `undefined` if the cells hold no paste. */
export function readPaste(rows: readonly (readonly unknown[])[]): Grid | undefined {
  if (!rows.every((row) => row.length <= 9 && row.slice(1).every(isEmpty))) return undefined;
  const lines = rows.map((row) => row[0]);
  requireShortText(lines.reduce<number>((sum, line) => sum + lengthOf(line), 0));
  const cells = lines.flatMap((line, row) => (isEmpty(line) ? [] : [9 * row]));
  try {
    if (cells.length === 1 && cells[0] === 0) return readOneCell(lines[0]);
    return lines.filter(isLikeRow).length >= 2 ? readText(restoreLines(lines).join("\n")) : undefined;
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.cells) throw error;
    // Words with nothing like a puzzle in them are only bad cells.
    if (error.code === "wrong-size" && error.details.found === 0) return undefined;
    throw new PuzzleError(error.code, error.message, { cells, details: error.details });
  }
}

function readOneCell(value: unknown): Grid | undefined {
  if (isRounded(value)) throw digitsLost(value);
  if (typeof value !== "string") return undefined;
  return value.length >= SHORTEST_PUZZLE || SCIENTIFIC.test(value) ? readText(value) : undefined;
}

function isLikeRow(value: unknown): boolean {
  if (typeof value === "number" && !Number.isInteger(value)) return lengthOf(value) === 9;
  return (
    lengthOf(value) >= SHORTEST_ROW && readDigit(value) === undefined && !ERROR_VALUE.test(String(value))
  );
}

function isRounded(value: unknown): boolean {
  return typeof value === "number" && Number.isFinite(value) && value >= SMALLEST_ROUNDED;
}

function restoreLines(lines: readonly unknown[]): string[] {
  const texts = lines.map((line) => (typeof line === "string" ? line : isEmpty(line) ? "" : quoteCell(line)));
  // Where blanks are zeros, a number has lost only those in front. With other marks, it could have lost any.
  const blanksAreZeros = texts.every((text) => DIGITS_OR_TITLE.test(text));
  const lost = lines.flatMap((line, row) => {
    if (typeof line !== "number") return ERROR_VALUE.test(texts[row]) ? [9 * row] : [];
    return isRounded(line) || (!blanksAreZeros && texts[row].length !== 9) ? [9 * row] : [];
  });
  if (lost.length > 0) throw digitsLost(lines[lost[0] / 9], lost);
  return texts.map((text, row) => (typeof lines[row] === "number" ? text.padStart(9, "0") : text));
}
