// What a sum of different digits, or a choice among sets of them, rules out.

import { createFit } from "./fit";
import * as layout from "./layout";
import type { SearchGrid } from "./position";
import type { Revise, Sums } from "./sums";

export function createTightSums(sums: Sums, { candidates, remove, confine }: SearchGrid): Revise {
  const { DIGITS } = layout;
  const { cells, lengths, totals, combinations } = sums;
  const MOST_FITTED = 4;
  // These hold the sum's cells that have more than one candidate.
  const blanks = new Uint8Array(16);
  const masks = new Int32Array(16);
  const kept = new Int32Array(16);
  const fit = createFit(masks, kept);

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

  return (sum) => {
    let count = 0;
    let fixed = 0;
    let left = totals[sum];
    for (let at = 16 * sum, end = at + lengths[sum]; at < end; at++) {
      const mask = candidates[cells[at]] & DIGITS;
      if ((mask & (mask - 1)) === 0) {
        fixed |= mask;
        left -= 32 - Math.clz32(mask);
        continue;
      }
      blanks[count] = cells[at];
      masks[count++] = mask;
    }
    let needed = 0;
    if (totals[sum] === 0 || count > MOST_FITTED) needed = fitSets(combinations[sum], fixed, count);
    else if (count > 1) needed = fit(count, left);
    else if (count === 0) return left === 0;
    else kept[0] = left > 0 && left <= 16 ? 1 << (left - 1) : 0;
    if (needed === -1) return false;
    for (let index = 0; index < count; index++) {
      const lost = masks[index] & ~kept[index];
      if (lost !== 0 && !remove(blanks[index], lost)) return false;
    }
    for (let rest = needed; rest !== 0; rest &= rest - 1) {
      if (!confine(31 - Math.clz32(rest & -rest), blanks, count)) return false;
    }
    return true;
  };
}
