// What a sum rules out when its digits may repeat, or some are taken away.

import { createReverse } from "./fit";
import * as layout from "./layout";
import type { SearchGrid } from "./position";
import type { Revise, Sums } from "./sums";
import type { Tables } from "./tables";

/** Gives the function for any such sum, and a stronger one for a sum with `groupStarts`. */
export function createLooseSums(
  tables: Tables,
  sums: Sums,
  { candidates, remove }: SearchGrid,
): [Revise, Revise] {
  const { DIGITS } = layout;
  const { cells, lengths, added, totals, groupStarts } = sums;
  const blanks = new Uint8Array(16);
  const masks = new Int32Array(16);
  const kept = new Int32Array(16);
  const reach = new Int32Array(17);
  const reversed = createReverse();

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
      const mask = candidates[cells[16 * sum + index]] & DIGITS;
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
    const first = 16 * sum;
    const firstTaken = first + added[sum];
    const end = first + lengths[sum];
    let open = 0;
    let slack = totals[sum];
    let span = 0;
    let widest = 0;
    for (let at = first; at < end; at++) {
      const mask = candidates[cells[at]] & DIGITS;
      const highest = 32 - Math.clz32(mask);
      const width = highest - 32 + Math.clz32(mask & -mask);
      slack += at < firstTaken ? width - highest : highest;
      span += width;
      widest = Math.max(widest, width);
      open += Math.min(width, 1);
    }
    if (slack < 0 || slack > span) return false;
    if (open === 0 || slack > 30 || (open > 2 && slack > widest && span - slack > widest)) return true;
    let count = 0;
    let negative = 0;
    for (let at = first; at < end; at++) {
      const mask = candidates[cells[at]] & DIGITS;
      if ((mask & (mask - 1)) === 0) continue;
      // Bit n stands for adding n more than the cell's least.
      masks[count] =
        at < firstTaken ? mask >> (31 - Math.clz32(mask & -mask)) : reversed(mask) >> (Math.clz32(mask) - 16);
      if (at >= firstTaken) negative |= 1 << count;
      blanks[count++] = cells[at];
    }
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
      const mask = candidates[blanks[index]];
      const digits =
        negative & (1 << index) ? reversed(lost) >> (Math.clz32(mask) - 16) : lost * (mask & -mask);
      remove(blanks[index], digits);
    }
    return true;
  }

  return [reviseLoose, (sum) => reviseGroups(sum, 1) && reviseGroups(sum, -1) && reviseLoose(sum)];
}
