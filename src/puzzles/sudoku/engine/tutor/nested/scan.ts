// Looks through every assumption of a position for the shortest arguments of the least depth.

import { sizeOf } from "../masks";
import { Branch } from "./branch";
import { deepen, Depth, tenthsOf } from "./deepen";
import { has, type Net } from "./net";
import { reportShare } from "./progress";
import { contradictionLength, lengthTo } from "./support";

export interface NestedArgument {
  /** The statement that it proves. */
  proved: number;
  /** One that ends in a contradiction, or one for each option of `split`. */
  branches: Branch[];
  split?: number;
  depth: number;
  length: number;
  /** Its rating, times ten. */
  tenths: number;
}

/** The greatest length that is rated `tenths` or less. */
function longestWithin(depth: number, tenths: number): number {
  let length = 0;
  for (let stride = 4096; stride >= 1; stride /= 2)
    if (tenthsOf(depth, length + stride) <= tenths) length += stride;
  return length;
}

export class Scan {
  private readonly branches: Branch[] = [];

  constructor(
    readonly net: Net,
    private readonly solution: Uint8Array,
    /** For each cell and digit, the depth to which an earlier scan followed it in vain. */
    private readonly inVain: Uint8Array,
  ) {}

  private follow(assumption: number, depth: number): Branch {
    const branch = (this.branches[assumption] ??= new Branch(this.net).assume(assumption));
    return this.net.isSpent ? branch : deepen(branch, depth);
  }

  /** Only the false one of a candidate's two statements can end in a contradiction. */
  private falseSide(candidate: number): number {
    return 2 * candidate + (this.solution[this.net.cells[candidate]] === this.net.digits[candidate] ? 0 : 1);
  }

  byContradiction(candidate: number, depth: number, limit = Infinity): NestedArgument | undefined {
    const branch = this.follow(this.falseSide(candidate), depth);
    const length = branch.clash < 0 ? Infinity : contradictionLength(branch, limit);
    if (length > limit || length === Infinity) return undefined;
    return {
      proved: branch.assumption ^ 1,
      branches: [branch],
      depth,
      length,
      tenths: tenthsOf(depth, length),
    };
  }

  byCases(candidate: number, split: number, depth: number, limit = Infinity): NestedArgument | undefined {
    const branches = this.net.optionsOf(split).map((option) => this.follow(2 * option + 1, depth));
    if (branches.some(({ open }) => has(open, candidate))) return undefined;
    let length = 0;
    for (const branch of branches)
      if (length <= limit) length += lengthTo(branch, 2 * candidate, limit - length);
    if (length > limit) return undefined;
    return { proved: 2 * candidate, branches, split, depth, length, tenths: tenthsOf(depth, length) };
  }

  /**
   * Where the first argument is taken, those assumptions go first that have led furthest, in cells with few candidates.
   * One that has failed will most likely fail again.
   */
  private inOrderFor(depth: number): number[] {
    const { count, board, cells } = this.net;
    const candidates = Array.from({ length: count }, (_, candidate) => candidate);
    if (depth <= Depth.dynamic || board.shape.conditions.length === 0) return candidates;
    const promise = candidates.map(
      (each) =>
        this.follow(this.falseSide(each), Depth.patterns).length / sizeOf(board.candidates[cells[each]]) ** 2,
    );
    const hasFailed = (each: number): number => Number(this.inVain[this.keyOf(each)] >= depth);
    return candidates.sort(
      (one, other) => hasFailed(one) - hasFailed(other) || promise[other] - promise[one],
    );
  }

  private keyOf(candidate: number): number {
    return 16 * this.net.cells[candidate] + this.net.digits[candidate] - 1;
  }

  /** The shortest argument at a depth, then the shortest for each other candidate if rated `tenths` or less. */
  argumentsAt(depth: number, tenths: number): NestedArgument[] {
    const { count, splitCount, words } = this.net;
    const best: (NestedArgument | undefined)[] = new Array(count);
    const acceptable = longestWithin(depth, tenths);
    let shortest = Infinity;
    const limitFor = (candidate: number): number =>
      Math.min((best[candidate]?.length ?? Infinity) - 1, Math.max(shortest, acceptable));
    const keep = (candidate: number, argument: NestedArgument | undefined): void => {
      if (!argument) return;
      best[candidate] = argument;
      shortest = Math.min(shortest, argument.length);
    };

    for (const [tried, candidate] of this.inOrderFor(depth).entries()) {
      keep(candidate, this.byContradiction(candidate, depth, limitFor(candidate)));
      reportShare(1 - 0.8 ** (depth + tried / count));
      // So deep, a whole scan could take minutes.
      if (depth > Depth.dynamic && shortest < Infinity)
        return best.filter((argument) => argument !== undefined);
      if (!this.net.isSpent)
        this.inVain[this.keyOf(candidate)] = Math.max(depth, this.inVain[this.keyOf(candidate)]);
    }
    for (let split = 0; split < splitCount; split++) {
      const branches = this.net.optionsOf(split).map((option) => this.follow(2 * option + 1, depth));
      for (let word = 0; word < words; word++) {
        for (
          let rest = branches.reduce((all, { open }) => all & ~open[word], -1);
          rest !== 0;
          rest &= rest - 1
        ) {
          const candidate = 32 * word + 31 - Math.clz32(rest & -rest);
          if (candidate < count) keep(candidate, this.byCases(candidate, split, depth, limitFor(candidate)));
        }
      }
    }
    const found = best.filter((argument) => argument !== undefined).sort((a, b) => a.length - b.length);
    return found.filter((argument) => argument.tenths <= Math.max(tenths, found[0].tenths));
  }
}
