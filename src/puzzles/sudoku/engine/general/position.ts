// Candidates, the trail of those that are lost, and naked singles.

import * as layout from "./layout";
import type { Tables } from "./tables";

/** Each function that gives a boolean is false at a contradiction. */
export interface SearchGrid {
  /** The digits that each cell may take, and FILLED once it is placed. */
  readonly candidates: Int32Array;
  /** The cell set of those that are not placed. */
  readonly blanks: Int32Array;
  /** At `8 * digit`: a cell set outside which no blank may take the digit. It saves looking at a cell twice. */
  readonly open: Int32Array;
  /** For each slot, how many of the unit's cells may take the digit, or about FILLED. It lags behind the trail. */
  readonly places: Int32Array;
  /** The losses since the last guess, each as 256 times the digits plus the cell. */
  readonly trail: Int32Array;
  trailLength: number;
  /** How many cells have come down to one candidate and wait to be placed. */
  singleCount: number;
  /** Starts from givens, and the digits that each blank may take. Every cell goes on the trail. */
  load(givens: ArrayLike<number>, allowed?: ArrayLike<number>): boolean;
  /** Takes digits from a cell, which must have them. */
  remove(cell: number, digits: number): boolean;
  /** Takes a digit from the cells that see all its places among the first `count` of `cells`. */
  confine(digit: number, cells: Uint8Array, count: number): boolean;
  /** Places each cell that has one candidate, and takes that from its peers. */
  placeSingles: layout.SearchStage;
  /** Keeps a copy of the position: one for each depth, from 1 to twice the number of cells. */
  save(depth: number): void;
  restore(depth: number): void;
}

export function createPosition(tables: Tables): SearchGrid {
  const { MOST_CELLS, MOST_UNITS, MOST_WORDS, FILLED, DIGITS } = layout;
  const { peers, unitsOf } = tables;
  const OPEN = MOST_CELLS + MOST_WORDS;
  const PLACES = OPEN + 16 * MOST_WORDS;
  // The position lies in one array, with its copies after it, so that a guess is taken back at a stroke.
  const state = new Int32Array((PLACES + 16 * MOST_UNITS) * (2 * MOST_CELLS + 2));
  const candidates = state.subarray(0, MOST_CELLS);
  const blanks = state.subarray(MOST_CELLS, OPEN);
  const open = state.subarray(OPEN, PLACES);
  const places = state.subarray(PLACES, PLACES + 16 * MOST_UNITS);
  // A cell is on it once at the start, and at most once for each digit.
  const trail = new Int32Array(17 * MOST_CELLS);
  const singles = new Uint8Array(MOST_CELLS + 1);
  const holders = new Int32Array(16);
  let words = 0;
  let stateLength = 0;

  function load(givens: ArrayLike<number>, allowed?: ArrayLike<number>): boolean {
    const { size, cellCount, unitCount, digits } = tables;
    words = tables.words;
    stateLength = PLACES + 16 * unitCount;
    state.fill(0, 0, cellCount).fill(-1, MOST_CELLS, PLACES);
    blanks[words - 1] = -1 >>> (32 * words - cellCount);
    // Each given closes its digit to its peers, and what stays open is a candidate. Givens are then placed as singles.
    for (let cell = 0; cell < cellCount; cell++) {
      const first = 8 * givens[cell] - 8;
      if (first >= 0) for (let word = 0; word < words; word++) open[first + word] &= ~peers[8 * cell + word];
    }
    for (let digit = 0; digit < size; digit++) {
      for (let word = 0; word < words; word++) {
        for (let rest = open[8 * digit + word] & blanks[word]; rest !== 0; rest &= rest - 1)
          candidates[32 * word + 31 - Math.clz32(rest & -rest)] |= 1 << digit;
      }
    }
    let singleCount = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const given = givens[cell];
      const wanted = given !== 0 ? 1 << (given - 1) : allowed ? allowed[cell] : -1;
      const left = (candidates[cell] &= digits[cell] & wanted);
      if (left === 0) return false;
      if ((left & (left - 1)) === 0) singles[singleCount++] = cell;
      trail[cell] = cell;
    }
    position.singleCount = singleCount;
    position.trailLength = cellCount;
    return true;
  }

  function remove(cell: number, digits: number): boolean {
    const left = (candidates[cell] ^= digits) & DIGITS;
    trail[position.trailLength++] = (digits << 8) | cell;
    if ((left & (left - 1)) === 0) singles[position.singleCount++] = cell;
    return left !== 0;
  }

  // Its inner loop is that of `confine` and `findLocked` too. As a function, it would be compiled once more.
  function placeSingles(): number {
    for (let next = 0; next < position.singleCount; next++) {
      const cell = singles[next];
      const bit = candidates[cell];
      const digit = 31 - Math.clz32(bit);
      candidates[cell] = bit | FILLED;
      blanks[cell >> 5] ^= 1 << cell;
      for (let at = 8 * cell; unitsOf[at] >= 0; at++) places[unitsOf[at] + digit] = FILLED;
      for (let word = 0; word < words; word++) {
        let rivals = open[8 * digit + word] & blanks[word] & peers[8 * cell + word];
        if (rivals === 0) continue;
        for (open[8 * digit + word] ^= rivals; rivals !== 0; rivals &= rivals - 1) {
          const peer = 32 * word + 31 - Math.clz32(rivals & -rivals);
          if ((candidates[peer] & bit) !== 0 && !remove(peer, bit)) return peer;
        }
      }
    }
    position.singleCount = 0;
    return -1;
  }

  function confine(digit: number, cells: Uint8Array, count: number): boolean {
    const bit = 1 << digit;
    let found = 0;
    for (let at = 0; at < count; at++)
      if ((candidates[cells[at]] & bit) !== 0) holders[found++] = 8 * cells[at];
    for (let word = 0; word < words; word++) {
      let rivals = open[8 * digit + word] & blanks[word];
      for (let at = 0; at < found && rivals !== 0; at++) rivals &= peers[holders[at] + word];
      if (rivals === 0) continue;
      for (open[8 * digit + word] ^= rivals; rivals !== 0; rivals &= rivals - 1) {
        const peer = 32 * word + 31 - Math.clz32(rivals & -rivals);
        if ((candidates[peer] & bit) !== 0 && !remove(peer, bit)) return false;
      }
    }
    return found > 0;
  }

  const position: SearchGrid = {
    candidates,
    places,
    open,
    blanks,
    trail,
    trailLength: 0,
    singleCount: 0,
    load,
    remove,
    confine,
    placeSingles,
    save: (depth) => state.copyWithin(depth * stateLength, 0, stateLength),
    restore: (depth) => state.copyWithin(0, depth * stateLength, (depth + 1) * stateLength),
  };
  return position;
}
