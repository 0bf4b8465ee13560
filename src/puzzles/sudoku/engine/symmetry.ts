/** The ways in which the givens of a new puzzle can be laid out. */
export const SYMMETRIES = ["rotational", "quarter-turn", "mirror", "diagonal", "none"] as const;

/**
 * `rotational` is the half turn of most printed puzzles, `mirror` swaps left and right, and `diagonal`
 * swaps rows and columns.
 */
export type Symmetry = (typeof SYMMETRIES)[number];

/** Where each takes a row and a column, when `last` is the number of the last of either. */
const IMAGE: Record<Symmetry, (row: number, column: number, last: number) => [number, number]> = {
  rotational: (row, column, last) => [last - row, last - column],
  "quarter-turn": (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  diagonal: (row, column) => [column, row],
  none: (row, column) => [row, column],
};

/** The groups of cells that a symmetry keeps or blanks together. */
export function orbitsOf(symmetry: Symmetry, size: number): number[][] {
  const imageOf = (cell: number): number => {
    const [row, column] = IMAGE[symmetry](Math.floor(cell / size), cell % size, size - 1);
    return size * row + column;
  };
  const orbits: number[][] = [];
  for (let cell = 0; cell < size * size; cell++) {
    const orbit = [cell];
    for (let next = imageOf(cell); next !== cell; next = imageOf(next)) orbit.push(next);
    if (cell === Math.min(...orbit)) orbits.push(orbit);
  }
  return orbits;
}
