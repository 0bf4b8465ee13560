// Relations between two cells: when one loses a candidate, the other keeps only partners of what is left.

import type { Constraint, Relation } from "../rules/constraint";
import { partnerTable } from "../rules/relations";
import * as layout from "./layout";
import type { SearchGrid } from "./position";
import type { Tables } from "./tables";

/** An arc leads from a cell to one that it has a relation with. Those of a cell are a linked list. */
export class Arcs {
  /** Arc 0 ends a list. */
  count = 1;
  readonly firstOf = new Int32Array(layout.MOST_CELLS);
  readonly next = [0];
  readonly targets = [0];
  readonly partners: Uint16Array[] = [new Uint16Array(0)];

  constructor(private readonly tables: Tables) {}

  fill(constraints: readonly Constraint[]): void {
    if (this.count > 1) this.firstOf.fill(0);
    this.count = 1;
    const { size } = this.tables;
    let relation: Relation | undefined;
    let known: Uint16Array[] = [];
    for (let index = 0; index < constraints.length; index++) {
      const constraint = constraints[index];
      if (constraint.type !== "pairs") continue;
      if (constraint.relation !== relation) [relation, known] = [constraint.relation, []];
      const { cells } = constraint;
      for (let at = 1; at < cells.length; at++) {
        const differ = this.tables.sees(cells[at - 1], cells[at]);
        const key = differ ? 0 : 2;
        this.add(cells[at - 1], cells[at], (known[key] ??= partnerTable(relation, size, false, differ)));
        this.add(cells[at], cells[at - 1], (known[key + 1] ??= partnerTable(relation, size, true, differ)));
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

/** Gives the stage that follows the arcs of each cell on the trail. */
export function createArcStage(
  { firstOf, next, targets, partners }: Arcs,
  position: SearchGrid,
): layout.SearchStage {
  const { DIGITS } = layout;
  const { candidates, trail, remove } = position;
  /** The candidates with which each cell was last followed, since it may be on the trail many times. */
  const followed = new Int32Array(layout.MOST_CELLS);

  return (from) => {
    if (from === 0) followed.fill(0);
    for (let at = from; at < position.trailLength; at++) {
      const cell = trail[at] & 255;
      const digits = candidates[cell] & DIGITS;
      if (followed[cell] === digits) continue;
      followed[cell] = digits;
      for (let arc = firstOf[cell]; arc !== 0; arc = next[arc]) {
        const target = targets[arc];
        const table = partners[arc];
        const lost = candidates[target] & DIGITS & ~(table[digits & 255] | table[256 + (digits >> 8)]);
        if (lost !== 0 && !remove(target, lost)) return target;
      }
    }
    return -1;
  };
}
