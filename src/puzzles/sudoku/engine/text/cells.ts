// What the cells of a grid mean, once a text has been cut into them.
import { quoteCell, readCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import type { Puzzle } from "../puzzle";
import { SYMBOLS } from "./write";

const LETTERS = "ABCDEFGHIJKLMNOP";

const isBlankMark = (cell: string): boolean => cell === "-1" || readCell(cell) === null;

/** The puzzle in size × size cells, which hold digits, letters for those above 9, blanks or pencil marks. */
export function puzzleOfCells(written: readonly string[]): Puzzle {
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
  const found = quoteCell(written[bad[0]]);
  throw new PuzzleError(
    "bad-cell",
    `Cell ${bad[0]} holds "${found}", not a digit from 1 to ${size} or a blank`,
    {
      cells: bad,
      details: { found, size },
    },
  );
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
