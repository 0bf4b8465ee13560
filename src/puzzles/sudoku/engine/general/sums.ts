// The sums that a killer's digits must make: its cages, and what the rule of 45 adds to them.
// A sum is tight if its cells all see each other and none is taken away. The others are loose.

import { combinationsOf } from "./combinations";
import { MOST_CELLS, MOST_SUMS } from "./memory";
import { impliedSums, type Sum } from "./ruleOf45";
import type { Rules, Tables } from "./tables";

/** Longer implied sums rule out too little for their time. */
const LONGEST_TIGHT_SUM = 7;
const LONGEST_LOOSE_SUM = 6;

/** The sums as flat arrays, in the order in which they are best revised. */
export class Sums {
  count = 0;
  /** At `16 * sum`: its cells, of which the first `added` are added and the rest taken away. */
  readonly cells = new Uint8Array(16 * MOST_SUMS);
  readonly lengths = new Uint8Array(MOST_SUMS);
  readonly added = new Uint8Array(MOST_SUMS);
  readonly totals = new Int16Array(MOST_SUMS);
  /** The sets of digits that make each tight sum. */
  readonly combinations: (Uint16Array | undefined)[] = [];
  /** At `16 * cell`: a bit for each sum that it is in. */
  readonly sumsOf = new Int32Array(16 * MOST_CELLS);

  constructor(private readonly tables: Tables) {}

  fill({ cages = [] }: Rules): void {
    this.count = 0;
    const summed = cages.filter(({ sum }) => sum > 0);
    if (summed.length === 0) return;
    this.sumsOf.fill(0);
    const chosen = summed.map(({ sum, cells }) => ({
      sum: { added: cells, taken: [], total: sum } as Sum,
      isTight: true,
      cost: cells.length,
    }));
    const seen = new Set<number>();
    for (const sum of impliedSums(this.tables, summed, LONGEST_TIGHT_SUM)) {
      const length = sum.added.length + sum.taken.length;
      const isTight = sum.taken.length === 0 && this.allSee(sum.added);
      // Two different sums with one key would cost only speed, since the cages alone decide.
      const key = Math.abs(keyOf(sum.added) - keyOf(sum.taken));
      if ((!isTight && length > LONGEST_LOOSE_SUM) || seen.has(key) || chosen.length === MOST_SUMS) continue;
      seen.add(key);
      chosen.push({ sum, isTight, cost: isTight ? length : length - 2 });
    }
    for (const { sum, isTight } of chosen.sort((a, b) => a.cost - b.cost)) this.add(sum, isTight);
  }

  private allSee(cells: readonly number[]): boolean {
    for (let one = 1; one < cells.length; one++) {
      for (let other = 0; other < one; other++) if (!this.tables.sees(cells[one], cells[other])) return false;
    }
    return true;
  }

  private add({ added, taken, total }: Sum, isTight: boolean): void {
    const sum = this.count++;
    const length = added.length + taken.length;
    for (let index = 0; index < length; index++) {
      const cell = index < added.length ? added[index] : taken[index - added.length];
      this.cells[16 * sum + index] = cell;
      this.sumsOf[16 * cell + (sum >> 5)] |= 1 << sum;
    }
    this.lengths[sum] = length;
    this.added[sum] = added.length;
    this.totals[sum] = total;
    this.combinations[sum] = isTight ? combinationsOf(this.tables.size, length, total) : undefined;
  }
}

function keyOf(cells: readonly number[]): number {
  let key = 0;
  for (const cell of cells) {
    const spread = Math.imul(cell + 1, 0x9e3779b1);
    key += Math.imul(spread ^ (spread >>> 15), 0x85ebca6b) >>> 6;
  }
  return key;
}
