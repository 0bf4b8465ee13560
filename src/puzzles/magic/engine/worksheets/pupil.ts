import { linesThroughCells, sumOf } from "../square";

export const FILL_IN_LEVELS = ["easy", "medium", "hard"] as const;
/**
 * What a pupil needs. Easy: subtraction, in a line with one blank. Medium: also to list the unused pairs that fit a
 * line with two blanks, and to compare lines that cross. Hard: also to try each of a cell's few numbers, and to
 * follow it until it fails.
 */
export type FillInLevel = (typeof FILL_IN_LEVELS)[number];

/** Nobody tries more numbers than this in one cell. */
const MOST_TRIALS = 4;

/** What the pupil has written. A set of numbers is a mask, with a bit for each index into the pupil's numbers. */
interface Page {
  blankCells: number[];
  unused: number;
  /** For each line, what it lacks and how many blanks it has. */
  readonly lacks: number[];
  readonly blanks: number[];
}

const lowestOf = (mask: number): number => 31 - Math.clz32(mask & -mask);

function indexesIn(mask: number): number[] {
  const indexes: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) indexes.push(lowestOf(rest));
  return indexes;
}

/** Solves fill-in puzzles as a person does, by steps that are each certain. */
export class HandSolver {
  private readonly order: number;
  private readonly linesThrough: number[][];
  private readonly bitOf: Map<number, number>;

  /** `numbers` are those of the whole square: whole, different, and 25 at most. */
  constructor(private readonly numbers: readonly number[]) {
    this.order = Math.sqrt(numbers.length);
    this.linesThrough = linesThroughCells(this.order);
    this.bitOf = new Map(numbers.map((number, index) => [number, 1 << index]));
  }

  solves(puzzle: readonly (number | null)[], level: FillInLevel): boolean {
    const page = this.pageOf(puzzle);
    while (this.deduce(page, level === "easy" ? 1 : 2) && page.unused !== 0) {
      if (level !== "hard" || !this.settleByTrial(page)) return false;
    }
    return page.unused === 0;
  }

  private pageOf(puzzle: readonly (number | null)[]): Page {
    const { numbers, order } = this;
    const lines = 2 * order + 2;
    const page: Page = {
      blankCells: [...puzzle.keys()],
      unused: 2 ** numbers.length - 1,
      lacks: new Array<number>(lines).fill(sumOf(numbers) / order),
      blanks: new Array<number>(lines).fill(order),
    };
    puzzle.forEach((number, cell) => number !== null && this.fill(page, cell, numbers.indexOf(number)));
    return page;
  }

  private fill(page: Page, cell: number, index: number): void {
    page.blankCells = page.blankCells.filter((blank) => blank !== cell);
    page.unused &= ~(1 << index);
    for (const line of this.linesThrough[cell]) {
      page.lacks[line] -= this.numbers[index];
      page.blanks[line]--;
    }
  }

  /** Fills every cell that lines with so many blanks leave one number for. False at a contradiction. */
  private deduce(page: Page, mostBlanks: number): boolean {
    for (let progress = true; progress;) {
      progress = false;
      for (const cell of page.blankCells) {
        const fitting = this.candidates(page, cell, mostBlanks);
        if (fitting === 0) return false;
        if (fitting & (fitting - 1)) continue;
        this.fill(page, cell, lowestOf(fitting));
        progress = true;
      }
    }
    return true;
  }

  private candidates({ unused, lacks, blanks }: Page, cell: number, mostBlanks: number): number {
    let fitting = unused;
    for (const line of this.linesThrough[cell]) {
      if (blanks[line] > mostBlanks) continue;
      if (blanks[line] === 1) {
        fitting &= this.bitOf.get(lacks[line]) ?? 0;
        continue;
      }
      for (let rest = fitting; rest !== 0; rest &= rest - 1) {
        const own = rest & -rest;
        const partner = this.bitOf.get(lacks[line] - this.numbers[lowestOf(own)]) ?? 0;
        if ((partner & unused & ~own) === 0) fitting ^= own;
      }
    }
    return fitting;
  }

  /** Fills a cell in which all numbers but one lead to a contradiction. False if there is no such cell. */
  private settleByTrial(page: Page): boolean {
    return page.blankCells.some((cell) => {
      const indexes = indexesIn(this.candidates(page, cell, 2));
      if (indexes.length > MOST_TRIALS) return false;
      const left = indexes.filter((index) => {
        const trial = { ...page, lacks: [...page.lacks], blanks: [...page.blanks] };
        this.fill(trial, cell, index);
        return this.deduce(trial, 2);
      });
      if (left.length === 1) this.fill(page, cell, left[0]);
      return left.length === 1;
    });
  }
}
