// A fish that would hold but for a few candidates, its fins. A cell that the fish would clear, and that also sees
// every fin, loses the digit either way. It is "sashimi" when the fish is incomplete without its fins.

import type { CandidateGrid } from "../board";
import { bitOf, findCombination, indexesOf, sizeOf } from "../masks";
import type { OnStep } from "../rung";
import { makeStep, type Step } from "../step";
import type { SetKind } from "../subsets";

export function listFinnedFish(board: CandidateGrid, kind: SetKind, visit: OnStep): void {
  const { size, cells, rowOf, columnOf } = board.geometry;
  for (const [firstBase, firstCover] of [
    [0, size],
    [size, 0],
  ]) {
    const [baseOf, coverOf] = firstBase === 0 ? [rowOf, columnOf] : [columnOf, rowOf];
    for (let digit = 1; digit <= size; digit++) {
      const holders = cells.filter((cell) => board.has(cell, digit));
      const met = new Set<string>();
      // Were the victim true, the bases would be left with one cover too few.
      for (const victim of holders) {
        const unseen = new Uint16Array(size);
        for (const cell of holders) {
          if (baseOf[cell] !== baseOf[victim] && !board.geometry.sees(victim, cell))
            unseen[baseOf[cell]] |= 1 << coverOf[cell];
        }
        findCombination(unseen, kind.size, kind.size - 1, (lines, others) => {
          const crossings = others | (1 << coverOf[victim]);
          if (met.has(`${lines} ${crossings}`)) return;
          met.add(`${lines} ${crossings}`);
          const bases = indexesOf(lines).map((line) => firstBase + line);
          const step = finnedFish(board, kind, digit, bases, crossings, firstCover);
          if (step) visit(step);
        });
      }
    }
  }
}

function finnedFish(
  board: CandidateGrid,
  kind: SetKind,
  digit: number,
  bases: number[],
  crossings: number,
  firstCover: number,
): Step | undefined {
  const { geometry } = board;
  const places = bases.map((base) => board.placesOf(base, digit));
  const reach = places.reduce((all, each) => all | each);
  // It takes a fin, a candidate in every cover, and no base that is a single.
  if (reach === crossings || (crossings & ~reach) !== 0 || places.some((each) => sizeOf(each) < 2))
    return undefined;
  const covers = indexesOf(crossings).map((line) => firstCover + line);
  const body = bases.flatMap((base, at) => geometry.cellsAt(base, places[at] & crossings));
  const fins = bases.flatMap((base, at) => geometry.cellsAt(base, places[at] & ~crossings));
  const isIn = (units: number[], cell: number): boolean => units.some((unit) => geometry.isIn(unit, cell));
  return makeStep({
    technique: kind.technique,
    rating: kind.rating,
    eliminations: board
      .marksSeeing(fins, digit)
      .filter(({ cell }) => isIn(covers, cell) && !isIn(bases, cell)),
    focus: { units: bases, digit },
    units: [...bases, ...covers],
    cells: [...body, ...fins],
    candidates: board.marksIn([...body, ...fins], bitOf(digit)),
    groups: [body, fins].map((group) => board.marksIn(group, bitOf(digit))),
    proof: {
      kind: "finned-fish",
      digit,
      bases,
      covers,
      fins,
      sashimi: places.some((each) => sizeOf(each & crossings) < 2),
    },
  });
}
