import { readCell } from "../../../common/cells";
import { MAX_COMPLETE_ORDER, unknownsIn } from "../engine/read";
import type { Square } from "../engine/square";
import { type Area, addressOf, cellCount } from "../../../excel/address";
import { isUnbounded } from "../../../excel/bands";
import type { FormatFor } from "../../../excel/legible";
import type { Sheet } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import { answerWords, describeAnswer, describeWorking } from "../words/answers";
import { compute } from "../../../common/worker/compute";
import type { WorkedAnswer } from "../jobs";
import { type Action, action, sheetAction } from "../../../excel/actions/action";
import type { Offer, Outcome } from "../../../excel/actions/outcome";
import type { MagicCode } from "./codes";
import { isAboutSet, withSource } from "./conditions";
import { pointAtDates } from "./dates";
import { type ExerciseOnSheet, readExercise } from "./exercise";
import { CannotFill, fillBlanks, inForm } from "./fillBlanks";
import { squareAround } from "./findSquare";
import { putOnNewSheet } from "./putSquare";
import { type Named, about, pointAtFault, readSelected, requireSquare } from "./selection";

export const completeMagicSquare: Action<[named?: Named, anyNumbers?: boolean], WorkedAnswer> = sheetAction(
  async (context, known?: Named, anyNumbers?: boolean) => {
    const { sheet, selection } = await readSelected(context, known);
    const area = await areaToComplete(context, sheet, selection);
    const named = { sheet, area };
    const text = answerWords(context.words).complete;
    const again = { label: text.again(addressOf(area)), run: () => completeMagicSquare(named, anyNumbers) };
    const exercise = await readExercise(context, named);
    const { values, dates, conditions, typed } = exercise;
    if (dates.length > 0) return pointAtDates(context, named, dates, again);
    let answer: WorkedAnswer;
    try {
      answer = await compute(
        context.task,
        "magic.complete",
        { rows: values, ...conditions },
        { anyNumbers, withWorking: true },
      );
    } catch (error) {
      const outcome = await pointAtFault(context, named, error, again);
      return isAboutSet(error) ? withSource(context.words, typed, outcome, again) : outcome;
    }
    if (
      values.every((row) => row.every((value) => readCell(value) !== null)) &&
      unknownsIn(values).size === 0
    ) {
      return { tone: "info", code: "no-blanks", message: about(context.words, area, text.noBlanks) };
    }
    const outcome = await writeAnswer(context, named, exercise, answer);
    return withSource(context.words, typed, outcome, answer.square ? undefined : again);
  },
);

/** Blank edges are part of the square, so its size is never guessed from the cells in use. */
async function areaToComplete(context: ActionContext, sheet: Sheet, selection: Area): Promise<Area> {
  if (isUnbounded(selection))
    throw new Refusal<MagicCode>("unbounded", answerWords(context.words).complete.unbounded);
  const around = cellCount(selection) === 1 ? await squareAround(context, sheet, selection) : undefined;
  const area = around?.isOurs ? around.area : selection;
  requireSquare(context.words, area, MAX_COMPLETE_ORDER);
  return area;
}

async function writeAnswer(
  context: ActionContext,
  named: Named,
  exercise: ExerciseOnSheet,
  answer: WorkedAnswer,
): Promise<Outcome<WorkedAnswer>> {
  const { words } = context;
  const { telling } = exercise;
  const { status, square, rule, working, sum = 0 } = answer;
  const { area } = named;
  const { complete: text, working: workingText } = answerWords(words);
  const verdict = describeAnswer(words, answer, telling);
  if (!square) {
    const anyNumbers: Offer = { label: text.allowAny, run: () => completeMagicSquare(named, true) };
    const offers = rule === "normal" && area.rows > 2 ? [anyNumbers] : undefined;
    const message = about(words, area, words.sentences([verdict, text.unchanged]));
    return { tone: "warning", code: status, message, offers, data: answer };
  }
  const formatFor = inForm(telling.form);
  try {
    const filled = await fillBlanks(context, named, exercise, square);
    const message = about(words, area, words.sentences([text.filled(filled), verdict]));
    // The answer has taken the letters' places, so each comes with its address.
    const letters = unknownsIn(exercise.values);
    const nameCell = (cell: number): string =>
      letters.has(cell) ? `${letters.get(cell)} (${telling.nameCell(cell)})` : telling.nameCell(cell);
    const run = (): Promise<Outcome> =>
      showWorking(area, describeWorking(words, working, sum, { ...telling, nameCell }));
    const offers = working.length > 0 ? [{ label: workingText.show, run }] : undefined;
    return { tone: "success", code: status, message, offers, data: answer };
  } catch (error) {
    if (!(error instanceof CannotFill)) throw error;
    const offers = [
      { label: words.excel.useNewSheet, run: () => answerOnNewSheet(square, formatFor, verdict) },
    ];
    return { tone: "warning", code: error.code, message: error.message, offers };
  }
}

const showWorking = action(async ({ words }, area: Area, steps: string[]) => {
  const lines = [answerWords(words).working.title, ...steps.map((step, index) => `${index + 1}. ${step}`)];
  return { tone: "info", code: "working", message: about(words, area, lines.join("\n")) };
});

const answerOnNewSheet = action(async (context, square: Square, formatFor: FormatFor, verdict: string) => {
  const area = await putOnNewSheet(context, square, { formatFor });
  return { tone: "success", code: "inserted", message: about(context.words, area, verdict) };
});
