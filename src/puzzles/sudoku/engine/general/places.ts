// What follows from a unit's needing a place for every digit.

import { MOST_UNITS, type SearchStage } from "./layout";
import type { SearchGrid } from "./position";
import type { Tables } from "./tables";

export interface UnitRules {
  /** Counts the places of a newly loaded position, and notes the slots that have few. False if one has none. */
  countAll(): boolean;
  dropNotes(): void;
  /** Counts the trail's losses against `SearchGrid.places`, notes the slots that are left with few, and fails at one with none. */
  countPlaces: SearchStage;
  /** Gives each digit with one place to that cell. */
  findHidden: SearchStage;
  /** Takes each digit with a few places from the cells that see them all. */
  findLocked: SearchStage;
  /** Sets how many places `findLocked` takes for a few: 2 or 3, or 1 to leave it idle. */
  lockUpTo(places: number): void;
}

export function createUnitRules(tables: Tables, position: SearchGrid): UnitRules {
  const { candidates, places, open, blanks, trail, remove } = position;
  const { unitCells, unitsOf, peers } = tables;
  const SLOTS = 16 * MOST_UNITS;
  /** At `SLOTS * n`: a stack of the slots that have come down to n places. Its height is `heights[n]`. */
  const stacks = new Int16Array(4 * SLOTS);
  const heights = new Int32Array(4);
  let mostLocked = 1;

  function countAll(): boolean {
    for (let first = 0; first < 16 * tables.unitCount; first += 16) {
      const end = first + tables.size;
      // All the digits are counted at once, in binary: each of these holds one bit of every count.
      let ones = 0;
      let twos = 0;
      let fours = 0;
      let eights = 0;
      let sixteens = 0;
      for (let at = first; at < end; at++) {
        const digits = candidates[unitCells[at]];
        const carry = twos & ones & digits;
        sixteens |= eights & fours & carry;
        eights ^= fours & carry;
        fours ^= carry;
        twos ^= ones & digits;
        ones ^= digits;
      }
      for (let slot = first, bit = 1; slot < end; slot++, bit <<= 1) {
        const left =
          (ones & bit && 1) |
          (twos & bit && 2) |
          (fours & bit && 4) |
          (eights & bit && 8) |
          (sixteens & bit && 16);
        places[slot] = left;
        if (left <= mostLocked) stacks[SLOTS * left + heights[left]++] = slot;
      }
    }
    return heights[0] === 0;
  }

  function dropNotes(): void {
    heights[0] = heights[1] = heights[2] = heights[3] = 0;
  }

  function countPlaces(from: number): number {
    let anyBlanks = 0;
    for (let word = 0; word < tables.words; word++) anyBlanks |= blanks[word];
    if (anyBlanks === 0) return -1;
    const most = mostLocked;
    for (let next = from, end = position.trailLength; next < end; next++) {
      const first = 8 * (trail[next] & 255);
      for (let rest = trail[next] >> 8; rest !== 0; rest &= rest - 1) {
        const digit = 31 - Math.clz32(rest & -rest);
        for (let at = first; unitsOf[at] >= 0; at++) {
          const slot = unitsOf[at] + digit;
          const left = --places[slot];
          if (left > most) continue;
          if (left === 0) return slot;
          stacks[SLOTS * left + heights[left]++] = slot;
        }
      }
    }
    return -1;
  }

  function findHidden(): number {
    while (heights[1] > 0) {
      const slot = stacks[SLOTS + --heights[1]];
      if (places[slot] !== 1) continue;
      const bit = 1 << (slot & 15);
      // If another digit has just taken the place, the next count finds that this has none.
      for (let at = slot & ~15, end = at + tables.size; at < end; at++) {
        const digits = candidates[unitCells[at]];
        if ((digits & bit) === 0) continue;
        if (digits !== bit) remove(unitCells[at], digits ^ bit);
        break;
      }
    }
    return -1;
  }

  /** Stops at the first loss, so the counts are up to date and every blank has a candidate to spare. */
  function findLocked(): number {
    for (const length = position.trailLength; position.trailLength === length;) {
      const count = heights[2] > 0 ? 2 : 3;
      if (heights[count] === 0) break;
      const slot = stacks[SLOTS * count + --heights[count]];
      if (places[slot] !== count) continue;
      const digit = slot & 15;
      const bit = 1 << digit;
      // Where the peers of its places begin.
      let one = 0;
      let two = 0;
      let three = 0;
      for (let at = slot - digit, left = count; left > 0; at++) {
        if ((candidates[unitCells[at]] & bit) === 0) continue;
        three = two;
        two = one;
        one = 8 * unitCells[at];
        left--;
      }
      if (count === 2) three = two;
      for (let word = 0; word < tables.words; word++) {
        const seeing = peers[one + word] & peers[two + word] & peers[three + word];
        let rivals = seeing & open[8 * digit + word] & blanks[word];
        if (rivals === 0) continue;
        for (open[8 * digit + word] ^= rivals; rivals !== 0; rivals &= rivals - 1) {
          const peer = 32 * word + 31 - Math.clz32(rivals & -rivals);
          if ((candidates[peer] & bit) !== 0) remove(peer, bit);
        }
      }
    }
    return -1;
  }

  function lockUpTo(most: number): void {
    mostLocked = most;
  }

  return { countAll, dropNotes, countPlaces, findHidden, findLocked, lockUpTo };
}
