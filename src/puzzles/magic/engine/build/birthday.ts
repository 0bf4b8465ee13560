import { requireInteger } from "../../../../common/errors";
import { repeatedCells, requireChoice, type Square, sumOf, toRows } from "../square";

export const DATE_ORDERS = ["day-month-year", "month-day-year", "year-month-day"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface BirthdayRequest {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;
  /** The year takes two cells: 22 December 1887 is 22, 12, 18, 87 in the default order. */
  readonly dateOrder?: DateOrder;
}

export interface BirthdaySquare {
  readonly square: Square;
  readonly sum: number;
  /** What had to give: the numbers below the date that are in the square more than once. Usually none. */
  readonly repeated: number[];
  /** What had to give: true where no square for this date has only positive numbers below it. */
  readonly usesZero: boolean;
}

/** A square of order 4 with the date in its top row, and as few repeats as positive numbers allow. */
export function birthdaySquare(request: BirthdayRequest): BirthdaySquare {
  const top = topRow(request);
  const mostRepeats = 12;
  // With 0 allowed there is always a square: the date's own four numbers, once in every line.
  for (let lowest = 1; ; lowest--) {
    for (let repeats = 0; repeats <= mostRepeats; repeats++) {
      const cells = fillBelow(top, lowest, repeats);
      if (!cells) continue;
      const repeated = repeatedCells(cells).flatMap((cell) => (cell < top.length ? [] : [cells[cell]]));
      return {
        square: toRows(top.length, cells),
        sum: sumOf(top),
        repeated: [...new Set(repeated)].sort((a, b) => a - b),
        usesZero: lowest === 0,
      };
    }
  }
}

function topRow({ year, month, day, dateOrder = "day-month-year" }: BirthdayRequest): number[] {
  requireInteger("year", year, 1, 9999);
  requireInteger("month", month, 1, 12);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  requireInteger("day", day, 1, [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]);
  requireChoice("dateOrder", dateOrder, DATE_ORDERS);
  const halves = [Math.floor(year / 100), year % 100];
  if (dateOrder === "year-month-day") return [...halves, month, day];
  return dateOrder === "day-month-year" ? [day, month, ...halves] : [month, day, ...halves];
}

/**
 * Each step chooses one cell. The rest follow, as the last cell of four that have the magic sum in every square of
 * order 4: a line, the corners, or the middles of the top and bottom rows.
 */
const STEPS: readonly { free: number; groups: number[][] }[] = [
  { free: 12, groups: [[0, 3, 12, 15]] },
  { free: 13, groups: [[1, 2, 13, 14]] },
  {
    free: 5,
    groups: [
      [0, 5, 15, 10],
      [1, 5, 13, 9],
      [3, 9, 12, 6],
    ],
  },
  {
    free: 4,
    groups: [
      [0, 4, 12, 8],
      [4, 5, 6, 7],
      [8, 9, 10, 11],
    ],
  },
];

/** An exhaustive search for a square with at most so many cells that repeat an earlier one. */
function fillBelow(top: readonly number[], lowest: number, repeats: number): number[] | undefined {
  const sum = sumOf(top);
  const cells = [...top, ...new Array<number>(12).fill(0)];
  const uses = new Uint8Array(sum + 1);
  for (const number of top) uses[number]++;

  const search = (depth: number, spare: number): boolean => {
    if (depth === STEPS.length) return true;
    const { free, groups } = STEPS[depth];
    const filled = [free, ...groups.map((group) => group[3])];
    const room = sum - sumOf(groups[0].slice(0, 3).map((cell) => (cell === free ? 0 : cells[cell])));
    // Outwards from an even split, which keeps the numbers near each other.
    for (let turn = 0; turn <= room; turn++) {
      cells[free] = (room >> 1) + (turn % 2 === 0 ? -turn / 2 : (turn + 1) / 2);
      for (const [a, b, c, last] of groups) cells[last] = sum - cells[a] - cells[b] - cells[c];
      if (filled.some((cell) => cells[cell] < lowest || cells[cell] > sum)) continue;
      let left = spare;
      for (const cell of filled) if (uses[cells[cell]]++ > 0) left--;
      if (left >= 0 && search(depth + 1, left)) return true;
      for (const cell of filled) uses[cells[cell]]--;
    }
    return false;
  };
  return search(0, repeats) ? cells : undefined;
}
