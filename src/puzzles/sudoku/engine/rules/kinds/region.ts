import { BOXES } from "../../units";
import { OUTLINE, outlineOf } from "../decoration";
import { areDistinct, onCells, type OnCells, type RuleKind } from "../ruleKind";

/** Where windows of this length start along a side, with a cell between them. */
function windowStarts(size: number, length: number): number[] {
  const count = Math.floor((size - 1) / (length + 1)) || 1;
  const first = Math.floor((size - count * (length + 1) + 1) / 2);
  return Array.from({ length: count }, (_, index) => first + index * (length + 1));
}

/** No digit repeats in it: a windoku's window, or one diagonal. */
export const region: RuleKind<OnCells<"region">> = {
  ...onCells("region"),
  family: "windoku",
  fits: ({ cells }, size) => areDistinct(cells, 1, size),
  constraints: ({ cells }, { size }) => [
    { type: "all-different", cells, unit: cells.length === size ? "extra" : undefined },
  ],
  draw(rule, { size, rules }) {
    const { kind, cells } = rule;
    const isNear = (other: number): boolean =>
      cells.some(
        (cell) =>
          Math.abs((cell % size) - (other % size)) +
            Math.abs(Math.floor(cell / size) - Math.floor(other / size)) <=
          1,
      );
    // One tint would make one region of two that touch.
    const touches = rules.some((other) => other !== rule && other.kind === kind && other.cells?.some(isNear));
    return [
      { type: "tint", cells, colour: "grey" },
      ...(touches ? outlineOf(cells, size, { width: 2 * OUTLINE, colour: "blue" }) : []),
    ];
  },
  preset(size) {
    const box = BOXES[size];
    if (!box) return [];
    return windowStarts(size, box.rows).flatMap((top) =>
      windowStarts(size, box.columns).map((left) => ({
        kind: "region",
        cells: Array.from(
          { length: size },
          (_, at) => (top + Math.floor(at / box.columns)) * size + left + (at % box.columns),
        ),
      })),
    );
  },
};
