// Verdicts, answers and working in words, for the add-in and the command line. They are apart from `Words`, so that
// they and the fractions are not in the script that Excel waits for.
import type { OffLine } from "../engine/check/checkSquare";
import type { Verdict } from "../engine/check/verdict";
import type { Answer } from "../engine/complete/answer";
import type { WorkingLine } from "../engine/complete/working";
import type { Conditions } from "../engine/exercise";
import { type NumberForm, writeNumber } from "../../../common/fractions";
import { writeNumberSet } from "../engine/numberSet";
import { repeatedCells } from "../engine/square";
import { magicAnswers as en } from "./en/answers";
import type { Words } from "../../../common/words";
import { translated } from "../../../common/words/translated";
import { magicAnswers as ja } from "./ja/answers";
import { MOST_NAMED, listCells } from "./errors";
import { type NameCell, number } from "../../../common/words/parts";
import { magicWords } from "./index";

export const answerWords = /* @__PURE__ */ translated(en, ja);

/** The exercise that is spoken of. */
export interface DescribedExercise extends Conditions {
  readonly order: number;
  /** That of its givens. */
  readonly form: NumberForm;
  readonly nameCell: NameCell;
}

export function written(value: number, form: NumberForm): string {
  const text = writeNumber(value, form);
  return /[/%]/.test(text) ? text : number(value);
}

const LONGEST_SET = 160;

export function writtenSet(numbers: readonly number[], form: NumberForm): string {
  const text = writeNumberSet(numbers, form);
  return text.length > LONGEST_SET ? `${text.slice(0, text.lastIndexOf(",", LONGEST_SET))}, …` : text;
}

/** `line` is an index into `linesOf`. */
function nameLine(words: Words, line: number, { order, nameCell }: DescribedExercise): string {
  const { lines } = answerWords(words).check;
  const lastRow = order * (order - 1);
  if (line < order) return lines.row(nameCell(line * order), nameCell(line * order + order - 1));
  if (line < 2 * order) return lines.column(nameCell(line - order), nameCell(lastRow + line - order));
  return line === 2 * order
    ? lines.diagonal(nameCell(0), nameCell(lastRow + order - 1))
    : lines.diagonal(nameCell(order - 1), nameCell(lastRow));
}

/** The verdict in one paragraph, then a line for each row, column or diagonal that is off. */
export function describeCheck(words: Words, verdict: Verdict, telling: DescribedExercise): string {
  const { order, normal, distinct, kinds, dudeneyType, offLines, strangers, missing } = verdict;
  const { form, nameCell } = telling;
  const text = answerWords(words).check;
  const sum = written(verdict.sum, form);
  const set = telling.numbers && writtenSet(telling.numbers, form);
  const usual = normal ? text.normal(order * order) : text.notNormal(order * order, distinct);
  const ofSet = (stated: string): string =>
    strangers.length === 0
      ? text.usesSet(stated)
      : words.sentences([
          text.strangers(listCells(words, strangers, nameCell), stated),
          text.missing(writtenSet(missing, form)),
        ]);
  const numbers = set ? ofSet(set) : usual;

  if (verdict.magic) {
    const kindsFound = kinds.length > 0 && text.kinds(kinds.map((kind) => magicWords(words).kinds[kind]));
    const type = dudeneyType !== undefined && text.dudeney(dudeneyType);
    return words.sentences([text.magic(order, sum), numbers, kindsFound, type]);
  }
  if (offLines.length === 0)
    return set ? words.sentences([text.wrongNumbers(sum), numbers]) : text.repeats(sum);

  const describeLine = ({ line, index, sum: own, excess }: OffLine): string => {
    const first = { row: 0, column: order, diagonal: 2 * order, "anti-diagonal": 2 * order + 1 }[line];
    const name = nameLine(words, first + index, telling);
    return text.offLine(name, written(own, form), written(Math.abs(excess), form), excess > 0);
  };
  return [
    words.sentences([
      kinds.includes("semi-magic") ? text.semiMagic : text.notMagic,
      numbers,
      text.linesOff(offLines.length, sum),
    ]),
    ...offLines.slice(0, MOST_NAMED).map(describeLine),
    ...(offLines.length > MOST_NAMED ? [text.moreLines(offLines.length - MOST_NAMED)] : []),
  ].join("\n");
}

