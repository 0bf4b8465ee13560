import { type NumberForm, formOf, readNumber, writeNumber } from "../../../common/fractions";
import { describeMagicError } from "../words/errors";
import { words } from "../../../excel/actions/officeLanguage";
import { compute } from "../../../common/worker/compute";
import { countIn, numberIn } from "../../../excel/functions/arguments";
import { type FunctionValue, type Invocation, call } from "../../../excel/functions/call";

export type SquareArguments = [
  order: FunctionValue,
  start: FunctionValue,
  step: FunctionValue,
  invocation: Invocation,
];

// 40,000 numbers are 1 MB at most, well under the 5 MB at which Excel on the web fails, and it hangs on huge spills.
const HIGHEST_ORDER = 200;

/** A function cannot format its cells, so fractions that were given as text are answered as text. */
export const formOfTexts = (given: FunctionValue[]): NumberForm =>
  formOf(given.filter((cell) => typeof cell === "string"));

export const asCell = (number: number, form: NumberForm): FunctionValue =>
  form === "decimal" || (form !== "percent" && Number.isInteger(number)) ? number : writeNumber(number, form);

export function square(...[order, start, step, invocation]: SquareArguments): Promise<FunctionValue[][]> {
  const fractionIn = (name: string, value: FunctionValue): number =>
    numberIn(name, readNumber(value) ?? value, 1);
  return call(
    invocation,
    (error) => describeMagicError(words(), error),
    async (watcher) => {
      const built = await compute(watcher, "magic.build", {
        order: countIn("order", order, HIGHEST_ORDER),
        // A start can be 0. A step cannot, so there 0 is a blank cell.
        numbers: { start: fractionIn("start", start), step: fractionIn("step", step) || 1 },
      });
      const form = formOfTexts([start, step]);
      return built.square.map((row) => row.map((number) => asCell(number, form)));
    },
  );
}
