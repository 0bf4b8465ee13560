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
  for (const cell of cells) left -= digits[cell];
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
  const cells = board.blanksAmong(cage.cells);
  const candidates = cells.map((cell) => board.candidates[cell]);
  const fillings: CageFillings = {
    cells,
    candidates,
    left: leftIn(board, cage),
    combinations: [],
    usable: cells.map(() => 0),
  };
  searches = (searches % 0x3fffffff) + 1;
  if (cells.length > 0) fill(fillings, required, 0, 0, fillings.left);
  return fillings;
}

function fill(fillings: CageFillings, required: number, at: number, used: number, left: number): boolean {
  if (Math.abs(visits[used]) === searches) return visits[used] > 0;
  const { candidates, usable } = fillings;
  let fits = false;
  if (at === candidates.length) {
    fits = (required & ~used) === 0;
    if (fits) fillings.combinations.push(used);
  } else {
    const later = candidates.length - at - 1;
    for (let rest = candidates[at] & ~used; rest !== 0; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      if (left - digit < unitTotal(later)) break;
      if (left - digit > 16 * later || !fill(fillings, required, at + 1, used | bitOf(digit), left - digit))
        continue;
      usable[at] |= bitOf(digit);
      fits = true;
    }
  }
  visits[used] = fits ? searches : -searches;
  return fits;
}

const knownFillings = keptFor<CandidateGrid, (CageFillings | undefined)[]>(() => []);

/** The fillings of the board's cage of this index, worked out again only when its candidates have changed. */
export function fillingsOf(board: CandidateGrid, index: number): CageFillings {
  const known = knownFillings(board);
  const fillings = known[index];
  if (fillings?.cells.every((cell, at) => board.candidates[cell] === fillings.candidates[at]))
    return fillings;
  return (known[index] = fillCage(board, board.shape.cages[index]));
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
