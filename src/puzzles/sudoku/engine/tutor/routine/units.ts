// The routine steps within units: singles, pointing and claiming. Those that trim say whether they did anything.

import type { CandidateGrid } from "../board";
import { CLAIMING } from "../intersections";
import { lowestDigit, lowestIndex, sizeOf } from "../masks";
import { LAST_VALUE, NAKED_SINGLE, SINGLE_IN_BOX, SINGLE_IN_LINE } from "../singles";

/** Places every single rated `limit` or less, and those that follow. */
export function fillSingles(board: CandidateGrid, limit: number): void {
  const { candidates, places, missing, geometry } = board;
  const { units, unitCells, firstBox, firstDiagonal } = geometry;
  for (let before = -1; board.blanks !== before && board.blanks > 0;) {
    before = board.blanks;
    for (let unit = 0; unit < units.length; unit++) {
      let rest = missing[unit];
      const isBox = unit >= firstBox && unit < firstDiagonal;
      if (((rest & (rest - 1)) === 0 ? LAST_VALUE : isBox ? SINGLE_IN_BOX : SINGLE_IN_LINE) > limit) continue;
      for (; rest !== 0; rest &= rest - 1) {
        const digit = 32 - Math.clz32(rest & -rest);
        const where = places[16 * unit + digit - 1];
        if ((where & (where - 1)) === 0 && where !== 0)
          board.place(unitCells[16 * unit + lowestIndex(where)], digit);
      }
    }
    if (limit < NAKED_SINGLE) continue;
    for (let cell = 0; cell < candidates.length; cell++) {
      const digits = candidates[cell];
      if (digits !== 0 && (digits & (digits - 1)) === 0) board.place(cell, lowestDigit(digits));
    }
  }
}

export function trimIntersections(board: CandidateGrid, limit: number): boolean {
  const { places, missing, geometry } = board;
  const bases = limit >= CLAIMING ? geometry.boxesThenLines : geometry.boxes;
  let changed = false;
  for (let at = 0; at < bases.length; at++) {
    const first = 16 * bases[at];
    for (let rest = missing[bases[at]]; rest !== 0; rest &= rest - 1) {
      const digit = 32 - Math.clz32(rest & -rest);
      const where = places[first + digit - 1];
      if (
        sizeOf(where) <= geometry.widestOverlap &&
        trimAround(board, digit, geometry.unitCells, first, where)
      )
        changed = true;
    }
  }
  return changed;
}

/**
 * One of some cells must hold a digit, so it leaves the rest of each unit that has all its places among them.
 * They are a bit for each of `list` from `first` on.
 */
export function trimAround(
  board: CandidateGrid,
  digit: number,
  list: Uint8Array,
  first: number,
  among: number,
): boolean {
  const { candidates, places, geometry } = board;
  let lines = -1;
  let areas = -1;
  let count = 0;
  let holder = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    const cell = list[first + 31 - Math.clz32(rest & -rest)];
    if (((candidates[cell] >> (digit - 1)) & 1) === 0) continue;
    lines &= geometry.lineMask[cell];
    areas &= geometry.areaMask[cell];
    holder = cell;
    count++;
  }
  let changed = false;
  const units = geometry.unitsOf[holder];
  for (let at = 0; at < units.length && count > 1; at++) {
    const unit = units[at];
    const hasAll = (unit < geometry.firstBox ? lines >> unit : areas >> (unit - geometry.firstBox)) & 1;
    if (!hasAll || sizeOf(places[16 * unit + digit - 1]) === count) continue;
    for (let others = places[16 * unit + digit - 1]; others !== 0; others &= others - 1) {
      const other = geometry.unitCells[16 * unit + lowestIndex(others)];
      const position = list.indexOf(other, first) - first;
      if (position < 0 || position > 15 || ((among >> position) & 1) === 0) board.eliminate(other, digit);
    }
    changed = true;
  }
  return changed;
}
