import { requireChoice, type Square, toRows } from "../square";

export const SQUARE_NAMES = ["lo-shu", "durer", "khajuraho"] as const;
export type SquareName = (typeof SQUARE_NAMES)[number];

const CELLS: Record<SquareName, readonly number[]> = {
  "lo-shu": [4, 9, 2, 3, 5, 7, 8, 1, 6],
  durer: [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1],
  khajuraho: [7, 12, 1, 14, 2, 13, 8, 11, 16, 3, 10, 5, 9, 6, 15, 4],
};

/** A famous square, the way up that its source shows it. */
export function namedSquare(name: SquareName): Square {
  requireChoice("name", name, SQUARE_NAMES);
  return toRows(Math.sqrt(CELLS[name].length), CELLS[name]);
}
