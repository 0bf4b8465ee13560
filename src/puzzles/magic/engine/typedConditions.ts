import { quoteCell, readTypedNumber } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";
import type { Conditions } from "./exercise";
import { readNumber } from "./fractions";
import { readNumberSet } from "./numberSet";

/** A number as it is typed into a field, with thousands separators or as a fraction. */
export const readTypedFraction = (text: string): number | undefined =>
  readTypedNumber(text) ?? readNumber(text) ?? undefined;

/** A sum and a set as they were typed, where a blank text states nothing. Throws `bad-argument`. */
export function readConditions(typed: { readonly sum: string; readonly numbers: string }): Conditions {
  const sum = readTypedFraction(typed.sum);
  if (sum === undefined && typed.sum.trim()) {
    throw new PuzzleError("bad-argument", "sum must be a number", {
      details: { argument: "sum", found: quoteCell(typed.sum) },
    });
  }
  return { sum, numbers: typed.numbers.trim() ? readNumberSet(typed.numbers) : undefined };
}
