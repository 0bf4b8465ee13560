// Pointing and claiming: where a box and a line cross, a digit that one confines there leaves the other.

import type { CandidateGrid } from "./board";
import { bitOf, lowestDigit, lowestIndex, sizeOf } from "./masks";
import type { Accept, TechniqueSearch } from "./rung";
import { makeStep, type Step } from "./step";

export const POINTING = 2.6;
export const CLAIMING = 2.8;

export const findPointing: TechniqueSearch = (board, accept) =>
  findConfined(board, board.geometry.boxes, eliminating, accept);
export const findClaiming: TechniqueSearch = (board, accept) =>
  findConfined(board, board.geometry.lines, eliminating, accept);
export const findDirectPointing: TechniqueSearch = (board, accept) =>
  findConfined(board, board.geometry.boxes, placing, accept);
export const findDirectClaiming: TechniqueSearch = (board, accept) =>
  findConfined(board, board.geometry.lines, placing, accept);

type Conclude = (board: CandidateGrid, digit: number, base: number, cover: number) => Step | undefined;

function findConfined(
  board: CandidateGrid,
  bases: readonly number[],
  conclude: Conclude,
  accept: Accept,
): Step | undefined {
  const { unitCells, widestOverlap, lineMask, areaMask, firstBox } = board.geometry;
  for (const base of bases) {
    for (let digits = board.missing[base]; digits !== 0; digits &= digits - 1) {
      const digit = lowestDigit(digits);
      const places = board.placesOf(base, digit);
      const count = sizeOf(places);
      if (count < 2 || count > widestOverlap) continue;
      let lines = base < firstBox ? ~(1 << base) : -1;
      let areas = base < firstBox ? -1 : ~(1 << (base - firstBox));
      for (let rest = places; rest !== 0 && (lines | areas) !== 0; rest &= rest - 1) {
        const cell = unitCells[16 * base + lowestIndex(rest)];
        lines &= lineMask[cell];
        areas &= areaMask[cell];
      }
      if ((lines | areas) === 0) continue;
      for (const cover of board.geometry.unitsIn(lines, areas)) {
        const step = sizeOf(board.placesOf(cover, digit)) > count && conclude(board, digit, base, cover);
        if (step && accept(step)) return step;
      }
    }
  }
  return undefined;
}

const cellsCleared = (board: CandidateGrid, digit: number, base: number, cover: number): number[] =>
  board.cellsFor(cover, digit).filter((cell) => !board.geometry.isIn(base, cell));

function eliminating(board: CandidateGrid, digit: number, base: number, cover: number): Step {
  const cells = board.cellsFor(base, digit);
  return makeStep({
    technique: board.geometry.isBox(base) ? "pointing" : "claiming",
    rating: board.geometry.isBox(base) ? POINTING : CLAIMING,
    eliminations: board.marksIn(cellsCleared(board, digit, base, cover), bitOf(digit)),
    focus: { units: [base] },
    units: [base, cover],
    cells,
    candidates: board.marksIn(cells, bitOf(digit)),
    proof: { kind: "intersection", digit, base, cover },
  });
}

/** The direct form, which needs no pencil marks: a unit of the base's kind is left with a hidden single. */
function placing(board: CandidateGrid, digit: number, base: number, cover: number): Step | undefined {
  if (base >= board.geometry.firstDiagonal) return undefined;
  const { geometry } = board;
  for (let rest = board.placesOf(cover, digit); rest !== 0; rest &= rest - 1) {
    const cleared = geometry.units[cover][lowestIndex(rest)];
    if (geometry.isIn(base, cleared)) continue;
    const singleIn = geometry.unitsOf[cleared][geometry.isBox(base) ? 0 : geometry.isRow(base) ? 1 : 2];
    const left: number[] = [];
    for (
      let places = board.placesOf(singleIn, digit);
      places !== 0 && left.length < 2;
      places &= places - 1
    ) {
      const cell = geometry.units[singleIn][lowestIndex(places)];
      if (!geometry.isIn(cover, cell)) left.push(cell);
    }
    if (left.length !== 1) continue;
    return makeStep({
      ...eliminating(board, digit, base, cover),
      technique: board.geometry.isBox(base) ? "direct-pointing" : "direct-claiming",
      rating: board.geometry.isBox(base) ? 1.7 : 1.9,
      placements: [{ cell: left[0], digit }],
      eliminations: [],
      focus: { units: [base, singleIn] },
      units: [base, cover, singleIn],
      proof: { kind: "intersection", digit, base, cover, singleIn },
    });
  }
  return undefined;
}

export const COMMON_PEER = 2.9;

/** Where units are irregular, a cell can see all a digit's places in a unit without sharing one unit with them. */
export const findCommonPeer: TechniqueSearch = (board, accept) => {
  const { geometry } = board;
  for (const unit of geometry.boxesThenLines) {
    for (let digits = board.missing[unit]; digits !== 0; digits &= digits - 1) {
      const digit = lowestDigit(digits);
      const cells = board.cellsFor(unit, digit);
      if (cells.length < 2) continue;
      const eliminations = board.marksSeeing(cells, digit);
      if (eliminations.every(({ cell }) => geometry.sharedUnits([cell, ...cells]).length > 0)) continue;
      const step = makeStep({
        technique: "common-peer",
        rating: COMMON_PEER,
        eliminations,
        focus: { units: [unit], digit },
        units: [unit],
        cells,
        candidates: board.marksIn(cells, bitOf(digit)),
        proof: { kind: "common-peer", unit, digit },
      });
      if (accept(step)) return step;
    }
  }
  return undefined;
};
