// Rules that mark the edge between two cells, and those that say that no mark is left out.

import type { Relation } from "./constraint";
import { markBetween, type EdgeMark } from "./decoration";
import { inventMarks } from "./inventing";
import { pairKey, pairsApart } from "./moves";
import { areDistinct, flag, type Flag, onCells, type OnCells, type RuleKind } from "./ruleKind";

export const markKind = <Kind extends string>(
  kind: Kind,
  family: string,
  relation: Relation,
  mark: EdgeMark,
): RuleKind<OnCells<Kind>> => ({
  ...onCells(kind),
  family,
  fits: ({ cells }) => areDistinct(cells, 2, 2),
  constraints: ({ cells }) => [{ type: "pairs", cells, relation }],
  draw: (rule, frame) => markBetween(rule, frame, mark),
  invent: (solution, _, taken) => inventMarks(solution, taken, relation).map((cells) => ({ kind, cells })),
});

/** Neighbours are in none of the relations of these marks, unless they have one of the marks that `excuse` them. */
export function allMarksGiven<Kind extends string>(
  kind: Kind,
  marks: Record<string, Relation>,
  excuse = Object.keys(marks),
): RuleKind<Flag<Kind>> {
  const completes = Object.keys(marks);
  const relation: Relation = (...pair) => !Object.values(marks).some((holds) => holds(...pair));
  return {
    ...flag(kind),
    completes,
    constraints(_, { size, rules }) {
      const marked = new Set(
        rules.filter((rule) => excuse.includes(rule.kind)).map(({ cells = [] }) => pairKey(cells)),
      );
      return pairsApart(size, 0, 1)
        .filter((cells) => !marked.has(pairKey(cells)))
        .map((cells) => ({ type: "pairs", cells, relation }));
    },
    draw: () => [],
    invent: () => [{ kind }],
  };
}
