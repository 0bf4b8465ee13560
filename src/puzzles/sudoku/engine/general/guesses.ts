// Where to guess: where there are few choices, and contradictions have been most frequent.

import * as layout from "./layout";
import type { Arcs } from "./pairs";
import type { SearchGrid } from "./position";
import type { Sums } from "./sums";
import type { Tables } from "./tables";

/** A guess is a cell times 65,536, plus a mask of the digits to try in it. */
export interface Chooser {
  /** The blank with the most weight for each of its candidates, or -1 when the grid is full. */
  chooseCell(): number;
  /** As `chooseCell`, but a digit with two places in a unit is as good as a cell with two digits. */
  chooseCellOrSlot(): number;
  blameCell(cell: number): void;
  blameSlot(slot: number): void;
  blameSum(sum: number): void;
  /** Goes back to the weights that the rules alone suggest. */
  forget(): void;
  /** The weight of each cell, and after them of each slot. */
  readonly weights: Int32Array;
}

// Weights and scores are whole numbers, since code that is not yet compiled allocates each fraction.
const FIRST_WEIGHT = 8;
const WEIGHT_OF_AN_ARC = 6;
const BLAME = 8;
/** A sum fails through the digits that were put in it, more than through those that are left. */
const BLAME_IN_A_SUM = { filled: 12, blank: 4 };
const BLAME_IN_A_UNIT = 2;

export function createChooser(tables: Tables, arcs: Arcs, sums: Sums, position: SearchGrid): Chooser {
  const { MOST_CELLS, MOST_UNITS, FILLED } = layout;
  const { candidates, places } = position;
  const { unitCells } = tables;
  const weights = new Int32Array(MOST_CELLS + 16 * MOST_UNITS);
  const slotWeights = weights.subarray(MOST_CELLS);
  /** For each set of digits, 120 shared among them. */
  const shares = new Uint8Array(FILLED);
  const sizes = new Uint8Array(FILLED);
  let setsKnown = 1;

  function chooseCell(): number {
    let best = -1;
    let bestScore = 0;
    for (let cell = 0, end = tables.cellCount; cell < end; cell++) {
      const digits = candidates[cell];
      if (digits >= FILLED) continue;
      const score = weights[cell] * shares[digits];
      if (score <= bestScore) continue;
      best = (cell << 16) | digits;
      bestScore = score;
    }
    return best;
  }

  function chooseCellOrSlot(): number {
    const guess = chooseCell();
    if (guess < 0) return guess;
    let best = -1;
    let bestScore = weights[guess >> 16] * shares[candidates[guess >> 16]];
    for (let first = 0; first < 16 * tables.unitCount; first += 16) {
      for (let slot = first; slot < first + tables.size; slot++) {
        if (places[slot] !== 2 || 60 * slotWeights[slot] <= bestScore) continue;
        best = slot;
        bestScore = 60 * slotWeights[slot];
      }
    }
    if (best < 0) return guess;
    const bit = 1 << (best & 15);
    let at = best & ~15;
    while ((candidates[unitCells[at]] & bit) === 0) at++;
    return (unitCells[at] << 16) | bit;
  }

  function blameCell(cell: number): void {
    weights[cell] += BLAME;
  }

  function blameSlot(slot: number): void {
    slotWeights[slot] += BLAME;
    for (let at = slot & ~15, end = at + tables.size; at < end; at++)
      weights[unitCells[at]] += BLAME_IN_A_UNIT;
  }

  function blameSum(sum: number): void {
    for (let at = 16 * sum, end = at + sums.lengths[sum]; at < end; at++) {
      const cell = sums.cells[at];
      weights[cell] += candidates[cell] >= FILLED ? BLAME_IN_A_SUM.filled : BLAME_IN_A_SUM.blank;
    }
  }

  function forget(): void {
    for (; setsKnown < 1 << tables.size; setsKnown++) {
      sizes[setsKnown] = sizes[setsKnown >> 1] + (setsKnown & 1);
      shares[setsKnown] = 120 / sizes[setsKnown];
    }
    weights.fill(FIRST_WEIGHT);
    for (let arc = 1; arc < arcs.count; arc++) weights[arcs.targets[arc]] += WEIGHT_OF_AN_ARC;
  }

  return { chooseCell, chooseCellOrSlot, blameCell, blameSlot, blameSum, forget, weights };
}
