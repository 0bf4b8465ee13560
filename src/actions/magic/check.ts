import type { Verdict } from "../../engines/magic/check/verdict";
import { addressOf, cellCount } from "../../excel/address";
import { cutToUsed } from "../../excel/bands";
import { answerWords, describeCheck } from "../../i18n/magicAnswers";
import { compute } from "../../worker/compute";
import { type Action, sheetAction } from "../action";
import { pointAtDates } from "./dates";
import { readExercise } from "./exercise";
import { squareAround } from "./findSquare";
import { MAX_INSERT_ORDER } from "./preferences";
import { type Named, about, pointAtFault, readSelected, requireSquare } from "./selection";

export const checkMagicSquare: Action<[named?: Named], Verdict> = sheetAction(
  async (visit, known?: Named) => {
    const { words } = visit;
    const { sheet, selection } = await readSelected(visit, known);
    const area =
      cellCount(selection) === 1
        ? (await squareAround(visit, sheet, selection)).area
        : await cutToUsed(visit, sheet, selection);
    requireSquare(words, area, MAX_INSERT_ORDER);
    const named = { sheet, area };
    const again = {
      label: answerWords(words).check.again(addressOf(area)),
      run: () => checkMagicSquare(named),
    };
    const { values, dates, conditions, telling } = await readExercise(visit, named);
    if (dates.length > 0) return pointAtDates(visit, named, dates, again);
    try {
      const verdict = await compute(visit.task, "checkMagicSquare", { rows: values, ...conditions });
      return {
        tone: verdict.magic ? "success" : "warning",
        code: verdict.magic ? "magic" : "not-magic",
        message: about(words, area, describeCheck(words, verdict, telling)),
        data: verdict,
      };
    } catch (error) {
      return pointAtFault(visit, named, error, again);
    }
  },
);
