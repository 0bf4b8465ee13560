import { FIRST_COLUMN } from "./bits";

const table = (length: number, entry: (index: number) => number): Int32Array =>
  new Int32Array(length).map((_, index) => entry(index));

/** The ways to give each of three rows a box of its own. */
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/**
 * From the triads that a digit has in a band (bit 3 * box + row), the cells that it can keep:
 * those of the triads that belong to some order. This is pointing and claiming along rows.
 */
export const keptByTriads = (): Int32Array =>
  table(512, (triads) =>
    ORDERS.filter((boxes) => boxes.every((box, row) => (triads >> (3 * box + row)) & 1))
      .flatMap((boxes) => boxes.map((box, row) => 0b111 << (9 * row + 3 * box)))
      .reduce((kept, triad) => kept | triad, 0),
  );

/** From a set of columns, the cells of the columns that lie one to the left of them, round their box. */
export const turnedLeft = (): Int32Array =>
  table(512, (columns) => (((columns >> 1) & 0o333) | ((columns << 2) & 0o444)) * FIRST_COLUMN);

export const turnedRight = (): Int32Array =>
  table(512, (columns) => (((columns << 1) & 0o666) | ((columns >> 2) & 0o111)) * FIRST_COLUMN);

/** From a bit, the cells of its row and its box. */
export const rowAndBox = (): Int32Array =>
  table(27, (bit) => (0o777 << (bit - (bit % 9))) | (0o007_007_007 << ((bit % 9) - (bit % 3))));

/** From a bit, the cells of its column. */
export const column = (): Int32Array => table(27, (bit) => FIRST_COLUMN << (bit % 9));
