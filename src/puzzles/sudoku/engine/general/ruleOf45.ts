// Units that do not overlap have a known total, so the cages within them leave that of the other cells.

import { cageOfEachCell, unitTotal } from "../units";
import type { Tables } from "./tables";

/** The digits of `added`, less those of `taken`, make `total`. */
export interface Sum {
  added: readonly number[];
  taken: readonly number[];
  total: number;
}

export type Cages = readonly { total: number; cells: readonly number[] }[];

/** The sums of up to `longest` cells that follow from each unit, band of lines, and pair of linked regions. */
export function impliedSums(tables: Tables, cages: Cages, longest: number): Sum[] {
  const { size, cellCount, unitCount, unitCells, unitsOf } = tables;
  const cageOf = cageOfEachCell(cellCount, cages);
  const sums: Sum[] = [];

  // The area: which cells it has, how many of each cage, and those in no cage.
  const isInside = new Uint8Array(cellCount);
  const covered = new Uint8Array(cages.length);
  let uncaged: number[] = [];
  let areaTotal = 0;

  function begin(unit: number): void {
    isInside.fill(0);
    covered.fill(0);
    uncaged = [];
    areaTotal = 0;
    extend(unit);
  }

  function extend(unit: number): void {
    areaTotal += unitTotal(size);
    for (let at = 16 * unit; at < 16 * unit + size; at++) {
      const cell = unitCells[at];
      isInside[cell] = 1;
      if (cageOf[cell] < 0) uncaged.push(cell);
      else covered[cageOf[cell]]++;
    }
  }

  /** A cage that has more than `share` of its cells inside counts by its sum, less its cells outside. */
  function record(share: number): void {
    const added = [...uncaged];
    const taken: number[] = [];
    let total = areaTotal;
    for (let cage = 0; cage < cages.length; cage++) {
      if (covered[cage] === 0) continue;
      const { total: sum, cells } = cages[cage];
      const bySum = covered[cage] > share * cells.length;
      if (bySum) total -= sum;
      for (const cell of cells) if (bySum !== (isInside[cell] === 1)) (bySum ? taken : added).push(cell);
    }
    sums.push(added.length > 0 ? { added, taken, total } : { added: taken, taken: added, total: -total });
  }

  /** Records the sum of the cells that stick in, of those that stick out, and of the fewest of both. */
  function conclude(): void {
    let innies = uncaged.length;
    let outies = innies;
    let fewest = innies;
    for (let cage = 0; cage < cages.length; cage++) {
      const beyond = cages[cage].cells.length - covered[cage];
      if (covered[cage] === 0 || beyond === 0) continue;
      innies += covered[cage];
      outies += beyond;
      fewest += Math.min(covered[cage], beyond);
    }
    if (fewest === 0) return;
    if (innies <= longest) record(0.99);
    if (outies <= longest) record(0);
    if (fewest < Math.min(innies, outies, longest)) record(0.5);
  }

  for (let unit = 0; unit < unitCount; unit++) {
    begin(unit);
    conclude();
    if (unit >= 2 * size) continue;
    for (let next = unit + 1; next % size !== 0 && next - unit < size / 2; next++) {
      extend(next);
      conclude();
    }
  }
  const linked = new Int32Array(size);
  for (const { cells } of cages) {
    let regions = 0;
    for (const cell of cells) regions |= 1 << (unitsOf[8 * cell + 3] - 2 * size);
    for (const cell of cells) linked[unitsOf[8 * cell + 3] - 2 * size] |= regions;
  }
  for (let one = 0; one < size; one++) {
    for (let other = one + 1; other < size; other++) {
      if ((linked[one] & (1 << other)) === 0) continue;
      begin(2 * size + one);
      extend(2 * size + other);
      conclude();
    }
  }
  return sums;
}
