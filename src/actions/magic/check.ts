import type { SquareReport } from "../../engines/magic/check/checkSquare";
import { addressOf, cellCount } from "../../excel/address";
import { cutToUsed, readValues } from "../../excel/bands";
import { compute } from "../../worker/compute";
import { type Action, action } from "../action";
import { MAX_INSERT_ORDER } from "./preferences";
import {
  type Named,
  about,
  addressesIn,
  pointAtFault,
  readSelected,
  requireSquare,
  squareAround,
} from "./selection";
import { verdictOn } from "./verdict";
import { describeCheck } from "./wording";

export const checkMagicSquare: Action<[named?: Named], SquareReport> = action(
  async (visit, named?: Named) => {
    const { sheet, selection } = await readSelected(visit, named);
    const area =
      cellCount(selection) === 1
        ? (await squareAround(visit, sheet, selection)).area
        : await cutToUsed(visit, sheet, selection);
    requireSquare(visit.words, area, MAX_INSERT_ORDER);
    const values = await readValues(visit, sheet, area);
    try {
      const report = verdictOn(await compute(visit.task, "checkMagicSquare", values));
      return {
        tone: report.magic ? "success" : "warning",
        code: report.magic ? "magic" : "not-magic",
        message: about(visit.words, area, describeCheck(visit.words, report, addressesIn(area))),
        data: report,
      };
    } catch (error) {
      return pointAtFault(visit, { sheet, area }, error, {
        label: visit.words.magic.check.again(addressOf(area)),
        run: () => checkMagicSquare({ sheet, area }),
      });
    }
  },
);
