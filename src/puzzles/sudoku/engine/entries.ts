// What a person has put in one cell of a sudoku: a digit, or several as pencil marks.
import { normalizeText, readCell } from "../../../common/cells";

/** A cell with marks counts as a blank, so its digit is 0. */
export interface Entry {
  readonly digit: number;
  readonly marks: readonly number[];
}

export const NO_ENTRY: Entry = { digit: 0, marks: [] };

const LETTERS = "ABCDEFG";
const SEPARATORS = /[\s,;:./\\|+\-()[\]{}?、。・]+/;

/** A digit from 1 to `size`, 0 for a blank, or undefined for anything else. Above 9, A is 10. */
export function readDigit(value: unknown, size: number): number | undefined {
  const number = readCell(value);
  if (number === null) return 0;
  const digit = number ?? (typeof value === "string" ? letterValue(normalizeText(value).trim()) : NaN);
  return Number.isInteger(digit) && digit >= 0 && digit <= size ? digit : undefined;
}

function letterValue(text: string): number {
  const index = text.length === 1 ? LETTERS.indexOf(text.toUpperCase()) : -1;
  return index < 0 ? NaN : 10 + index;
}

/** A digit, or marks however they are typed: `138`, `1,3,8`, `1 3 8`, or `(2)`, of which a spreadsheet makes -2. */
export function readEntry(value: unknown, size: number): Entry | undefined {
  const digit = readDigit(value, size);
  if (digit !== undefined) return { digit, marks: [] };
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const groups = normalizeText(String(value)).split(SEPARATORS).filter(Boolean);
  return asMarks(
    groups.flatMap((group) => readDigit(group, size) ?? [...group].map((mark) => readDigit(mark, size))),
    size,
  );
}

/** These digits as marks, if all are digits of the size. */
export function asMarks(digits: (number | undefined)[], size: number): Entry | undefined {
  const marks = digits.filter((digit): digit is number => digit !== undefined && digit >= 1 && digit <= size);
  if (marks.length === 0 || marks.length < digits.length) return undefined;
  return { digit: 0, marks: [...new Set(marks)].sort((one, other) => one - other) };
}

/** What `readEntry` reads back. A lone mark has brackets, or it would be a digit. */
export function writeEntry({ digit, marks }: Entry): number | string {
  if (digit !== 0) return digit;
  return marks.length === 1 ? `(${marks[0]})` : marks.join(" ");
}
