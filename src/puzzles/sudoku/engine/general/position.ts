// Candidates, and what follows from losing one: singles, and digits locked into a few cells of a unit.

import * as memory from "./memory";
import type { Tables } from "./tables";

export interface SearchGrid {
  /** Starts from givens, and the digits that each cell may take. False if that is a contradiction. */
  load(givens: ArrayLike<number>, allowed?: ArrayLike<number>): boolean;
  /** Takes digits from a cell, which must have them. False at a contradiction, as for `confine` and `settle…`. */
  remove(cell: number, digits: number): boolean;
  /** Takes a digit from the cells that see all of `cells`, a bit for each of those listed from `first`. */
  confine(digit: number, list: Uint8Array, first: number, cells: number): boolean;
  settleSingles(): boolean;
  settleLocked(): boolean;
  isSettled(): boolean;
  /** Forgets what was left to do, after a contradiction. */
  abandon(): void;
  /** The cell set of those that have lost a candidate, for its reader to clear. */
  readonly changed: Int32Array;
}

/** `blame` counts the contradictions met at each cell and each digit of a unit, indexed as `state` is. */
export function createPosition(state: Int32Array, tables: Tables, blame: Float32Array): SearchGrid {
  const { OPEN, PLACES, FILLED, POSITION_SIZE } = memory;
  const { unitsOf, unitSets, peers } = tables;
  const PLACED = 1000;
  const MOST_LOCKED = 3;
  // Both hold indexes into `state`. Each number there falls to a given value only once, which bounds them.
  const singles = new Int16Array(2 * POSITION_SIZE);
  const locked = new Int16Array(8 * POSITION_SIZE);
  const changed = new Int32Array(8);
  const common = new Int32Array(8);
  const used = new Int32Array(memory.MOST_UNITS);
  let [singleCount, lockedCount, words] = [0, 0, 0];

  function load(givens: ArrayLike<number>, allowed?: ArrayLike<number>): boolean {
    const { size, cellCount, unitCount } = tables;
    words = tables.words;
    abandon();
    used.fill(0);
    state.fill(0, OPEN, PLACES + 16 * unitCount);
    for (let cell = 0; cell < cellCount; cell++) {
      // A given in a cage is placed like any single, which takes its digit from the rest of the cage.
      if (givens[cell] === 0 || tables.hasGroups) continue;
      const bit = 1 << (givens[cell] - 1);
      for (let at = 8 * cell + unitsOf[8 * cell]; at > 8 * cell; at--) {
        if (used[unitsOf[at]] & bit) return false;
        used[unitsOf[at]] |= bit;
        state[PLACES + 16 * unitsOf[at] + givens[cell] - 1] = PLACED;
      }
    }
    for (let cell = 0; cell < cellCount; cell++) {
      const wanted = givens[cell] !== 0 ? 1 << (givens[cell] - 1) : allowed ? allowed[cell] : -1;
      const digits = wanted & tables.digits[cell];
      if (digits === 0) return false;
      if (givens[cell] !== 0 && !tables.hasGroups) state[cell] = digits | FILLED;
      else if (!open(cell, digits)) return false;
    }
    for (let unit = 0; unit < unitCount; unit++) {
      for (let slot = PLACES + 16 * unit; slot < PLACES + 16 * unit + size; slot++) {
        if (state[slot] === 0) return false;
        if (state[slot] === 1) singles[singleCount++] = slot;
        else if (state[slot] <= MOST_LOCKED) locked[lockedCount++] = slot;
      }
    }
    for (let word = 0; word < words; word++) changed[word] = -1;
    return true;
  }

  function open(cell: number, allowed: number): boolean {
    const first = 8 * cell;
    let digits = allowed;
    for (let at = first + unitsOf[first]; at > first; at--) digits &= ~used[unitsOf[at]];
    state[cell] = digits;
    if ((digits & (digits - 1)) === 0) singles[singleCount++] = cell;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = 31 - Math.clz32(rest & -rest);
      state[OPEN + 8 * digit + (cell >> 5)] |= 1 << cell;
      for (let at = first + unitsOf[first]; at > first; at--) state[PLACES + 16 * unitsOf[at] + digit]++;
    }
    return digits !== 0;
  }

  /** Takes a candidate out of the tables that go by digit. */
  function close(cell: number, digit: number): boolean {
    state[OPEN + 8 * digit + (cell >> 5)] &= ~(1 << cell);
    const first = 8 * cell;
    for (let at = first + unitsOf[first]; at > first; at--) {
      const slot = PLACES + 16 * unitsOf[at] + digit;
      const places = --state[slot];
      if (places > MOST_LOCKED) continue;
      if (places > 1) locked[lockedCount++] = slot;
      else if (places === 1) singles[singleCount++] = slot;
      else {
        blame[slot]++;
        return false;
      }
    }
    return true;
  }

  function narrow(cell: number, left: number): boolean {
    state[cell] = left;
    if ((left & (left - 1)) === 0) {
      if (left === 0) {
        blame[cell]++;
        return false;
      }
      singles[singleCount++] = cell;
    }
    changed[cell >> 5] |= 1 << cell;
    return true;
  }

  function remove(cell: number, digits: number): boolean {
    if (!narrow(cell, state[cell] & ~FILLED & ~digits)) return false;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      if (!close(cell, 31 - Math.clz32(rest & -rest))) return false;
    }
    return true;
  }

  function removeFromSet(digit: number, word: number, cells: number): boolean {
    for (let rest = cells; rest !== 0; rest &= rest - 1) {
      const cell = 32 * word + 31 - Math.clz32(rest & -rest);
      if (!narrow(cell, state[cell] ^ (1 << digit)) || !close(cell, digit)) return false;
    }
    return true;
  }

  function place(cell: number, digit: number): boolean {
    const first = 8 * cell;
    for (let at = first + unitsOf[first]; at > first; at--) state[PLACES + 16 * unitsOf[at] + digit] = PLACED;
    const others = state[cell] ^ (1 << digit);
    if (others !== 0 && !remove(cell, others)) return false;
    state[cell] |= FILLED;
    const open = OPEN + 8 * digit;
    state[open + (cell >> 5)] &= ~(1 << cell);
    for (let word = 0; word < words; word++) {
      const rivals = state[open + word] & peers[first + word];
      if (rivals !== 0 && !removeFromSet(digit, word, rivals)) return false;
    }
    return true;
  }

  function settleSingles(): boolean {
    for (let next = 0; next < singleCount; next++) {
      const slot = singles[next];
      if (slot < OPEN) {
        if (state[slot] < FILLED && !place(slot, 31 - Math.clz32(state[slot]))) return false;
      } else if (state[slot] === 1) {
        const digit = (slot - PLACES) & 15;
        const unit = 8 * ((slot - PLACES) >> 4);
        let word = 0;
        while ((state[OPEN + 8 * digit + word] & unitSets[unit + word]) === 0) word++;
        const cell = 32 * word + 31 - Math.clz32(state[OPEN + 8 * digit + word] & unitSets[unit + word]);
        if (!place(cell, digit)) return false;
      }
    }
    singleCount = 0;
    return true;
  }

  function removeFromCommon(digit: number): boolean {
    for (let word = 0; word < words; word++) {
      if (common[word] !== 0 && !removeFromSet(digit, word, common[word])) return false;
    }
    return true;
  }

  /** Stops as soon as there is a single, which is cheaper to follow. */
  function settleLocked(): boolean {
    while (lockedCount > 0 && singleCount === 0) {
      const slot = locked[--lockedCount];
      if (state[slot] > MOST_LOCKED) continue;
      const digit = (slot - PLACES) & 15;
      const unit = 8 * ((slot - PLACES) >> 4);
      const open = OPEN + 8 * digit;
      for (let word = 0; word < words; word++) common[word] = state[open + word];
      for (let word = 0; word < words; word++) {
        for (let rest = state[open + word] & unitSets[unit + word]; rest !== 0; rest &= rest - 1) {
          const first = 8 * (32 * word + 31 - Math.clz32(rest & -rest));
          for (let each = 0; each < words; each++) common[each] &= peers[first + each];
        }
      }
      if (!removeFromCommon(digit)) return false;
    }
    return true;
  }

  function confine(digit: number, list: Uint8Array, first: number, cells: number): boolean {
    for (let word = 0; word < words; word++) {
      let seeing = state[OPEN + 8 * digit + word];
      for (let rest = cells; rest !== 0 && seeing !== 0; rest &= rest - 1) {
        seeing &= peers[8 * list[first + 31 - Math.clz32(rest & -rest)] + word];
      }
      if (seeing !== 0 && !removeFromSet(digit, word, seeing)) return false;
    }
    return true;
  }

  function abandon(): void {
    singleCount = lockedCount = 0;
  }

  const isSettled = (): boolean => singleCount === 0 && lockedCount === 0;

  return { load, remove, confine, settleSingles, settleLocked, isSettled, abandon, changed };
}
