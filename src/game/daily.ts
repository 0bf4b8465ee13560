// Daily puzzles, their dates, written as `2026-12-25`, and the streak.
import { PuzzleError } from "../common/errors";
import type { NewGame } from "./record";
import type { GameRules, Timed } from "./rules";

const DAY_MS = 86_400_000;
const DAYS_RECOGNISED = 7;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** From 0 for Sunday. */
export const weekdayOf = (date: string): number => new Date(date).getUTCDay();

/** Consecutive dates have consecutive numbers. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export function requireDate(argument: string, date: string): void {
  if (/^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(dayNumber(date))) return;
  throw new PuzzleError("bad-argument", `${argument} must be a date such as 2026-12-25`, {
    details: { argument },
  });
}

const isWeekend = (date: string): boolean => weekdayOf(date) % 6 === 0;

/** How many of `days` run up to `today`. Each counts, but only a missed weekday before today breaks the run. */
export function streakOf(days: readonly string[], today: string): number {
  const won = new Set(days);
  let streak = 0;
  for (let date = today; won.has(date) || date === today || isWeekend(date); date = addDays(date, -1))
    streak += Number(won.has(date));
  return streak;
}

export function longestStreak(days: readonly string[]): number {
  const won = new Set(days);
  const ends = days.filter((date) => !won.has(addDays(date, 1)));
  return Math.max(0, ...ends.map((date) => streakOf(days, date)));
}

type DailyRules<Setup> = Pick<
  GameRules<Setup, unknown, Timed>,
  "daily" | "dailyLevels" | "levelOf" | "puzzleId"
>;

/** A date's puzzle: the game of it among `begun`, or else a new one. */
export function dailyGame<Setup, Begun extends NewGame<Setup>>(
  rules: DailyRules<Setup>,
  begun: readonly Begun[],
  date: string,
  level?: string,
): Begun | NewGame<Setup> {
  // It is found by its date, since an earlier release may have had another puzzle that day.
  const old = begun.find(({ daily, setup }) => daily === date && rules.levelOf?.(setup) === level);
  if (old) return old;
  const setup = rules.daily?.(date, level);
  if (!setup) throw new Error("This game has no daily puzzles");
  return { id: rules.puzzleId?.(setup) ?? date, setup, daily: date };
}

/** The daily puzzle that `setup` is, if it is one of the past week's, or tomorrow's from a friend further east. */
export function findDaily<Setup>(
  rules: DailyRules<Setup>,
  setup: Setup,
  today: string,
): NewGame<Setup> | undefined {
  const id = rules.daily && rules.puzzleId?.(setup);
  if (id === undefined) return undefined;
  for (let ago = -1; ago <= DAYS_RECOGNISED; ago++) {
    for (const level of rules.dailyLevels ?? [undefined]) {
      const game = dailyGame(rules, [], addDays(today, -ago), level);
      if (game.id === id) return game;
    }
  }
  return undefined;
}
