import { quoteCell, readCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import { CELLS, columnOf, type Grid, rowOf } from "../grid";
import { requireShortText, wrongSize } from "./faults";

type Rows = readonly (readonly unknown[])[];

/** A digit, 0 for a blank, or `undefined` for anything else. */
export function readDigit(value: unknown): number | undefined {
  if (typeof value === "string") requireShortText(value.length);
  const number = readCell(value);
  if (number === null) return 0;
  return number !== undefined && Number.isInteger(number) && number >= 0 && number <= 9 ? number : undefined;
}

/** Reads exactly nine rows of nine values. */
export function readRows(rows: Rows): Grid {
  if (rows.length !== 9) throw wrongSize("rows", rows.length);
  const uneven = rows.findIndex((row) => row.length !== 9);
  if (uneven >= 0) throw wrongSize("columns", rows[uneven].length, uneven);
  return readCells(CELLS.map((cell) => rows[rowOf(cell)][columnOf(cell)]));
}

/** Reads exactly 81 values. */
export function readCells(values: readonly unknown[]): Grid {
  if (values.length !== 81) throw wrongSize("cells", values.length);
  const digits = values.map(readDigit);
  if (digits.every((digit) => digit !== undefined)) return Uint8Array.from(digits);
  const cells = CELLS.filter((cell) => digits[cell] === undefined);
  const found = quoteCell(values[cells[0]]);
  throw new PuzzleError("bad-cell", `Cell ${cells[0]} holds "${found}", not a digit from 1 to 9 or a blank`, {
    cells,
    details: { found },
  });
}
