// X-Wing, Swordfish and Jellyfish: n lines that confine a digit to n crossing lines.

import type { CandidateGrid } from "./board";
import { bitOf, findCombination, indexesOf, scratchMasks } from "./masks";
import type { Accept } from "./rung";
import { makeStep, type Step } from "./step";
import type { SetKind } from "./subsets";

const SCRATCH = scratchMasks();

export function findFish(board: CandidateGrid, kind: SetKind, accept: Accept): Step | undefined {
  const { size } = board.geometry;
  return findFishIn(board, kind, 0, size, accept) ?? findFishIn(board, kind, size, 0, accept);
}

function findFishIn(
  board: CandidateGrid,
  kind: SetKind,
  firstBase: number,
  firstCover: number,
  accept: Accept,
): Step | undefined {
  const { size, allDigits } = board.geometry;
  const masks = SCRATCH[size];
  for (let digit = 1; digit <= size; digit++) {
    let openLines = 0;
    for (let line = 0; line < size; line++) {
      masks[line] = board.placesOf(firstBase + line, digit);
      if (masks[line] !== 0) openLines++;
    }
    // With fewer, the other lines make a smaller fish that says the same.
    if (openLines < 2 * kind.size) continue;
    const step = findCombination(masks, kind.size, kind.size, (lines, crossings) => {
      const covers = indexesOf(crossings).map((line) => firstCover + line);
      if (covers.every((cover) => (board.placesOf(cover, digit) & ~lines) === 0)) return undefined;
      const bases = indexesOf(lines).map((line) => firstBase + line);
      const cells = bases.flatMap((base) => board.cellsFor(base, digit));
      const others = covers.flatMap((cover) => board.geometry.cellsAt(cover, allDigits & ~lines));
      const fish = makeStep({
        technique: kind.technique,
        rating: kind.rating,
        eliminations: board.marksIn(others, bitOf(digit)),
        focus: { units: bases, digit },
        units: [...bases, ...covers],
        cells,
        candidates: board.marksIn(cells, bitOf(digit)),
        proof: { kind: "fish", digit, bases, covers },
      });
      return accept(fish) ? fish : undefined;
    });
    if (step) return step;
  }
  return undefined;
}
