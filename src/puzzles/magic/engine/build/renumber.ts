import { PuzzleError } from "../../../../common/errors";
import { magnitude, fromUnits, KEPT_DIGITS, decimalPlaces, toUnits } from "../../../../common/decimal";
import { commonDenominator, exact, recurs } from "../../../../common/fractions";
import { normalSum, requireNumber, type Square } from "../square";

export interface BuiltSquare {
  readonly square: Square;
  readonly sum: number;
  /** True when the numbers have more digits than a cell keeps, as thirds do. */
  readonly rounded: boolean;
  /** What the numbers are fractions of, where no decimal shows them in full. */
  readonly denominator?: number;
}

/** Rounded numbers must still differ well within the digits that are kept. */
const SMALLEST_RELATIVE_STEP = 1e-10;

/** Puts `start` where a normal square has 1, `start + step` where it has 2, and so on. */
export function renumber(normal: Square, start: number, step: number): BuiltSquare {
  requireNumber("start", start);
  requireNumber("step", step);
  if (step === 0) {
    throw new PuzzleError("bad-argument", "step must not be 0", {
      details: { argument: "step", found: "0" },
    });
  }
  const fractional = inFractions(normal, start, step);
  if (fractional) return fractional;
  const order = normal.length;
  const places = decimalPlaces([start, step]);
  const startUnits = toUnits(start, places);
  const stepUnits = toUnits(step, places);
  const unitsFor = (number: number): bigint => startUnits + stepUnits * BigInt(number - 1);
  const sum = fromUnits(BigInt(order) * startUnits + stepUnits * BigInt(normalSum(order) - order), places);

  const lastUnits = unitsFor(order * order);
  const rounded = [startUnits, lastUnits].some((units) => magnitude(units) >= 10 ** KEPT_DIGITS);
  const largest = Math.max(Math.abs(start), Math.abs(fromUnits(lastUnits, places)));
  if (!Number.isFinite(largest + sum) || (rounded && Math.abs(step) < largest * SMALLEST_RELATIVE_STEP)) {
    throw new PuzzleError("digits-lost", `the numbers would need more than ${KEPT_DIGITS} digits`, {
      details: { max: KEPT_DIGITS },
    });
  }
  return {
    square: normal.map((row) => row.map((number) => fromUnits(unitsFor(number), places))),
    sum,
    rounded,
  };
}

// Beyond these, a rounded number no longer tells which fraction it stands for.
const [LARGEST_DENOMINATOR, LARGEST_FRACTION] = [999, 1e6];

/** Counts in whole parts, so that three thirds make 1. */
function inFractions(normal: Square, start: number, step: number): BuiltSquare | undefined {
  const order = normal.length;
  const largest = Math.abs(start) + Math.abs(step) * order * order;
  if (largest > LARGEST_FRACTION || ![start, step].some(recurs)) return undefined;
  const denominator = commonDenominator([start, step]);
  if (denominator === undefined || denominator > LARGEST_DENOMINATOR) return undefined;
  const [first, stride] = [start, step].map((number) => exact(number).mul(denominator).valueOf());
  if (stride === 0) return undefined;
  return {
    square: normal.map((row) => row.map((number) => (first + stride * (number - 1)) / denominator)),
    sum: (first * order + stride * (normalSum(order) - order)) / denominator,
    rounded: true,
    denominator,
  };
}

/** Adds the same amount to each number of a normal square, which keeps its kind. */
export function shiftToSum(normal: Square, sum: number): BuiltSquare {
  const order = normal.length;
  // Enough places for any quotient that ends, and for all the digits kept of one that does not.
  const places = decimalPlaces([sum]) + 2 * KEPT_DIGITS;
  const excess = toUnits(sum, places) - toUnits(normalSum(order) - order, places);
  return { ...renumber(normal, fromUnits(excess / BigInt(order), places), 1), sum };
}
