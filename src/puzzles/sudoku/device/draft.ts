import * as v from "valibot";
import { deviceStore } from "../../../common/device/deviceStore";
import type { Draft } from "../engine/clueEdits";
import { cageFault } from "../engine/drafting";
import { rulesEntries } from "../engine/rules/stored";

export const emptyDraft = (size: number): Draft => ({ givens: new Array<number>(size * size).fill(0) });

/** The puzzle that is being set on the drawn board. Its cages may not add up yet. */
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
