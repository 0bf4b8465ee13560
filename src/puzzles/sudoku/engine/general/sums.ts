// The sums that a puzzle's digits must make, and what the rule of 45 adds to its cages.
// A sum is tight if its cells all see each other and none is taken away. The others are loose.
// Sets of digits are revised as tight sums are, and sandwiches wait on the same agenda.

import { tooManyRules } from "../rules";
import type { Constraint } from "../rules/constraint";
import { combinationsOf } from "./combinations";
import { MOST_CELLS, MOST_SUMS } from "./layout";
import { type Cages, impliedSums, isExtreme, type Sum } from "./ruleOf45";
import type { Tables } from "./tables";

/** Longer implied sums rule out too little for their time, unless their totals are extreme. */
const LONGEST_TIGHT_SUM = 6;
const LONGEST_LOOSE_SUM = 5;

/** Takes from a sum's cells the candidates that it rules out. False at a contradiction. */
export type Revise = (sum: number) => boolean;

const [TIGHT, LOOSE, GROUPED, SANDWICH] = [0, 1, 2, 3] as const;
export type SumKind = typeof TIGHT | typeof LOOSE | typeof GROUPED | typeof SANDWICH;

const NO_SETS = new Uint16Array(0);

interface Choice {
  sum: Sum;
  sets?: Uint16Array;
  cost: number;
  starts?: number;
}

/** The sums as flat arrays, in the order in which they are best revised. */
export class Sums {
  count = 0;
  /** At `16 * sum`: its cells, of which the first `added` are added and the rest taken away. */
  readonly cells = new Uint8Array(16 * MOST_SUMS);
  readonly lengths = new Uint8Array(MOST_SUMS);
  readonly added = new Uint8Array(MOST_SUMS);
  readonly totals = new Int16Array(MOST_SUMS);
  /** The sets of digits that make each tight sum. Where there are only sets, the total is 0. */
  readonly combinations: Uint16Array[] = [];
  /** For a loose sum with two cells on one side that see each other: a bit for each cell that begins such a group. */
  readonly groupStarts = new Int32Array(MOST_SUMS);
  readonly kinds: SumKind[] = [];
  /** At `16 * cell`: a bit for each sum that it is in. */
  readonly sumsOf = new Int32Array(16 * MOST_CELLS);

  constructor(private readonly tables: Tables) {}

  fill(constraints: readonly Constraint[]): void {
    if (this.count > 0) this.sumsOf.fill(0);
    this.count = 0;
    const { size } = this.tables;
    const chosen: Choice[] = [];
    const cages: Cages[number][] = [];
    const sandwiches: Sum[] = [];
    for (const constraint of constraints) {
      const { type, cells } = constraint;
      const cost = cells.length;
      if (type === "distinct-sum" && constraint.total > 0) {
        const { total } = constraint;
        cages.push(constraint);
        chosen.push({
          sum: { added: cells, taken: [], total },
          sets: combinationsOf(size, cost, total),
          cost,
        });
      } else if (type === "sum") {
        const { added, total } = constraint;
        chosen.push(this.inGroups(cells.slice(0, added), cells.slice(added), total));
      } else if (type === "sets") {
        chosen.push({
          sum: { added: cells, taken: [], total: 0 },
          sets: Uint16Array.from(constraint.sets),
          cost,
        });
      } else if (type === "sandwich") sandwiches.push({ added: cells, taken: [], total: constraint.total });
    }
    const room = MOST_SUMS - sandwiches.length;
    if (chosen.length > room) throw tooManyRules(MOST_SUMS);
    if (cages.length > 0) this.chooseImplied(cages, chosen, room);
    for (const { sum, sets, starts } of chosen.sort((a, b) => a.cost - b.cost))
      this.add(sum, sets ? TIGHT : starts ? GROUPED : LOOSE, sets, starts);
    for (const sum of sandwiches) this.add(sum, SANDWICH);
  }

  private chooseImplied(cages: Cages, chosen: Choice[], room: number): void {
    const seen = new Set<number>();
    for (const sum of impliedSums(this.tables, cages, LONGEST_TIGHT_SUM)) {
      const length = sum.added.length + sum.taken.length;
      const sets = this.setsIfTight(sum);
      // Two different sums with one key would cost only speed, since the cages alone decide.
      const key = Math.abs(keyOf(sum.added) - keyOf(sum.taken));
      if (seen.has(key) || chosen.length === room) continue;
      seen.add(key);
      if (sets || length <= LONGEST_LOOSE_SUM) chosen.push({ sum, sets, cost: sets ? length : length - 2 });
      else if (sum.taken.length === 0 && isExtreme(this.tables.size, length, sum.total))
        chosen.push(this.inGroups(sum.added, [], sum.total));
    }
  }

  /** Puts together the cells that see each other, since different digits have narrower bounds. */
  private inGroups(added: readonly number[], taken: readonly number[], total: number): Choice {
    const [plus, minus] = [added, taken].map((cells) => {
      const groups: number[][] = [];
      for (const cell of cells) {
        const group = groups.find((each) => each.every((other) => this.tables.sees(cell, other)));
        if (group) group.push(cell);
        else groups.push([cell]);
      }
      return groups;
    });
    const sum = { added: plus.flat(), taken: minus.flat(), total };
    let [starts, cost] = [0, 0];
    for (const { length } of [...plus, ...minus]) [starts, cost] = [starts | (1 << cost), cost + length];
    return { sum, sets: this.setsIfTight(sum), cost, starts: plus.length + minus.length < cost ? starts : 0 };
  }

  private setsIfTight({ added, taken, total }: Sum): Uint16Array | undefined {
    const isTight = taken.length === 0 && this.allSee(added);
    return isTight ? combinationsOf(this.tables.size, added.length, total) : undefined;
  }

  private allSee(cells: readonly number[]): boolean {
    for (let one = 1; one < cells.length; one++) {
      for (let other = 0; other < one; other++) if (!this.tables.sees(cells[one], cells[other])) return false;
    }
    return true;
  }

  private add({ added, taken, total }: Sum, kind: SumKind, sets: Uint16Array = NO_SETS, starts = 0): void {
    const sum = this.count++;
    const length = added.length + taken.length;
    for (let index = 0; index < length; index++) {
      const cell = index < added.length ? added[index] : taken[index - added.length];
      this.cells[16 * sum + index] = cell;
      this.sumsOf[16 * cell + (sum >> 5)] |= 1 << sum;
    }
    this.groupStarts[sum] = starts;
    this.lengths[sum] = length;
    this.added[sum] = added.length;
    // Any total beyond this is as far out of reach.
    this.totals[sum] = Math.min(total, 1000);
    this.combinations[sum] = sets;
    this.kinds[sum] = kind;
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
