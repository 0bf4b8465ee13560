// Steps that can be taken in any order, so that a rating which has reached theirs need not find and explain each one.
// A first rating is over before this code is compiled, so its inner loops make few calls.

import type { CandidateGrid } from "../board";
import type { Rung } from "../rung";
import { RUNGS } from "../rungs";
import { trimConditions } from "../variants/conditions";
import { trimCages, trimInnies } from "./cages";
import { fillSingles, trimIntersections } from "./units";

/** The rungs for which `takeRoutineSteps` leaves nothing, once its limit has reached them. */
export const ROUTINE: readonly Rung[] = [
  RUNGS.cageBySum,
  RUNGS.nakedSingle,
  RUNGS.cageByCandidates,
  RUNGS.ruleCandidates,
  RUNGS.pointing,
  RUNGS.claiming,
];

/** Takes those that are rated `limit` or less. */
export function takeRoutineSteps(board: CandidateGrid, limit: number): void {
  const { cages, conditions } = board.shape;
  do fillSingles(board, limit);
  while (
    board.blanks > 0 &&
    ((cages.length > 0 && limit >= RUNGS.cageRemainder.from && trimCages(board, limit)) ||
      (conditions.length > 0 && trimConditions(board, limit)) ||
      (limit >= RUNGS.pointing.from && trimIntersections(board, limit)) ||
      (cages.length > 0 && limit >= RUNGS.fewInnies.from && trimInnies(board)))
  );
}
