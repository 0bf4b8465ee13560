// MAGIC.CHECK and MAGIC.COMPLETE.
import { cellsAt, mayBeDate } from "../actions/functionArguments";
import { readCell } from "../../../common/cells";
import type { PuzzleError } from "../../../common/errors";
import type { Conditions, Exercise } from "../engine/exercise";
import { readNumber } from "../../../common/fractions";
import { isUnfinished } from "../engine/read";
import { readConditions } from "../engine/typedConditions";
import { answerWords, describeAnswer } from "../words/answers";
import { describeMagicError } from "../words/errors";
import type { NameCell } from "../../../common/words/parts";
import { words } from "../../../excel/actions/officeLanguage";
import { compute } from "../../../common/worker/compute";
import { type FunctionValue, type Invocation, badInput, call, noAnswer } from "../../../excel/functions/call";
import { asCell, formOfTexts } from "./square";

export type ExerciseArguments = [
  range: FunctionValue[][],
  sum: FunctionValue,
  numbers: FunctionValue[][] | null,
  invocation: Invocation,
];

function namesIn(range: FunctionValue[][]): NameCell {
  const columns = range[0].length;
  return (cell) => words().position(Math.floor(cell / columns) + 1, (cell % columns) + 1);
}

const describeIn =
  (range: FunctionValue[][]) =>
  (error: PuzzleError): string =>
    describeMagicError(words(), error, namesIn(range));

/** What a 0 is among `cells`, when Excel cannot be asked. `isRange` is false for an array, whose 0s were all typed. */
type ZeroRule = (cells: FunctionValue[], isRange: boolean) => FunctionValue | undefined;

const asTyped: ZeroRule = (_, isRange) => (isRange ? undefined : 0);

/** The argument with "" for each empty cell. `address` is "" for what is no reference, and undefined where Excel does not say. */
async function withTrueBlanks(
  given: FunctionValue[][],
  address: string | undefined,
  signal: AbortSignal,
  zeroRule: ZeroRule,
): Promise<FunctionValue[][]> {
  const cells = given.flat();
  // Where Excel gives some blank as nothing, it gives them all so.
  const isInDoubt = cells.includes(0) && !cells.includes(null);
  const found = address && (isInDoubt || cells.some(mayBeDate)) ? await cellsAt(address, signal) : undefined;
  if (found?.values.length === given.length) {
    const [date] = found.dates;
    if (date) {
      const fault = words().excel.dateFound(namesIn(given)(date.cell), date.text);
      throw badInput(words().sentences([fault, answerWords(words()).dates.typing]));
    }
    return given.map((row, down) =>
      row.map((cell, across) => (found.values[down][across] === "" ? "" : cell)),
    );
  }
  if (!isInDoubt) return given;
  const zero = zeroRule(cells, address !== "");
  if (zero === undefined) throw badInput(answerWords(words()).zeroOrBlank);
  return given.map((row) => row.map((cell) => (cell === 0 ? zero : cell)));
}

async function exerciseOf(
  [range, sum, numbers, { parameterAddresses }]: ExerciseArguments,
  signal: AbortSignal,
  zeroRule: (conditions: Conditions) => ZeroRule,
): Promise<Exercise<FunctionValue[][]> & { readonly typed: FunctionValue[] }> {
  const addressOf = (index: number): string | undefined =>
    parameterAddresses && (parameterAddresses[index] ?? "");
  const [[stated]] = await withTrueBlanks([[sum]], addressOf(1) ?? "", signal, asTyped);
  const listed = (await withTrueBlanks(numbers ?? [[null]], addressOf(2) ?? "", signal, asTyped)).flat();
  const set = listed.filter((cell) => cell !== null && cell !== "");
  const conditions = readConditions({ sum: String(stated ?? ""), numbers: set.join(", ") });
  const rows = await withTrueBlanks(range, addressOf(0), signal, zeroRule(conditions));
  return { ...conditions, rows, typed: [...rows.flat(), stated, ...set] };
}

export function check(...given: ExerciseArguments): Promise<FunctionValue[][]> {
  return call(given[3], describeIn(given[0]), async (watcher) => {
    const { rows, sum, numbers } = await exerciseOf(given, watcher.signal, () => asTyped);
    const verdict = await compute(watcher, "magic.check", { rows, sum, numbers }).catch(
      (error: PuzzleError) => {
        if (!isUnfinished(error)) throw error;
      },
    );
    if (!verdict) return [[false, ""]];
    const { magic, kinds, dudeneyType } = verdict;
    // Not translated, so that a formula that tests the kinds gives the same in every language.
    return [[magic, [...kinds, ...(magic && dudeneyType ? [`Dudeney ${dudeneyType}`] : [])].join(", ")]];
  });
}

function zeroInPuzzle(cells: FunctionValue[], { sum, numbers }: Conditions): FunctionValue | undefined {
  if (cells.some((cell) => readCell(cell) === null)) return 0;
  // In {8,1,0;0,0,0;0,0,0}, whose other numbers are all of 1 to n², a 0 can only be a blank.
  const fits = (cell: FunctionValue): boolean =>
    Number.isInteger(cell) && Number(cell) >= 0 && Number(cell) <= cells.length;
  return sum === undefined && !numbers && cells.every(fits) ? "" : undefined;
}

export function completion(...given: ExerciseArguments): Promise<FunctionValue[][]> {
  const [range] = given;
  return call(given[3], describeIn(range), async (watcher) => {
    const text = answerWords(words());
    let isUnread = false;
    const zeroRule =
      (conditions: Conditions): ZeroRule =>
      (cells, isRange) => {
        isUnread = isRange;
        const zero = zeroInPuzzle(cells, conditions);
        return isRange && zero === 0 ? undefined : zero;
      };
    const { rows, sum, numbers, typed } = await exerciseOf(given, watcher.signal, zeroRule);
    const answer = await compute(watcher, "magic.complete", { rows, sum, numbers });
    // Only an answer of 1 to n² bears out that the 0s of a range which could not be read were blanks.
    if (isUnread && !(answer.square && answer.rule === "normal")) throw badInput(text.zeroOrBlank);
    const form = formOfTexts(typed);
    if (!answer.square) {
      const telling = { sum, numbers, order: rows.length, form, nameCell: namesIn(range) };
      const hasZero = rows.flat().some((cell) => readCell(cell) === 0);
      throw noAnswer(
        words().sentences([hasZero && text.zeroIsNumber, describeAnswer(words(), answer, telling)]),
      );
    }
    const inForm = (number: number, own: FunctionValue): FunctionValue =>
      form !== "decimal" && readNumber(own) !== null ? own : asCell(number, form);
    return answer.square.map((row, down) => row.map((number, across) => inForm(number, rows[down][across])));
  });
}
