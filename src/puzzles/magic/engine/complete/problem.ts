import { takeFrom } from "../exercise";
import { linesOfSquare, linesThroughCells, sumOf } from "../square";

/** What is left to do in a square whose numbers are known: to share out the missing numbers among the blanks. */
export interface Problem {
  /** The square's cells that are blank. Elsewhere a blank is an index into this list. */
  readonly blanks: number[];
  /** The missing numbers, ascending. */
  readonly numbers: number[];
  /** The lines that have blanks, and what those must add up to. */
  readonly lines: { readonly blanks: number[]; readonly sum: number }[];
  /** For each blank, the lines through it. */
  readonly linesThrough: number[][];
}

/** A number for each blank. */
export type FilledCells = number[];

/** The work that searches may still do, in steps of roughly equal cost. It stands in for a clock. */
export interface SearchBudget {
  left: number;
}

/** A few seconds' work. */
export const fullBudget = (): SearchBudget => ({ left: 200_000_000 });

/** Lets `work` use at most so many steps, and takes what it used from the budget. */
export function spendShare<Result>(
  budget: SearchBudget,
  most: number,
  work: (share: SearchBudget) => Result,
): Result {
  const steps = Math.min(most, budget.left);
  const share = { left: steps };
  const result = work(share);
  budget.left -= steps - share.left;
  return result;
}

/** `all` are the finished square's numbers: whole, and from 1. Undefined when some line is out of reach from the start. */
export function poseProblem(cells: readonly (number | null)[], all: readonly number[]): Problem | undefined {
  const order = Math.sqrt(cells.length);
  const { left: numbers, strangers } = takeFrom(all, cells);
  const lineSum = sumOf(all) / order;
  if (strangers.length > 0 || !Number.isInteger(lineSum)) return undefined;
  const blanks = cells.flatMap((number, cell) => (number === null ? [cell] : []));
  const blankAt = new Map(blanks.map((cell, blank) => [cell, blank]));
  const allLines = linesOfSquare(order).map((line) => ({
    blanks: line.flatMap((cell) => blankAt.get(cell) ?? []),
    sum: lineSum - sumOf(line.map((cell) => cells[cell] ?? 0)),
  }));
  const reachable = allLines.every(
    ({ blanks: { length }, sum }) =>
      sum >= sumOf(numbers.slice(0, length)) && sum <= sumOf(numbers.slice(numbers.length - length)),
  );
  if (!reachable) return undefined;
  const lines = allLines.filter((line) => line.blanks.length > 0);
  const through = linesThroughCells(order);
  const linesThrough = blanks.map((cell) => through[cell].map((line) => lines.indexOf(allLines[line])));
  return { blanks, numbers, lines, linesThrough };
}

/** Above this, a table with a place for each number would be too large. */
export const LARGEST_TABULATED = 1_000_000;

/** As `ranksOf`, for numbers of any size. */
export function rankFinder(numbers: readonly number[]): (number: number) => number {
  if (numbers[numbers.length - 1] > LARGEST_TABULATED)
    return (least) => numbers.findIndex((number) => number >= least);
  const ranks = ranksOf(numbers);
  return (least) => ranks[least];
}

/** For each number up to the largest missing one, the rank of the first missing number that is not below it. */
export function ranksOf(numbers: readonly number[]): Int32Array {
  const ranks = new Int32Array((numbers[numbers.length - 1] ?? 0) + 1);
  for (let number = 0, rank = 0; number < ranks.length; number++) {
    while (numbers[rank] < number) rank++;
    ranks[number] = rank;
  }
  return ranks;
}
