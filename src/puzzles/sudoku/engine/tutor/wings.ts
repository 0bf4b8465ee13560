// Wings: whichever digit the pivot takes, one of a few cells holds a certain digit.

import type { CandidateGrid } from "./board";
import {
  bitOf,
  digitsOf,
  findCombination,
  isSingle,
  lowestDigit,
  lowestIndex,
  scratchMasks,
  sizeOf,
} from "./masks";
import type { Accept, TechniqueSearch, OnStep } from "./rung";
import { type Link, makeStep, type Mark, type Step } from "./step";

export const findXyWing: TechniqueSearch = (board, accept) => findWing(board, 2, accept);
export const findXyzWing: TechniqueSearch = (board, accept) => findWing(board, 3, accept);

export const weakLink = (from: number, to: number, digit: number): Link => ({
  from: { cell: from, digit },
  to: { cell: to, digit },
  strong: false,
});

function findWing(board: CandidateGrid, pivotSize: number, accept: Accept): Step | undefined {
  const { candidates } = board;
  for (const pivot of board.geometry.cells) {
    if (sizeOf(candidates[pivot]) !== pivotSize) continue;
    const pincers = board.geometry.peers[pivot].filter(
      (peer) => board.isBivalue(peer) && sizeOf(candidates[peer] | candidates[pivot]) === 3,
    );
    for (const one of pincers) {
      for (const other of pincers) {
        const common = candidates[one] & candidates[other];
        if (one >= other || !isSingle(common)) continue;
        if (((candidates[one] ^ candidates[other]) | (pivotSize === 3 ? common : 0)) !== candidates[pivot])
          continue;
        const digit = lowestDigit(common);
        const cells = [pivot, one, other];
        const eliminations = board.marksSeeing(pivotSize === 3 ? cells : [one, other], digit);
        if (eliminations.length === 0) continue;
        const shared = board.marksIn([one, other], ~common).sort((a, b) => a.digit - b.digit);
        const step = makeStep({
          technique: pivotSize === 3 ? "xyz-wing" : "xy-wing",
          rating: pivotSize === 3 ? 4.4 : 4.2,
          eliminations,
          focus: { units: board.geometry.boxesOf(cells) },
          cells,
          candidates: board.marksIn(cells),
          links: shared.map((pincer) => weakLink(pivot, pincer.cell, pincer.digit)),
          proof: { kind: "wing", digit, pivot, pincers: shared },
        });
        if (accept(step)) return step;
      }
    }
  }
  return undefined;
}

const SCRATCH = scratchMasks();

/**
 * A wing of `size` cells: a two-candidate pivot, and an almost locked set, which is `size - 1` cells of a unit
 * with `size` candidates. Gives the easiest; among equals, the one that eliminates most.
 */
export function findSetWing(board: CandidateGrid, size: number, baseRating: number): Step | undefined {
  let best: Step | undefined;
  listSetWings(board, size, baseRating, (step) => {
    if (!best || isBetter(step, best)) best = step;
  });
  return best;
}

export function listSetWings(board: CandidateGrid, size: number, baseRating: number, visit: OnStep): void {
  const masks = SCRATCH[board.geometry.size];
  const pivots = board.geometry.cells.filter((cell) => board.isBivalue(cell));
  for (let unit = 0; unit < board.geometry.units.length; unit++) {
    if (sizeOf(board.missing[unit]) < size) continue;
    for (let position = 0; position < masks.length; position++)
      masks[position] = board.candidates[board.geometry.units[unit][position]];
    findCombination(masks, size - 1, size, (positions, digits) => {
      for (const pivot of pivots) {
        // A pivot inside the unit would make a naked set.
        if ((board.candidates[pivot] & ~digits) !== 0 || board.geometry.isIn(unit, pivot)) continue;
        const shared = sharedDigits(board, pivot, unit, positions);
        const step =
          shared !== 0 &&
          setWing(board, pivot, board.geometry.cellsAt(unit, positions), digits, shared, baseRating);
        if (step) visit(step);
      }
    });
  }
}

const isBetter = (step: Step, other: Step): boolean =>
  step.rating === other.rating
    ? step.eliminations.length > other.eliminations.length
    : step.rating < other.rating;

/** The pivot's digits that it would take away from the whole set. */
function sharedDigits(board: CandidateGrid, pivot: number, unit: number, positions: number): number {
  let shared = board.candidates[pivot];
  for (let rest = positions; rest !== 0 && shared !== 0; rest &= rest - 1) {
    const cell = board.geometry.units[unit][lowestIndex(rest)];
    if (!board.geometry.sees(pivot, cell)) shared &= ~board.candidates[cell];
  }
  return shared;
}

function setWing(
  board: CandidateGrid,
  pivot: number,
  set: number[],
  digits: number,
  shared: number,
  baseRating: number,
): Step | undefined {
  const cells = [pivot, ...set];
  const holding = (among: number[], digit: number): number[] =>
    among.filter((cell) => board.has(cell, digit));
  // When both of the pivot's digits are shared, no digit can repeat, so every one of them must appear.
  const locked = !isSingle(shared);
  const certain = locked ? digits : board.candidates[pivot] & ~shared;
  const eliminations: Mark[] = [];
  for (const digit of digitsOf(certain))
    eliminations.push(...board.marksSeeing(holding(cells, digit), digit));
  if (eliminations.length === 0) return undefined;
  return makeStep({
    technique: cells.length === 4 ? "wxyz-wing" : "als-wing",
    rating: baseRating + extraTenths(board, set) / 10,
    eliminations,
    focus: { units: board.geometry.boxesOf(cells) },
    cells,
    candidates: board.marksIn(cells),
    links: digitsOf(shared).flatMap((digit) =>
      holding(set, digit).map((cell) => weakLink(pivot, cell, digit)),
    ),
    proof: locked
      ? { kind: "locked-wing", digits: digitsOf(digits) }
      : {
          kind: "set-wing",
          digit: lowestDigit(certain),
          shared: lowestDigit(shared),
          pivot,
          set,
          digits: digitsOf(digits & ~bitOf(lowestDigit(shared))),
        },
  });
}

/** The scale holds wings of four and five cells hardest to spot when their fullest cell has three candidates. */
function extraTenths(board: CandidateGrid, set: number[]): number {
  if (set.length > 4) return 0;
  const fullest = Math.max(...set.map((cell) => sizeOf(board.candidates[cell])));
  return set.length - 2 - Math.abs(3 - fullest);
}
