import type { Placement } from "./plan";

// Sets of numbers are bit masks. Each is also kept mirrored, with bit 31 - k for the number k, so that one shift
// answers "for which v is c - v unused?" just as one shift answers it for c + v.
const TOP_BIT = 31;

function shiftRight(mask: number, by: number): number {
  // Without a branch, which would be a toss-up. A shift past 31 wraps round, and lets through some that `take` stops.
  const leftwards = by >> TOP_BIT;
  return ((mask >> by) & ~leftwards) | ((mask << -by) & leftwards);
}

/** A depth-first search that follows a plan, tries small numbers first, and pauses at each square. */
export class DiagonalSearch {
  /** The square that `advance` last found, row by row. */
  readonly cells: Int32Array;
  private depth = 0;
  // For each step: the numbers unused before it, and the ones that it has yet to try.
  private readonly unused: Int32Array;
  private readonly mirrored: Int32Array;
  private readonly untried: Int32Array;
  // The forced cells of all steps in one list, in which each step's run begins at `firstForced`.
  private readonly firstForced: Int32Array;
  private readonly forcedCells: Int32Array;
  private readonly divisors: Int32Array;
  // A row for each step and a column for each forced cell: its formula so far, and the weight of this step in it.
  private readonly settled: Int32Array;
  private readonly weights: Int32Array;

  constructor(
    size: number,
    private readonly steps: readonly Placement[],
  ) {
    const forced = steps.flatMap((step) => step.forced);
    this.firstForced = new Int32Array(steps.length + 1);
    steps.forEach(
      (step, depth) => (this.firstForced[depth + 1] = this.firstForced[depth] + step.forced.length),
    );
    this.forcedCells = Int32Array.from(forced, ({ cell }) => cell);
    this.divisors = Int32Array.from(forced, ({ divisor }) => divisor);
    this.weights = Int32Array.from(steps.flatMap((_, depth) => forced.map(({ weights }) => weights[depth])));
    this.settled = new Int32Array(this.weights.length);
    this.settled.set(forced.map(({ constant }) => constant));
    this.cells = new Int32Array(size);
    this.unused = new Int32Array(steps.length + 1);
    this.mirrored = new Int32Array(steps.length + 1);
    this.untried = new Int32Array(steps.length);
    this.unused[0] = ((1 << size) - 1) << 1;
    this.mirrored[0] = ((1 << size) - 1) << (TOP_BIT - size);
    this.untried[0] = this.candidates(0);
  }

  /** Moves on to the next square. False when there are no more. */
  advance(): boolean {
    const { untried } = this;
    const last = this.steps.length - 1;
    let { depth } = this;
    while (depth >= 0) {
      const numbers = untried[depth];
      if (numbers === 0) {
        depth--;
        continue;
      }
      untried[depth] = numbers & (numbers - 1);
      if (!this.take(depth, TOP_BIT - Math.clz32(numbers & -numbers))) continue;
      if (depth === last) break;
      depth++;
      untried[depth] = this.candidates(depth);
    }
    this.depth = depth;
    return depth >= 0;
  }

  /** The unused numbers for a step's cell, less those that would force a used number on another cell. */
  private candidates(depth: number): number {
    const { settled, weights, divisors } = this;
    const row = depth * divisors.length;
    const unused = this.unused[depth];
    const mirrored = this.mirrored[depth];
    let numbers = unused;
    for (let index = this.firstForced[depth], end = this.firstForced[depth + 1]; index < end; index++) {
      if (divisors[index] !== 1) continue;
      const weight = weights[row + index];
      if (weight === 1) numbers &= shiftRight(unused, settled[row + index]);
      else if (weight === -1) numbers &= shiftRight(mirrored, TOP_BIT - settled[row + index]);
    }
    return numbers;
  }

  /** Fills a step's cell and those that it forces. False when that breaks a rule. */
  private take(depth: number, number: number): boolean {
    const { cells, settled, weights, divisors } = this;
    const { cell, ascending } = this.steps[depth];
    const width = divisors.length;
    const row = depth * width;
    const end = this.firstForced[depth + 1];
    let unused = this.unused[depth] ^ (1 << number);
    let mirrored = this.mirrored[depth] ^ (1 << (TOP_BIT - number));
    cells[cell] = number;
    for (let index = this.firstForced[depth]; index < end; index++) {
      let value = (settled[row + index] + Math.imul(weights[row + index], number)) | 0;
      const divisor = divisors[index];
      if (divisor !== 1) {
        if (value % divisor !== 0) return false;
        value = (value / divisor) | 0;
      }
      if (value >>> 0 > TOP_BIT || (unused & (1 << value)) === 0) return false;
      unused ^= 1 << value;
      mirrored ^= 1 << (TOP_BIT - value);
      cells[this.forcedCells[index]] = value;
    }
    for (let index = 0; index < ascending.length; index++) {
      if (cells[ascending[index][0]] > cells[ascending[index][1]]) return false;
    }
    for (let at = row + end; at < row + width; at++) {
      settled[at + width] = settled[at] + Math.imul(weights[at], number);
    }
    this.unused[depth + 1] = unused;
    this.mirrored[depth + 1] = mirrored;
    return true;
  }
}
