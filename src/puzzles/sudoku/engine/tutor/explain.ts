import { PuzzleError, requireInteger } from "../../../../common/errors";
import { conflictIn } from "../conflicts";
import type { Grid } from "../grid";
import { asPuzzle, type Puzzle } from "../puzzle";
import { shapeOf } from "../shape";
import { solve } from "../solve";
import type { CandidateGrid } from "./board";
import { candidateGridOf, easiestStep, hardestRating, type Ladder, RATING_LADDER } from "./ladder";
import { type Level, levelOf } from "./levels";
import { HINT_LADDER } from "./players/hintLadder";
import type { Mark, Step } from "./step";

export interface Rating {
  /** That of the hardest step, on the Sudoku Explainer scale; 0 for a full grid. */
  rating: number;
  level: Level;
}

/** The steps from a puzzle to its solution, each the easiest on Sudoku Explainer's scale. The hardest gives `rate`. */
export const explain = (puzzle: Grid | Puzzle): Step[] => pathBy(RATING_LADDER, puzzle);

/** The steps that hints would give, each the one that a person would find most easily. */
export const walkthrough = (puzzle: Grid | Puzzle): Step[] => pathBy(HINT_LADDER, puzzle);

function pathBy(ladder: Ladder, puzzle: Grid | Puzzle): Step[] {
  const solution = onlySolutionOf(puzzle);
  const board = candidateGridOf(puzzle);
  const steps: Step[] = [];
  while (board.blanks > 0) {
    const step = easiestStep(board, solution, ladder);
    board.apply(step);
    steps.push(step);
  }
  return steps;
}

export function rate(puzzle: Grid | Puzzle): Rating {
  const rating = hardestRating(puzzle, onlySolutionOf(puzzle));
  return { rating, level: levelOf(rating) };
}

/**
 * The hint for a position, or undefined once it is full. `eliminated` holds what earlier steps removed.
 * A mark that would remove a digit of the solution is left over from another puzzle, and is ignored.
 */
export function nextStep(puzzle: Grid | Puzzle, eliminated: readonly Mark[] = []): Step | undefined {
  const solution = onlySolutionOf(puzzle);
  const board = boardWithout(puzzle, eliminated, solution);
  return board.blanks > 0 ? easiestStep(board, solution, HINT_LADDER) : undefined;
}

/** The digits that each cell may still hold, as `nextStep` sees them. The grid need not have a solution. */
export function candidatesOf(puzzle: Grid | Puzzle, eliminated: readonly Mark[] = []): number[][] {
  const { status, solution } = solve(puzzle);
  const board = boardWithout(puzzle, eliminated, status === "unique" ? solution : undefined);
  return board.pencilMarks();
}

function boardWithout(
  puzzle: Grid | Puzzle,
  eliminated: readonly Mark[],
  solution: Grid | undefined,
): CandidateGrid {
  const board = candidateGridOf(puzzle);
  requireMarks(eliminated, board.shape.size);
  for (const { cell, digit } of eliminated) if (solution?.[cell] !== digit) board.eliminate(cell, digit);
  return board;
}

export function onlySolutionOf(puzzle: Grid | Puzzle): Grid {
  const { status, solution } = solve(puzzle);
  if (status === "multiple")
    throw new PuzzleError("multiple-solutions", "The puzzle has more than one solution");
  if (solution) return solution;
  throw noSolution(puzzle);
}

export function noSolution(puzzle: Grid | Puzzle): PuzzleError {
  const cells = conflictIn(shapeOf(puzzle), asPuzzle(puzzle).givens)?.cells;
  return new PuzzleError("no-solution", "The puzzle has no solution", { cells });
}

function requireMarks(marks: readonly Mark[], size: number): void {
  if (!Array.isArray(marks)) {
    throw new PuzzleError("bad-argument", "eliminated must be an array of cells with digits", {
      details: { argument: "eliminated", found: typeof marks },
    });
  }
  for (const mark of marks) {
    requireInteger("cell", mark?.cell, 0, size * size - 1);
    requireInteger("digit", mark?.digit, 1, size);
  }
}
