// Turning a magic square, given as whole numbers row by row, into a question that has one answer.
import type { Random } from "../../../../common/random";
import { linesOfSquare, sumOf } from "../square";
import { FILL_IN_LEVELS, type FillInLevel, HandSolver } from "./pupil";

/** For orders 3, 4 and 5. */
const BLANKS: Record<FillInLevel, readonly number[]> = {
  easy: [5, 7, 9],
  medium: [6, 9, 12],
  hard: [7, 11, 15],
};

const orderOf = (cells: readonly unknown[]): number => Math.sqrt(cells.length);

/**
 * Blanks cells while the pupil can still fill them. Each of the pupil's steps is forced by the sum and the numbers,
 * and at the easy level by the sum alone, so the answer is unique. Undefined where the square is too easy or too hard.
 */
export function withBlanks(
  square: readonly number[],
  level: FillInLevel,
  keepsALine: boolean,
  random: Random,
): (number | null)[] | undefined {
  const pupil = new HandSolver(square);
  const cells: (number | null)[] = [...square];
  const kept = keepsALine ? random.shuffle(linesOfSquare(orderOf(square)))[0] : [];
  let wanted = BLANKS[level][orderOf(square) - 3];
  for (const cell of random.shuffle([...square.keys()].filter((cell) => !kept.includes(cell)))) {
    cells[cell] = null;
    if (!pupil.solves(cells, level)) cells[cell] = square[cell];
    else if (--wanted === 0) break;
  }
  const easier = FILL_IN_LEVELS[FILL_IN_LEVELS.indexOf(level) - 1];
  return wanted > 0 || (easier && pupil.solves(cells, easier)) ? undefined : cells;
}

/** The same numbers, not magic. Easy ones have rows that are off, medium ones good rows, hard ones only a bad diagonal. */
export function spoilt(square: readonly number[], level: FillInLevel, random: Random): number[] {
  const order = orderOf(square);
  const lines = linesOfSquare(order);
  for (;;) {
    const [one, other] = random.shuffle(lines.slice(0, order));
    const [a, b] = random.shuffle([...one.keys()]);
    const swaps = {
      easy: [[one[a], other[b]]],
      medium: [[one[a], one[b]]],
      hard: one.map((cell, column) => [cell, other[column]]),
    }[level];
    const cells = [...square];
    for (const [from, to] of swaps) [cells[from], cells[to]] = [cells[to], cells[from]];
    if (new Set(lines.map((line) => sumOf(line.map((cell) => cells[cell])))).size > 1) return cells;
  }
}

/**
 * Changes one number to another from 0 to `count - 1`: the harder the level, the nearer.
 *
 * Only one change mends it. Two mended squares would differ in two cells at most, so they would share a whole row,
 * and with it their sum. A cell in which they differed would then need another in its row and one in its column.
 */
export function withWrongNumber(
  square: readonly number[],
  level: FillInLevel,
  count: number,
  random: Random,
): number[] {
  const cell = random.below(square.length);
  const reach = { easy: 4, medium: 2, hard: 1 }[level] * orderOf(square);
  const near = Array.from({ length: 2 * reach + 1 }, (_, index) => square[cell] - reach + index).filter(
    (number) => number >= 0 && number < count && number !== square[cell],
  );
  // A number that is there twice would point at itself.
  const unused = near.filter((number) => !square.includes(number));
  const [wrong] = random.shuffle(unused.length > 0 ? unused : near);
  return square.map((number, index) => (index === cell ? wrong : number));
}
