import { quoteCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";
import type { Conditions } from "./exercise";
import { readTypedFraction } from "../../../common/fractions";
import { readNumberSet } from "./numberSet";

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
