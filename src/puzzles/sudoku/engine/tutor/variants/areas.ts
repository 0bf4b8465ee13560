// Neighbouring units of one kind, which the rule of 45 and the law of leftovers take together.

import type { Geometry } from "../geometry";
import { indexesOf, sizeOf } from "../masks";

/** Every run of `count` rows, and of `count` columns. */
export function runsOfLines({ size }: Geometry, count: number): number[][] {
  const runs: number[][] = [];
  for (const first of [0, size]) {
    for (let start = first; start + count <= first + size; start++) {
      runs.push(Array.from({ length: count }, (_, index) => start + index));
    }
  }
  return runs;
}

/** Every connected group of two to `most` boxes, the smaller first. */
export function groupsOfBoxes(
  { size, cells, boxOf, columnOf, firstBox }: Geometry,
  most: number,
): number[][] {
  const neighbours = new Array<number>(size).fill(0);
  const join = (cell: number, other: number): void => {
    neighbours[boxOf[cell] - firstBox] |= 1 << (boxOf[other] - firstBox);
    neighbours[boxOf[other] - firstBox] |= 1 << (boxOf[cell] - firstBox);
  };
  for (const cell of cells) {
    if (columnOf[cell] > 0) join(cell, cell - 1);
    if (cell >= size) join(cell, cell - size);
  }
  // A set visits what is added to it meanwhile.
  const groups = new Set(neighbours.map((_, box) => 1 << box));
  for (const group of groups) {
    if (sizeOf(group) === most) break;
    for (const box of indexesOf(group))
      for (const next of indexesOf(neighbours[box])) groups.add(group | (1 << next));
  }
  return [...groups].slice(size).map((group) => indexesOf(group).map((box) => firstBox + box));
}
