// Dates, written as `2026-12-25`, and the streak of daily puzzles.
import { PuzzleError } from "../common/errors";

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

/** The dates whose puzzle a link may hold: the past week's, and tomorrow's from a friend further east. */
export const recentDates = (today: string): string[] =>
  Array.from({ length: DAYS_RECOGNISED + 2 }, (_, ago) => addDays(today, 1 - ago));
