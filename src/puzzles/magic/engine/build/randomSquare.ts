import { requireInteger } from "../../../../common/errors";
import { type Random, seededRandom } from "../../../../common/random";
import { requirePossible } from "../kinds";
import { normalNumbers, type Square, sumOf, toRows } from "../square";

export const MAX_RANDOM_ORDER = 100;

/** A line is right about once in n² tries, so this many times n² rarely fails where success is possible. */
const PATIENCE = 20;

/** A normal square made from shuffled numbers. Any square of the order can come out, though not all equally often. */
export function randomSquare(order: number, seed: number): Square {
  requireInteger("order", order, 1, MAX_RANDOM_ORDER);
  requirePossible(order, "standard");
  return drawSquare(normalNumbers(order), seededRandom(seed));
}

/**
 * Balances rows, columns and diagonals in turn, each by moves that keep what is already right.
 * The numbers must be nearly consecutive, and able to form a magic square.
 */
export function drawSquare(numbers: readonly number[], random: Random): Square {
  const order = Math.sqrt(numbers.length);
  const sum = sumOf(numbers) / order;
  for (;;) {
    const square = toRows(order, random.shuffle([...numbers]));
    const balanced =
      square.every((_, row) => balanceRow(square, row, sum, random)) &&
      square.every((_, column) => balanceColumn(square, column, sum, random)) &&
      balanceDiagonal(square, sum, random) &&
      balanceAntiDiagonal(square, sum, random);
    if (balanced) return square;
  }
}

/** A move, and how much it adds to the line in hand. */
interface Move {
  readonly gain: number;
  make(): void;
}

/** Makes moves that keep a line near the magic sum until it hits it. Only improving moves would get stuck. */
function wander(line: readonly number[], sum: number, propose: () => Move): boolean {
  const cells = line.length ** 2;
  let excess = sumOf(line) - sum;
  for (let tries = PATIENCE * cells; excess !== 0 && tries > 0; tries--) {
    const move = propose();
    if (Math.abs(excess + move.gain) > Math.max(Math.abs(excess), cells / 2)) continue;
    move.make();
    excess += move.gain;
  }
  return excess === 0;
}

function exchange<Item>(list: Item[], index: number, otherList: Item[], otherIndex: number): void {
  const item = list[index];
  list[index] = otherList[otherIndex];
  otherList[otherIndex] = item;
}

/** Trades numbers with later rows. The last row is right once the others are. */
function balanceRow(square: Square, row: number, sum: number, random: Random): boolean {
  const order = square.length;
  const own = square[row];
  return wander(own, sum, () => {
    const other = square[row + 1 + random.below(order - row - 1)];
    const column = random.below(order);
    const otherColumn = random.below(order);
    return { gain: other[otherColumn] - own[column], make: () => exchange(own, column, other, otherColumn) };
  });
}

/** Trades numbers with later columns, within a row. */
function balanceColumn(square: Square, column: number, sum: number, random: Random): boolean {
  const order = square.length;
  const line = square.map((numbers) => numbers[column]);
  return wander(line, sum, () => {
    const numbers = square[random.below(order)];
    const other = column + 1 + random.below(order - column - 1);
    return { gain: numbers[other] - numbers[column], make: () => exchange(numbers, column, numbers, other) };
  });
}

/** Exchanges whole rows. */
function balanceDiagonal(square: Square, sum: number, random: Random): boolean {
  const line = square.map((numbers, row) => numbers[row]);
  return wander(line, sum, () => {
    const a = random.below(square.length);
    const b = random.below(square.length);
    return {
      gain: square[a][b] + square[b][a] - square[a][a] - square[b][b],
      make: () => exchange(square, a, square, b),
    };
  });
}

/** Exchanges two rows and the same two columns, which keeps the diagonal's numbers on the diagonal. */
function balanceAntiDiagonal(square: Square, sum: number, random: Random): boolean {
  const last = square.length - 1;
  const line = square.map((numbers, row) => numbers[last - row]);
  return wander(line, sum, () => {
    const a = random.below(square.length);
    const b = random.below(square.length);
    const moved = (index: number): number => (index === a ? b : index === b ? a : index);
    let gain = 0;
    for (const row of new Set([a, b, last - a, last - b])) {
      gain += square[moved(row)][moved(last - row)] - square[row][last - row];
    }
    const make = (): void => {
      exchange(square, a, square, b);
      for (const numbers of square) exchange(numbers, a, numbers, b);
    };
    return { gain, make };
  });
}
