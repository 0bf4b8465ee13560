// Exact decimal arithmetic. A number counts as the decimal that it prints as, so 0.1 is one tenth,
// and is held as a whole count of units of 10^-places.

/** How many digits a spreadsheet keeps. */
export const KEPT_DIGITS = 15;
const KEPT_LIMIT = 10 ** KEPT_DIGITS;
const SHORT_TAIL_FROM = 1e9;
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, places) => Number(`1e${places}`));

function split(number: number): { digits: string; places: number } {
  const [mantissa, exponent] = number.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: whole + fraction, places: fraction.length - Number(exponent) };
}

/** The number's count of units, if that is whole and short. It spares most numbers the trip through text. */
function shortUnits(number: number, places: number): number | undefined {
  const units = Math.round(number * POWERS_OF_TEN[places]);
  return Math.abs(units) < KEPT_LIMIT && units / POWERS_OF_TEN[places] === number ? units : undefined;
}

/** The fewest decimal places that show all of these numbers in full. */
export function decimalPlaces(numbers: Iterable<number>): number {
  let places = 0;
  for (const number of numbers) {
    if (shortUnits(number, places) === undefined) places = Math.max(places, split(number).places);
  }
  return places;
}

/** Digits beyond `places` are dropped. */
export function toUnits(number: number, places: number): bigint {
  const units = shortUnits(number, places);
  if (units !== undefined) return BigInt(units);
  const own = split(number);
  const shift = 10n ** BigInt(Math.abs(places - own.places));
  return places >= own.places ? BigInt(own.digits) * shift : BigInt(own.digits) / shift;
}

export function fromUnits(units: bigint, places: number): number {
  const count = Number(units);
  const divisible = Number.isSafeInteger(count) && places < POWERS_OF_TEN.length;
  return divisible ? count / POWERS_OF_TEN[places] : Number(`${units}e-${places}`);
}

/**
 * True for a fraction that stands for a number nearby. It has more digits than a cell keeps, like 0.1 + 0.2, or
 * spends them all on a long tail, like 0.333333333333333. A large number with a few places is meant as it is.
 */
export function looksRounded(number: number): boolean {
  const digits = Math.abs(number) < SHORT_TAIL_FROM ? KEPT_DIGITS - 1 : KEPT_DIGITS;
  return !Number.isInteger(number) && Number(number.toPrecision(digits)) !== number;
}

export function magnitude(units: bigint): bigint {
  return units < 0n ? -units : units;
}
