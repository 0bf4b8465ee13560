import type { Relation } from "../constraint";
import { pairsApart } from "../moves";
import { flag, type Flag, type RuleKind } from "../ruleKind";

const relation: Relation = (one, other) => Math.abs(one - other) !== 1;

export const nonConsecutive: RuleKind<Flag<"non-consecutive">> = {
  ...flag("non-consecutive"),
  constraints: (_, { size }) => pairsApart(size, 0, 1).map((cells) => ({ type: "pairs", cells, relation })),
  draw: () => [],
  smallest: 5,
  preset: () => [{ kind: "non-consecutive" }],
};
