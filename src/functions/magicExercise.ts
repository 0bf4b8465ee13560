// MAGIC.CHECK and MAGIC.COMPLETE. They are loaded at their first call, with the fractions that they need.
import { cellsAt } from "../actions/magic/functionArguments";
import { readCell } from "../engines/cells";
import type { PuzzleError } from "../engines/errors";
import type { Exercise } from "../engines/magic/exercise";
import { formOf, readNumber, writeNumber } from "../engines/magic/fractions";
import { readConditions } from "../engines/magic/typedConditions";
import { answerWords, describeAnswer } from "../i18n/magicAnswers";
import { describeError } from "../i18n/magicErrors";
import type { NameCell } from "../i18n/parts";
import { words } from "../officeLanguage";
import { compute } from "../worker/compute";
import { type Cell, type Invocation, badInput, call, noAnswer } from "./call";

export type ExerciseArguments = [
  range: Cell[][],
  sum: Cell,
  numbers: Cell[][] | null,
  invocation: Invocation,
];

function namesIn(range: Cell[][]): NameCell {
  const columns = range[0].length;
  return (cell) => words().position(Math.floor(cell / columns) + 1, (cell % columns) + 1);
}

const describeIn =
  (range: Cell[][]) =>
  (error: PuzzleError): string =>
    describeError(words(), error, namesIn(range));

// Smaller numbers are days of the year 1900, which nobody types by mistake.
const FIRST_LIKELY_DATE = 367;

/**
 * The argument with "" for each empty cell. `address` is "" for what is no reference, and undefined where Excel does
 * not say. `literalZero` is what a 0 is in an array that has no other way to show a blank.
 */
async function withTrueBlanks(
  given: Cell[][],
  address: string | undefined,
  signal: AbortSignal,
  literalZero: (cells: Cell[]) => Cell | undefined,
): Promise<Cell[][]> {
  const cells = given.flat();
  const hasZero = cells.includes(0);
  const mayHaveDate = cells.some((cell) => typeof cell === "number" && cell >= FIRST_LIKELY_DATE);
  const found = address && (hasZero || mayHaveDate) ? await cellsAt(address, signal) : undefined;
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
  // Where Excel gives some blank as nothing, it gives them all so.
  if (!hasZero || cells.includes(null)) return given;
  const zero = address === "" ? literalZero(cells) : undefined;
  if (zero === undefined) throw badInput(answerWords(words()).zeroOrBlank);
  return given.map((row) => row.map((cell) => (cell === 0 ? zero : cell)));
}

async function exerciseOf(
  [range, sum, numbers, { parameterAddresses }]: ExerciseArguments,
  signal: AbortSignal,
  literalZero: (cells: Cell[], isStated: boolean) => Cell | undefined,
): Promise<Exercise<Cell[][]> & { readonly typed: Cell[] }> {
  const addressOf = (index: number): string | undefined =>
    parameterAddresses && (parameterAddresses[index] ?? "");
  const [[stated]] = await withTrueBlanks([[sum]], addressOf(1) ?? "", signal, () => 0);
  const listed = (await withTrueBlanks(numbers ?? [[null]], addressOf(2) ?? "", signal, () => 0)).flat();
  const set = listed.filter((cell) => cell !== null && cell !== "");
  const conditions = readConditions({ sum: String(stated ?? ""), numbers: set.join(", ") });
  const isStated = conditions.sum !== undefined || conditions.numbers !== undefined;
  const rows = await withTrueBlanks(range, addressOf(0), signal, (cells) => literalZero(cells, isStated));
  return { ...conditions, rows, typed: [...rows.flat(), stated, ...set] };
}

export function check(...given: ExerciseArguments): Promise<Cell[][]> {
  return call(given[3], describeIn(given[0]), async (watcher) => {
    const { rows, sum, numbers } = await exerciseOf(given, watcher.signal, () => 0);
    const verdict = await compute(watcher, "checkMagicSquare", { rows, sum, numbers }).catch(
      (error: PuzzleError) => {
        const isUnfinished = error.code === "bad-cell" && error.details.found === "";
        if (!isUnfinished) throw error;
      },
    );
    if (!verdict) return [[false, ""]];
    const { magic, kinds, dudeneyType } = verdict;
    // Not translated, so that a formula that tests the kinds gives the same in every language.
    return [[magic, [...kinds, ...(magic && dudeneyType ? [`Dudeney ${dudeneyType}`] : [])].join(", ")]];
  });
}

/** In an array such as {8,1,0;0,0,0;0,0,0}, whose other numbers are all of 1 to n², a 0 can only be a blank. */
function zeroInPuzzle(cells: Cell[], isStated: boolean): Cell | undefined {
  if (cells.some((cell) => readCell(cell) === null)) return 0;
  const fits = (cell: Cell): boolean =>
    Number.isInteger(cell) && Number(cell) >= 0 && Number(cell) <= cells.length;
  return !isStated && cells.every(fits) ? "" : undefined;
}

export function completion(...given: ExerciseArguments): Promise<Cell[][]> {
  const [range] = given;
  return call(given[3], describeIn(range), async (watcher) => {
    const { rows, sum, numbers, typed } = await exerciseOf(given, watcher.signal, zeroInPuzzle);
    const answer = await compute(watcher, "completeMagicSquare", { rows, sum, numbers });
    // A function cannot format its cells, so fractions that were given as text are answered as text.
    const form = formOf(typed.filter((cell) => typeof cell === "string"));
    if (!answer.square) {
      throw noAnswer(
        describeAnswer(words(), answer, { sum, numbers, order: rows.length, form, nameCell: namesIn(range) }),
      );
    }
    const inForm = (number: number, own: Cell): Cell => {
      if (form === "decimal") return number;
      if (readNumber(own) !== null) return own;
      return form !== "percent" && Number.isInteger(number) ? number : writeNumber(number, form);
    };
    return answer.square.map((row, down) => row.map((number, across) => inForm(number, rows[down][across])));
  });
}
