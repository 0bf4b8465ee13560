import type { Relation } from "../constraint";
import { arrowhead, markBetween, centreOf, OUTLINE, towards } from "../decoration";
import { inventMarks } from "../inventing";
import { areDistinct, onCells, type OnCells, type RuleKind } from "../ruleKind";

const relation: Relation = (first, second) => first > second;

/** The first cell is greater than the second, at which the sign points. */
export const greater: RuleKind<OnCells<"greater">> = {
  ...onCells("greater"),
  fits: ({ cells }) => areDistinct(cells, 2, 2),
  constraints: ({ cells }) => [{ type: "pairs", cells, relation }],
  draw(rule, frame) {
    const [from, to] = rule.cells.map((cell) => centreOf(cell, frame.size));
    return markBetween(rule, frame, (at) => {
      const ahead = { x: at.x + to.x - from.x, y: at.y + to.y - from.y };
      const points = arrowhead(at, towards(at, ahead, 0.06), 0.12);
      return [
        { type: "dot", at, radius: 0.15, fill: "paper" },
        { type: "line", points, width: 1.5 * OUTLINE, colour: "ink" },
      ];
    });
  },
  invent: (solution, _, taken) =>
    inventMarks(solution, taken, relation).map((cells) => ({ kind: "greater", cells })),
};
