import { quoteCell, readCell } from "../../common/cells";
import { words } from "../actions/officeLanguage";
import { type FunctionValue, badInput } from "./call";

/** An empty cell arrives as 0 on the desktop and as null on the web, so both must mean the same. */
export function withBlanksAs<Blank>(
  blank: Blank,
  range: FunctionValue[][],
): (Exclude<FunctionValue, null> | Blank)[][] {
  return range.map((row) => row.map((cell) => (cell === null || cell === 0 || cell === "" ? blank : cell)));
}

/** The argument's number, or `fallback` if it is omitted or blank. */
export function numberIn(name: string, value: FunctionValue, fallback: number): number {
  const number = readCell(value);
  if (number === undefined) throw badInput(words().functions.notANumber(name, quoteCell(value)));
  return number ?? fallback;
}

/** As `numberIn`, for a count from 1 to `max`. A 0 may be a blank cell, so it counts as one. */
export function countIn(name: string, value: FunctionValue, max: number, fallback = 0): number {
  const count = numberIn(name, value, 0) || fallback;
  if (Number.isInteger(count) && count >= 1 && count <= max) return count;
  throw badInput(words().functions.outOfRange(name, count, max));
}
