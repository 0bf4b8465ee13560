// Digits that break a rule outright, in a puzzle of any shape.

import { PuzzleError } from "../../../common/errors";
import { type Cage, sumRange } from "./puzzle";
import type { Shape } from "./shape";

/** The cells whose digit stands again in one of their units, or in their cage. */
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

/**
 * The error for the first broken rule, if there is one. A repeat has the details `digit` and `unit`, which is a
 * unit's kind or "cage". A sum out of reach has `fault: "cage-digits"`, `sum` and `found`.
 */
export function conflictIn(shape: Shape, digits: ArrayLike<number>): PuzzleError | undefined {
  const cells = clashesIn(shape, digits);
  if (cells.length > 0) {
    const [first] = cells;
    const digit = digits[first];
    const shared = shape.units.findIndex(
      (unit) => unit.includes(first) && unit.some((cell) => cell !== first && digits[cell] === digit),
    );
    const unit = shared < 0 ? "cage" : shape.kinds[shared];
    return new PuzzleError("conflict", `The ${digit} in cell ${first} stands again in its ${unit}`, {
      cells,
      details: { digit, unit },
    });
  }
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
