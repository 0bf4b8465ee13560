// Digits that break a rule outright, in a puzzle of any shape.

import { PuzzleError } from "../../../common/errors";
import { type Cage, sumRange } from "./puzzle";
import type { Sourced } from "./rules";
import type { Condition } from "./rules/constraint";
import { narrow } from "./rules/narrow";
import type { Shape } from "./shape";

/** The cells whose digit stands again where it may not. */
export function clashesIn({ peers }: Shape, digits: ArrayLike<number>): number[] {
  return peers.flatMap((others, cell) =>
    digits[cell] !== 0 && others.some((other) => digits[other] === digits[cell]) ? [cell] : [],
  );
}

const enteredSum = ({ cells }: Cage, digits: ArrayLike<number>): number =>
  cells.reduce((sum, cell) => sum + digits[cell], 0);

/** The cages whose digits so far put the sum out of reach. */
export function brokenCagesIn({ cages, size }: Shape, digits: ArrayLike<number>): Cage[] {
  return cages.filter((cage) => {
    const { min, max } = sumRange(cage.cells.filter((cell) => digits[cell] === 0).length, size);
    const left = cage.sum - enteredSum(cage, digits);
    return cage.sum > 0 && (left < min || left > max);
  });
}

/** The filled cells that keep a condition from being met, whatever goes in its blanks. */
function cellsBreaking(condition: Condition, size: number, digits: ArrayLike<number>): number[] {
  const breaks = (cells: readonly number[]): boolean =>
    !narrow(
      condition,
      cells.map((cell) => (digits[cell] === 0 ? (1 << size) - 1 : 1 << (digits[cell] - 1))),
      size,
    );
  const { type, cells } = condition;
  const filled = cells.filter((cell) => digits[cell] !== 0);
  if (filled.length === 0 || !breaks(cells)) return [];
  if (type === "digits") return filled.filter((cell) => breaks([cell]));
  if (type !== "pairs") return filled;
  // Along a line, only the stretches from one digit to the next that are at fault.
  const stops = [0, ...[...cells.keys()].filter((at) => digits[cells[at]] !== 0), cells.length - 1];
  const stretches = stops.slice(1).map((stop, index) => cells.slice(stops[index], stop + 1));
  return [...new Set(stretches.filter(breaks).flat())].filter((cell) => digits[cell] !== 0);
}

/** The conditions that the digits so far put out of reach, each with the filled cells at fault. */
export function brokenConditionsIn(
  { conditions, size }: Shape,
  digits: ArrayLike<number>,
): { condition: Sourced<Condition>; cells: number[] }[] {
  return conditions
    .map((condition) => ({ condition, cells: cellsBreaking(condition, size, digits) }))
    .filter(({ cells }) => cells.length > 0);
}

/** The filled cells that break any rule as they stand, in rising order. It takes no solving. */
export function cellsAtFault(shape: Shape, digits: ArrayLike<number>): number[] {
  const broken = [...brokenCagesIn(shape, digits), ...brokenConditionsIn(shape, digits)];
  const cells = [...clashesIn(shape, digits), ...broken.flatMap((each) => each.cells)];
  return [...new Set(cells)].filter((cell) => digits[cell] !== 0).sort((a, b) => a - b);
}

function brokenRule(rule: string, cells: number[]): PuzzleError {
  return new PuzzleError("conflict", `The digits in cells ${cells.join(", ")} break the rule ${rule}`, {
    cells,
    details: { fault: "broken-rule", rule },
  });
}

/**
 * The error for the first broken rule, if there is one. A repeat has the details `digit` and `unit`, which is a
 * unit's kind or "cage". A sum out of reach has `fault: "cage-digits"`, `sum` and `found`. What breaks one
 * of `rules` has `fault: "broken-rule"`, and its kind as `rule`.
 */
export function conflictIn(shape: Shape, digits: ArrayLike<number>): PuzzleError | undefined {
  const cells = clashesIn(shape, digits);
  if (cells.length > 0) {
    const [first] = cells;
    const digit = digits[first];
    const isRepeatIn = (group: readonly number[]): boolean =>
      group.includes(first) && group.some((cell) => cell !== first && digits[cell] === digit);
    const shared = shape.units.findIndex(isRepeatIn);
    const group = shared < 0 ? shape.groups.find((each) => isRepeatIn(each.cells)) : undefined;
    const rule = group?.rule ?? shape.ruleOfUnit[shared];
    if (rule) {
      const repeats = (group?.cells ?? shape.units[shared]).filter((cell) => digits[cell] === digit);
      return brokenRule(rule.kind, repeats);
    }
    const unit = shared < 0 ? "cage" : shape.kinds[shared];
    return new PuzzleError("conflict", `The ${digit} in cell ${first} stands again in its ${unit}`, {
      cells,
      details: { digit, unit },
    });
  }
  const [broken] = brokenConditionsIn(shape, digits);
  if (broken) return brokenRule(String(broken.condition.rule?.kind), broken.cells);
  const [cage] = brokenCagesIn(shape, digits);
  if (!cage) return undefined;
  return new PuzzleError(
    "conflict",
    `The digits in the cage of cell ${cage.cells[0]} cannot make ${cage.sum}`,
    {
      cells: [...cage.cells],
      details: { fault: "cage-digits", sum: cage.sum, found: enteredSum(cage, digits) },
    },
  );
}
