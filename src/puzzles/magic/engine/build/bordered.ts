import { listOf, type Square, squareOf } from "../square";
import { magic } from "./standard";

/**
 * A border of side m takes the 2m - 2 lowest numbers that are left, and their complements, which lie opposite.
 * Here k stands for the k-th lowest number and -k for its complement.
 */
interface Border {
  readonly topLeft: number;
  readonly topRight: number;
  /** The cells between the corners. */
  readonly top: readonly number[];
  readonly left: readonly number[];
}

const BORDER_OF_SIX: Border = { topLeft: 1, topRight: 2, top: [10, -3, -4, -6], left: [7, 8, -5, -9] };
const BORDER_OF_EIGHT: Border = {
  topLeft: 1,
  topRight: 2,
  top: [13, 14, -3, -4, -11, -12],
  left: [5, 8, 10, -6, -7, -9],
};

/** A square that stays magic, with consecutive numbers, as each border is peeled off. Not for order 2 or 4. */
export function bordered(order: number): Square {
  const square = squareOf(order, () => 0);
  const pairSum = order * order + 1;
  const numbersBelow = (side: number): number => (order * order - side * side) / 2;
  const coreSide = order % 2 === 1 ? 1 : 4;

  for (let side = order; side > coreSide; side -= 2) {
    const first = (order - side) / 2;
    const last = order - 1 - first;
    const below = numbersBelow(side);
    const put = (rank: number, row: number, column: number, farRow: number, farColumn: number): void => {
      square[row][column] = rank > 0 ? below + rank : pairSum - below + rank;
      square[farRow][farColumn] = pairSum - square[row][column];
    };
    const { topLeft, topRight, top, left } = side % 2 === 1 ? oddBorder(side) : evenBorder(side);
    put(topLeft, first, first, last, last);
    put(topRight, first, last, last, first);
    top.forEach((rank, index) => put(rank, first, first + 1 + index, last, first + 1 + index));
    left.forEach((rank, index) => put(rank, first + 1 + index, first, first + 1 + index, last));
  }

  const margin = (order - coreSide) / 2;
  magic(coreSide).forEach((numbers, row) =>
    numbers.forEach((number, column) => {
      square[margin + row][margin + column] = numbersBelow(coreSide) + number;
    }),
  );
  return square;
}

function oddBorder(side: number): Border {
  const half = (side - 1) / 2;
  const everyOther = (from: number, count: number, sign: number): number[] =>
    listOf(count, (index) => sign * (from + 2 * index));
  return {
    topLeft: side + 1,
    topRight: side - 1,
    top: [...everyOther(1, half, -1), ...everyOther(side + 2, half - 1, 1)],
    left: [...everyOther(2, half - 1, -1), side, ...everyOther(side + 3, half - 1, 1)],
  };
}

/** Lengthens the border of 6 or of 8 by runs of four numbers that cancel out. */
function evenBorder(side: number): Border {
  const base = side % 4 === 2 ? BORDER_OF_SIX : BORDER_OF_EIGHT;
  const top = [...base.top];
  const left = [...base.left];
  const cancelling = (rank: number): number[] => [rank, -(rank + 1), -(rank + 2), rank + 3];
  for (let rank = 2 * base.top.length + 3; top.length < side - 2; rank += 8) {
    top.push(...cancelling(rank));
    left.push(...cancelling(rank + 4));
  }
  return { ...base, top, left };
}
