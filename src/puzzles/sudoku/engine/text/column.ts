// What a spreadsheet makes of pasted text: one line stays in its cell, and several go down the column. It takes a row
// of digits for a number, which loses the zeros in front, and a rule such as `+---+` for a formula, which shows an error.
import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import { readDigit } from "../entries";
import type { Puzzle } from "../puzzle";
import { attempt, digitsLost, requireShortText } from "./faults";

/** A spreadsheet keeps 15 digits of a number. */
const SMALLEST_ROUNDED = 1e15;
/** Anything shorter is more likely a slip in one cell than a pasted puzzle or row. */
const SHORTEST_PUZZLE = 27;
const SHORTEST_ROW = 7;
const ERROR_VALUE = /^#[A-Z/0]{3,9}[!?]?$/;

export const isEmptyCell = (value: unknown): boolean => value === "" || value === null || value === undefined;
const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? `${value}` : "";
const isDigits = (value: unknown): boolean => typeof value === "number" && /^\d{1,9}$/.test(`${value}`);
/** Where blanks are zeros, a number has lost only those in front. With other marks, it could have lost any. */
const areBlanksZeros = (values: readonly unknown[]): boolean =>
  !values.some((value) => typeof value === "string" && /^(?=.*[._-])[\d._-]{4,9}$/.test(value));

export function linesOfColumn(values: readonly unknown[]): string[] {
  const widest = values.reduce<number>(
    (most, value) => Math.max(most, isDigits(value) ? `${value}`.length : 0),
    0,
  );
  const width = areBlanksZeros(values) ? ([4, 6, 9].find((size) => size >= widest) ?? 0) : 0;
  return Array.from(values, (value) => {
    if (typeof value === "string") return ERROR_VALUE.test(value) ? "---" : value;
    if (typeof value !== "number") return typeof value === "boolean" ? quoteCell(value) : "";
    if (value >= SMALLEST_ROUNDED) return value.toExponential();
    return isDigits(value) ? `${value}`.padStart(width, "0") : `${value}`.replace(/^0\./, ".");
  });
}

/** Whether the cells clearly hold a paste, and not slips or pencil marks. */
export function isPaste(values: readonly unknown[]): boolean {
  const [first, ...rest] = values;
  if (rest.every(isEmptyCell))
    return textOf(first).length >= SHORTEST_PUZZLE || /^\d[.,]?\d*e\+?\d\d$/i.test(linesOfColumn([first])[0]);
  const isRow = (value: unknown): boolean =>
    typeof value === "number" && !Number.isInteger(value)
      ? textOf(value).length === 9
      : textOf(value).length >= SHORTEST_ROW &&
        readDigit(value, 9) === undefined &&
        !ERROR_VALUE.test(textOf(value));
  return values.filter(isRow).length >= 2;
}

/** The puzzle that `read` finds in a paste, or undefined if that is only words. Errors name the cells of a 9×9's first column. */
export function readPaste(values: readonly unknown[], read: (text: string) => Puzzle): Puzzle | undefined {
  requireShortText(values.reduce<number>((sum, value) => sum + textOf(value).length, 0));
  const found = attempt(() => read(linesOfColumn(values).join("\n")));
  if (!(found instanceof PuzzleError)) return found;
  const cellsWhere = (test: (value: unknown) => boolean): number[] =>
    values.flatMap((value, row) => (test(value) ? [9 * row] : []));
  const hasZeros = areBlanksZeros(values);
  const lost = cellsWhere((value) =>
    typeof value === "number"
      ? value >= SMALLEST_ROUNDED || (!hasZeros && `${value}`.length !== 9)
      : !hasZeros && ERROR_VALUE.test(textOf(value)),
  );
  if (lost.length > 0 && found.code !== "conflict") throw digitsLost(values[lost[0] / 9], lost);
  if (found.code === "wrong-size" && found.details.found === 0) return undefined;
  const cells = found.cells ?? cellsWhere((value) => !isEmptyCell(value));
  throw new PuzzleError(found.code, found.message, { cells, details: found.details });
}
