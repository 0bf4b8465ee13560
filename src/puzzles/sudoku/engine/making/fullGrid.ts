import type { Random } from "../../../../common/random";
import { searchFor } from "../general";
import type { Kind } from "../kinds";
import type { Puzzle } from "../puzzle";
import { countBits } from "../solver/bits";
import { blockRegions, inReadingOrder, isIrregular, tradeCells } from "./regions";

/** A puzzle whose givens can be changed. */
export type Draft = Puzzle & { givens: number[] };

/** A random solution, with the regions and diagonals that it obeys. */
export function fullGrid({ size, jigsaw, diagonals }: Required<Kind>, random: Random): Draft {
  const cellCount = size * size;
  const prefer = (_: number, digits: number): number => {
    let rest = digits;
    for (let skipped = random.below(countBits(digits)); skipped > 0; skipped--) rest &= rest - 1;
    return rest & -rest;
  };
  const givens = new Uint8Array(cellCount);
  const solution = new Uint8Array(cellCount);
  for (;;) {
    const regions = jigsaw ? blockRegions(size, random) : undefined;
    if (regions) {
      tradeCells(regions, 8 * cellCount, random);
      if (!isIrregular(regions)) continue;
    }
    // Some regions have no solution, and a search that goes badly is better begun again.
    const search = searchFor({ givens, regions, diagonals });
    if (search.count({ givens, limit: 1, budget: 3 * cellCount, solution, prefer }) !== 1) continue;
    return {
      givens: Array.from(solution),
      ...(regions && { regions: inReadingOrder(regions) }),
      ...(diagonals && { diagonals }),
    };
  }
}
