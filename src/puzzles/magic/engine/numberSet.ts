// A set of numbers as people say it: "0 to 8", "2, 4, … 18", or a list, which may repeat.
import { normalizeText, quoteCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";
import { type NumberForm, exact, readNumber, writeNumber } from "../../../common/fractions";
import { listOf } from "./square";

export const MOST_NUMBERS = 10_000;

const DOTS = "…";
const THOUSANDS = /(^|[^\d.]|\.\.)([1-9]\d{0,2}(?:,\d{3})+)(?!\d)/g;
const RANGE =
  /^(?:from )?(.*?[\d%¼-¾⅐-⅞]) ?(?:to|through|から|[~〜-]) ?(.+?)(?: ?まで)?(?: (?:by|step|in steps of) (.+))?$/i;

/** Throws `bad-argument` for the argument "numbers", with the part at fault in `found`. */
export function readNumberSet(typed: string): number[] {
  const text = normalizeText(typed);
  const joined = text.replace(THOUSANDS, (_, before, digits) => before + digits.replaceAll(",", ""));
  // No list has 000 in it. Otherwise 100,200 may be one number or two, and only one reading will fill a square.
  if (joined === text || /\d,0\d\d/.test(text)) return readItems(joined);
  return readItems(!fillsSquare(text) && fillsSquare(joined) ? joined : text);
}

function fillsSquare(text: string): boolean {
  try {
    const { length } = readItems(text);
    return length > 1 && Number.isInteger(Math.sqrt(length));
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

function readItems(typed: string): number[] {
  const text = typed
    .replace(/\.{2,}|[…‥⋯]+|・{2,}/g, `,${DOTS},`)
    .replace(/^\s*[[{(]|[\]})]\s*$/g, "")
    .trim();
  const items = text
    .split(/[,;、\n\t]|\band\b/)
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length === 0) throw badSet(typed);
  // Where nothing else parts them, spaces do. Beside commas, "1 1/2" is one number.
  const isListed = items.length > 1;
  const parts = items.flatMap((item) =>
    RANGE.test(item) && !/^[^a-z]* -\d/i.test(item)
      ? item
      : isListed && readNumber(item) !== undefined
        ? item
        : item.split(/ +/),
  );
  const numbers: number[] = [];
  parts.forEach((part, index) => {
    if (parts[index - 1] === DOTS) return;
    const more = part === DOTS ? continued(numbers, parts[index + 1]) : numbersOf(part);
    if (numbers.push(...more) > MOST_NUMBERS) throw tooMany();
  });
  return numbers;
}

function numbersOf(part: string): number[] {
  const [, first, last, step] = (readNumber(part) === undefined && RANGE.exec(part)) || [];
  if (first === undefined) return [numberOf(part)];
  const [from, to] = [numberOf(first), numberOf(last)];
  const size = step === undefined ? usualStep(from, to) : Math.abs(numberOf(step));
  return progression(from, to, to < from ? -size : size, part);
}

/** "0.1 to 0.9" goes in tenths, and "1/12 to 3/4" in twelfths. */
const usualStep = (from: number, to: number): number => exact(from).gcd(exact(to)).gcd(1).valueOf();

/** What the dots stand for, up to and with the number after them. */
function continued(before: readonly number[], end = DOTS): number[] {
  const [last, previous] = [before.at(-1), before.at(-2)];
  if (last === undefined) throw badSet(DOTS);
  const to = numberOf(end);
  const step =
    previous === undefined
      ? Math.sign(to - last) * usualStep(last, to)
      : exact(last).sub(exact(previous)).valueOf();
  const third = before.at(-3);
  // "1, 2, 4, … 256" is not evenly spaced, and we do not guess what it is.
  if (third !== undefined && !exact(third).add(exact(step).mul(2)).equals(exact(last)))
    throw badSet(`${DOTS} ${end}`);
  return progression(last, to, step, `${DOTS} ${end}`).slice(1);
}

function progression(from: number, to: number, step: number, part: string): number[] {
  const steps = step === 0 ? NaN : exact(to).sub(exact(from)).div(exact(step)).valueOf();
  if (!Number.isInteger(steps) || steps < 0) throw badSet(part);
  if (steps >= MOST_NUMBERS) throw tooMany();
  return listOf(steps + 1, (index) => exact(step).mul(index).add(exact(from)).valueOf() + 0);
}

function numberOf(text: string): number {
  const number = readNumber(text);
  if (typeof number !== "number") throw badSet(text);
  return number;
}

const badSet = (part: string): PuzzleError =>
  new PuzzleError(
    "bad-argument",
    `"${quoteCell(part)}" is not part of a set such as "0 to 8" or "2, 4, … 18"`,
    {
      details: { argument: "numbers", found: quoteCell(part) },
    },
  );

const tooMany = (): PuzzleError =>
  new PuzzleError("too-large", `A set has at most ${MOST_NUMBERS} numbers`, {
    details: { argument: "numbers", max: MOST_NUMBERS },
  });

/** Ascending, and as `2, 4, … 18` where they are evenly spaced. `readNumberSet` reads it back. */
export function writeNumberSet(numbers: readonly number[], form?: NumberForm): string {
  const sorted = [...numbers].sort((a, b) => a - b);
  const steps = new Set(
    sorted.slice(1).map((number, index) => exact(number).sub(exact(sorted[index])).valueOf()),
  );
  const texts = sorted.map((number) => writeNumber(number, form));
  const isEven = sorted.length > 4 && steps.size === 1 && !steps.has(0);
  return isEven ? `${texts[0]}, ${texts[1]}, ${DOTS} ${texts.at(-1)}` : texts.join(", ");
}
