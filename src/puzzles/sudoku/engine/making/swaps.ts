// Most random cages that fail to pin their grid down fail in one simple way, which is far quicker to see than to solve.
import { boxRegions, cageOfEachCell } from "../units";
import type { Draft } from "./fullGrid";

/** Four cells at a rectangle's corners, in reading order, whose two digits stand crosswise. */
type Rectangle = readonly [number, number, number, number];

/** Those of a full grid whose digits could change places if there were no cages. Diagonals are left to the solver. */
export function swappableRectangles({ givens: solution, regions, diagonals }: Draft): Rectangle[] {
  if (diagonals) return [];
  const size = Math.sqrt(solution.length);
  const regionOf = regions ?? boxRegions(size);
  const found: Rectangle[] = [];
  for (let first = 0; first < solution.length; first++) {
    for (let second = first + 1; second % size !== 0; second++) {
      for (let down = size; second + down < solution.length; down += size) {
        if (solution[first] !== solution[second + down] || solution[second] !== solution[first + down])
          continue;
        const corners: Rectangle = [first, second, first + down, second + down];
        if (isInPairs(corners, regionOf)) found.push(corners);
      }
    }
  }
  return found;
}

const isInPairs = ([a, b, c, d]: Rectangle, groupOf: ArrayLike<number>): boolean =>
  (groupOf[a] === groupOf[b] && groupOf[c] === groupOf[d]) ||
  (groupOf[a] === groupOf[c] && groupOf[b] === groupOf[d]);

/** Whether one of them keeps every sum too, so that there is a second solution. */
export function allowsSwap({ givens, cages = [] }: Draft, rectangles: readonly Rectangle[]): boolean {
  if (rectangles.length === 0) return false;
  const cageOf = cageOfEachCell(givens.length, cages);
  return rectangles.some((corners) => isInPairs(corners, cageOf));
}
