import { listOf, squareOf } from "./square";

/** For each cell, the cell that its number comes from. */
export type SquareSymmetry = readonly number[];

export function rotationsAndReflections(order: number): SquareSymmetry[] {
  const flip = (index: number, flipped: number): number => (flipped ? order - 1 - index : index);
  return listOf(8, (choice) =>
    squareOf(order, (row, column) => {
      const [down, across] = choice & 4 ? [column, row] : [row, column];
      return flip(down, choice & 2) * order + flip(across, choice & 1);
    }).flat(),
  );
}

/** Moving rows and columns from one edge to the other, which keeps a pandiagonal square magic. */
export function wrappingShifts(order: number): SquareSymmetry[] {
  return listOf(order * order, (corner) => {
    const down = Math.floor(corner / order);
    return squareOf(
      order,
      (row, column) => ((row + down) % order) * order + ((column + corner) % order),
    ).flat();
  });
}

/**
 * Frénicle's form, as pairs of cells with the smaller first: the top left is the smallest corner, and is followed
 * by less to its right than below it.
 */
export function frenicleOrdering(order: number): [number, number][] {
  return [
    [0, order - 1],
    [0, order * (order - 1)],
    [0, order * order - 1],
    [1, order],
  ];
}
