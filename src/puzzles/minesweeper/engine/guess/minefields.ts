// Lists the minefields of a position that has few.
import { neighboursOf } from "../board";
import type { Budget } from "../count/budget";
import type { VisibleBoard } from "../position";

export const MINED = 9;
const STEPS_FOR_CELL = 8;

/**
 * For each unknown cell, what it shows in each minefield: how many of the unknown cells round it are mines, or `MINED`.
 * The search is quickest when cells that share a clue are close together in `unknown`.
 */
export function listMinefields(position: VisibleBoard, minefields: number, budget: Budget): Uint8Array[] {
  const { unknown, clues } = position;
  const places = new Map(unknown.map((cell, place) => [cell, place]));
  const neighbours = neighboursOf(position);
  const around = unknown.map((cell) => neighbours[cell].flatMap((other) => places.get(other) ?? []));
  const cluesAt = unknown.map((cell) =>
    clues.flatMap((clue, index) => (clue.cells.includes(cell) ? index : [])),
  );
  const need = clues.map((clue) => clue.need);
  const room = clues.map((clue) => clue.cells.length);
  const counts = new Uint8Array(unknown.length);
  const mined = new Uint8Array(unknown.length);
  const shown = unknown.map(() => new Uint8Array(minefields));
  let found = 0;

  function fill(place: number, mines: number): void {
    if (mines < 0 || mines > unknown.length - place) return;
    if (place === unknown.length) {
      for (let cell = 0; cell < place; cell++) shown[cell][found] = mined[cell] ? MINED : counts[cell];
      found++;
      return;
    }
    budget.spend(STEPS_FOR_CELL);
    let canBeSafe = true;
    let canBeMined = true;
    for (const clue of cluesAt[place]) {
      if (need[clue] === room[clue]) canBeSafe = false;
      if (need[clue] === 0) canBeMined = false;
      room[clue]--;
    }
    if (canBeSafe) fill(place + 1, mines);
    if (canBeMined) {
      setMine(place, 1);
      fill(place + 1, mines - 1);
      setMine(place, -1);
    }
    for (const clue of cluesAt[place]) room[clue]++;
  }

  function setMine(place: number, change: 1 | -1): void {
    mined[place] += change;
    for (const clue of cluesAt[place]) need[clue] -= change;
    for (const other of around[place]) counts[other] += change;
  }

  fill(0, position.mines);
  return shown;
}
