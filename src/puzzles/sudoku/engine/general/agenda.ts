import type { Sums } from "./sums";
import type { Tables } from "./tables";

/** The sums and the cells that have lost a candidate since they were last revised. */
export interface Agenda {
  /** Takes the first of them off the agenda, or gives -1. */
  nextSum(): number;
  /** Takes a cell off the agenda, or gives -1. */
  nextCell(): number;
  /** Keeps a sum off the agenda for the changes so far, which are its own. */
  revised(sum: number): void;
  clear(): void;
}

export function createAgenda(changed: Int32Array, tables: Tables, sums: Sums): Agenda {
  const { sumsOf } = sums;
  const stale = new Int32Array(16);
  const touched = new Int32Array(8);

  function gather(): void {
    const sumWords = (sums.count + 31) >> 5;
    for (let word = 0, words = tables.words; word < words; word++) {
      let rest = changed[word];
      if (rest === 0) continue;
      changed[word] = 0;
      touched[word] |= rest;
      for (; rest !== 0 && sumWords > 0; rest &= rest - 1) {
        const first = 16 * (32 * word + 31 - Math.clz32(rest & -rest));
        stale[0] |= sumsOf[first];
        stale[1] |= sumsOf[first + 1];
        stale[2] |= sumsOf[first + 2];
        for (let each = 3; each < sumWords; each++) stale[each] |= sumsOf[first + each];
      }
    }
  }

  function nextSum(): number {
    gather();
    for (let word = 0; 32 * word < sums.count; word++) {
      const set = stale[word];
      if (set === 0) continue;
      stale[word] = set & (set - 1);
      return 32 * word + 31 - Math.clz32(set & -set);
    }
    return -1;
  }

  function nextCell(): number {
    for (let round = 0; round < 2; round++) {
      for (let word = 0, words = tables.words; word < words; word++) {
        const set = touched[word];
        if (set === 0) continue;
        touched[word] = set & (set - 1);
        return 32 * word + 31 - Math.clz32(set & -set);
      }
      if (round === 0) gather();
    }
    return -1;
  }

  function revised(sum: number): void {
    gather();
    stale[sum >> 5] &= ~(1 << sum);
  }

  function clear(): void {
    for (let word = 0; word < 16; word++) stale[word] = changed[word >> 1] = touched[word >> 1] = 0;
  }

  return { nextSum, nextCell, revised, clear };
}
