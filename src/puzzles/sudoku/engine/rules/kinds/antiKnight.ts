import { flag, type Flag, type RuleKind } from "../ruleKind";
import { pairsApart } from "../moves";

export const antiKnight: RuleKind<Flag<"anti-knight">> = {
  ...flag("anti-knight"),
  constraints: (_, { size }) => pairsApart(size, 1, 2).map((cells) => ({ type: "all-different", cells })),
  draw: () => [],
  preset: () => [{ kind: "anti-knight" }],
};
