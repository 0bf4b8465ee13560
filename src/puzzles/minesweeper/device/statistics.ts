import * as v from "valibot";
import type { Settings } from "../engine/board";
import type { GameState } from "../engine/game";
import {
  type Circumstances,
  NO_STATISTICS,
  recordOf,
  type Statistics,
  withBestTime,
  withGame,
} from "../engine/statistics";
import { deviceStore } from "../../../common/device/deviceStore";

const amount = v.pipe(v.number(), v.minValue(0));
const board = v.object({
  width: amount,
  height: amount,
  mines: amount,
  daily: v.boolean(),
  games: amount,
  wins: amount,
  streak: amount,
  bestStreak: amount,
  bestTime: v.optional(amount),
  bestSpeed: v.optional(amount),
  latest: v.array(v.object({ seconds: amount, speed: amount })),
});

export const minesweeperStatistics = deviceStore<Statistics>({
  key: "cellPuzzles.minesweeper.statistics",
  schema: v.object({ boards: v.array(board), counted: v.array(v.string()) }),
  empty: NO_STATISTICS,
});

/** Counts the first end of the game `id`, and says whether it set a best time. A game under way is ignored. */
export function recordGame(id: string, state: GameState, circumstances: Circumstances = {}): boolean {
  const bestTime = (): number | undefined =>
    recordOf(minesweeperStatistics.get(), state, circumstances.daily).bestTime;
  const before = bestTime();
  minesweeperStatistics.update((statistics) => withGame(statistics, id, state, circumstances));
  return bestTime() !== before;
}

/** Takes in a best time that a workbook holds. */
export function importBestTime(settings: Settings, seconds: number): void {
  minesweeperStatistics.update((statistics) => withBestTime(statistics, settings, seconds));
}
