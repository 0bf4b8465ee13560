import * as v from "valibot";
import { PRESETS, type Preset } from "../../engines/minesweeper/board";
import { statusOf } from "../../engines/minesweeper/game";
import { type Loaded, isUnreadable, stored } from "../../excel/stored";
import { observable } from "../observable";
import { type Match, secondsOf } from "./match";
import { PRESET_NAMES } from "./options";
import { isSameSize } from "./sheet/plan";

/** In seconds. */
export type BestTimes = Partial<Record<Preset, number>>;

const seconds = v.optional(v.pipe(v.number(), v.minValue(0)));

export const storedBestTimes = stored<BestTimes>({
  home: "workbook",
  key: "cellPuzzles.minesweeper.bestTimes",
  schema: v.object({ classic: seconds, beginner: seconds, intermediate: seconds, expert: seconds }),
});

export const bestTimesBackup = storedBestTimes.backup;

/** As they were last read or written. */
export const bestTimes = observable<Loaded<BestTimes>>({ status: "absent" });

/** The preset for whose best time `match` counts, if it does. A win by the first click takes no time at all. */
export function rankedAs(match: Match): Preset | undefined {
  const { game } = match;
  if (statusOf(game) !== "won" || match.assisted || secondsOf(match) === 0) return undefined;
  return PRESET_NAMES.find((name) => isSameSize(PRESETS[name], game) && PRESETS[name].mines === game.mines);
}

/** The best times to save, if `match` beats one and those in the workbook may be replaced. */
export function improvedBy(match: Match): BestTimes | undefined {
  const { value } = bestTimes.get();
  const preset = rankedAs(match);
  if (!preset || isUnreadable(bestTimes.get())) return undefined;
  return secondsOf(match) < (value?.[preset] ?? Infinity)
    ? { ...value, [preset]: secondsOf(match) }
    : undefined;
}
