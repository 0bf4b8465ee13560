import { PuzzleError, requireInteger } from "../../../common/errors";
import { searchFor } from "./general";
import { CELL_COUNT, type Grid, requireGrid } from "./grid";
import { isPuzzle, type Puzzle, requirePuzzle } from "./puzzle";
import { hasRules } from "./rules";
import { createSearch, type Search } from "./solver/search";

export interface SolveResult {
  status: "unique" | "multiple" | "none";
  /** The solution, or one of them: a digit for each cell of the puzzle. */
  solution?: Grid;
}

/** The most guesses spent on a puzzle that is not classic. The hardest published killers take a few thousand. */
export const GUESS_BUDGET = 1_000_000;

const classicGivens = new Uint8Array(CELL_COUNT);

// Made on first use, so that importing costs nothing.
let shared: Search | undefined;
const sharedSearch = (): Search => (shared ??= createSearch());

/**
 * Solves the puzzle and proves whether the solution is the only one. Givens that clash have none.
 * Throws `over-budget` rather than give a verdict without proof.
 */
export function solve(puzzle: Grid | Puzzle): SolveResult {
  requirePuzzle(puzzle);
  const solution = new Uint8Array(isPuzzle(puzzle) ? puzzle.givens.length : CELL_COUNT);
  const count = countInto(solution, puzzle, 2);
  return count === 0 ? { status: "none" } : { status: count === 1 ? "unique" : "multiple", solution };
}

/** The number of solutions, or `limit` if there are at least that many. Time grows with the number. */
export function countSolutions(puzzle: Grid | Puzzle, limit: number): number {
  requirePuzzle(puzzle);
  if (limit !== Infinity) requireInteger("limit", limit, 1, Number.MAX_SAFE_INTEGER);
  return countInto(undefined, puzzle, limit);
}

function countInto(solution: Grid | undefined, puzzle: Grid | Puzzle, limit: number): number {
  if (isPuzzle(puzzle)) return countWithin(GUESS_BUDGET, puzzle, limit, solution);
  const search = sharedSearch();
  return search.load(puzzle) ? search.count(limit, solution) : 0;
}

/** Counts the solutions of a valid puzzle up to `limit`, and writes the first into `solution`. */
export function countWithin(budget: number, puzzle: Puzzle, limit: number, solution?: Grid): number {
  const { givens, candidates } = puzzle;
  const allowed =
    candidates &&
    Array.from(givens, (given, cell) =>
      given === 0 ? candidates[cell].reduce((mask, digit) => mask | (1 << (digit - 1)), 0) : -1,
    );
  if (givens.length === CELL_COUNT && !hasRules(puzzle)) {
    classicGivens.set(givens);
    return countClassic(classicGivens, allowed, limit, solution);
  }
  const count = searchFor(puzzle).count({ givens, allowed, limit, budget, solution });
  if (count !== undefined) return count;
  throw new PuzzleError("over-budget", `The search was stopped after ${budget} guesses, without a verdict`, {
    details: { fault: "budget", guesses: budget },
  });
}

function countClassic(grid: Grid, allowed: number[] | undefined, limit: number, solution?: Grid): number {
  const search = sharedSearch();
  if (!search.load(grid)) return 0;
  allowed?.forEach((digits, cell) => {
    for (let digit = 1; digit <= 9; digit++) if ((digits & (1 << (digit - 1))) === 0) search.ban(cell, digit);
  });
  return search.count(limit, solution);
}

/**
 * Whether some solution has another digit than `digit` in the blank `cell`.
 * A unique puzzle stays unique without one of its givens exactly when this is false.
 */
export function hasSolutionWithout(grid: Grid, cell: number, digit: number): boolean {
  requireGrid(grid);
  requireInteger("cell", cell, 0, 80);
  requireInteger("digit", digit, 1, 9);
  const search = sharedSearch();
  if (!search.load(grid)) return false;
  search.ban(cell, digit);
  return search.count(1, undefined) > 0;
}
