// A date's puzzle is a fixed pattern with its digits renamed and its lines reordered, which keeps its level. It owes
// nothing to the generator, so that can improve while every date keeps its puzzle.
import { hash64 } from "../../../../common/hash";
import { dayNumber, requireDate } from "../../../../game/daily";
import { PATTERNS } from "./dailyPatterns";

export const DAILY_LEVELS = ["easy", "medium", "hard"] as const;
export type DailyLevel = (typeof DAILY_LEVELS)[number];

interface DailySudoku {
  readonly puzzle: { readonly givens: number[] };
  readonly level: DailyLevel;
}

export function dailyPuzzle(daily: string, level: DailyLevel): DailySudoku {
  requireDate("date", daily);
  let draws = 0;
  const below = (bound: number): number =>
    Number(hash64(`${draws++} ${daily} ${level} sudoku`) >> 32n) % bound;
  const shuffled = (list: number[]): number[] => [...list].map(() => list.splice(below(list.length), 1)[0]);
  // The second half mirrors the first, so the givens keep their symmetry.
  const lineOrder = (): number[] => {
    const half = [...shuffled(below(2) ? [0, 1, 2] : [6, 7, 8]), below(2) ? 3 : 5];
    return [...half, 4, ...half.map((line) => 8 - line).reverse()];
  };
  const pattern = PATTERNS[level][Math.abs(dayNumber(daily)) % PATTERNS[level].length];
  const digits = [0, ...shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9])];
  const [rows, columns] = [lineOrder(), lineOrder()];
  const [down, across] = below(2) ? [9, 1] : [1, 9];
  const givens = rows.flatMap((row) =>
    columns.map((column) => digits[Number(pattern[row * down + column * across]) || 0]),
  );
  return { puzzle: { givens }, level };
}
