// Which sum to revise next, and how.

import { narrowSandwich } from "../rules/sandwich";
import { DIGITS, MOST_SUMS, type SearchStage } from "./layout";
import { createLooseSums } from "./looseSums";
import type { SearchGrid } from "./position";
import type { Revise, SumKind, Sums } from "./sums";
import type { Tables } from "./tables";
import { createTightSums } from "./tightSums";

/** Gives the stage that revises each sum in which a cell has lost a candidate, always the first of them. */
export function createSumStage(tables: Tables, sums: Sums, position: SearchGrid): SearchStage {
  const { sumsOf, kinds } = sums;
  const { trail } = position;
  const revisers: Record<SumKind, Revise> = [
    createTightSums(sums, position),
    ...createLooseSums(tables, sums, position),
    createSandwiches(tables, sums, position),
  ];
  /** A bit for each sum that waits. */
  const stale = new Int32Array(MOST_SUMS / 32);
  let read = 0;

  return (from) => {
    const words = (sums.count + 31) >> 5;
    if (from === 0) for (let word = (read = 0); word < words; word++) stale[word] = 0;
    for (let sum = -1; ;) {
      const end = position.trailLength;
      for (let word = 0; word < words && read < end; word++) {
        let set = stale[word];
        for (let at = read; at < end; at++) set |= sumsOf[16 * (trail[at] & 255) + word];
        stale[word] = set;
      }
      read = end;
      // A sum has nothing to learn from its own changes.
      if (sum >= 0) stale[sum >> 5] &= ~(1 << sum);
      let word = 0;
      while (word < words && stale[word] === 0) word++;
      if (word === words || position.singleCount > 0) return -1;
      sum = 32 * word + 31 - Math.clz32(stale[word] & -stale[word]);
      if (!revisers[kinds[sum]](sum)) return sum;
    }
  };
}

function createSandwiches(
  tables: Tables,
  { cells, totals }: Sums,
  { candidates, remove }: SearchGrid,
): Revise {
  const masks = new Int32Array(16);
  return (sum) => {
    const { size } = tables;
    for (let at = 0; at < size; at++) masks[at] = candidates[cells[16 * sum + at]] & DIGITS;
    if (!narrowSandwich(masks, size, totals[sum])) return false;
    for (let at = 0; at < size; at++) {
      const lost = candidates[cells[16 * sum + at]] & DIGITS & ~masks[at];
      if (lost !== 0 && !remove(cells[16 * sum + at], lost)) return false;
    }
    return true;
  };
}
