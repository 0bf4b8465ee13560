// A position as nested chains see it. Candidates are numbered from 0, so that a set of them is a few words.
// A statement is twice a candidate's number, plus 1 if it says true.

import type { CandidateGrid } from "../board";
import { lowestDigit, lowestIndex } from "../masks";
import type { Mark } from "../step";
import { relatedIn, ruledOutBy } from "../variants/related";

/** A cell and six units at most, after their count. */
export const SPLITS_STRIDE = 8;
export const IN_CELL = -1;

export class Net {
  readonly count: number;
  /** The length of a set of candidates. */
  readonly words: number;
  readonly cells: number[] = [];
  readonly digits: number[] = [];
  /** At `words * candidate`: the set of those that cannot be true with it. */
  readonly rivals: Int32Array;

  /** A split is a cell's candidates, or a digit's places in a unit. Exactly one of its options is true. */
  readonly splitCount: number;
  /** Each split's unit, or `IN_CELL`. */
  readonly unitOf: number[] = [];
  /** The options of a split run from its start to that of the next. */
  readonly starts: Int32Array;
  readonly options: Int16Array;
  readonly sizes: Uint8Array;
  /** At `SPLITS_STRIDE * candidate`: how many splits it is in, then its cell's, its box's, and its lines'. */
  readonly splitsOf: Int16Array;

  /** How much has been done with it, in about the time of one statement. It is the same on every machine. */
  work = 0;

  private readonly numbers: Int16Array;

  constructor(
    readonly board: CandidateGrid,
    private readonly budget: number,
  ) {
    const { candidates, geometry } = board;
    const { cells, digits } = this;
    this.numbers = new Int16Array(16 * candidates.length).fill(-1);
    candidates.forEach((mask, cell) => {
      for (let rest = mask; rest !== 0; rest &= rest - 1) {
        this.numbers[16 * cell + lowestIndex(rest)] = cells.length;
        cells.push(cell);
        digits.push(lowestDigit(rest));
      }
    });
    this.count = cells.length;
    this.words = (this.count + 31) >> 5;
    this.rivals = new Int32Array(this.count * this.words);
    this.splitsOf = new Int16Array(SPLITS_STRIDE * this.count);

    const [starts, options]: number[][] = [[0], []];
    const addSplit = (unit: number, members: number[]): void => {
      if (members.length === 0) return;
      for (const member of members) {
        const first = SPLITS_STRIDE * member;
        this.splitsOf[first + ++this.splitsOf[first]] = this.unitOf.length;
      }
      this.oppose(members);
      this.unitOf.push(unit);
      starts.push(options.push(...members));
    };
    for (const cell of geometry.cells) addSplit(IN_CELL, this.inCell(cell));
    for (const unit of geometry.boxesThenLines) {
      for (let digit = 1; digit <= geometry.size; digit++)
        addSplit(unit, this.among(geometry.units[unit], digit));
    }
    for (const cage of board.shape.cages) {
      for (let digit = 1; digit <= geometry.size; digit++) this.oppose(this.among(cage.cells, digit));
    }
    for (const group of board.shape.groups) {
      for (let digit = 1; digit <= geometry.size; digit++) this.oppose(this.among(group.cells, digit));
    }
    const related = relatedIn(board.shape);
    for (let candidate = 0; candidate < this.count; candidate++) {
      for (const link of related[cells[candidate]]) {
        const lost = board.marksIn([link.cell], ruledOutBy(link, digits[candidate]));
        for (const mark of lost) this.oppose([candidate, this.numberOf(mark)]);
      }
    }
    this.splitCount = this.unitOf.length;
    this.starts = Int32Array.from(starts);
    this.options = Int16Array.from(options);
    this.sizes = Uint8Array.from(this.unitOf, (_, split) => starts[split + 1] - starts[split]);
  }

  get isSpent(): boolean {
    return this.work > this.budget;
  }

  /** -1 if it is no candidate. */
  numberOf({ cell, digit }: Mark): number {
    return this.numbers[16 * cell + digit - 1];
  }

  markOf(candidate: number): Mark {
    return { cell: this.cells[candidate], digit: this.digits[candidate] };
  }

  inCell(cell: number): number[] {
    const members: number[] = [];
    for (let rest = this.board.candidates[cell]; rest !== 0; rest &= rest - 1) {
      members.push(this.numbers[16 * cell + lowestIndex(rest)]);
    }
    return members;
  }

  among(cells: readonly number[], digit: number): number[] {
    const members: number[] = [];
    for (const cell of cells)
      if (this.board.has(cell, digit)) members.push(this.numbers[16 * cell + digit - 1]);
    return members;
  }

  optionsOf(split: number): number[] {
    const members: number[] = [];
    for (let at = this.starts[split]; at < this.starts[split + 1]; at++) members.push(this.options[at]);
    return members;
  }

  areRivals(one: number, other: number): boolean {
    return (this.rivals[this.words * one + (other >> 5)] & (1 << other)) !== 0;
  }

  private oppose(members: readonly number[]): void {
    for (const one of members) {
      for (const other of members)
        if (other !== one) this.rivals[this.words * one + (other >> 5)] |= 1 << other;
    }
  }
}

export const has = (set: Int32Array, candidate: number): boolean =>
  (set[candidate >> 5] & (1 << candidate)) !== 0;
