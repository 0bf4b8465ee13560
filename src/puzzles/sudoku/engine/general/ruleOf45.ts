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

/** Whether so many digits must be nearly all high, or nearly all low, so that even a long sum of them says much. */
export const isExtreme = (size: number, length: number, total: number): boolean =>
  Math.abs(4 * total - 2 * length * (size + 1)) >= length * (size - 1);

/** Some units, and how the cages lie across them. */
class Area {
  private readonly cageOf: Int16Array;
  private readonly isInside: Uint8Array;
  /** For each cage, how many of its cells are inside. */
  private readonly covered: Uint8Array;
  private uncaged: number[] = [];
  private total = 0;

  constructor(
    private readonly tables: Tables,
    private readonly cages: Cages,
  ) {
    this.cageOf = cageOfEachCell(tables.cellCount, cages);
    this.isInside = new Uint8Array(tables.cellCount);
    this.covered = new Uint8Array(cages.length);
  }

  begin(unit: number): void {
    this.isInside.fill(0);
    this.covered.fill(0);
    this.uncaged = [];
    this.total = 0;
    this.extend(unit);
  }

  extend(unit: number): void {
    const { size, unitCells } = this.tables;
    const { cageOf, isInside, covered } = this;
    this.total += unitTotal(size);
    for (let at = 16 * unit; at < 16 * unit + size; at++) {
      const cell = unitCells[at];
      isInside[cell] = 1;
      if (cageOf[cell] < 0) this.uncaged.push(cell);
      else covered[cageOf[cell]]++;
    }
  }

  /** Adds to `sums` that of the cells that stick in, of those that stick out, and of the fewest of both. */
  conclude(sums: Sum[], longest: number): void {
    const { cages, covered } = this;
    let innies = this.uncaged.length;
    let outies = innies;
    let fewest = innies;
    let innieTotal = this.total;
    for (let cage = 0; cage < cages.length; cage++) {
      const inside = covered[cage];
      if (inside === 0) continue;
      const beyond = cages[cage].cells.length - inside;
      if (beyond === 0) {
        innieTotal -= cages[cage].total;
        continue;
      }
      innies += inside;
      outies += beyond;
      fewest += inside < beyond ? inside : beyond;
    }
    if (fewest === 0) return;
    if (innies <= longest || (innies <= 16 && isExtreme(this.tables.size, innies, innieTotal)))
      sums.push(this.balance(99));
    if (outies <= longest) sums.push(this.balance(0));
    if (fewest < Math.min(innies, outies, longest)) sums.push(this.balance(50));
  }

  /** A cage that has more than `percent` of its cells inside counts by its sum, less its cells outside. */
  private balance(percent: number): Sum {
    const { cages, covered, isInside } = this;
    const added = this.uncaged.slice();
    const taken: number[] = [];
    let { total } = this;
    for (let cage = 0; cage < cages.length; cage++) {
      if (covered[cage] === 0) continue;
      const { cells } = cages[cage];
      const bySum = 100 * covered[cage] > percent * cells.length;
      if (bySum) total -= cages[cage].total;
      if (covered[cage] === cells.length) continue;
      for (let at = 0; at < cells.length; at++)
        if (bySum !== (isInside[cells[at]] === 1)) (bySum ? taken : added).push(cells[at]);
    }
    return added.length > 0 ? { added, taken, total } : { added: taken, taken: added, total: 0 - total };
  }
}

/** The sums of up to `longest` cells, or of extreme innies, that follow from each unit, band of lines, and pair of linked regions. */
export function impliedSums(tables: Tables, cages: Cages, longest: number): Sum[] {
  const { size, unitCount, unitsOf } = tables;
  const area = new Area(tables, cages);
  const sums: Sum[] = [];
  for (let unit = 0; unit < unitCount; unit++) {
    area.begin(unit);
    area.conclude(sums, longest);
    if (unit >= 2 * size) continue;
    for (let next = unit + 1; next % size !== 0 && 2 * (next - unit) < size; next++) {
      area.extend(next);
      area.conclude(sums, longest);
    }
  }
  const regionOf = (cell: number): number => (unitsOf[8 * cell + 2] >> 4) - 2 * size;
  const linked = new Int32Array(size);
  for (const { cells } of cages) {
    let regions = 0;
    for (const cell of cells) regions |= 1 << regionOf(cell);
    for (const cell of cells) linked[regionOf(cell)] |= regions;
  }
  for (let one = 0; one < size; one++) {
    for (let other = one + 1; other < size; other++) {
      if ((linked[one] & (1 << other)) === 0) continue;
      area.begin(2 * size + one);
      area.extend(2 * size + other);
      area.conclude(sums, longest);
    }
  }
  return sums;
}
