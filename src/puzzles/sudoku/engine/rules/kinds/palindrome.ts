import type { Relation } from "../constraint";
import { lineThrough } from "../decoration";
import { inventLines } from "../inventing";
import { areDistinct, onCells, type OnCells, type RuleKind } from "../ruleKind";

const relation: Relation = (one, other) => one === other;

/** The line reads the same from either end. */
export const palindrome: RuleKind<OnCells<"palindrome">> = {
  ...onCells("palindrome"),
  fits: ({ cells }) => areDistinct(cells, 2),
  constraints: ({ cells }) =>
    cells
      .slice(0, cells.length >> 1)
      .map((cell, at) => ({ type: "pairs", cells: [cell, cells[cells.length - 1 - at]], relation })),
  draw: ({ cells }, { size }) => [lineThrough(cells, size, 0.11, "blue")],
  invent: (solution, random, taken) =>
    inventLines(solution, random, taken, {
      canGrow: () => true,
      isWhole: (digits) => digits.every((digit, at) => digit === digits[digits.length - 1 - at]),
    }).map((cells) => ({ kind: "palindrome", cells })),
};
