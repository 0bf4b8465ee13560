// The numbers that a teacher allows. They are evenly spaced, so squares are made of their indexes, which are whole.
import { PuzzleError } from "../../../../common/errors";
import type { Random } from "../../../../common/random";
import { drawSquare } from "../build/randomSquare";
import { exact } from "../../../../common/fractions";
import { normalNumbers, requireNumber } from "../square";

/** The multiples of `step` from `from` to `to`. */
export interface NumberRange {
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

export interface Pool {
  readonly count: number;
  numberAt(index: number): number;
}

export const LARGEST_IN_POOL = 99_999;
export const FINEST_STEP = 0.001;

/** Throws `bad-argument`, or `wrong-size` where there are fewer than `least` numbers. */
export function poolOf({ from, to, step }: NumberRange, least: number): Pool {
  const limits = { from: [from, -LARGEST_IN_POOL], to: [to, -LARGEST_IN_POOL], step: [step, FINEST_STEP] };
  for (const [argument, [found, min]] of Object.entries(limits)) {
    requireNumber(argument, found);
    if (found >= min && found <= LARGEST_IN_POOL) continue;
    throw new PuzzleError("bad-argument", `${argument} must be from ${min} to ${LARGEST_IN_POOL}`, {
      details: { argument, found, min, max: LARGEST_IN_POOL },
    });
  }
  const first = exact(Math.min(from, to)).div(exact(step)).ceil();
  const count = exact(Math.max(from, to)).div(exact(step)).floor().sub(first).valueOf() + 1;
  if (count < least) {
    throw new PuzzleError("wrong-size", `the range has ${count} numbers, and ${least} are needed`, {
      details: { argument: "range", found: count, expected: least },
    });
  }
  const unit = exact(step);
  return { count, numberAt: (index) => first.add(index).mul(unit).valueOf() + 0 };
}

/** A magic square of different indexes into a pool of `count`, row by row. */
export function drawIndexes(order: number, count: number, random: Random): number[] {
  const pattern = drawSquare(normalNumbers(order), random)
    .flat()
    .map((number) => number - 1);
  const widest = Math.floor((count - 1) / (order * order - 1));
  const step = 1 + random.below(widest);
  // At order 3 the thirds of the numbers may lie further apart than a step, so they are not always evenly spaced.
  const spare = count - 1 - step * (order * order - 1);
  const gap = order === 3 && random.below(2) === 0 ? random.below(Math.floor(spare / 2) + 1) : 0;
  const start = random.below(spare - 2 * gap + 1);
  return pattern.map((rank) => start + rank * step + Math.floor(rank / 3) * gap);
}
