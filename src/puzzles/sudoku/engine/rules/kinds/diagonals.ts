import { OUTLINE } from "../decoration";
import type { RuleKind } from "../ruleKind";

export const diagonals: RuleKind<boolean> = {
  kind: "diagonals",
  schema: (value) => typeof value === "boolean",
  text: { write: () => "", read: (text) => text === "" || text },
  constraints(_, { size }) {
    const [falling, rising]: number[][] = [[], []];
    for (let row = 0; row < size; row++) {
      falling.push(row * (size + 1));
      rising.push((row + 1) * (size - 1));
    }
    return [falling, rising].map((cells) => ({ type: "all-different", cells, unit: "diagonal" }));
  },
  draw: (_, { size }) =>
    [0, size].map((x) => ({
      type: "line",
      points: [
        { x, y: 0 },
        { x: size - x, y: size },
      ],
      width: OUTLINE,
      colour: "blue",
    })),
  allowsUniqueness: false,
};
