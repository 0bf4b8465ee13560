// The routine steps among cages. Each function says whether it did anything.

import { createFit } from "../../general/fit";
import type { Cage } from "../../puzzle";
import { unitTotal } from "../../units";
import type { CandidateGrid } from "../board";
import { keptFor } from "../geometry";
import { lowestDigit } from "../masks";
import { CAGE_BY_CANDIDATES, CAGE_BY_SUM, CAGE_DIGIT, digitsBySum } from "../variants/cages";
import { fillCage, leftIn } from "../variants/fillings";
import { trimAround } from "./units";

// The cells in hand, their candidates, and which of those they can keep.
const cells = new Uint8Array(16);
const masks = new Int32Array(16);
const usable = new Int32Array(16);
const fit = /* @__PURE__ */ createFit(masks, usable);

/** For each cage as it was last trimmed, a number that falls when it loses a candidate or the limit reaches further. */
const lastTrimmed = keptFor((board: CandidateGrid) => new Int32Array(board.shape.cages.length));

/** Takes each cage's remainder, combinations and certain digits, as far as `limit` reaches. */
export function trimCages(board: CandidateGrid, limit: number): boolean {
  const { digits, candidates, shape } = board;
  const last = lastTrimmed(board);
  const reach = limit >= CAGE_DIGIT ? 3 : limit >= CAGE_BY_CANDIDATES ? 2 : limit >= CAGE_BY_SUM ? 1 : 0;
  let changed = false;
  for (let index = 0; index < shape.cages.length; index++) {
    const cage = shape.cages[index];
    let left = cage.sum;
    let count = 0;
    let total = -reach;
    for (let at = 0; at < cage.cells.length; at++) {
      const cell = cage.cells[at];
      left -= digits[cell];
      if (digits[cell] !== 0) continue;
      cells[count] = cell;
      total += 4 * (masks[count++] = candidates[cell]);
    }
    if (cage.sum === 0 || count === 0 || total === last[index]) continue;
    last[index] = total;
    if (count === 1) board.place(cells[0], left);
    if (count === 1 || (reach > 0 && trimCage(board, cage, count, left, limit))) changed = true;
  }
  return changed;
}

/** Its `count` blanks are the cells in hand, and must make `left`. */
function trimCage(board: CandidateGrid, cage: Cage, count: number, left: number, limit: number): boolean {
  let certain = 0;
  if (limit < CAGE_BY_CANDIDATES) usable.fill(digitsBySum(board, cage));
  else if (count <= 4) certain = fit(count, left);
  else {
    const fillings = fillCage(board, cage);
    usable.set(fillings.usable);
    certain = fillings.combinations.reduce((all, digits) => all & digits, -1);
  }
  let changed = keepUsable(board, count);
  for (let rest = limit < CAGE_DIGIT ? 0 : certain & board.geometry.allDigits; rest !== 0; rest &= rest - 1) {
    if (trimAround(board, lowestDigit(rest), cells, 0, (1 << count) - 1)) changed = true;
  }
  return changed;
}

/** The rule of 45 in each unit that has up to three innies. Outies are left to the rung. */
export function trimInnies(board: CandidateGrid): boolean {
  let changed = false;
  for (let unit = 0; unit < board.shape.units.length && !changed; unit++) changed = trimInniesOf(board, unit);
  return changed;
}

function trimInniesOf(board: CandidateGrid, unit: number): boolean {
  const { digits, candidates, geometry, shape } = board;
  let count = 0;
  let blanks = 0;
  let left = unitTotal(shape.size);
  for (let position = 0; position < shape.size; position++) {
    const cell = geometry.unitCells[16 * unit + position];
    left -= digits[cell];
    if (digits[cell] !== 0) continue;
    blanks++;
    const cage = shape.cageOf[cell] < 0 ? undefined : shape.cages[shape.cageOf[cell]];
    let isWithin = cage !== undefined && cage.sum > 0;
    let firstBlank = -1;
    for (let at = 0; cage && isWithin && at < cage.cells.length; at++) {
      if (digits[cage.cells[at]] !== 0) continue;
      isWithin = geometry.isIn(unit, cage.cells[at]);
      if (firstBlank < 0) firstBlank = cage.cells[at];
    }
    if (!isWithin) masks[count] = candidates[(cells[count++] = cell)];
    else if (cage && cell === firstBlank) left -= leftIn(board, cage);
  }
  if (count === 0 || count > 3 || count === blanks) return false;
  if (count === 1) usable[0] = 1 << (left - 1);
  else fit(count, left);
  return keepUsable(board, count);
}

function keepUsable(board: CandidateGrid, count: number): boolean {
  let changed = false;
  for (let at = 0; at < count; at++) {
    if ((masks[at] & ~usable[at]) === 0) continue;
    board.confine(cells[at], usable[at]);
    changed = true;
  }
  return changed;
}
