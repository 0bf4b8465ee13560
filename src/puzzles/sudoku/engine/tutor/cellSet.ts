// Sets of cells, as a bit for each cell in words of 30, which keeps every word a small integer.

import { type Geometry, keptFor } from "./geometry";
import { lowestIndex } from "./masks";

export type CellSet = number[];

const WORD = 30;

export function setOf({ cells: all }: Geometry, cells: readonly number[]): CellSet {
  const set: CellSet = [0, 0, 0];
  while (set.length * WORD < all.length) set.push(0);
  for (const cell of cells) set[(cell / WORD) | 0] |= 1 << (cell % WORD);
  return set;
}

export function cellsOf(set: CellSet): number[] {
  const cells: number[] = [];
  for (let word = 0; word < set.length; word++) {
    for (let rest = set[word]; rest !== 0; rest &= rest - 1) cells.push(WORD * word + lowestIndex(rest));
  }
  return cells;
}

export function meet(one: CellSet, other: CellSet): boolean {
  // Every set has three words, which hold a 9×9.
  if (((one[0] & other[0]) | (one[1] & other[1]) | (one[2] & other[2])) !== 0) return true;
  for (let word = 3; word < one.length; word++) if ((one[word] & other[word]) !== 0) return true;
  return false;
}

export function isWithin(inner: CellSet, outer: CellSet): boolean {
  for (let word = 0; word < inner.length; word++) if ((inner[word] & ~outer[word]) !== 0) return false;
  return true;
}

export const common = (one: CellSet, other: CellSet): CellSet => one.map((bits, word) => bits & other[word]);

export const peerSetsOf = keptFor((geometry: Geometry) =>
  geometry.peers.map((peers) => setOf(geometry, peers)),
);

/** Those of `among` that see every one of `cells`. */
export function seeingAll(peerSets: CellSet[], cells: readonly number[], among: CellSet): CellSet {
  const set = among.slice();
  for (const cell of cells) for (let word = 0; word < set.length; word++) set[word] &= peerSets[cell][word];
  return set;
}
