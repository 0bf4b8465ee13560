// Climbs the rungs until one gives a step.

import type { Grid } from "../grid";
import { asPuzzle, type Puzzle } from "../puzzle";
import { type Shape, trustedShapeOf } from "../shape";
import { CandidateGrid } from "./board";
import { keptFor } from "./geometry";
import type { Rung } from "./rung";
import { RUNGS } from "./rungs";
import { fillSingles, LAST_VALUE, SINGLE_IN_BOX, SINGLE_IN_LINE } from "./singles";
import type { Step } from "./step";
import { TRIAL, trial } from "./trial";
import { trimCages } from "./variants/cages";
import { trimConditions } from "./variants/conditions";

/** Gives the rungs that are valid for a shape, in the order in which they are tried. */
export type Ladder = (shape: Shape) => readonly Rung[];

export const ladderOf = (rungs: readonly Rung[]): Ladder =>
  keptFor((shape: Shape) => rungs.filter(({ validIn }) => validIn(shape)));

export const RATING_LADDER = ladderOf(Object.values(RUNGS));

/** The rungs whose steps `takeRoutineSteps` takes, once its limit has reached them. */
const ROUTINE: readonly Rung[] = [
  RUNGS.cageBySum,
  RUNGS.nakedSingle,
  RUNGS.cageByCandidates,
  RUNGS.ruleCandidates,
];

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

/** Singles, cages and conditions can be taken in any order, so those rated `limit` or less need not be found one by one. */
function takeRoutineSteps(board: CandidateGrid, limit: number): void {
  const { cages, conditions } = board.shape;
  do fillSingles(board, limit);
  while (
    (cages.length > 0 && trimCages(board, limit)) ||
    (conditions.length > 0 && trimConditions(board, limit))
  );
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

/** As `hardestRating`, on a board that it leaves where it stopped. */
export function rateBoard(board: CandidateGrid, solution: Grid, ceiling: number): number {
  let rating = 0;
  for (const singles of [LAST_VALUE, SINGLE_IN_BOX, SINGLE_IN_LINE]) {
    if (board.blanks === 0) break;
    rating = singles;
    takeRoutineSteps(board, rating);
  }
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
