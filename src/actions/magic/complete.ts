import { readCell } from "../../engines/cells";
import type { NumberRule } from "../../engines/magic/complete/complete";
import { MAX_COMPLETE_ORDER } from "../../engines/magic/read";
import { type Area, addressOf, cellCount } from "../../excel/address";
import { isUnbounded } from "../../excel/bands";
import type { Visit } from "../../excel/visit";
import type { CellValue, Sheet } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { compute } from "../../worker/compute";
import type { RuledCompletion } from "../../worker/jobs/magic";
import { type Action, action, sheetAction } from "../action";
import type { Offer, Outcome } from "../outcome";
import type { MagicCode } from "./codes";
import { CannotFill, fillBlanks } from "./fillBlanks";
import { putOnNewSheet } from "./putSquare";
import { type Named, about, pointAtFault, readSelected, requireSquare } from "./selection";
import { squareAround } from "./findSquare";
import { pointAtDates, readNumbers } from "./numbers";
import { describeCompletion } from "./wording";

export const completeMagicSquare: Action<[named?: Named, rule?: NumberRule], RuledCompletion> = sheetAction(
  async (visit, named?: Named, rule?: NumberRule) => {
    const { sheet, selection } = await readSelected(visit, named);
    const area = await areaToComplete(visit, sheet, selection);
    const text = visit.words.magic.complete;
    const again = {
      label: text.again(addressOf(area)),
      run: () => completeMagicSquare({ sheet, area }, rule),
    };
    const { values, dates } = await readNumbers(visit, { sheet, area });
    if (dates.length > 0) return pointAtDates(visit, { sheet, area }, dates, again);
    let completion: RuledCompletion;
    try {
      completion = await compute(visit.task, "completeMagicSquare", values, rule);
    } catch (error) {
      return pointAtFault(visit, { sheet, area }, error, again);
    }
    if (values.every((row) => row.every((value) => readCell(value) !== null))) {
      return { tone: "info", code: "no-blanks", message: about(visit.words, area, text.noBlanks) };
    }
    return writeAnswer(visit, { sheet, area }, values, completion);
  },
);

/** Blank edges are part of the square, so its size is never guessed from the cells in use. */
async function areaToComplete(visit: Visit, sheet: Sheet, selection: Area): Promise<Area> {
  if (isUnbounded(selection)) throw new Refusal<MagicCode>("unbounded", visit.words.magic.complete.unbounded);
  const around = cellCount(selection) === 1 ? await squareAround(visit, sheet, selection) : undefined;
  const area = around?.isOurs ? around.area : selection;
  requireSquare(visit.words, area, MAX_COMPLETE_ORDER);
  return area;
}

async function writeAnswer(
  visit: Visit,
  named: Named,
  values: CellValue[][],
  completion: RuledCompletion,
): Promise<Outcome<RuledCompletion>> {
  const { status, square, rule } = completion;
  const { area } = named;
  const text = visit.words.magic.complete;
  const verdict = describeCompletion(visit.words, completion, area.rows);
  if (!square) {
    const anyNumbers: Offer = { label: text.allowAny, run: () => completeMagicSquare(named, "any") };
    const offers = rule === "normal" && area.rows > 2 ? [anyNumbers] : undefined;
    const message = about(visit.words, area, visit.words.sentences([verdict, text.unchanged]));
    return { tone: "warning", code: status, message, offers, data: completion };
  }
  try {
    const filled = await fillBlanks(visit, named, values, square);
    const message = about(visit.words, area, visit.words.sentences([text.filled(filled), verdict]));
    return { tone: "success", code: status, message, data: completion };
  } catch (error) {
    if (!(error instanceof CannotFill)) throw error;
    const offers = [{ label: visit.words.excel.useNewSheet, run: () => answerOnNewSheet(square, verdict) }];
    return { tone: "warning", code: error.code, message: error.message, offers };
  }
}

const answerOnNewSheet = action(async (visit, square: number[][], verdict: string) => {
  const area = await putOnNewSheet(visit, square, {});
  return { tone: "success", code: "inserted", message: about(visit.words, area, verdict) };
});
