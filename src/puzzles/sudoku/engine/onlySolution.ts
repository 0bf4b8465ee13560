import { PuzzleError } from "../../../common/errors";
import type { Puzzle } from "./puzzle";
import { solve } from "./solve";

/** Pencil marks are not printed, so a puzzle must stand without them. */
export function onlySolution(puzzle: Puzzle): Uint8Array {
  const { status, solution } = solve({ ...puzzle, candidates: undefined });
  if (status === "unique") return solution as Uint8Array;
  throw status === "none"
    ? new PuzzleError("no-solution", "It has no solution")
    : new PuzzleError("multiple-solutions", "It has several solutions");
}
