// Finished games go into the person's statistics, which are kept on the device.
import * as v from "valibot";
import { importBestTime, recordGame } from "../device/statistics";
import { PRESETS, type Preset } from "../engine/board";
import { type Loaded, stored } from "../../../excel/stored";
import { PRESET_NAMES, type MinesweeperGame } from "./sheetGame";

let lastBestId: string | undefined;

/** Only a game's first end counts. */
export function countResult({ id, state, source, daily }: MinesweeperGame): void {
  if (source === "trial") return;
  const circumstances = { daily, known: source === "retry" || source === "imported" };
  if (recordGame(id, state, circumstances)) lastBestId = id;
}

export const isBestTime = ({ id, state }: MinesweeperGame): boolean => id === lastBestId && !state.assisted;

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
