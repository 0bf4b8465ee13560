import { compute } from "../../../common/worker/compute";
import { areaOf } from "../../../excel/address";
import { erase } from "../../../excel/ownSheet";
import { WORK_AREA } from "../../../excel/selfCheck/scratchSheet";
import { type PuzzleSelfCheck, requireValues } from "../../../excel/selfCheck/puzzleCheck";
import { write } from "../../../excel/write";
import { putSquare } from "./putSquare";

export const magicSelfCheck: PuzzleSelfCheck = {
  name: { en: "Magic square", ja: "魔方陣" },
  async run(context, sheet) {
    await write(context, sheet, erase(WORK_AREA));
    const { square } = await compute(context.task, "magic.build", { order: 5 });
    await requireValues(context, sheet, await putSquare(context, sheet, areaOf("B2"), square, {}), square);
  },
};
