// What one cage of a killer says by itself.

import type { Cage } from "../../puzzle";
import type { CandidateGrid } from "../board";
import { bitOf, digitsOf, lowestDigit, lowestIndex } from "../masks";
import type { Accept, TechniqueSearch } from "../rung";
import { type CageFacts, makeStep, type Mark, type Proof, type Step } from "../step";
import { combinationsOf, fillCage, type CageFillings, fillingsOf, leftIn } from "./fillings";

export const CAGE_REMAINDER = 1.2;
export const CAGE_BY_SUM = 1.6;
export const CAGE_BY_CANDIDATES = 2.4;
export const CAGE_DIGIT = 2.7;

/** Offers what `conclude` makes of each cage that has a sum and a blank. */
function searchCages(
  board: CandidateGrid,
  conclude: (cage: Cage, index: number) => Step | undefined,
): Step | undefined {
  const { cages } = board.shape;
  for (let index = 0; index < cages.length; index++) {
    const step = cages[index].sum > 0 && leftIn(board, cages[index]) > 0 && conclude(cages[index], index);
    if (step) return step;
  }
  return undefined;
}

const offer = (step: Step, accept: Accept): Step | undefined => (accept(step) ? step : undefined);

const factsOf = (cage: Cage, left: number, combinations: number[]): CageFacts => ({
  cage: { sum: cage.sum, cells: [...cage.cells] },
  left,
  combinations: combinations.map(digitsOf).sort(byDigits),
});

function byDigits(one: number[], other: number[]): number {
  const at = one.findIndex((digit, index) => digit !== other[index]);
  return one[at] - other[at];
}

function cageStep(
  board: CandidateGrid,
  parts: Pick<Step, "technique" | "rating"> & Partial<Step> & { proof: Proof & CageFacts },
): Step {
  const { cells: cage } = parts.proof.cage;
  const cells = board.blanksAmong(cage);
  return makeStep({ focus: { units: board.geometry.boxesOf(cage), cage: [...cage] }, cells, ...parts });
}

const unusable = (board: CandidateGrid, { cells, usable }: CageFillings): Mark[] =>
  cells.flatMap((cell, at) => board.marksIn([cell], ~usable[at]));

const isTight = ({ candidates, usable }: CageFillings): boolean =>
  usable.every((digits, at) => digits === candidates[at]);

export const findCageRemainder: TechniqueSearch = (board, accept) =>
  searchCages(board, (cage) => {
    const cells = board.blanksAmong(cage.cells);
    if (cells.length > 1) return undefined;
    const digit = leftIn(board, cage);
    const step = cageStep(board, {
      technique: "cage-remainder",
      rating: CAGE_REMAINDER,
      placements: [{ cell: cells[0], digit }],
      proof: { kind: "cage", basis: "sum", ...factsOf(cage, digit, [bitOf(digit)]) },
    });
    return offer(step, accept);
  });

/** The combinations that the sum allows, whatever the candidates: those in a killer player's table. */
function combinationsBySum(board: CandidateGrid, cage: Cage): number[] {
  let unused = board.geometry.allDigits;
  let blanks = 0;
  for (const cell of cage.cells) {
    if (board.digits[cell] === 0) blanks++;
    else unused &= ~bitOf(board.digits[cell]);
  }
  return combinationsOf(unused, blanks, leftIn(board, cage));
}

const unionOf = (masks: number[]): number => masks.reduce((all, mask) => all | mask, 0);

export const digitsBySum = (board: CandidateGrid, cage: Cage): number =>
  unionOf(combinationsBySum(board, cage));

export const findCageBySum: TechniqueSearch = (board, accept) =>
  searchCages(board, (cage) => {
    const combinations = combinationsBySum(board, cage);
    const eliminations = board.marksIn(cage.cells, ~unionOf(combinations));
    if (eliminations.length === 0 || board.blanksAmong(cage.cells).length < 2) return undefined;
    const step = cageStep(board, {
      technique: "cage-combinations",
      rating: CAGE_BY_SUM,
      eliminations,
      candidates: board.marksIn(cage.cells, unionOf(combinations)),
      proof: { kind: "cage", basis: "sum", ...factsOf(cage, leftIn(board, cage), combinations) },
    });
    return offer(step, accept);
  });

const usableMarks = (board: CandidateGrid, { cells, usable }: CageFillings): Mark[] =>
  cells.flatMap((cell, at) => board.marksIn([cell], usable[at]));

export const findCageByCandidates: TechniqueSearch = (board, accept) =>
  searchCages(board, (cage, index) => {
    const fillings = fillingsOf(board, index);
    if (fillings.cells.length < 2 || isTight(fillings)) return undefined;
    const step = cageStep(board, {
      technique: "cage-combinations",
      rating: CAGE_BY_CANDIDATES,
      eliminations: unusable(board, fillings),
      candidates: usableMarks(board, fillings),
      proof: { kind: "cage", basis: "candidates", ...factsOf(cage, fillings.left, fillings.combinations) },
    });
    return offer(step, accept);
  });

/** A digit in every combination of a cage leaves the cells that see all its places there. */
export const findCageDigit: TechniqueSearch = (board, accept) =>
  searchCages(board, (cage, index) => {
    const { cells, left, combinations } = fillingsOf(board, index);
    if (cells.length < 2) return undefined;
    const certain = combinations.reduce((all, digits) => all & digits, board.geometry.allDigits);
    for (let rest = certain; rest !== 0; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      const holders = cells.filter((cell) => board.has(cell, digit));
      const eliminations = board.marksSeeing(holders, digit);
      if (eliminations.length === 0) continue;
      const step = cageStep(board, {
        technique: "cage-digit",
        rating: CAGE_DIGIT,
        eliminations,
        candidates: board.marksIn(holders, bitOf(digit)),
        proof: { kind: "cage-digit", digit, ...factsOf(cage, left, combinations) },
      });
      if (accept(step)) return step;
    }
    return undefined;
  });

/** A cage that has all a digit's places in a unit must hold it, which rules out its other combinations. */
export const findCageClaim: TechniqueSearch = (board, accept) => {
  const { cages, cageOf, units } = board.shape;
  for (const unit of board.geometry.boxesThenLines) {
    for (let digits = board.missing[unit]; digits !== 0; digits &= digits - 1) {
      const digit = lowestDigit(digits);
      let rest = board.placesOf(unit, digit);
      const index = cageOf[units[unit][lowestIndex(rest)]];
      while (rest !== 0 && cageOf[units[unit][lowestIndex(rest)]] === index) rest &= rest - 1;
      if (rest !== 0 || index < 0 || cages[index].sum === 0) continue;
      if (fillingsOf(board, index).combinations.every((each) => (each & bitOf(digit)) !== 0)) continue;
      const fillings = fillCage(board, cages[index], bitOf(digit));
      if (isTight(fillings)) continue;
      const step = cageStep(board, {
        technique: "cage-digit",
        rating: CAGE_DIGIT,
        eliminations: unusable(board, fillings),
        units: [unit],
        candidates: board.marksIn(board.cellsFor(unit, digit), bitOf(digit)),
        proof: {
          kind: "cage-claim",
          digit,
          unit,
          ...factsOf(cages[index], fillings.left, fillings.combinations),
        },
      });
      if (accept(step)) return step;
    }
  }
  return undefined;
};
