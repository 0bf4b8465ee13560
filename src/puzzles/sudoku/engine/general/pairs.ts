// Relations between two cells: when one loses a candidate, the other keeps only partners of what is left.

import type { Constraint } from "../rules/constraint";
import { partnerTable } from "../rules/relations";
import * as memory from "./memory";
import type { SearchGrid } from "./position";
import type { Tables } from "./tables";

/** An arc leads from a cell to one that it has a relation with. Those of a cell are a linked list. */
export class Arcs {
  /** Arc 0 ends a list. */
  count = 1;
  readonly firstOf = new Int32Array(memory.MOST_CELLS);
  readonly next = [0];
  readonly targets = [0];
  readonly partners: Uint16Array[] = [new Uint16Array(0)];

  constructor(private readonly tables: Tables) {}

  fill(constraints: readonly Constraint[]): void {
    if (this.count > 1) this.firstOf.fill(0);
    this.count = 1;
    const { size } = this.tables;
    for (const constraint of constraints) {
      if (constraint.type !== "pairs") continue;
      const { cells, relation } = constraint;
      for (let at = 1; at < cells.length; at++) {
        const differ = this.tables.sees(cells[at - 1], cells[at]);
        this.add(cells[at - 1], cells[at], partnerTable(relation, size, false, differ));
        this.add(cells[at], cells[at - 1], partnerTable(relation, size, true, differ));
      }
    }
  }

  private add(from: number, to: number, partners: Uint16Array): void {
    const arc = this.count++;
    this.next[arc] = this.firstOf[from];
    this.firstOf[from] = arc;
    this.targets[arc] = to;
    this.partners[arc] = partners;
  }
}

/** Gives a function that follows the arcs of one cell, and is false at a contradiction. */
export function createFollow(
  state: Int32Array,
  { firstOf, next, targets, partners }: Arcs,
  { remove }: SearchGrid,
): (cell: number) => boolean {
  const { DIGITS } = memory;
  return (cell) => {
    const low = state[cell] & 255;
    const high = 256 + ((state[cell] & DIGITS) >> 8);
    for (let arc = firstOf[cell]; arc !== 0; arc = next[arc]) {
      const table = partners[arc];
      const lost = state[targets[arc]] & DIGITS & ~(table[low] | table[high]);
      if (lost !== 0 && !remove(targets[arc], lost)) return false;
    }
    return true;
  };
}
