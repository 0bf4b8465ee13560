// The bivalue universal grave: if every blank had two candidates, and every candidate two places in each
// of its units, any solution could be turned into a second by taking the other candidate everywhere.

import { type CandidateGrid, togglePlaces } from "./board";
import { type Escaped, escapesBy, type Exit, extentOf } from "./escapes";
import { bitOf, sizeOf } from "./masks";
import type { OnStep } from "./rung";
import { type Escape, makeStep, type Step } from "./step";

export function findBug(board: CandidateGrid): Step | undefined {
  const exits = findExits(board);
  if (!exits) return undefined;
  const [escaped] = escapesBy(board, exits).sort((a, b) => ratingOf(a.escape) - ratingOf(b.escape));
  return escaped && toStep(board, exits, escaped);
}

/** Players know a single extra candidate both as a placement and as the elimination of the other two. */
export function listBugs(board: CandidateGrid, visit: OnStep): void {
  const exits = findExits(board);
  if (!exits) return;
  for (const escaped of escapesBy(board, exits, true)) {
    visit({ ...toStep(board, exits, escaped), eliminations: escaped.eliminations });
  }
}

function toStep(board: CandidateGrid, exits: Exit[], { escape, eliminations }: Escaped): Step {
  const { units, partners } = extentOf(escape);
  const cells = exits.map(({ cell }) => cell);
  const extras = exits.flatMap((exit) => board.marksIn([exit.cell], exit.extras));
  const places = extras.length === 1;
  return makeStep({
    technique: "bug",
    rating: ratingOf(escape),
    placements: places ? extras : [],
    eliminations: places ? [] : eliminations,
    focus: { units: board.geometry.boxesOf(cells) },
    units,
    cells,
    candidates: [...extras, ...board.marksIn(partners)],
    proof: { kind: "bug", extras, escape },
  });
}

function ratingOf(escape: Escape): number {
  if (escape.type === 1) return 5.6;
  return escape.type === 3 ? 5.7 + escape.partners.length / 10 : 5.7;
}

/** The candidates without which the board would be a grave, if it is that close to one. */
function findExits(board: CandidateGrid): Exit[] | undefined {
  const extras = new Map<number, number>();
  for (let unit = 0; unit < board.geometry.units.length; unit++) {
    for (let digit = 1; digit <= board.geometry.size; digit++) {
      if (sizeOf(board.placesOf(unit, digit)) <= 2) continue;
      const crowded = board.cellsFor(unit, digit).filter((cell) => !board.isBivalue(cell));
      if (crowded.length === 0) return undefined;
      // Where several cells could be the odd one out, another unit may tell which.
      if (crowded.length === 1) extras.set(crowded[0], (extras.get(crowded[0]) ?? 0) | bitOf(digit));
    }
  }
  const isPairOrNothing = (mask: number): boolean => mask === 0 || sizeOf(mask) === 2;
  const isGraveCell = (cell: number): boolean =>
    board.digits[cell] !== 0 || sizeOf(board.candidates[cell] & ~(extras.get(cell) ?? 0)) === 2;
  if (extras.size === 0 || !board.geometry.cells.every(isGraveCell)) return undefined;

  const places = board.places.slice();
  for (const [cell, mask] of extras) togglePlaces(board.geometry, places, cell, mask);
  if (!places.every(isPairOrNothing)) return undefined;
  return [...extras].map(([cell, mask]) => ({ cell, extras: mask })).sort((a, b) => a.cell - b.cell);
}
