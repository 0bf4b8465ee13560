// Pairs, triples and quads: n cells of a unit and n digits that take each other up.

import type { CandidateGrid } from "./board";
import { digitsOf, findCombination, isSingle, lowestDigit, scratchMasks, sizeOf } from "./masks";
import type { Accept } from "./rung";
import { makeStep, type Step, type Technique } from "./step";

export interface SetKind {
  technique: Technique;
  rating: number;
  size: number;
}

const SCRATCH = scratchMasks();

export function findNakedSet(
  board: CandidateGrid,
  { technique, rating, size }: SetKind,
  accept: Accept,
): Step | undefined {
  const { geometry } = board;
  const masks = SCRATCH[geometry.size];
  for (const unit of geometry.boxesThenLines) {
    // With fewer blanks, the other cells make a smaller hidden set that says the same.
    if (sizeOf(board.missing[unit]) < 2 * size) continue;
    for (let position = 0; position < masks.length; position++)
      masks[position] = board.candidates[geometry.units[unit][position]];
    const step = findCombination(masks, size, size, (positions, digits) => {
      if (placesOfAny(board, unit, digits) === positions) return undefined;
      const cells = board.geometry.cellsAt(unit, positions);
      const set = makeStep({
        technique,
        rating,
        eliminations: board.marksIn(board.geometry.cellsAt(unit, geometry.allDigits & ~positions), digits),
        focus: { units: [unit] },
        units: [unit],
        cells,
        candidates: board.marksIn(cells),
        proof: { kind: "naked-set", unit, digits: digitsOf(digits) },
      });
      return accept(set) ? set : undefined;
    });
    if (step) return step;
  }
  return undefined;
}

function placesOfAny(board: CandidateGrid, unit: number, digits: number): number {
  let places = 0;
  for (let rest = digits; rest !== 0; rest &= rest - 1) places |= board.placesOf(unit, lowestDigit(rest));
  return places;
}

export function findHiddenSet(board: CandidateGrid, kind: SetKind, accept: Accept): Step | undefined {
  return searchHidden(board, kind.size, 2 * kind.size + 1, (unit, digits, positions) => {
    const eliminations = board.marksIn(board.geometry.cellsAt(unit, positions), ~digits);
    const step = eliminations.length > 0 && hiddenSet(board, kind, unit, digits, positions, { eliminations });
    return step && accept(step) ? step : undefined;
  });
}

/** A hidden set that leaves another digit of its unit with one place. */
export function findDirectHiddenSet(board: CandidateGrid, kind: SetKind, accept: Accept): Step | undefined {
  return searchHidden(board, kind.size, kind.size + 1, (unit, digits, positions) => {
    for (let others = board.missing[unit] & ~digits; others !== 0; others &= others - 1) {
      const digit = lowestDigit(others);
      const left = board.placesOf(unit, digit) & ~positions;
      if (!isSingle(left)) continue;
      const placements = [{ cell: board.geometry.cellsAt(unit, left)[0], digit }];
      const step = hiddenSet(board, kind, unit, digits, positions, { placements });
      if (accept(step)) return step;
    }
    return undefined;
  });
}

function searchHidden(
  board: CandidateGrid,
  size: number,
  fewestBlanks: number,
  conclude: (unit: number, digits: number, positions: number) => Step | undefined,
): Step | undefined {
  const { geometry } = board;
  const masks = SCRATCH[geometry.size];
  for (const unit of geometry.boxesThenLines) {
    if (sizeOf(board.missing[unit]) < fewestBlanks) continue;
    for (let digit = 1; digit <= masks.length; digit++) masks[digit - 1] = board.placesOf(unit, digit);
    const step = findCombination(masks, size, size, (digits, positions) => conclude(unit, digits, positions));
    if (step) return step;
  }
  return undefined;
}

function hiddenSet(
  board: CandidateGrid,
  { technique, rating }: SetKind,
  unit: number,
  digits: number,
  positions: number,
  { placements, eliminations }: Partial<Step>,
): Step {
  const cells = board.geometry.cellsAt(unit, positions);
  return makeStep({
    technique,
    rating,
    placements,
    eliminations,
    focus: { units: [unit] },
    units: [unit],
    cells,
    candidates: board.marksIn(cells, digits),
    proof: { kind: "hidden-set", unit, digits: digitsOf(digits) },
  });
}
