import type { Relation } from "../constraint";
import { lineThrough } from "../decoration";
import { inventLines } from "../inventing";
import { onCells, type OnCells, type RuleKind } from "../ruleKind";

const relation: Relation = (one, other, size) => 2 * Math.abs(one - other) >= size;

/** Neighbours on the line differ by half the size or more. It may come back to a cell, as a loop does. */
export const whisper: RuleKind<OnCells<"whisper">> = {
  ...onCells("whisper"),
  fits: ({ cells }) => cells.length > 1 && cells.every((cell, at) => cell !== cells[at + 1]),
  constraints: ({ cells }) => [{ type: "pairs", cells, relation }],
  draw: ({ cells }, { size }) => [lineThrough(cells, size, 0.2, "green")],
  invent: (solution, random, taken) =>
    inventLines(solution, random, taken, {
      canGrow: (digits, size) => relation(digits[digits.length - 2], digits[digits.length - 1], size),
    }).map((cells) => ({ kind: "whisper", cells })),
};
