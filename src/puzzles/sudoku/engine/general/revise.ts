// What a sum rules out among the candidates of its cells.

import { narrowSandwich } from "../rules/sandwich";
import type { Agenda } from "./agenda";
import { createFit } from "./fit";
import * as memory from "./memory";
import type { Position } from "./position";
import type { Sums } from "./sums";
import type { Tables } from "./tables";

/** Gives a function that revises one sum, and is false at a contradiction. */
export function createRevise(
  state: Int32Array,
  tables: Tables,
  sums: Sums,
  { remove, confine }: Position,
  { revised }: Agenda,
): (sum: number) => boolean {
  const { PLACES, DIGITS } = memory;
  const { cells, lengths, added, totals, combinations } = sums;
  // These hold the sum's cells that have more than one candidate.
  const blanks = new Uint8Array(16);
  const masks = new Int32Array(16);
  const kept = new Int32Array(16);
  const fit = createFit(masks, kept);
  const reach = new Int32Array(17);
  const REVERSED_BYTES = Uint8Array.from({ length: 256 }, (_, byte) =>
    parseInt([...byte.toString(2).padStart(8, "0")].reverse().join(""), 2),
  );

  /** Bit n becomes bit 15 - n. */
  const reversed = (mask: number): number => (REVERSED_BYTES[mask & 255] << 8) | REVERSED_BYTES[mask >> 8];

  function reviseTight(sum: number, sets: Uint16Array): boolean {
    let count = 0;
    let fixed = 0;
    let possible = 0;
    let everywhere = DIGITS;
    for (let at = 16 * sum, end = at + lengths[sum]; at < end; at++) {
      const mask = state[cells[at]] & DIGITS;
      possible |= mask;
      if ((mask & (mask - 1)) === 0) {
        if (fixed & mask) return false;
        fixed |= mask;
        continue;
      }
      everywhere &= mask;
      blanks[count] = cells[at];
      kept[count] = 0;
      masks[count++] = mask;
    }
    // Only the first 32 combinations are remembered as ruled out.
    const slot = PLACES + 16 * tables.unitCount + sum;
    let alive = state[slot];
    let needed = -1;
    let free = 0;
    for (let index = 0; index < sets.length; index++) {
      if (index < 32 && (alive & (1 << index)) === 0) continue;
      const digits = sets[index] ^ fixed;
      const plausible = (digits & (fixed | ~possible)) === 0;
      if (plausible && (digits & ~everywhere) === 0) free |= digits;
      else if (!plausible || !fit(digits, count)) {
        if (index < 32) alive ^= 1 << index;
        continue;
      }
      needed &= digits;
    }
    if (needed === -1) return false;
    state[slot] = alive;
    for (let index = 0; index < count; index++) {
      const lost = masks[index] & ~(kept[index] | free);
      if (lost !== 0 && !remove(blanks[index], lost)) return false;
    }
    revised(sum);
    for (let rest = needed; rest !== 0; rest &= rest - 1) {
      let places = 0;
      for (let index = 0; index < count; index++)
        if (state[blanks[index]] & rest & -rest) places |= 1 << index;
      if (!confine(31 - Math.clz32(rest & -rest), blanks, 0, places)) return false;
    }
    return true;
  }

  /** Digits may repeat. Sets of partial totals are bit masks, so it gives up where the total is far from both ends. */
  function reviseLoose(sum: number): boolean {
    let count = 0;
    let negative = 0;
    let slack = totals[sum];
    let span = 0;
    for (let index = 0, length = lengths[sum]; index < length; index++) {
      const cell = cells[16 * sum + index];
      let mask = state[cell] & DIGITS;
      const lowest = 32 - Math.clz32(mask & -mask);
      const highest = 32 - Math.clz32(mask);
      const taken = index >= added[sum];
      slack -= taken ? -highest : lowest;
      if (lowest === highest) continue;
      span += highest - lowest;
      // Bit n stands for adding n more than the cell's least.
      mask = taken ? reversed(mask) >> (16 - highest) : mask >> (lowest - 1);
      if (taken) negative |= 1 << count;
      blanks[count] = cell;
      masks[count++] = mask;
    }
    if (slack < 0 || slack > span) return false;
    if (slack > 30 || (count > 3 && slack >= tables.size && span - slack >= tables.size)) return true;
    reach[0] = 1;
    for (let index = 0; index < count - 1; index++) {
      let totals = 0;
      for (let rest = masks[index]; rest !== 0; rest &= rest - 1)
        totals |= Math.imul(reach[index], rest & -rest);
      reach[index + 1] = totals;
    }
    for (let index = count - 1, wanted = 1 << slack; index >= 0; index--) {
      let before = 0;
      let lost = 0;
      for (let rest = masks[index]; rest !== 0; rest &= rest - 1) {
        const from = (wanted >> (31 - Math.clz32(rest & -rest))) & reach[index];
        before |= from;
        if (from === 0) lost |= rest & -rest;
      }
      if (before === 0) return false;
      wanted = before;
      if (lost === 0) continue;
      const mask = state[blanks[index]];
      const digits =
        negative & (1 << index) ? reversed(lost) >> (Math.clz32(mask) - 16) : lost * (mask & -mask);
      if (!remove(blanks[index], digits)) return false;
    }
    revised(sum);
    return true;
  }

  function reviseSandwich(sum: number): boolean {
    const { size } = tables;
    for (let at = 0; at < size; at++) masks[at] = state[cells[16 * sum + at]] & DIGITS;
    if (!narrowSandwich(masks, size, totals[sum])) return false;
    for (let at = 0; at < size; at++) {
      const lost = state[cells[16 * sum + at]] & DIGITS & ~masks[at];
      if (lost !== 0 && !remove(cells[16 * sum + at], lost)) return false;
    }
    return true;
  }

  return (sum) => {
    if (sum >= sums.firstSandwich) return reviseSandwich(sum);
    const sets = combinations[sum];
    return sets ? reviseTight(sum, sets) : reviseLoose(sum);
  };
}
