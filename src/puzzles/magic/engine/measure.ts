import { magnitude, fromUnits, looksRounded, decimalPlaces, toUnits } from "../../../common/decimal";

/** Numbers as whole counts of one small unit, so that they add up exactly. */
export interface Measured {
  readonly units: bigint[];
  readonly places: number;
  /** How many units each number may be off by. It is 0 unless one of them has been rounded. */
  readonly slack: bigint;
}

const LONG_FRACTION = 1e-14;
/** A formula that subtracts leaves an error in proportion to its operands, which the other cells hint at. */
const CANCELLATION = 1e-12;
const MOST_CANCELLATION = 1e-6;
const PLACES_BELOW_SLACK = 3;

export function measure(numbers: readonly number[]): Measured {
  const exactPlaces = decimalPlaces(numbers);
  const error = roundingError(numbers, exactPlaces);
  const places = error === 0 ? exactPlaces : Math.max(0, PLACES_BELOW_SLACK - Math.floor(Math.log10(error)));
  return { units: numbers.map((number) => toUnits(number, places)), places, slack: toUnits(error, places) };
}

function roundingError(numbers: readonly number[], places: number): number {
  const largest = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), 0);
  if (places === 0 || largest * 10 ** places < 1 / LONG_FRACTION) return 0;
  let largestRounded = 0;
  for (const number of numbers) {
    if (Math.abs(number) > largestRounded && looksRounded(number)) largestRounded = Math.abs(number);
  }
  if (largestRounded === 0) return 0;
  return Math.max(largestRounded * LONG_FRACTION, Math.min(largest * CANCELLATION, MOST_CANCELLATION));
}

/** Whether a sum or difference of so many numbers is nought, as far as their digits can tell. */
export function isNought({ slack }: Measured, units: bigint, terms: number): boolean {
  return units === 0n || (slack > 0n && magnitude(units) <= slack * BigInt(terms));
}

/** The shortest decimal that a sum of so many numbers can stand for. */
export function toNumber({ places, slack }: Measured, units: bigint, terms: number): number {
  const number = fromUnits(units, places);
  const error = fromUnits(slack * BigInt(terms), places);
  if (error === 0) return number;
  if (Math.abs(number) <= error) return 0;
  // A rounding that saves only a digit or two is chance, and would make a third less exact than it was.
  const digits = Math.floor(Math.log10(Math.abs(number) / error)) - 2;
  const short = Number(number.toPrecision(Math.max(1, digits)));
  return Math.abs(short - number) <= error ? short : number;
}
