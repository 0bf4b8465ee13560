import { arrowhead, centreOf, OUTLINE, towards } from "../decoration";
import { inventLines, sumOf } from "../inventing";
import { areDistinct, onCells, type OnCells, type RuleKind } from "../ruleKind";

const RADIUS = 0.4;

/** The first cell is the sum of the rest, among which digits may repeat. */
export const arrow: RuleKind<OnCells<"arrow">> = {
  ...onCells("arrow"),
  fits: ({ cells }, size) => areDistinct(cells, 2, Math.min(16, size + 1)),
  constraints: ({ cells: [circle, ...shaft] }) => [
    { type: "sum", cells: [...shaft, circle], added: shaft.length, total: 0 },
  ],
  draw({ cells }, { size }) {
    const centres = cells.map((cell) => centreOf(cell, size));
    const [before, last] = centres.slice(-2);
    const tip = towards(last, before, -0.2);
    const shaft = [towards(centres[0], centres[1], RADIUS), ...centres.slice(1, -1), tip];
    return [
      { type: "dot", at: centres[0], radius: RADIUS, fill: "paper", outline: "grey" },
      { type: "line", points: shaft, width: 2 * OUTLINE, colour: "grey" },
      { type: "line", points: arrowhead(before, tip, 0.16), width: 2 * OUTLINE, colour: "grey" },
    ];
  },
  invent: (solution, random, taken) =>
    inventLines(solution, random, taken, {
      canGrow: (digits) => sumOf(digits) <= 2 * digits[0],
      isWhole: (digits) => sumOf(digits) === 2 * digits[0],
    }).map((cells) => ({ kind: "arrow", cells })),
};
