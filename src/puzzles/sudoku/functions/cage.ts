import { quoteCell, readCell } from "../../../common/cells";
import { words } from "../../../excel/actions/officeLanguage";
import { countIn, withBlanksAs } from "../../../excel/functions/arguments";
import { type FunctionValue, badInput, noAnswer } from "../../../excel/functions/call";
import { combinationsOf } from "../engine/general/combinations";
import { digitsOf } from "../engine/tutor/masks";
import { LARGEST_SIZE } from "../engine/units";
import { formulaWords } from "../words/formulas";

const HIGHEST_SUM = (LARGEST_SIZE * (LARGEST_SIZE + 1)) / 2;

const isDigit = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LARGEST_SIZE;

/** As a mask. One number is the largest digit; several, or candidates such as "138", are the digits themselves. */
function digitsIn(range: FunctionValue[][] | null): number {
  const cells = withBlanksAs("", range ?? [])
    .flat()
    .filter((cell) => cell !== "");
  const [first = 9] = cells;
  if (cells.length === 0 || (range?.flat().length === 1 && typeof first === "number" && isDigit(first)))
    return 2 ** Number(first) - 1;
  const text = cells.join(" ").normalize("NFKC").trim();
  const isRun = cells.length === 1 && /^[1-9a-g]+$/i.test(text);
  const digits = isRun
    ? Array.from(text, (symbol) => parseInt(symbol, 17))
    : text.split(/[\s,;、]+/).map((each) => readCell(each));
  if (!digits.every(isDigit)) throw badInput(formulaWords(words()).badDigits(quoteCell(text), LARGEST_SIZE));
  return digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0);
}

function byDigits(one: number[], other: number[]): number {
  const at = one.findIndex((digit, index) => digit !== other[index]);
  return one[at] - other[at];
}

export function cage(sum: FunctionValue, cells: FunctionValue, digits: FunctionValue[][] | null): number[][] {
  const total = countIn("sum", sum, HIGHEST_SUM);
  const count = countIn("cells", cells, LARGEST_SIZE);
  const allowed = digitsIn(digits);
  const sets = Array.from(combinationsOf(32 - Math.clz32(allowed), count, total)).filter(
    (set) => (set & ~allowed) === 0,
  );
  if (sets.length === 0) throw noAnswer(formulaWords(words()).noSets(total, count));
  return sets.map((set) => [...digitsOf(set)]).sort(byDigits);
}
