import { PuzzleError } from "../../../common/errors";
import type { Random } from "../../../common/random";
import { searchFor } from "./general";
import type { Grid } from "./grid";
import type { Puzzle } from "./puzzle";
import { GUESS_BUDGET } from "./solve";
import { countBits } from "./solver/bits";

/** For a search's `prefer`: one of the digits, each as likely as another. */
export const anyDigit =
  (random: Random) =>
  (_: number, digits: number): number => {
    let rest = digits;
    for (let skipped = random.below(countBits(digits)); skipped > 0; skipped--) rest &= rest - 1;
    return rest & -rest;
  };

/** One of the solutions of a valid puzzle, by chance, if it has any. */
export function randomSolution(puzzle: Puzzle, random: Random): Grid | undefined {
  const { givens } = puzzle;
  const solution = new Uint8Array(givens.length);
  const prefer = anyDigit(random);
  // A search that goes badly is better begun again.
  for (let budget = 4 * givens.length; budget <= GUESS_BUDGET; budget *= 2) {
    const count = searchFor(puzzle).count({ givens, limit: 1, budget, solution, prefer });
    if (count !== undefined) return count > 0 ? solution : undefined;
  }
  throw new PuzzleError("over-budget", "The search was stopped without a verdict", {
    details: { fault: "budget", guesses: GUESS_BUDGET },
  });
}
