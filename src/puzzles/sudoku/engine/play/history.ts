// A person's finished games: their times by kind and level, and their streak of daily puzzles.
import type { Puzzle } from "../puzzle";
import { LEVELS, type Level } from "../tutor/levels";

export interface PuzzleKind {
  readonly size: number;
  readonly jigsaw: boolean;
  readonly diagonals: boolean;
  readonly killer: boolean;
}

export interface Finish {
  /** Tells the puzzle from others. Only its first finish counts, since after that the answer is known. */
  readonly puzzle: string;
  /** As `2026-12-25`. */
  readonly date: string;
  readonly kind: PuzzleKind;
  readonly level?: Level;
  readonly seconds: number;
  readonly hints: number;
  /** The date whose daily puzzle it was. */
  readonly daily?: string;
}

export interface Summary {
  readonly kind: PuzzleKind;
  readonly level?: Level;
  readonly games: number;
  readonly best: number;
  readonly median: number;
}

export const kindOfPuzzle = ({ givens, regions, diagonals, cages }: Puzzle): PuzzleKind => ({
  size: Math.sqrt(givens.length),
  jigsaw: Boolean(regions),
  diagonals: Boolean(diagonals),
  killer: Boolean(cages?.length),
});

/** Plainer kinds first, and easier levels. */
function rankOf({
  kind: { size, jigsaw, diagonals, killer },
  level,
}: Pick<Finish, "kind" | "level">): number {
  const rules = 4 * Number(killer) + 2 * Number(jigsaw) + Number(diagonals);
  return (rules * 20 + (size === 9 ? 0 : size)) * 10 + (level ? LEVELS.indexOf(level) : LEVELS.length);
}

export function summaries(finishes: readonly Finish[]): Summary[] {
  const ranks = [...new Set(finishes.map(rankOf))].sort((one, other) => one - other);
  return ranks.map((rank) => {
    const alike = finishes.filter((finish) => rankOf(finish) === rank);
    const times = alike.map(({ seconds }) => seconds).sort((one, other) => one - other);
    const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
    return { kind: alike[0].kind, level: alike[0].level, games: times.length, best: times[0], median };
  });
}

/** Whether `finish` beats every earlier one of its kind and level. The first has none to beat. */
export function isNewBest(earlier: readonly Finish[], finish: Finish): boolean {
  const alike = earlier.filter((other) => rankOf(other) === rankOf(finish));
  return alike.length > 0 && alike.every(({ seconds }) => finish.seconds < seconds);
}

/** Consecutive dates get consecutive numbers. Years begin in March here, which puts the leap day last. */
function dayNumber(date: string): number {
  const [year, month, day] = date.split("-").map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day;
}

/** The days in a row whose daily puzzles are finished, up to today or, while today's is open, yesterday. */
export function streakOf(finishes: readonly Finish[], today: string): number {
  const days = new Set(finishes.flatMap(({ daily }) => (daily ? [dayNumber(daily)] : [])));
  const last = dayNumber(today) - (days.has(dayNumber(today)) ? 0 : 1);
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

/** What to generate for a date, so that everyone has the same puzzle. */
export const dailyRecipe = (date: string): { level: Level; seed: number } => ({
  level: "medium",
  seed: dayNumber(date),
});
