// A relation between two cells lets a digit in one rule out other digits than itself in the other.

import type { Sourced } from "../../rules";
import type { Condition } from "../../rules/constraint";
import { partnersIn, partnerTable } from "../../rules/relations";
import type { Shape } from "../../shape";
import { keptFor } from "../geometry";
import { bitOf } from "../masks";

export interface Related {
  cell: number;
  partners: Uint16Array;
  condition: Sourced<Condition>;
}

/** For each cell, those that it has a relation with. */
export const relatedIn = keptFor(({ size, cellCount, conditions }: Shape): Related[][] => {
  const related = Array.from({ length: cellCount }, (): Related[] => []);
  for (const condition of conditions) {
    if (condition.type !== "pairs") continue;
    const { cells, relation } = condition;
    for (let at = 1; at < cells.length; at++) {
      related[cells[at - 1]].push({
        cell: cells[at],
        partners: partnerTable(relation, size, false),
        condition,
      });
      related[cells[at]].push({
        cell: cells[at - 1],
        partners: partnerTable(relation, size, true),
        condition,
      });
    }
  }
  return related;
});

/** What the related cell cannot hold, once the first holds `digit`. */
export const ruledOutBy = ({ partners }: Related, digit: number): number =>
  ~partnersIn(partners, bitOf(digit));
