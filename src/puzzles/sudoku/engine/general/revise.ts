// What a sum rules out among the candidates of its cells.

import { narrowSandwich } from "../rules/sandwich";
import type { Agenda } from "./agenda";
import { createFit, createReverse } from "./fit";
import * as memory from "./memory";
import type { SearchGrid } from "./position";
import type { Sums } from "./sums";
import type { Tables } from "./tables";

/** Gives a function that revises one sum, and is false at a contradiction. */
export function createRevise(
  state: Int32Array,
  tables: Tables,
  sums: Sums,
  { remove, confine }: SearchGrid,
  { revised }: Agenda,
): (sum: number) => boolean {
  const { DIGITS } = memory;
  const { cells, lengths, added, totals, combinations, groupStarts } = sums;
  // These hold the sum's cells that have more than one candidate.
  const blanks = new Uint8Array(16);
  const masks = new Int32Array(16);
  const kept = new Int32Array(16);
  const fit = createFit(masks, kept);
  const reach = new Int32Array(17);
  const reversed = createReverse();
  const MOST_FITTED = 4;

  function lostAny(count: number): boolean {
    let lost = 0;
    for (let index = 0; index < count; index++) lost |= masks[index] & ~kept[index];
    return lost !== 0;
  }

  /** Leaves each of `blanks` only what is `kept`. */
  function keep(sum: number, count: number): boolean {
    for (let index = 0; index < count; index++) {
      const lost = state[blanks[index]] & DIGITS & ~kept[index];
      if (lost !== 0 && !remove(blanks[index], lost)) return false;
    }
    revised(sum);
    return true;
  }

  function reviseTight(sum: number, sets: Uint16Array): boolean {
    let count = 0;
    let fixed = 0;
    let left = totals[sum];
    for (let at = 16 * sum, end = at + lengths[sum]; at < end; at++) {
      const mask = state[cells[at]] & DIGITS;
      if ((mask & (mask - 1)) === 0) {
        fixed |= mask;
        left -= 32 - Math.clz32(mask);
        continue;
      }
      blanks[count] = cells[at];
      masks[count++] = mask;
    }
    let needed = 0;
    if (totals[sum] === 0 || count > MOST_FITTED) needed = fitSets(sets, fixed, count);
    else if (count > 1) needed = fit(count, left);
    else if (count === 0) return left === 0;
    else kept[0] = left > 0 && left <= 16 ? 1 << (left - 1) : 0;
    if (needed === -1) return false;
    if (lostAny(count) && !keep(sum, count)) return false;
    for (let rest = needed; rest !== 0; rest &= rest - 1) {
      let places = 0;
      for (let index = 0; index < count; index++)
        if (state[blanks[index]] & rest & -rest) places |= 1 << index;
      if (!confine(31 - Math.clz32(rest & -rest), blanks, 0, places)) return false;
    }
    return true;
  }

  /** As `fit`, for any number of cells. It keeps each set that all the cells can share in. */
  function fitSets(sets: Uint16Array, fixed: number, count: number): number {
    let possible = 0;
    for (let index = 0; index < count; index++) possible |= masks[index];
    let needed = -1;
    let usable = 0;
    for (let each = 0; each < sets.length; each++) {
      const digits = sets[each] ^ fixed;
      if ((digits & (fixed | ~possible)) !== 0) continue;
      let index = 0;
      while (index < count && (masks[index] & digits) !== 0) index++;
      if (index < count) continue;
      needed &= digits;
      usable |= digits;
    }
    for (let index = 0; index < count; index++) kept[index] = usable;
    return needed;
  }

  /**
   * The bounds of a loose sum whose groups hold different digits. It runs once upwards and once downwards, and in each
   * a digit counts from the end that adds least. Each cell takes the least digit that its group has not yet taken.
   */
  function reviseGroups(sum: number, direction: number): boolean {
    const { size } = tables;
    const length = lengths[sum];
    let slack = direction * totals[sum];
    for (let index = 0, least = 0; index < length; index++) {
      const rises = index < added[sum] === direction > 0;
      const mask = state[cells[16 * sum + index]] & DIGITS;
      masks[index] = rises ? mask : reversed(mask) >> (16 - size);
      if (groupStarts[sum] & (1 << index)) least = 0;
      const above = ~least & -(masks[index] & -masks[index]);
      kept[index] = least |= above & -above;
      slack -= 32 - Math.clz32(above & -above) - (rises ? 0 : size + 1);
    }
    if (slack < 0) return false;
    for (let index = length - 1, most = 0; index >= 0 && slack < size; index--) {
      if (index === length - 1 || groupStarts[sum] & (2 << index))
        most = 32 - Math.clz32(kept[index]) + slack;
      const lost = most < size ? (masks[index] >> most) << most : 0;
      const rises = index < added[sum] === direction > 0;
      if (lost !== 0 && !remove(cells[16 * sum + index], rises ? lost : reversed(lost) >> (16 - size)))
        return false;
    }
    return true;
  }

  /** Digits may repeat. Sets of partial totals are bit masks, so it gives up where the total is far from both ends. */
  function reviseLoose(sum: number): boolean {
    let count = 0;
    let negative = 0;
    let slack = totals[sum];
    let span = 0;
    let widest = 0;
    for (let index = 0, length = lengths[sum]; index < length; index++) {
      const cell = cells[16 * sum + index];
      let mask = state[cell] & DIGITS;
      const lowest = 32 - Math.clz32(mask & -mask);
      const highest = 32 - Math.clz32(mask);
      const taken = index >= added[sum];
      slack -= taken ? -highest : lowest;
      if (lowest === highest) continue;
      span += highest - lowest;
      widest = Math.max(widest, highest - lowest);
      // Bit n stands for adding n more than the cell's least.
      mask = taken ? reversed(mask) >> (16 - highest) : mask >> (lowest - 1);
      if (taken) negative |= 1 << count;
      blanks[count] = cell;
      masks[count++] = mask;
    }
    if (slack < 0 || slack > span) return false;
    if (slack > 30 || (count > 2 && slack > widest && span - slack > widest)) return true;
    let isChanged = false;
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
      kept[index] = -1;
      if (lost === 0) continue;
      const mask = state[blanks[index]];
      kept[index] = ~(negative & (1 << index)
        ? reversed(lost) >> (Math.clz32(mask) - 16)
        : lost * (mask & -mask));
      isChanged = true;
    }
    return !isChanged || keep(sum, count);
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
    if (sets) return reviseTight(sum, sets);
    if (groupStarts[sum] !== 0 && !(reviseGroups(sum, 1) && reviseGroups(sum, -1))) return false;
    return reviseLoose(sum);
  };
}
