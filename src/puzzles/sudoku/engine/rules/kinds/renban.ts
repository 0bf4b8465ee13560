import { lineThrough } from "../decoration";
import { inventLines } from "../inventing";
import { areDistinct, onCells, type OnCells, type RuleKind } from "../ruleKind";

const LONGEST_INVENTED = 6;

const spanOf = (digits: readonly number[]): number => Math.max(...digits) - Math.min(...digits) + 1;

/** A run of consecutive digits, in any order. */
export const renban: RuleKind<OnCells<"renban">> = {
  ...onCells("renban"),
  fits: ({ cells }, size) => areDistinct(cells, 2, size),
  constraints({ cells }, { size }) {
    const run = (1 << cells.length) - 1;
    return [
      { type: "all-different", cells },
      { type: "sets", cells, sets: Array.from({ length: size - cells.length + 1 }, (_, low) => run << low) },
    ];
  },
  draw: ({ cells }, { size }) => [lineThrough(cells, size, 0.32, "purple")],
  invent: (solution, random, taken) =>
    inventLines(solution, random, taken, {
      canGrow: (digits) => new Set(digits).size === digits.length && spanOf(digits) <= LONGEST_INVENTED,
      isWhole: (digits, size) => spanOf(digits) === digits.length && digits.length < size,
    }).map((cells) => ({ kind: "renban", cells })),
};
