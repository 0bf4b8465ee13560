// Which cells make up the rows, columns, boxes, diagonals and cages of a grid of any size.

export const SMALLEST_SIZE = 4;
export const LARGEST_SIZE = 16;

/** A digit's character is at its own index, and a blank's at 0. */
export const SYMBOLS = ".123456789ABCDEFG";

export interface BoxSize {
  readonly rows: number;
  readonly columns: number;
}

/** The sizes that have boxes. The others need regions. */
export const BOXES: Readonly<Record<number, BoxSize | undefined>> = {
  4: { rows: 2, columns: 2 },
  6: { rows: 2, columns: 3 },
  8: { rows: 2, columns: 4 },
  9: { rows: 3, columns: 3 },
  10: { rows: 2, columns: 5 },
  12: { rows: 3, columns: 4 },
  16: { rows: 4, columns: 4 },
};

/** What the digits of a unit add up to: 45 on a 9×9. */
export const unitTotal = (size: number): number => (size * (size + 1)) / 2;

/** Each cell's box, numbered row by row. The size must be one of `BOXES`. */
export function boxRegions(size: number): number[] {
  const { rows, columns } = BOXES[size] as BoxSize;
  const regions: number[] = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      regions.push(rows * Math.floor(row / rows) + Math.floor(column / columns));
    }
  }
  return regions;
}

/** The rows, the columns, the regions, and perhaps the diagonals from the top left and the top right. */
export function unitsFor(size: number, regions: ArrayLike<number>, diagonals: boolean): number[][] {
  const units: number[][] = [];
  while (units.length < 3 * size + (diagonals ? 2 : 0)) units.push([]);
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      units[row].push(cell);
      units[size + column].push(cell);
      units[2 * size + regions[cell]].push(cell);
      if (diagonals && row === column) units[3 * size].push(cell);
      if (diagonals && row + column === size - 1) units[3 * size + 1].push(cell);
    }
  }
  return units;
}

/** Each cell's index into `cages`, or -1. */
export function cageOfEachCell(
  cellCount: number,
  cages: readonly { cells: readonly number[] }[],
): Int16Array {
  const cageOf = new Int16Array(cellCount).fill(-1);
  cages.forEach(({ cells }, cage) => cells.forEach((cell) => (cageOf[cell] = cage)));
  return cageOf;
}
