// The steps by which a pupil gets from an exercise to its answer, the easiest first.
import { type Exercise, takeFrom } from "../exercise";
import { type Exact, exact, exactSum } from "../../../../common/fractions";
import { linesOfSquare, linesThroughCells, normalNumbers } from "../square";
import type { Answer } from "./answer";
import { equationsOf } from "./anyNumbers";

export const MAX_WORKING_ORDER = 10;

/** A `line` is an index into `linesOf`. `value` is the sum in the first group, and the number of `cell` in the rest. */
export type WorkingLine = { readonly value: number } & (
  | { readonly kind: "sum-stated" }
  | { readonly kind: "sum-of-line"; readonly line: number; readonly terms: number[] }
  /** The rows share out the total of all the numbers. */
  | { readonly kind: "sum-of-numbers"; readonly total: number }
  /** At order 3, the sum is three times the centre. */
  | { readonly kind: "sum-of-centre"; readonly centre: number }
  | ({ readonly cell: number } & Reason)
);

type Reason =
  /** The sum less the line's other numbers. */
  | { readonly kind: "last-in-line"; readonly line: number; readonly terms: number[] }
  /** At order 3, the centre is a third of the sum. */
  | { readonly kind: "centre" }
  /** At order 3, the centre is halfway between opposite cells, and a corner halfway between the two far sides. */
  | { readonly kind: "halfway"; readonly between: number[]; readonly terms: number[] }
  /** Two lines share a blank, so the rest of `other`, its `terms`, equals the cell plus `less`, the rest of `line`. */
  | {
      readonly kind: "crossing";
      readonly line: number;
      readonly other: number;
      readonly terms: number[];
      readonly less: number[];
    }
  /** No other unused number leaves a partner in each of these lines, which have two blanks. With no line, it is the last. */
  | { readonly kind: "only-fit"; readonly lines: number[] }
  /** The lines' equations, taken together, allow nothing else. */
  | { readonly kind: "equations" }
  /** Of the `options`, the others lead to a line that cannot be finished. */
  | { readonly kind: "trial"; readonly options: number[] }
  /** Nothing was found to force it: this is one way to go on. */
  | { readonly kind: "choice" };

type Found = { readonly cell: number } & Reason;

const CENTRE = 4;
/** Each is a cell of a square of order 3, and two cells that it lies halfway between. */
const HALFWAY = [
  [4, 0, 8],
  [4, 2, 6],
  [4, 1, 7],
  [4, 3, 5],
  [0, 5, 7],
  [2, 3, 7],
  [6, 1, 5],
  [8, 1, 3],
];

/** Empty where the answer has no square. */
export function workingOf(exercise: Exercise, { square, sum = 0, rule, status }: Answer): WorkingLine[] {
  if (!square) return [];
  const answer = square.flat();
  const numbers = rule === "normal" ? normalNumbers(square.length) : exercise.numbers;
  const page = new Page(exercise, numbers, status === "unique");
  const working: WorkingLine[] = [];
  for (;;) {
    const sumFound = page.sum === undefined && page.findSum(sum);
    if (sumFound) {
      working.push(sumFound);
      page.sum = sum;
    }
    if (!page.cells.includes(null)) return working;
    const found = page.findCell();
    page.cells[found.cell] = answer[found.cell];
    working.push({ ...found, value: answer[found.cell] });
  }
}

/** What the pupil has written so far. */
class Page {
  readonly cells: (number | null)[];
  sum?: number;
  private readonly order: number;
  private readonly lines: number[][];
  private readonly linesThrough: number[][];

  constructor(
    private readonly exercise: Exercise,
    private readonly numbers: readonly number[] | undefined,
    private readonly isUnique: boolean,
  ) {
    this.cells = exercise.rows.flat();
    this.order = exercise.rows.length;
    this.lines = linesOfSquare(this.order);
    this.linesThrough = linesThroughCells(this.order);
  }

