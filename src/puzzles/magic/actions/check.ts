import type { Verdict } from "../engine/check/verdict";
import { exact } from "../../../common/fractions";
import { isUnfinished } from "../engine/read";
import { type Area, addressOf, cellCount, listAddresses } from "../../../excel/address";
import { cutToUsed } from "../../../excel/bands";
import type { ActionContext } from "../../../excel/actionContext";
import { type DescribedExercise, answerWords, describeCheck, written, writtenSet } from "../words/answers";
import { compute } from "../../../common/worker/compute";
import { type Action, sheetAction } from "../../../excel/actions/action";
import type { Offer, Outcome } from "../../../excel/actions/outcome";
import { completeMagicSquare } from "./complete";
import { isAboutSet, withSource } from "./conditions";
import { pointAtDates } from "./dates";
import { type ExerciseOnSheet, readExercise } from "./exercise";
import { squareAround } from "./findSquare";
import { MAX_INSERT_ORDER } from "./preferences";
import { type Named, about, pointAtFault, readSelected, requireSquare } from "./selection";

export const checkMagicSquare: Action<[named?: Named], Verdict> = sheetAction(
  async (context, known?: Named) => {
    const { words } = context;
    const { sheet, selection } = await readSelected(context, known);
    const area =
      cellCount(selection) === 1
        ? (await squareAround(context, sheet, selection)).area
        : await cutToUsed(context, sheet, selection);
    requireSquare(words, area, MAX_INSERT_ORDER);
    const named = { sheet, area };
    const again = {
      label: answerWords(words).check.again(addressOf(area)),
      run: () => checkMagicSquare(named),
    };
    const exercise = await readExercise(context, named);
    const { dates, typed } = exercise;
    if (dates.length > 0) return pointAtDates(context, named, dates, again);
    try {
      return await judge(context, area, exercise, again);
    } catch (error) {
      const outcome = await pointAtFault(context, named, error, again);
      if (!isUnfinished(error)) return isAboutSet(error) ? withSource(words, typed, outcome, again) : outcome;
      const label = answerWords(words).complete.square(addressOf(area));
      return { ...outcome, offers: [{ label, run: () => completeMagicSquare(named) }, again] };
    }
  },
);

async function judge(
  { task, words }: ActionContext,
  area: Area,
  { values: rows, disguised, conditions, typed, telling }: ExerciseOnSheet,
  again: Offer,
): Promise<Outcome<Verdict>> {
  const text = answerWords(words);
  const outcomeOf = (verdict: Verdict, told: DescribedExercise, remark?: string): Outcome<Verdict> => {
    const isHidden = disguised.length > 0 && text.dates.disguised(listAddresses(disguised));
    const lines = [describeCheck(words, verdict, told), remark, isHidden].filter(Boolean);
    return {
      tone: verdict.magic ? "success" : "warning",
      code: verdict.magic ? "magic" : "not-magic",
      message: about(words, area, lines.join("\n")),
      data: verdict,
    };
  };
  const { sum, numbers } = conditions;
  const checkAsStated = (): Promise<Verdict> => compute(task, "magic.check", { rows, ...conditions });
  const stated = !numbers || numbers.length === cellCount(area) ? await checkAsStated() : undefined;
  if (stated && (stated.magic || (sum === undefined && !numbers))) return outcomeOf(stated, telling);

  const plain = await compute(task, "magic.check", { rows });
  if (!plain.magic)
    return withSource(words, typed, outcomeOf(stated ?? (await checkAsStated()), telling), again);
  // It is magic, but no answer to the exercise that is stated, so it gets no tick.
  const remark = words.sentences([
    sum !== undefined &&
      !exact(sum).equals(exact(plain.sum)) &&
      text.stated.otherSum(written(sum, telling.form)),
    numbers && (stated?.strangers.length ?? 1) > 0 && text.stated.otherNumbers,
    stated && stated.missing.length > 0 && text.check.missing(writtenSet(stated.missing, telling.form)),
  ]);
  const outcome = outcomeOf(plain, { ...telling, numbers: undefined }, remark);
  return withSource(words, typed, { ...outcome, tone: "info" }, again);
}
