// Finding our functions in a formula's text.
import { type Area, areaOf } from "../address";

/** A call whose first argument is a range of the formula's own sheet. */
export interface Call {
  /** As in `FunctionSpec`. */
  readonly name: string;
  readonly range: Area;
  /** The later arguments as they are written, or undefined where they are more than references and constants. */
  readonly rest?: readonly string[];
  /** The formula's cell, if the call is the whole of it. */
  readonly cell?: Area;
}

// Until the add-in has loaded, Excel shows its functions as it stores them: _xldudf_PUZZLE_SUDOKU.
const OURS = /\bPUZZLE\.[A-Z.]+\(|_xldudf_PUZZLE_/i;
const CALL =
  /\bPUZZLE\.([A-Z.]+)\(\s*(\$?[A-Z]{1,3}\$?\d+:\$?[A-Z]{1,3}\$?\d+)\s*(?:((?:,[^,(){}]*)*)\)|,)/gi;

const withoutTexts = (formula: string): string => formula.replace(/"[^"]*"/g, '""');

export const usesOurFunctions = (formula: string): boolean => OURS.test(withoutTexts(formula));

/** The cells of its own sheet whose spill it refers to, as in `M1#`. */
export const spillsUsed = (formula: string): string[] =>
  Array.from(
    withoutTexts(formula).matchAll(/(?:^|[^!\w$])\$?([A-Z]{1,3})\$?(\d+)#/g),
    ([, column, row]) => column + row,
  );

export function callsIn(formula: string, cell: Area): Call[] {
  return Array.from(formula.matchAll(CALL), ([call, name, range, rest]) => ({
    name: name.toUpperCase(),
    range: areaOf(range.replaceAll("$", "").toUpperCase()),
    rest: rest
      ?.split(",")
      .slice(1)
      .map((argument) => argument.trim()),
    cell: formula === `=${call}` ? cell : undefined,
  }));
}
