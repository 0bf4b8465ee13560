// What the cells of a grid mean, once a text has been cut into them.
import { readCell } from "../../../../common/cells";
import { readDigit } from "../entries";
import type { Puzzle } from "../puzzle";
import { badCells, requireShortText, wrongSize } from "./faults";
import { SYMBOLS } from "./write";

const LETTERS = "ABCDEFGHIJKLMNOP";

const isBlankMark = (cell: string): boolean => cell === "-1" || readCell(cell) === null;

/** The puzzle in size × size cells, which hold digits, letters for those above 9, blanks or pencil marks. */
export function puzzleOfCells(written: readonly string[]): Puzzle {
  const plain = written.every(({ length }) => length === 1) && plainPuzzle(written.join(""));
  if (plain) return plain;
  const size = Math.sqrt(written.length);
  // SudoCue puts a "u" before the player's own digits.
  const cells = written.map((cell) => cell.replace(/^u(?=\d)/, "").toUpperCase());
  const digitOf = alphabetOf(cells, size);
  const givens = cells.map((cell) => (isBlankMark(cell) ? 0 : digitOf(cell)));
  const bad = givens.flatMap((digit, cell) => (digit >= 0 && digit <= size ? [] : [cell]));
  if (bad.length === 0) return { givens };

  const marks = cells.map((cell) => [...cell].map((symbol) => SYMBOLS.indexOf(symbol)));
  // Among blanks, or alone among digits, "12" is more likely a slip than two pencil marks.
  if (bad.length > 1 && marks.every((digits) => areMarks(digits, size))) return puzzleOfMarks(marks);
  throw badCells(bad, written[bad[0]], size);
}

const areMarks = (digits: number[], size: number): boolean =>
  digits.length > 0 &&
  new Set(digits).size === digits.length &&
  digits.every((digit) => digit > 0 && digit <= size);

/** A cell with one candidate counts as filled. */
export function puzzleOfMarks(marks: number[][]): Puzzle {
  return {
    givens: marks.map((digits) => (digits.length === 1 ? digits[0] : 0)),
    candidates: marks.map((digits) => (digits.length === 1 ? [] : digits)),
  };
}

/** Large grids are written from 1 with A for 10, from A with no numerals, or from 0. Anything else gives NaN. */
function alphabetOf(cells: readonly string[], size: number): (cell: string) => number {
  const fromOne = (cell: string): number => {
    const number = /^[A-G]$/.test(cell) ? SYMBOLS.indexOf(cell) : readCell(cell);
    return Number.isInteger(number) ? Number(number) : NaN;
  };
  if (size <= 9) return fromOne;
  if (!cells.some((cell) => /[1-9]/.test(cell))) {
    return (cell) => (cell === "0" ? 0 : (cell.length === 1 && LETTERS.indexOf(cell) + 1) || NaN);
  }
  const isFromZero =
    cells.includes("0") && cells.some(isBlankMark) && !cells.some((cell) => fromOne(cell) === size);
  return isFromZero ? (cell) => fromOne(cell) + 1 : fromOne;
}

const [ZERO, DOT] = [48, 46];
const NO_GIVENS = /* @__PURE__ */ Array.from({ length: 81 }, () => 0);

/** The puzzle of a text that is only 81 or 16 digits and dots, as nearly all are in a large file. */
export function plainPuzzle(text: string): Puzzle | undefined {
  const size = text.length === 81 ? 9 : text.length === 16 ? 4 : 0;
  // A line that ends in many zeros may be a number that a spreadsheet rounded.
  if (size === 0 || (text[80] === "0" && text.endsWith("00000000000000000000"))) return undefined;
  const givens = size === 9 ? NO_GIVENS.slice() : NO_GIVENS.slice(0, 16);
  for (let cell = 0; cell < text.length; cell++) {
    const code = text.charCodeAt(cell);
    if (code > ZERO && code <= ZERO + size) givens[cell] = code - ZERO;
    else if (code !== DOT && code !== ZERO) return undefined;
  }
  return { givens };
}

/** The puzzle in a spreadsheet's cells, which must be `size` rows of as many values. */
export function puzzleOfValues(rows: readonly (readonly unknown[])[], size: number): Puzzle {
  if (rows.length !== size) throw wrongSize("rows", rows.length, size);
  const uneven = rows.findIndex((row) => row.length !== size);
  if (uneven >= 0) throw wrongSize("columns", rows[uneven].length, size, uneven);
  const values = rows.flatMap((row) => Array.from(row));
  for (const value of values) if (typeof value === "string") requireShortText(value.length);
  const givens = values.map((value) => readDigit(value, size));
  if (givens.every((digit) => digit !== undefined)) return { givens };
  const bad = [...givens.keys()].filter((cell) => givens[cell] === undefined);
  throw badCells(bad, values[bad[0]], size);
}
