import * as v from "valibot";
import { deviceStore } from "../../../common/device/deviceStore";
import { DAILY_LEVELS, type DailyLevel } from "../engine/play/daily";

/** How a person likes to play, whatever the workbook. */
export interface Habits {
  /** Whether a digit takes its pencil marks out of the cells that see it. */
  readonly tidies: boolean;
  readonly showsConflicts: boolean;
  readonly dailyLevel: DailyLevel;
}

const empty: Habits = { tidies: true, showsConflicts: true, dailyLevel: "medium" };

export const sudokuHabits = deviceStore<Habits>({
  key: "cellPuzzles.sudoku.habits",
  schema: v.object({
    tidies: v.boolean(),
    showsConflicts: v.boolean(),
    dailyLevel: v.picklist(DAILY_LEVELS),
  }),
  defaults: empty,
  empty,
});