  findSum(value: number): WorkingLine | undefined {
    if (this.exercise.sum !== undefined) return { kind: "sum-stated", value };
    const line = this.lines.findIndex((_, index) => this.blanksIn(index).length === 0);
    if (line >= 0) return { kind: "sum-of-line", line, terms: this.termsOf(line), value };
    if (this.numbers) return { kind: "sum-of-numbers", total: exactSum(this.numbers).valueOf(), value };
    const centre = this.order === 3 ? this.cells[CENTRE] : null;
    return centre === null ? undefined : { kind: "sum-of-centre", centre, value };
  }

  findCell(): Found {
    return (
      this.lastInLine() ??
      this.crossing() ??
      this.ofOrderThree() ??
      this.onlyFit() ??
      this.byEquations() ??
      this.byTrying()
    );
  }

  private blanksIn = (line: number): number[] => this.lines[line].filter((cell) => this.cells[cell] === null);
  private termsOf = (line: number): number[] => this.lines[line].flatMap((cell) => this.cells[cell] ?? []);
  private blanks = (): number[] => this.cells.flatMap((number, cell) => (number === null ? cell : []));
  private pairsThrough = (cell: number): number[] =>
    this.linesThrough[cell].filter((line) => this.blanksIn(line).length === 2);

  private lastInLine(): Found | undefined {
    const line = this.lines.findIndex((_, index) => this.blanksIn(index).length === 1);
    if (this.sum === undefined || line < 0) return undefined;
    return { kind: "last-in-line", cell: this.blanksIn(line)[0], line, terms: this.termsOf(line) };
  }

  private crossing(): Found | undefined {
    for (const other of this.lines.keys()) {
      const [shared, ...more] = this.blanksIn(other);
      const [line] = shared === undefined || more.length > 0 ? [] : this.pairsThrough(shared);
      if (line === undefined) continue;
      const [cell] = this.blanksIn(line).filter((blank) => blank !== shared);
      return { kind: "crossing", cell, line, other, terms: this.termsOf(other), less: this.termsOf(line) };
    }
    return undefined;
  }

  private ofOrderThree(): Found | undefined {
    const { cells } = this;
    if (this.order !== 3) return undefined;
    if (this.sum !== undefined && cells[CENTRE] === null) return { kind: "centre", cell: CENTRE };
    const [cell, ...between] =
      HALFWAY.find(([middle, a, b]) => cells[middle] === null && cells[a] !== null && cells[b] !== null) ??
      [];
    if (cell === undefined) return undefined;
    return { kind: "halfway", cell, between, terms: between.flatMap((end) => cells[end] ?? []) };
  }

  /** The unused numbers that leave a partner in each line where the cell is one of two blanks. */
  private optionsFor(cell: number): number[] {
    const { left } = takeFrom(this.numbers ?? [], this.cells);
    const lackOf = (line: number): Exact => exact(this.sum ?? 0).sub(exactSum(this.termsOf(line)));
    const lacks = this.pairsThrough(cell).map(lackOf);
    const fits = (number: number, index: number): boolean =>
      lacks
        .map((lack) => lack.sub(exact(number)).valueOf())
        .every((partner) => left.some((own, at) => own === partner && at !== index));
    return [...new Set(left.filter(fits))];
  }

  private onlyFit(): Found | undefined {
    const cell = this.blanks().find((blank) => this.optionsFor(blank).length === 1);
    return cell === undefined ? undefined : { kind: "only-fit", cell, lines: this.pairsThrough(cell) };
  }

  private byEquations(): Found | undefined {
    const { formulas } = equationsOf(this.cells, this.sum);
    const cell = this.blanks().find((blank) => formulas.cells[blank].terms.length === 0);
    return cell === undefined ? undefined : { kind: "equations", cell };
  }

  private byTrying(): Found {
    const [{ cell, options }] = this.blanks()
      .map((blank) => ({ cell: blank, options: this.optionsFor(blank) }))
      .sort((a, b) => a.options.length - b.options.length);
    return this.isUnique ? { kind: "trial", cell, options } : { kind: "choice", cell };
  }
}
