// Numbers as a classroom writes them. Between functions they travel as plain numbers, and `exact` gives back the
// fraction that one stands for, so 2/3 from a cell and 2/3 from a text are the same.
import Fraction from "fraction.js";
import { normalizeText, readCell, readTypedNumber } from "./cells";
import { looksRounded, decimalPlaces, toUnits } from "./decimal";

export type Exact = InstanceType<typeof Fraction>;

/** "mixed" writes 1 1/2 where "fraction" writes 3/2. */
export type NumberForm = "decimal" | "fraction" | "mixed" | "percent";

const VULGAR = /[¼-¾⅐-⅞]/g;
const FRACTION = /^([+-]?)(?:(\d{1,15}) +)?(\d{1,15}) ?\/ ?(\d{1,15})$/;
const LARGEST_DENOMINATOR = 1_000_000n;
/** A cell keeps 15 digits, and a formula may spoil the last two. */
const ROUNDING = 1e-13;

const spelledOut = (text: string): string =>
  normalizeText(text)
    .replace(VULGAR, (fraction) => ` ${fraction.normalize("NFKD")}`)
    .replace(/[⁄∕]/g, "/")
    .replace(/^\s*([+-]?)\s*/, "$1")
    .trim();

/** As `readCell`, and also `2/3`, `1 1/2`, `1½` and `12.5%`. */
export function readNumber(value: unknown): number | null | undefined {
  const plain = readCell(value);
  if (plain !== undefined || typeof value !== "string") return plain;
  const text = spelledOut(value);
  if (text.endsWith("%")) {
    const percent = readCell(text.slice(0, -1));
    return typeof percent === "number" ? exact(percent).div(100).valueOf() : undefined;
  }
  const [, sign, whole = "0", numerator, denominator] = FRACTION.exec(text) ?? [];
  if (!Number(denominator)) return undefined;
  const fraction = new Fraction(BigInt(numerator), BigInt(denominator)).add(BigInt(whole));
  return (sign === "-" ? fraction.neg() : fraction).valueOf() + 0;
}

/** The simple fraction that a rounded number stands for, or else the decimal that it prints as. */
export function exact(number: number): Exact {
  const places = decimalPlaces([number]);
  const decimal = new Fraction(toUnits(number, places), 10n ** BigInt(places));
  if (!looksRounded(number)) return decimal;
  const simple = decimal.simplify(ROUNDING * Math.max(1, Math.abs(number)));
  return simple.d <= LARGEST_DENOMINATOR ? simple : decimal;
}

export const exactSum = (numbers: readonly number[]): Exact =>
  numbers.reduce((sum, number) => sum.add(exact(number)), new Fraction(0));

/** What to multiply these by so that all are whole. Undefined if a sum of them would then be too long to be exact. */
export function commonDenominator(numbers: readonly number[]): number | undefined {
  let common = new Fraction(1);
  for (const number of new Set(numbers)) {
    if (!Number.isInteger(number)) common = common.lcm(exact(number).d);
    if (common.gt(Number.MAX_SAFE_INTEGER)) return undefined;
  }
  const largest = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), 0);
  return largest * common.valueOf() * numbers.length < 1e15 ? common.valueOf() : undefined;
}

/** The form in which these cells or texts are written. A third is a fraction however it came. */
export function formOf(values: readonly unknown[]): NumberForm {
  const texts = values.filter((value) => typeof value === "string").map(spelledOut);
  if (texts.some((text) => /\d +\d+ ?\//.test(text))) return "mixed";
  if (texts.some((text) => text.includes("/"))) return "fraction";
  if (texts.some((text) => text.includes("%"))) return "percent";
  return values.some((value) => typeof value === "number" && recurs(value)) ? "fraction" : "decimal";
}

/** Whether it is a simple fraction that no decimal shows in full. */
export function recurs(number: number): boolean {
  if (!looksRounded(number)) return false;
  const { d } = exact(number);
  return d <= LARGEST_DENOMINATOR && 10n ** 20n % d !== 0n;
}

/** A number that the form cannot show in full is written as a fraction. */
export function writeNumber(number: number, form: NumberForm = "decimal"): string {
  const fraction = exact(number);
  const isSimple = fraction.d <= LARGEST_DENOMINATOR;
  if (recurs(number) || (isSimple && (form === "fraction" || form === "mixed"))) {
    return fraction.toFraction(form === "mixed");
  }
  return form === "percent" ? `${fraction.mul(100).valueOf()}%` : String(fraction.valueOf());
}

/** A number as it is typed into a field, with thousands separators or as a fraction. */
export const readTypedFraction = (text: string): number | undefined =>
  readTypedNumber(text) ?? readNumber(text) ?? undefined;
