import * as v from "valibot";
import { today } from "../../../common/device/today";
import type { Upgrade } from "../../../common/versioned";
import { longestStreak, streakOf } from "../../../game/daily";
import { amount, type History, historyStore, medianOf, totalsOf, withBestTime } from "../../../game/history";
import type { Settings } from "../engine/board";
import { scoreOf } from "../engine/game";
import { boardDigest } from "../engine/knownBoard";
import { type MinesweeperRecord, minesweeperRules } from "../engine/gameRules";

/** The daily boards are counted apart from others of their size. */
const kindSchema = v.object({ width: amount, height: amount, mines: amount, daily: v.boolean() });
export type BoardKind = v.InferOutput<typeof kindSchema>;

const DAILY_ID = "daily-";
export const dailyId = (date: string): string => DAILY_ID + date;

const version1 = v.object({
  boards: v.array(v.looseObject({ daily: v.boolean(), games: amount, wins: amount, streak: amount })),
  counted: v.array(v.string()),
});

/** Version 1 had totals alone. Its ids tell which dates were played, and its run of wins which of them were won. */
const fromVersion1: Upgrade = (fields) => {
  const { boards, counted } = v.parse(version1, fields);
  const played = counted.filter((id) => id.startsWith(DAILY_ID)).map((id) => id.slice(DAILY_ID.length));
  const won = boards.find(({ daily }) => daily)?.streak ?? 0;
  return {
    earlier: boards.map((board) => ({ ...board, kind: board })),
    earlierIds: counted,
    days: won > 0 ? played.slice(-won) : [],
  };
};

export const minesweeperStatistics = historyStore<MinesweeperRecord, BoardKind>({
  key: "cellPuzzles.minesweeper.statistics",
  kind: kindSchema,
  upgrades: [fromVersion1],
  rules: minesweeperRules,
  resultOf({ id, state, known, daily }) {
    const { width, height, mines, assisted } = state;
    const score = scoreOf(state);
    const isTimed = !assisted && score?.perSecond !== undefined;
    return (
      score && {
        id: daily ? dailyId(daily) : id,
        // Small boards come round again by chance, and nobody knows them when they do.
        answer: known || daily ? boardDigest(state) : undefined,
        kind: { width, height, mines, daily: daily !== undefined },
        ...(isTimed && { seconds: score.seconds, speed: score.perSecond }),
      }
    );
  },
});

/** Takes in a best time that a workbook holds. */
export function importBestTime({ width, height, mines }: Settings, seconds: number): void {
  minesweeperStatistics.update((all) => withBestTime(all, { width, height, mines, daily: false }, seconds));
}

export const FIGURES = [
  "games",
  "wins",
  "winRate",
  "streak",
  "bestStreak",
  "bestTime",
  "medianTime",
  "bestSpeed",
  "medianSpeed",
] as const;
export type Statistic = (typeof FIGURES)[number];

/** For each board, the one played last first. A figure is undefined until there is a game to give it. */
export function statisticsOf(
  history: History<BoardKind>,
): (BoardKind & Partial<Record<Statistic, number>>)[] {
  const { days } = history;
  return totalsOf(history).map((totals) => ({
    ...totals,
    ...totals.kind,
    ...(totals.kind.daily && { streak: streakOf(days, today()), bestStreak: longestStreak(days) }),
    winRate: totals.games > 0 ? totals.wins / totals.games : undefined,
    medianTime: medianOf(totals, "seconds"),
    medianSpeed: medianOf(totals, "speed"),
  }));
}
