import type { Relation } from "../constraint";
import { centreOf, lineThrough } from "../decoration";
import { inventLines } from "../inventing";
import { areDistinct, onCells, type OnCells, type RuleKind } from "../ruleKind";

const relation: Relation = (lower, higher) => lower < higher;

/** Digits rise strictly from the bulb, which is the first cell. */
export const thermometer: RuleKind<OnCells<"thermometer">> = {
  ...onCells("thermometer"),
  fits: ({ cells }, size) => areDistinct(cells, 2, size),
  constraints: ({ cells }) => [
    { type: "pairs", cells, relation },
    { type: "all-different", cells },
  ],
  draw: ({ cells }, { size }) => [
    lineThrough(cells, size, 0.28, "grey"),
    { type: "dot", at: centreOf(cells[0], size), radius: 0.4, fill: "grey" },
  ],
  invent: (solution, random, taken) =>
    inventLines(solution, random, taken, {
      canGrow: (digits) => digits[digits.length - 2] < digits[digits.length - 1],
    }).map((cells) => ({ kind: "thermometer", cells })),
};
