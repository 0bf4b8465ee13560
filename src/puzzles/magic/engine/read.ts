import { normalizeText, quoteCell, readCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";
import { MAX_ORDER } from "./build/standard";
import { readNumber } from "../../../common/fractions";
import { type PartialSquare, type Square } from "./square";

export const MAX_COMPLETE_ORDER = 100;
const MOST_CELLS_NAMED = 100;

export type Values = readonly (readonly unknown[])[];
type CellReader = (value: unknown) => number | null | undefined;

/**
 * Cell values as a full square. Throws `empty`, `wrong-size`, `too-large`, `digits-lost` or `bad-cell`,
 * whose `details.found` is "" when the cells named are blank.
 */
export function readSquare(values: Values): Square {
  const square = readRows(values, MAX_ORDER, readNumber);
  const blanks = cellsWhere(square, (number) => number === null);
  if (blanks.length === square.length ** 2) throw new PuzzleError("empty", "every cell is blank");
  if (blanks.length > 0) throw cellError("bad-cell", "is blank", blanks, "");
  return square as Square;
}

/** Cell values as the rows of an exercise, in which numbers may repeat. */
export function readExerciseRows(values: Values): PartialSquare {
  requireSquareShape(values, MAX_COMPLETE_ORDER);
  const unknowns = new Set<unknown>(unknownsIn(values).values());
  return readRows(values, MAX_COMPLETE_ORDER, (value) =>
    typeof value === "string" && unknowns.has(value.trim()) ? null : readNumber(value),
  );
}

export const isLetter = (text: string): boolean => /^[\p{L}\u24b6-\u24e9\u32d0-\u32fe]$/u.test(text);

/** The cells that a letter names. One that stands twice would make its cells equal, so it names none. */
export function unknownsIn(values: Values): Map<number, string> {
  const texts = values.flat().map((value) => (typeof value === "string" ? value.trim() : ""));
  const lettered = [...texts.entries()].filter(([, text]) => isLetter(text));
  return new Map(lettered.filter(([, text]) => texts.indexOf(text) === texts.lastIndexOf(text)));
}

/** `nameCell`, but an unknown goes by its letter. */
export function withLetters(values: Values, nameCell: (cell: number) => string): (cell: number) => string {
  const unknowns = unknownsIn(values);
  return (cell) => unknowns.get(cell) ?? nameCell(cell);
}

/** For callers in code, who have no reason to pass text. */
export function requirePartialSquare(partial: Values): void {
  readRows(partial, MAX_COMPLETE_ORDER, (value) =>
    value === null || typeof value === "number" ? readCell(value) : undefined,
  );
}

function readRows(values: Values, maxOrder: number, read: CellReader): PartialSquare {
  requireSquareShape(values, maxOrder);
  const rows = values.map((row) => Array.from(row, (value) => read(value)));
  const valueAt = (cell: number): unknown => values[Math.floor(cell / rows.length)][cell % rows.length];
  const bad = cellsWhere(rows, (number) => number === undefined);
  if (bad.length > 0) throw cellError("bad-cell", "is not a number", bad, valueAt(bad[0]));
  const cut = cellsWhere(values, losesDigits);
  if (cut.length > 0) throw cellError("digits-lost", "has too many digits", cut, valueAt(cut[0]));
  return rows as PartialSquare;
}

/** Long whole numbers are kept as text for the sake of their last digits, which a number cannot hold. */
function losesDigits(value: unknown): boolean {
  if (typeof value !== "string") return false;
  const text = normalizeText(value).trim();
  return /^[+-]?\d+$/.test(text) && !Number.isSafeInteger(Number(text));
}

function requireSquareShape(values: Values, maxOrder: number): void {
  if (!Array.isArray(values) || values.findIndex((row) => !Array.isArray(row)) >= 0) {
    throw new PuzzleError("bad-argument", "a square must be an array of rows", {
      details: { argument: "square", found: quoteCell(values) },
    });
  }
  const rows = values.length;
  if (values.every((row) => row.length === 0)) throw new PuzzleError("empty", "there are no cells");
  const columns = values.find((row) => row.length !== rows)?.length ?? rows;
  if (columns !== rows) {
    throw new PuzzleError("wrong-size", `${rows} rows and ${columns} columns are not a square`, {
      details: { rows, columns },
    });
  }
  if (rows > maxOrder) {
    throw new PuzzleError("too-large", `the order is ${rows}, and the most is ${maxOrder}`, {
      details: { found: rows, max: maxOrder },
    });
  }
}

function cellsWhere(rows: Values, test: (value: unknown) => boolean): number[] {
  const cells: number[] = [];
  rows.forEach((values, row) => {
    for (let column = 0; column < values.length; column++) {
      if (test(values[column])) cells.push(row * values.length + column);
    }
  });
  return cells;
}

function cellError(code: PuzzleError["code"], fault: string, cells: number[], first: unknown): PuzzleError {
  return new PuzzleError(code, `cell ${cells[0]} ${fault}`, {
    cells: cells.slice(0, MOST_CELLS_NAMED),
    details: { found: quoteCell(first), count: cells.length },
  });
}

/** Whether `readSquare` threw this for a blank. */
export const isUnfinished = (error: unknown): boolean =>
  error instanceof PuzzleError && error.code === "bad-cell" && error.details.found === "";
