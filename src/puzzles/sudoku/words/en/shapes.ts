import type { PuzzleErrorDetails } from "../../../../common/errors";
import type { ShapeFault } from "../../engine/puzzle";
import type { Level } from "../../engine/tutor/levels";
import { nameIn } from "../ruleParts";
import { sudokuRules } from "./rules";
import { sudoku } from "./sudoku";

type Fault =
  | ShapeFault
  | "rules"
  | "broken-rule"
  | "size"
  | "cage-digits"
  | "level"
  | "symmetry"
  | "rating"
  | "technique"
  | "budget";

const levelNames = (levels: string | number): string[] =>
  String(levels)
    .split(", ")
    .map((level) => sudoku.levels[level as Level]);

/** `cells` holds the names of the cells at fault. */
type Wording = (cells: string[], details: PuzzleErrorDetails) => string;

const faults: Record<Fault, Wording> = {
  size: (_, { found }) => `Found ${found} cells, which make no square grid from 4×4 to 16×16.`,
  "needs-regions": (_, { size }) => `A ${size}×${size} grid has no boxes, so it needs jigsaw regions.`,
  "no-region": (cells) => `Every cell needs a region, and these have none: ${cells.join(", ")}.`,
  "region-size": (cells, { found, expected }) =>
    `A region must have ${expected} cells, but this one has ${found}: ${cells.join(", ")}.`,
  "two-cages": (cells) =>
    `${cells.join(", ")} ${cells.length === 1 ? "is" : "are"} in two cages. A cell can be in only one.`,
  "cage-size": (cells, { found, size }) =>
    `The cage ${cells.join(", ")} has ${found} cells. No digit repeats in a cage, so it can have at most ${size}.`,
  "cage-sum": (cells, { sum, min, max }) =>
    `No digits make ${sum} in the cage ${cells.join(", ")}. ` +
    `Its sum must be ${min === max ? min : `a whole number from ${min} to ${max}`}.`,
  "cage-total": (cells, { found, expected }) =>
    `The cages that cover ${cells.join(", ")} total ${found}, but must total ${expected}. Check their sums.`,
  "cage-digits": (cells, { sum, found }) =>
    `The cage ${cells.join(", ")} cannot add up to ${sum} with the digits that it holds, which total ${found}.`,
  "unknown-rule": (_, { rule }) => `This puzzle has the rule “${rule}”, which Cell Puzzles does not know.`,
  "bad-rule": (cells, { rule, size }) =>
    `A clue of the rule “${nameIn(sudokuRules, rule)}” does not fit a ${size}×${size} grid. ` +
    `Check its cells${cells.length > 0 ? `: ${cells.join(", ")}` : ""}.`,
  "many-rules": (_, { most }) => `This puzzle has too many clues. It can have at most ${most} of this sort.`,
  "broken-rule": (cells, { rule }) =>
    `The ${cells.length > 1 ? "digits" : "digit"} in ${cells.join(", ")} ${cells.length > 1 ? "break" : "breaks"} the rule “${nameIn(sudokuRules, rule)}”.`,
  level: (_, { level, levels, size }) =>
    `A ${size}×${size} of this kind has no ${levelNames(level)} level. ` +
    `Choose ${levelNames(levels).join(" or ")}, or a larger size.`,
  rules: (_, { level, size }) =>
    `No ${levelNames(level)} ${size}×${size} was found with those rules. Try again, or choose fewer rules, or another level or size.`,
  symmetry: (_, { level, size }) =>
    `No ${levelNames(level)} ${size}×${size} of this kind was found with that symmetry. Choose another, or none.`,
  rating: (_, { min, max, size }) =>
    `No ${size}×${size} of this kind was found with a rating from ${min} to ${max}. Widen the range, or try again.`,
  technique: (_, { size }) => `No ${size}×${size} of this kind was found that needs that technique.`,
  budget: () =>
    "The search was stopped before it could prove anything about this puzzle. Check it for missing givens or sums.",
};

export const sudokuShapes = {
  /** By the `details.fault` of a `PuzzleError`. */
  faults,
  /** By the `details.unit` of a conflict. */
  units: {
    row: "row",
    column: "column",
    box: "box",
    region: "region",
    diagonal: "diagonal",
    extra: "extra region",
    cage: "cage",
  },
};
