// Climbs the rungs until one gives a step.

import type { Grid } from "../grid";
import { asPuzzle, type Puzzle } from "../puzzle";
import { type Shape, trustedShapeOf } from "../shape";
import { CandidateGrid } from "./board";
import { keptFor } from "./geometry";
import { HIGHEST_RATING } from "./levels";
import { ROUTINE, takeRoutineSteps } from "./routine";
import type { Rung } from "./rung";
import { RUNGS } from "./rungs";
import { LAST_VALUE, SINGLE_IN_BOX, SINGLE_IN_LINE } from "./singles";
import type { Step } from "./step";
import { TRIAL, trial } from "./trial";

/** Gives the rungs that are valid for a shape, in the order in which they are tried. */
export type Ladder = (shape: Shape) => readonly Rung[];

export const ladderOf = (rungs: readonly Rung[]): Ladder =>
  keptFor((shape: Shape) => rungs.filter(({ validIn }) => validIn(shape)));

export const RATING_LADDER = ladderOf(Object.values(RUNGS));

/** For use after `takeRoutineSteps`, which leaves nothing for the first singles. */
const BEYOND_SINGLES = ladderOf(Object.values(RUNGS).filter(({ from }) => from > SINGLE_IN_LINE));

export function climb(
  ladder: Ladder,
  board: CandidateGrid,
  solution: Grid,
  ceiling = Infinity,
): Step | undefined {
  for (const { from, find } of ladder(board.shape)) {
    const step = from <= ceiling && find(board, solution);
    if (step) return step;
  }
  return undefined;
}

/** The easiest step on a board that still has a blank. */
export function easiestStep(board: CandidateGrid, solution: Grid, ladder = RATING_LADDER): Step {
  return climb(ladder, board, solution) ?? trial(board, solution);
}

/** Trusts the puzzle. Passing its `shape` saves making that again. */
export function candidateGridOf(input: Grid | Puzzle, shape?: Shape): CandidateGrid {
  const puzzle = asPuzzle(input);
  return new CandidateGrid(puzzle.givens, shape ?? trustedShapeOf(puzzle), puzzle.candidates);
}

/** The rating of a puzzle's hardest step. Above `ceiling` it gives up early, with some higher rating. */
export function hardestRating(
  puzzle: Grid | Puzzle,
  solution: Grid,
  ceiling = Infinity,
  shape?: Shape,
): number {
  return rateBoard(candidateGridOf(puzzle, shape), solution, ceiling);
}

/** Takes the singles that need no pencil marks, and gives the rating of the hardest that was tried. */
function takeFirstSingles(board: CandidateGrid): number {
  let rating = 0;
  for (const singles of [LAST_VALUE, SINGLE_IN_BOX, SINGLE_IN_LINE]) {
    if (board.blanks === 0) break;
    rating = singles;
    takeRoutineSteps(board, rating);
  }
  return rating;
}

/** Whether it is medium by routine steps alone, which is far quicker to tell than its rating. */
export function isRoutinelyMedium(board: CandidateGrid): boolean {
  takeFirstSingles(board);
  if (board.blanks === 0) return false;
  takeRoutineSteps(board, HIGHEST_RATING.medium);
  return board.blanks === 0;
}

/**
 * A rating of the same level as `hardestRating`'s, found sooner: the routine steps up to medium are taken all at once.
 * It leaves the board where it stopped.
 */
export const roughRating = (board: CandidateGrid, solution: Grid, ceiling: number): number =>
  rateBoard(board, solution, ceiling, Math.min(ceiling, HIGHEST_RATING.medium));

/** Unless the first singles are enough, it gives no less than `floor`. */
function rateBoard(board: CandidateGrid, solution: Grid, ceiling: number, floor = 0): number {
  let rating = takeFirstSingles(board);
  if (board.blanks > 0 && floor > rating) takeRoutineSteps(board, (rating = floor));
  while (board.blanks > 0 && rating <= ceiling) {
    const rungs = BEYOND_SINGLES(board.shape).filter((rung) => rung.from > rating || !ROUTINE.includes(rung));
    const step = climb(() => rungs, board, solution, ceiling);
    if (!step) return Math.max(rating, TRIAL);
    rating = Math.max(rating, step.rating);
    board.apply(step);
    takeRoutineSteps(board, rating);
  }
  return rating;
}
