import type { ReportProgress } from "../../../../common/progress";
import { listOf, normalSum, sumOf } from "../square";
import { countWithDiagonals } from "./diagonals";

const LARGEST = 25;
const MIDDLE = 13;
const REPORT_EVERY = 500;

export interface OrderFiveCount {
  /** Rotations and reflections of a square count as one. */
  readonly total: number;
  /** For the centres 1 to 25. */
  readonly byCentre: number[];
}

/** Counts the normal squares of order 5. Progress is in pairs of diagonals. */
export function countOrderFive(reportProgress?: ReportProgress): OrderFiveCount {
  // Taking each number from 26 turns the squares with one centre into those with another.
  const pairs = listOf(MIDDLE, (index) => diagonalPairs(index + 1));
  const pairCount = sumOf(pairs.map(({ length }) => length));
  let done = 0;
  const counts = pairs.map((ofCentre, index) => {
    let count = 0;
    for (const [diagonal, antiDiagonal] of ofCentre) {
      count += countWithDiagonals(index + 1, diagonal, antiDiagonal);
      if (++done % REPORT_EVERY === 0 || done === pairCount) reportProgress?.(done, pairCount);
    }
    return count;
  });
  const byCentre = listOf(LARGEST, (index) => counts[Math.min(index, LARGEST - 1 - index)]);
  return { total: sumOf(byCentre), byCentre };
}

/** Each way to choose the two diagonals' other numbers, without regard to order. */
export function diagonalPairs(centre: number): [number[], number[]][] {
  const sets: number[][] = [];
  for (let a = 1; a <= LARGEST; a++) {
    for (let b = a + 1; b <= LARGEST; b++) {
      for (let c = b + 1; c <= LARGEST; c++) {
        const set = [a, b, c, normalSum(5) - centre - a - b - c];
        if (set[3] > c && set[3] <= LARGEST && !set.includes(centre)) sets.push(set);
      }
    }
  }
  return sets.flatMap((first, index) =>
    sets
      .slice(index + 1)
      .filter((second) => second.every((number) => !first.includes(number)))
      .map((second): [number[], number[]] => [first, second]),
  );
}