/** What is known of the answer, with the sum and the numbers for which that holds. */
export function describeAnswer(words: Words, answer: Answer, telling: DescribedExercise): string {
  const { status, square, rule, sum, reason, cells = [] } = answer;
  const { order, form, nameCell } = telling;
  const text = answerWords(words).complete;
  const stated = telling.sum === undefined ? "" : written(telling.sum, form);
  const rules = {
    normal: () => text.normalRule(order * order),
    set: () => text.setRule(writtenSet(telling.numbers ?? [], form)),
    any: () => (stated ? text.sumRule(stated) : text.anyRule),
  };
  const numbers = square?.flat() ?? [];
  const repeated = answer.repeats ? [...new Set(repeatedCells(numbers).map((cell) => numbers[cell]))] : [];
  return words.sentences([
    answer.notNormal && square && text.notNormal(order * order),
    text.verdicts[status](rules[rule]()),
    reason === "sum-of-set" && text.sumOfSet(written(sum ?? 0, form), stated),
    reason === "not-in-set" && text.notInSet(listCells(words, cells, nameCell)),
    square && !(rule === "any" && stated) && text.sum(written(sum ?? 0, form)),
    square && rule === "any" && text.uses(writtenSet(numbers, form)),
    repeated.length > 0 && text.repeats(writtenSet(repeated, form)),
  ]);
}

/** A sentence for each step. `sum` is the answer's. */
export function describeWorking(
  words: Words,
  working: readonly WorkingLine[],
  sum: number,
  telling: DescribedExercise,
): string[] {
  const { order, form, nameCell } = telling;
  const text = answerWords(words).working;
  const plain = (value: number): string => written(value, form);
  const term = (value: number): string => (value < 0 ? `(${plain(value)})` : plain(value));
  const added = (terms: number[]): string => terms.map(term).join(" + ");
  const less = (terms: number[]): string => terms.map((value) => ` − ${term(value)}`).join("");
  const line = (index: number): string => nameLine(words, index, telling);

  return working.map((step) => {
    const value = plain(step.value);
    const cell = "cell" in step ? nameCell(step.cell) : "";
    switch (step.kind) {
      case "sum-stated":
        return text.sumStated(value);
      case "sum-of-line":
        return text.sumOfLine(line(step.line), `${added(step.terms)} = ${value}`);
      case "sum-of-numbers":
        return text.sumOfNumbers(order, `${plain(step.total)} ÷ ${order} = ${value}`);
      case "sum-of-centre":
        return text.sumOfCentre(`3 × ${term(step.centre)} = ${value}`);
      case "last-in-line":
        return text.lastInLine(line(step.line), cell, `${plain(sum)}${less(step.terms)} = ${value}`);
      case "centre":
        return text.centre(cell, `${plain(sum)} ÷ 3 = ${value}`);
      case "halfway":
        return text.halfway(
          cell,
          nameCell(step.between[0]),
          nameCell(step.between[1]),
          `(${added(step.terms)}) ÷ 2 = ${value}`,
        );
      case "crossing":
        return text.crossing(
          line(step.line),
          line(step.other),
          cell,
          `${added(step.terms)}${less(step.less)} = ${value}`,
        );
      case "only-fit":
        return step.lines.length > 0 ? text.onlyFit(cell, value) : text.lastNumber(cell, value);
      case "equations":
        return text.equations(cell, value);
      case "trial":
        return text.trial(cell, writtenSet(step.options, form), value);
      case "choice":
        return text.choice(cell, value);
    }
  });
}
