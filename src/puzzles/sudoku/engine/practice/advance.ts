import type { Grid } from "../grid";
import type { Puzzle } from "../puzzle";
import type { CandidateGrid } from "../tutor/board";
import { candidateGridOf, climb, type Ladder, RATING_LADDER } from "../tutor/ladder";
import { HINT_LADDER } from "../tutor/players/hintLadder";
import type { Technique } from "../tutor/step";

/** Hints find the same results as alternating chains, so only the order of the ratings ever needs these. */
const RATING_ONLY: readonly Technique[] = ["forcing-chain", "nice-loop", "xy-cycle"];

/** The rungs up to the last that knows the technique. */
export function ladderUpTo(technique: Technique): Ladder {
  const whole = RATING_ONLY.includes(technique) ? RATING_LADDER : HINT_LADDER;
  return (shape) => {
    const rungs = whole(shape);
    return rungs.slice(
      0,
      rungs.map(({ techniques }) => techniques.includes(technique)).lastIndexOf(true) + 1,
    );
  };
}

/** The first position of a puzzle where the technique is the easiest step, if it has one. */
export function advanceTo(
  technique: Technique,
  puzzle: Grid | Puzzle,
  solution: Grid,
): CandidateGrid | undefined {
  const board = candidateGridOf(puzzle);
  const rungs = ladderUpTo(technique)(board.shape);
  while (board.blanks > 0) {
    const step = climb(() => rungs, board, solution);
    if (!step) return undefined;
    if (step.technique === technique) return board;
    board.apply(step);
  }
  return undefined;
}
