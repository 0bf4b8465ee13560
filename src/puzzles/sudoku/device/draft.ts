import * as v from "valibot";
import { deviceStore } from "../../../common/device/deviceStore";
import type { Draft } from "../engine/clueEdits";
import { NO_REGION, cageFault } from "../engine/drafting";
import { rulesEntries } from "../engine/rules/stored";
import { BOXES } from "../engine/units";

export function emptyDraft(size: number): Draft {
  const givens = new Array<number>(size * size).fill(0);
  return BOXES[size] ? { givens } : { givens, regions: givens.map(() => NO_REGION) };
}

/** The puzzle that is being set on the drawn board. Its cages may not add up yet, and cells may lack a region. */
export const storedDraft = deviceStore<{ puzzle: Draft }>({
  key: "cellPuzzles.sudoku.draft",
  schema: v.object({
    puzzle: v.pipe(
      v.object({ givens: v.array(v.number()), ...rulesEntries }),
      v.check((puzzle) => {
        const fault = cageFault(puzzle);
        return !fault || fault.details.fault === "cage-total";
      }),
    ),
  }),
  empty: { puzzle: emptyDraft(9) },
});
