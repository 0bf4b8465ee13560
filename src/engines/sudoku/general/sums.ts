// The sums that a killer's digits must make: its cages, and what the rule of 45 adds to them.

import { combinationsOf } from "./combinations";
import { MOST_CELLS, MOST_SUMS } from "./memory";
import type { Rules, Tables } from "./tables";

/** A longer sum whose digits may repeat seldom rules anything out. */
const LONGEST_LOOSE_SUM = 6;
const LONGEST_TIGHT_SUM = 7;
const MOST_SUMS_OF_A_CELL = 31;

export class Sums {
  count = 0;
  /** At `16 * sum`: its cells, of which the first `added` are added and the rest taken away. */
  readonly cells = new Uint8Array(16 * MOST_SUMS);
  readonly lengths = new Uint8Array(MOST_SUMS);
  readonly added = new Uint8Array(MOST_SUMS);
  readonly totals = new Int16Array(MOST_SUMS);
  /** The sets of digits that make each sum whose cells all see each other. The others are loose, and have none. */
  readonly combinations: (Uint16Array | undefined)[] = [];
  /** At `32 * cell`: the number of sums that it is in, then each of them. */
  readonly sumsOf = new Uint16Array(32 * MOST_CELLS);

  /** The cages that have a sum, then a cage of unknown sum for each cell outside them. */
  private readonly cageOf = new Int16Array(MOST_CELLS);
  private readonly covered = new Uint8Array(2 * MOST_CELLS);
  private readonly unitOf = new Uint8Array(MOST_CELLS);
  private cages: NonNullable<Rules["cages"]> = [];

  constructor(private readonly tables: Tables) {}

  fill({ cages = [] }: Rules): void {
    if (this.count > 0) for (let cell = 0; cell < MOST_CELLS; cell++) this.sumsOf[32 * cell] = 0;
    this.count = 0;
    this.cages = cages.filter(({ sum }) => sum > 0);
    if (this.cages.length === 0) return;
    this.cageOf.fill(-1);
    this.cages.forEach(({ sum, cells }, cage) => {
      this.add(cells, [], sum);
      for (const cell of cells) this.cageOf[cell] = cage;
    });
    const { size, unitCount } = this.tables;
    for (let unit = 0; unit < unitCount; unit++) this.addRuleOf45([unit]);
    for (const first of [0, size]) {
      for (let from = first; from < first + size - 1; from++) {
        const band = [from];
        for (let to = from + 1; to < first + size && band.length < size / 2; to++) {
          band.push(to);
          this.addRuleOf45(band);
        }
      }
    }
    for (const regions of this.neighbouringRegions()) this.addRuleOf45(regions);
  }

  private neighbouringRegions(): number[][] {
    const { size, unitsOf } = this.tables;
    const touching = new Array<number>(size).fill(0);
    const regionOf = (cell: number): number => unitsOf[8 * cell + 3] - 2 * size;
    for (const { cells } of this.cages) {
      let regions = 0;
      for (const cell of cells) regions |= 1 << regionOf(cell);
      for (const cell of cells) touching[regionOf(cell)] |= regions;
    }
    const groups: number[][] = [];
    for (let one = 0; one < size; one++) {
      for (let other = one + 1; other < size; other++) {
        if (touching[one] & (1 << other)) groups.push([2 * size + one, 2 * size + other]);
      }
    }
    return groups;
  }

  /** Units that do not overlap have a known total. The cages within them leave that of the other cells. */
  private addRuleOf45(units: readonly number[]): void {
    const { cages, cageOf, covered, unitOf } = this;
    const { size, unitCells, cellCount } = this.tables;
    covered.fill(0, 0, cages.length);
    unitOf.fill(0, 0, cellCount);
    const uncaged: number[] = [];
    for (const unit of units) {
      for (let at = 16 * unit; at < 16 * unit + size; at++) {
        const cell = unitCells[at];
        unitOf[cell] = 1;
        if (cageOf[cell] < 0) uncaged.push(cell);
        else covered[cageOf[cell]]++;
      }
    }
    let rest = (units.length * size * (size + 1)) / 2;
    const crossing: number[] = [];
    let [inside, outside, fewest] = [uncaged.length, uncaged.length, uncaged.length];
    for (let cage = 0; cage < cages.length; cage++) {
      if (covered[cage] === 0) continue;
      const beyond = cages[cage].cells.length - covered[cage];
      if (beyond === 0) rest -= cages[cage].sum;
      else {
        crossing.push(cage);
        inside += covered[cage];
        outside += beyond;
        fewest += Math.min(covered[cage], beyond);
      }
    }
    if (fewest > LONGEST_TIGHT_SUM || fewest === 0) return;
    // A cage that crosses the border counts by its cells inside, or by its sum less its cells outside.
    const addWith = (byOutside: (cage: number) => boolean): void => {
      const [added, taken] = [[...uncaged], [] as number[]];
      let total = rest;
      for (const cage of crossing) {
        const flipped = byOutside(cage);
        if (flipped) total -= cages[cage].sum;
        for (const cell of cages[cage].cells) {
          if (flipped !== (unitOf[cell] === 1)) (flipped ? taken : added).push(cell);
        }
      }
      if (added.length === 0) this.addImplied(taken, [], -total);
      else this.addImplied(added, taken, total);
    };
    if (inside <= LONGEST_TIGHT_SUM) addWith(() => false);
    if (outside <= LONGEST_TIGHT_SUM && crossing.length > 0) addWith(() => true);
    if (fewest < inside && fewest < outside && fewest <= LONGEST_LOOSE_SUM)
      addWith((cage) => 2 * covered[cage] > cages[cage].cells.length);
  }

  private addImplied(added: readonly number[], taken: readonly number[], total: number): void {
    const cells = [...added, ...taken];
    if (this.count === MOST_SUMS || cells.some((cell) => this.sumsOf[32 * cell] === MOST_SUMS_OF_A_CELL))
      return;
    if (cells.length > LONGEST_LOOSE_SUM && (taken.length > 0 || !this.allSee(added))) return;
    this.add(added, taken, total);
  }

  private allSee(cells: readonly number[]): boolean {
    for (let one = 1; one < cells.length; one++) {
      for (let other = 0; other < one; other++) if (!this.tables.sees(cells[one], cells[other])) return false;
    }
    return true;
  }

  private add(added: readonly number[], taken: readonly number[], total: number): void {
    const sum = this.count++;
    let length = 0;
    for (const cells of [added, taken]) {
      for (const cell of cells) {
        this.cells[16 * sum + length++] = cell;
        this.sumsOf[32 * cell + ++this.sumsOf[32 * cell]] = sum;
      }
    }
    this.lengths[sum] = length;
    this.added[sum] = added.length;
    this.totals[sum] = total;
    const tight = taken.length === 0 && this.allSee(added);
    this.combinations[sum] = tight ? combinationsOf(this.tables.size, length, total) : undefined;
  }
}
