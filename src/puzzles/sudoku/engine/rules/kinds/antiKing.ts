import { pairsApart } from "../moves";
import { flag, type Flag, type RuleKind } from "../ruleKind";

export const antiKing: RuleKind<Flag<"anti-king">> = {
  ...flag("anti-king"),
  // Cells that share an edge already share a line.
  constraints: (_, { size }) => pairsApart(size, 1, 1).map((cells) => ({ type: "all-different", cells })),
  draw: () => [],
  smallest: 5,
  preset: () => [{ kind: "anti-king" }],
};
