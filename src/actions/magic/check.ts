import type { SquareReport } from "../../engines/magic/check/checkSquare";
import { addressOf, cellCount } from "../../excel/address";
import { cutToUsed } from "../../excel/bands";
import { compute } from "../../worker/compute";
import { type Action, sheetAction } from "../action";
import { MAX_INSERT_ORDER } from "./preferences";
import { type Named, about, addressesIn, pointAtFault, readSelected, requireSquare } from "./selection";
import { squareAround } from "./findSquare";
import { pointAtDates, readNumbers } from "./numbers";
import { verdictOn } from "./verdict";
import { describeCheck } from "./wording";

export const checkMagicSquare: Action<[named?: Named], SquareReport> = sheetAction(
  async (visit, named?: Named) => {
    const { sheet, selection } = await readSelected(visit, named);
    const area =
      cellCount(selection) === 1
        ? (await squareAround(visit, sheet, selection)).area
        : await cutToUsed(visit, sheet, selection);
    requireSquare(visit.words, area, MAX_INSERT_ORDER);
    const again = {
      label: visit.words.magic.check.again(addressOf(area)),
      run: () => checkMagicSquare({ sheet, area }),
    };
    const { values, dates } = await readNumbers(visit, { sheet, area });
    if (dates.length > 0) return pointAtDates(visit, { sheet, area }, dates, again);
    try {
      const report = verdictOn(await compute(visit.task, "checkMagicSquare", values));
      return {
        tone: report.magic ? "success" : "warning",
        code: report.magic ? "magic" : "not-magic",
        message: about(visit.words, area, describeCheck(visit.words, report, addressesIn(area))),
        data: report,
      };
    } catch (error) {
      return pointAtFault(visit, { sheet, area }, error, again);
    }
  },
);
