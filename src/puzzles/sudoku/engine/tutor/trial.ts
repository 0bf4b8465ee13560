import type { CandidateGrid } from "./board";
import { digitsOf, sizeOf } from "./masks";
import { makeStep, type Step } from "./step";

/** Above any chain that the tutor finds. It means "beyond these techniques", and measures nothing finer. */
export const TRIAL = 12.0;

/** The last resort: takes a digit from the solution, in a cell with few candidates where it clears many. */
export function trial(board: CandidateGrid, solution: Uint8Array): Step {
  const { cells, peers, boxOf } = board.geometry;
  const cost = (cell: number): number =>
    sizeOf(board.candidates[cell]) * cells.length -
    peers[cell].filter((peer) => board.has(peer, solution[cell])).length;
  const cell = cells
    .filter((each) => board.digits[each] === 0)
    .reduce((best, each) => (cost(each) < cost(best) ? each : best));
  return makeStep({
    technique: "trial",
    rating: TRIAL,
    placements: [{ cell, digit: solution[cell] }],
    focus: { units: [boxOf[cell]] },
    cells: [cell],
    candidates: board.marksIn([cell]),
    proof: { kind: "trial", digits: digitsOf(board.candidates[cell]) },
  });
}
