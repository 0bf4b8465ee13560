import type { CandidateGrid } from "./board";
import { digitsOf, isSingle, lowestDigit } from "./masks";
import type { Accept } from "./rung";
import { makeStep, type Step } from "./step";

export const LAST_VALUE = 1.0;
export const SINGLE_IN_BOX = 1.2;
export const SINGLE_IN_LINE = 1.5;
export const NAKED_SINGLE = 2.3;

export function findLastValue(board: CandidateGrid, accept: Accept): Step | undefined {
  for (const unit of board.geometry.boxesThenLines) {
    const step = isSingle(board.missing[unit]) && lastValue(board, unit);
    if (step && accept(step)) return step;
  }
  return undefined;
}

function lastValue(board: CandidateGrid, unit: number): Step {
  const digit = lowestDigit(board.missing[unit]);
  return makeStep({
    technique: "last-value",
    rating: LAST_VALUE,
    placements: [{ cell: board.cellsFor(unit, digit)[0], digit }],
    focus: { units: [unit] },
    units: [unit],
    proof: { kind: "last-value", unit },
  });
}

export function findHiddenSingle(board: CandidateGrid, accept: Accept): Step | undefined {
  for (const unit of board.geometry.boxesThenLines) {
    if (isSingle(board.missing[unit])) continue;
    for (let rest = board.missing[unit]; rest !== 0; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      const step = isSingle(board.placesOf(unit, digit)) && hiddenSingle(board, unit, digit);
      if (step && accept(step)) return step;
    }
  }
  return undefined;
}

function hiddenSingle(board: CandidateGrid, unit: number, digit: number): Step {
  const { geometry } = board;
  const [cell] = board.cellsFor(unit, digit);
  let open = geometry.units[unit].filter((other) => other !== cell && board.digits[other] === 0);
  const holders: number[] = [];
  board.digits.forEach((held, other) => held === digit && holders.push(other));
  const reach = (holder: number): number => open.filter((other) => geometry.sees(holder, other)).length;

  // Taking the widest reach first names few cells, as a person would.
  const blockers: number[] = [];
  while (holders.some((holder) => reach(holder) > 0)) {
    const widest = holders.reduce((best, holder) => (reach(holder) > reach(best) ? holder : best));
    blockers.push(widest);
    open = open.filter((other) => !geometry.sees(widest, other));
  }
  return makeStep({
    technique: "hidden-single",
    rating: geometry.isBox(unit) ? SINGLE_IN_BOX : SINGLE_IN_LINE,
    placements: [{ cell, digit }],
    focus: { units: [unit] },
    units: [unit],
    cells: blockers.sort((a, b) => a - b),
    proof: { kind: "hidden-single", unit, needsEliminations: open.length > 0 },
  });
}

export function findNakedSingle(board: CandidateGrid, accept: Accept): Step | undefined {
  for (let cell = 0; cell < board.candidates.length; cell++) {
    const step = isSingle(board.candidates[cell]) && nakedSingle(board, cell);
    if (step && accept(step)) return step;
  }
  return undefined;
}

function nakedSingle(board: CandidateGrid, cell: number): Step {
  const { allDigits, boxOf, unitsOf, peers } = board.geometry;
  const allowed = board.allowedByGrid(cell);
  return makeStep({
    technique: "naked-single",
    rating: NAKED_SINGLE,
    placements: [{ cell, digit: lowestDigit(board.candidates[cell]) }],
    focus: { units: [boxOf[cell]] },
    units: [...unitsOf[cell]],
    cells: digitsOf(allDigits & ~allowed).flatMap((digit) =>
      peers[cell].filter((peer) => board.digits[peer] === digit).slice(0, 1),
    ),
    proof: { kind: "naked-single", eliminatedDigits: digitsOf(allowed & ~board.candidates[cell]) },
  });
}
