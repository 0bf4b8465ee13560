// A square with what a textbook says about it: the sum of its lines, its numbers, or both.
import { quoteCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";
import { exact } from "../../../common/fractions";
import { type PartialSquare, requireNumber } from "./square";

export interface Conditions {
  readonly sum?: number;
  /** All that the finished square holds. They may repeat. */
  readonly numbers?: readonly number[];
}

export interface Exercise<Rows = PartialSquare> extends Conditions {
  readonly rows: Rows;
}

export const isExercise = <Rows>(input: Rows | Exercise<Rows>): input is Exercise<Rows> =>
  typeof input === "object" && input !== null && "rows" in input;

/** A set of the wrong length is `wrong-size`, with the `argument` "numbers", `found` and `expected`. */
export function requireConditions({ sum, numbers }: Conditions, order: number): void {
  if (sum !== undefined) requireNumber("sum", sum);
  if (numbers === undefined) return;
  if (!Array.isArray(numbers)) {
    throw new PuzzleError("bad-argument", "numbers must be an array", {
      details: { argument: "numbers", found: quoteCell(numbers) },
    });
  }
  const [found, expected] = [numbers.length, order * order];
  if (found !== expected) {
    throw new PuzzleError(
      "wrong-size",
      `a square of order ${order} holds ${expected} numbers, not ${found}`,
      {
        details: { argument: "numbers", found, expected },
      },
    );
  }
  for (const number of numbers) requireNumber("numbers", number);
}

/** Takes each cell's number out of the set. `strangers` are the cells for which it had none, or none left. */
export function takeFrom(
  numbers: readonly number[],
  cells: readonly (number | null)[],
): { left: number[]; strangers: number[] } {
  const keyOf = (number: number): number => (Number.isInteger(number) ? number : exact(number).valueOf());
  const counts = new Map<number, number>();
  const count = (key: number, change: number): number => {
    counts.set(key, (counts.get(key) ?? 0) + change);
    return counts.get(key) as number;
  };
  for (const number of numbers) count(keyOf(number), 1);
  const strangers = cells.flatMap((number, cell) =>
    number !== null && count(keyOf(number), -1) < 0 ? cell : [],
  );
  const left = [...counts].flatMap(([number, times]) => new Array<number>(Math.max(0, times)).fill(number));
  return { left: left.sort((a, b) => a - b), strangers };
}
