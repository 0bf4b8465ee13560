// Most random cages that fail to pin their grid down fail in one simple way, which is far quicker to see than to solve.
import type { Cage } from "../puzzle";
import { boxRegions } from "../units";
import type { Draft } from "./fullGrid";

/** Four cells at a rectangle's corners, in reading order, whose two digits stand crosswise. */
type Rectangle = readonly [number, number, number, number];

/** Those of a full grid whose digits could change places if there were no cages. Diagonals are left to the solver. */
export function swappableRectangles({ givens: solution, regions, diagonals }: Draft): Rectangle[] {
  if (diagonals) return [];
  const size = Math.sqrt(solution.length);
  const regionOf = regions ?? boxRegions(size);
  const found: Rectangle[] = [];
  /** At `17 * row + digit`: its column. */
  const columnOf = new Uint8Array(17 * size);
  solution.forEach((digit, cell) => (columnOf[17 * Math.floor(cell / size) + digit] = cell % size));
  for (let top = 0; top < size; top++) {
    for (let bottom = top + 1; bottom < size; bottom++) {
      for (let left = 0; left < size; left++) {
        const a = size * top + left;
        const right = columnOf[17 * bottom + solution[a]];
        if (right < left || solution[size * top + right] !== solution[size * bottom + left]) continue;
        const [b, c, d] = [size * top + right, size * bottom + left, size * bottom + right];
        if (isInPairs(regionOf[a], regionOf[b], regionOf[c], regionOf[d])) found.push([a, b, c, d]);
      }
    }
  }
  return found;
}

const isInPairs = <Group>(a: Group, b: Group, c: Group, d: Group): boolean =>
  (a === b && c === d) || (a === c && b === d);

/** Whether one of them would keep every sum too, and so give a second solution, if two cages were joined. */
export function allowsSwap(
  rectangles: readonly Rectangle[],
  cageOf: readonly Cage[],
  one: Cage,
  other: Cage,
): boolean {
  const joined = (cell: number): Cage => (cageOf[cell] === other ? one : cageOf[cell]);
  return rectangles.some((corners) =>
    isInPairs(joined(corners[0]), joined(corners[1]), joined(corners[2]), joined(corners[3])),
  );
}
