// A deadly pattern is a set of candidates that could be filled in two ways, which a puzzle with one solution
// cannot allow. So one of the extra candidates in its cells is true, and that can be used in four ways.
// This holds whatever correct entries the grid has gained, since it speaks only of cells that are still blank.

import type { CandidateGrid } from "./board";
import { bitOf, digitsOf, findCombination, isSingle, lowestDigit, sizeOf } from "./masks";
import type { Escape, Mark } from "./step";

/** A cell of the pattern that has extra candidates. */
export interface Exit {
  cell: number;
  extras: number;
}

export interface Escaped {
  escape: Escape;
  eliminations: Mark[];
}

/** Everything that follows from one of the exits being taken, simplest first. Of a unit's naked sets it takes only the smallest, unless asked for `everySet`. */
export function escapesBy(board: CandidateGrid, exits: Exit[], everySet = false): Escaped[] {
  const cells = exits.map(({ cell }) => cell);
  const extras = exits.reduce((all, exit) => all | exit.extras, 0);
  if (cells.length === 1) {
    return [{ escape: { type: 1, cell: cells[0] }, eliminations: board.marksIn(cells, ~extras) }];
  }
  const found: Escaped[] = [];
  if (isSingle(extras)) {
    const digit = lowestDigit(extras);
    found.push({ escape: { type: 2, digit, cells }, eliminations: board.marksSeeing(cells, digit) });
  }
  for (const unit of board.geometry.sharedUnits(cells)) {
    if (cells.length === 2) found.push(...byConfinedDigit(board, unit, exits));
    if (!isSingle(extras)) found.push(...byNakedSet(board, unit, cells, extras, everySet));
  }
  return found.filter(({ eliminations }) => eliminations.length > 0);
}

/** One of two exits holds a digit that has no other place in their unit, so the other holds an extra. */
function byConfinedDigit(board: CandidateGrid, unit: number, exits: Exit[]): Escaped[] {
  const cells = exits.map(({ cell }) => cell);
  const [one, other] = exits.map(({ cell, extras }) => board.candidates[cell] & ~extras);
  return digitsOf(one & other)
    .filter((digit) => sizeOf(board.placesOf(unit, digit)) === 2)
    .map((digit) => ({
      escape: { type: 4, unit, cells, digit },
      eliminations: exits.flatMap(({ cell, extras }) => board.marksIn([cell], ~extras & ~bitOf(digit))),
    }));
}

/** The extras act as one cell, which makes a naked set with others of the unit. */
function byNakedSet(
  board: CandidateGrid,
  unit: number,
  cells: number[],
  extras: number,
  everySet: boolean,
): Escaped[] {
  const found: Escaped[] = [];
  const others = board.geometry.units[unit].filter(
    (cell) => board.digits[cell] === 0 && !cells.includes(cell),
  );
  const masks = board.geometry.units[unit].map((cell) =>
    others.includes(cell) ? board.candidates[cell] | extras : 0,
  );
  for (let size = sizeOf(extras); size <= others.length && (everySet || found.length === 0); size++) {
    findCombination(masks, size - 1, size, (positions, digits) => {
      const partners = board.geometry.cellsAt(unit, positions);
      const eliminations = board.marksIn(
        others.filter((cell) => !partners.includes(cell)),
        digits,
      );
      if (eliminations.length === 0) return undefined;
      const escape: Escape = {
        type: 3,
        unit,
        cells,
        extras: digitsOf(extras),
        partners,
        digits: digitsOf(digits),
      };
      found.push({ escape, eliminations });
      return everySet ? undefined : found;
    });
  }
  return found;
}

/** The units and further cells that an escape brings into the picture. */
export function extentOf(escape: Escape): { units: number[]; partners: number[] } {
  if (escape.type === 6) return { units: escape.units, partners: [] };
  if (escape.type !== 3) return { units: "unit" in escape ? [escape.unit] : [], partners: [] };
  const { unit, alsoIn, partners } = escape;
  return { units: alsoIn === undefined ? [unit] : [unit, alsoIn], partners };
}
