// The ways in which some blank cells can make a sum.

import type { Cage } from "../../puzzle";
import { unitTotal } from "../../units";
import type { CandidateGrid } from "../board";
import { keptFor } from "../geometry";
import { bitOf, lowestDigit } from "../masks";

export interface CageFillings {
  /** The cage's blanks, their candidates when it was worked out, and what they must add up to. */
  cells: number[];
  candidates: number[];
  left: number;
  /** The sets of digits that the blanks can take between them. */
  combinations: number[];
  /** For each blank, the digits that it takes in some filling. */
  usable: number[];
}

const highestDigit = (mask: number): number => 32 - Math.clz32(mask);

export function leftIn({ digits }: CandidateGrid, { sum, cells }: Cage): number {
  let left = sum;
  for (let at = 0; at < cells.length; at++) left -= digits[cells[at]];
  return left;
}

/** Every set of `count` of `digits` that adds up to `sum`. */
export function combinationsOf(
  digits: number,
  count: number,
  sum: number,
  chosen = 0,
  found: number[] = [],
): number[] {
  if (count === 1) {
    if (sum >= 1 && sum <= 16 && (digits & bitOf(sum)) !== 0) found.push(chosen | bitOf(sum));
    return found;
  }
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    if (count * digit + unitTotal(count - 1) > sum) break;
    combinationsOf(rest & (rest - 1), count - 1, sum - digit, chosen | bitOf(digit), found);
  }
  return found;
}

// The digits used so far say which blank is next and what is left, so each set of them is followed only once.
// `visits` holds the number of the search that last met the set, negated if it led nowhere.
const visits = new Int32Array(1 << 16);
let searches = 0;

/** With `required`, only the fillings that hold all those digits count. */
export function fillCage(board: CandidateGrid, cage: Cage, required = 0): CageFillings {
  const fillings: CageFillings = { cells: [], candidates: [], left: cage.sum, combinations: [], usable: [] };
  const { cells, candidates, usable } = fillings;
  for (let at = 0; at < cage.cells.length; at++) {
    const cell = cage.cells[at];
    fillings.left -= board.digits[cell];
    if (board.digits[cell] !== 0) continue;
    cells.push(cell);
    candidates.push(board.candidates[cell]);
    usable.push(0);
  }
  searches = (searches % 0x3fffffff) + 1;
  if (cells.length > 0) fill(fillings, required, 0, 0, fillings.left);
  return fillings;
}

function fill(fillings: CageFillings, required: number, at: number, used: number, left: number): boolean {
  if (visits[used] === searches) return true;
  if (visits[used] === -searches) return false;
  const { candidates, usable, combinations } = fillings;
  const later = candidates.length - at - 1;
  const least = (later * (later + 1)) >> 1;
  let fits = 0;
  for (let rest = candidates[at] & ~used; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const after = left - 32 + Math.clz32(bit);
    if (after < least) break;
    if (after > 16 * later) continue;
    if (later > 1) {
      if (fill(fillings, required, at + 1, used | bit, after)) fits |= bit;
      continue;
    }
    // The last blank, if there is one more, must take what is left.
    const last = later === 0 ? 0 : candidates[at + 1] & ~(used | bit) & (1 << (after - 1));
    const all = used | bit | last;
    if ((later > 0 && last === 0) || (required & ~all) !== 0) continue;
    fits |= bit;
    usable[at + later] |= last;
    if (!combinations.includes(all)) combinations.push(all);
  }
  usable[at] |= fits;
  visits[used] = fits !== 0 ? searches : -searches;
  return fits !== 0;
}

const knownFillings = keptFor<CandidateGrid, (CageFillings | undefined)[]>(({ shape }) =>
  shape.cages.map(() => undefined),
);

/** The fillings of the board's cage of this index, worked out again only when its candidates have changed. */
export function fillingsOf(board: CandidateGrid, index: number): CageFillings {
  const known = knownFillings(board);
  const fillings = known[index];
  return fillings && isUpToDate(board, fillings)
    ? fillings
    : (known[index] = fillCage(board, board.shape.cages[index]));
}

function isUpToDate(board: CandidateGrid, { cells, candidates }: CageFillings): boolean {
  for (let at = 0; at < cells.length; at++) if (board.candidates[cells[at]] !== candidates[at]) return false;
  return true;
}

/**
 * For each of a few blanks, the digits that it can take when the first `added` of them, less the others, come to
 * `total`. Unlike those of a cage, two may be alike if they do not see each other.
 */
export function usableInSum(board: CandidateGrid, cells: number[], added: number, total: number): number[] {
  const { candidates, geometry } = board;
  const count = cells.length;
  // The least and the most that the cells from each one on can contribute.
  const least = new Array<number>(count + 1).fill(0);
  const most = least.slice();
  for (let at = count - 1; at >= 0; at--) {
    const [low, high] = [lowestDigit(candidates[cells[at]]), highestDigit(candidates[cells[at]])];
    least[at] = least[at + 1] + (at < added ? low : -high);
    most[at] = most[at + 1] + (at < added ? high : -low);
  }
  const usable = cells.map(() => 0);
  const chosen = usable.slice();
  const allowed = cells.map((cell) => candidates[cell]);
  const complete = (at: number, left: number): boolean => {
    if (left < least[at] || left > most[at]) return false;
    if (at === count) return true;
    let options = allowed[at];
    for (let before = 0; before < at; before++) {
      if (geometry.sees(cells[before], cells[at])) options &= ~chosen[before];
    }
    for (; options !== 0; options &= options - 1) {
      chosen[at] = options & -options;
      if (complete(at + 1, at < added ? left - lowestDigit(options) : left + lowestDigit(options)))
        return true;
    }
    return false;
  };
  // One filling vouches for a digit in every cell, so few need a search of their own.
  cells.forEach((cell, at) => {
    for (let rest = candidates[cell] & ~usable[at]; rest !== 0; rest &= rest - 1) {
      allowed[at] = rest & -rest;
      if (complete(0, total)) for (let each = 0; each < count; each++) usable[each] |= chosen[each];
    }
    allowed[at] = usable[at];
  });
  return usable;
}
