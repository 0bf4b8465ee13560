// Finished games go into the person's statistics, which are kept on the device.
import * as v from "valibot";
import { importBestTime, minesweeperStatistics } from "../device/statistics";
import { PRESETS, type Preset, PRESET_NAMES } from "../engine/board";
import { type Loaded, stored } from "../../../excel/stored";
import type { MinesweeperGame } from "./sheetGame";
import type { Achievement } from "../../../game/history";

let last: { readonly id: string; readonly achievement?: Achievement } | undefined;

export function countResult(game: MinesweeperGame): void {
  if (game.source !== "trial") last = { id: game.id, achievement: minesweeperStatistics.record(game) };
}

/** What the game that has just ended has earned. */
export const achievementOf = ({ id }: MinesweeperGame): Achievement | undefined =>
  id === last?.id ? last.achievement : undefined;

/** In seconds. */
type BestTimes = Partial<Record<Preset, number>>;

const seconds = v.optional(v.pipe(v.number(), v.minValue(0)));

/** Version 1 kept best times in the workbook. They are left there, for every device that opens it. */
export const storedBestTimes = stored<BestTimes>({
  home: "workbook",
  key: "cellPuzzles.minesweeper.bestTimes",
  schema: v.object({ classic: seconds, beginner: seconds, intermediate: seconds, expert: seconds }),
});

export function carryOverBestTimes({ value }: Loaded<BestTimes>): void {
  for (const name of PRESET_NAMES)
    if (value?.[name] !== undefined) importBestTime(PRESETS[name], value[name]);
}
