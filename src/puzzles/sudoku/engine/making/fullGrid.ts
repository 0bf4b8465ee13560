import type { Random } from "../../../../common/random";
import { searchFor } from "../general";
import { randomClassicSolution } from "../generate";
import { isClassic, type Kind } from "../kinds";
import type { Puzzle } from "../puzzle";
import type { Rule } from "../rules";
import { anyDigit } from "../randomSolution";
import { blockRegions, inReadingOrder, isIrregular, tradeCells } from "./regions";

/** A puzzle whose givens can be changed. */
export type Draft = Puzzle & { givens: number[] };

/** A random solution, with the regions and diagonals that it obeys. */
export function fullGrid(kind: Required<Kind>, random: Random): Draft {
  if (isClassic({ ...kind, killer: false })) return { givens: Array.from(randomClassicSolution(random)) };
  for (;;) {
    // Some regions have no solution, and a search that goes badly is better begun again.
    const found = tryFullGrid(kind, random, 3 * kind.size ** 2);
    if (typeof found === "object") return found;
  }
}

/** One search for a solution that obeys `rules` too. It may find that there is none, or be stopped at its budget. */
export function tryFullGrid(
  { size, jigsaw, diagonals }: Required<Kind>,
  random: Random,
  budget: number,
  rules: Rule[] = [],
): Draft | "none" | "stopped" {
  const cellCount = size * size;
  const prefer = anyDigit(random);
  const givens = new Uint8Array(cellCount);
  const solution = new Uint8Array(cellCount);
  let regions: number[] | undefined;
  while (jigsaw && !(regions && isIrregular(regions))) {
    regions = blockRegions(size, random);
    tradeCells(regions, 8 * cellCount, random);
  }
  const count = searchFor({ givens, regions, diagonals, rules }).count({
    givens,
    limit: 1,
    budget,
    solution,
    prefer,
  });
  if (count !== 1) return count === 0 ? "none" : "stopped";
  return {
    givens: Array.from(solution),
    ...(regions && { regions: inReadingOrder(regions) }),
    ...(diagonals && { diagonals }),
    ...(rules.length > 0 && { rules }),
  };
}
