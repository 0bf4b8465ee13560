// The answer to a classroom exercise, with what had to be assumed to reach it.
import { buildSquare } from "../build/buildSquare";
import { type Exercise, requireConditions, takeFrom } from "../exercise";
import { commonDenominator, exact, exactSum } from "../../../../common/fractions";
import { type Square, fitsNormal, normalNumbers, normalSum, repeatedCells, toRows } from "../square";
import { equationsOf, fillWithAnyNumbers } from "./anyNumbers";
import { fillFromSet } from "./fromSet";
import type { SearchResult, SearchStatus } from "./normal";
import { fullBudget } from "./problem";

export interface Answer {
  /** It holds under `rule`. */
  readonly status: SearchStatus;
  readonly square?: Square;
  /** That of the square, or else the one that was stated or follows from the numbers. */
  readonly sum?: number;
  /** The numbers that the blanks could take: 1 to n², the stated set, or any. */
  readonly rule: "normal" | "set" | "any";
  /** 1 to n² was tried first, and gave no answer. */
  readonly notNormal?: boolean;
  /** The square has a number twice. Under "any", that is only where the lines leave no other way. */
  readonly repeats?: boolean;
  /** Why there is no answer, where that is plain: the set gives lines of another sum, or lacks the givens in `cells`. */
  readonly reason?: "sum-of-set" | "not-in-set";
  readonly cells?: number[];
}

/**
 * With no set, it assumes 1 to n² where the givens and the sum allow that. If that fails and the sum is stated or
 * follows from the givens, any numbers may be used. `anyNumbers` goes to that at once. A given never changes.
 */
export function answerTo(exercise: Exercise, { anyNumbers = false } = {}): Answer {
  const { rows, sum, numbers } = exercise;
  const order = rows.length;
  requireConditions(exercise, order);
  if (numbers) return withSet(exercise, numbers);
  const cells = rows.flat();
  const mayBeNormal =
    fitsNormal(rows) && repeatedCells(cells).length === 0 && (sum ?? normalSum(order)) === normalSum(order);
  if (anyNumbers || !mayBeNormal) return withAnyNumbers(exercise);
  const normal: Answer = { ...withSet(exercise, normalNumbers(order)), rule: "normal" };
  if (normal.status !== "none" || equationsOf(cells, sum).formulas.sum.terms.length > 0) return normal;
  return { ...withAnyNumbers(exercise), notNormal: true };
}

/** The same square as `answerTo`, but with a status that assumes nothing which was not stated. */
export function completeAsStated(exercise: Exercise): { status: SearchStatus; square?: Square } {
  const answer = answerTo(exercise);
  if (answer.rule !== "normal")
    return { status: answer.status, ...(answer.square && { square: answer.square }) };
  const square = answer.square ?? withAnyNumbers(exercise).square;
  const { choices } = equationsOf(exercise.rows.flat(), exercise.sum).formulas;
  return square ? { status: choices === 0 ? "unique" : "multiple", square } : { status: "undecided" };
}

function withSet(exercise: Exercise, numbers: readonly number[]): Answer {
  const sum = exactSum(numbers).div(exercise.rows.length);
  const none = { status: "none", rule: "set", sum: sum.valueOf() } as const;
  if (exercise.sum !== undefined && !sum.equals(exact(exercise.sum)))
    return { ...none, reason: "sum-of-set" };
  const { strangers } = takeFrom(numbers, exercise.rows.flat());
  if (strangers.length > 0) return { ...none, reason: "not-in-set", cells: strangers };
  const parts = commonDenominator(numbers);
  if (parts === undefined) return { ...none, status: "undecided" };
  const whole = numbers.map((number) => scaled(number, parts));
  return { ...none, ...answerIn(exercise, parts, (cells) => fillFromSet(cells, whole, fullBudget())) };
}

function withAnyNumbers(exercise: Exercise): Answer {
  const { rows, sum } = exercise;
  const givens = rows.flat().filter((number) => number !== null);
  if (givens.length === 0 && sum !== undefined && rows.length > 2) {
    const { square } = buildSquare({ order: rows.length, numbers: { sum } });
    return { status: "multiple", square, sum, rule: "any", repeats: false };
  }
  // Numbers that are no simple fractions are left as they are, and the solver allows for their rounding.
  const parts = commonDenominator([...givens, sum ?? 0]) ?? 1;
  const latitude = { sum: sum === undefined ? sum : scaled(sum, parts), mayRepeat: true };
  return {
    sum,
    rule: "any",
    ...answerIn(exercise, parts, (cells) => fillWithAnyNumbers(cells, fullBudget(), latitude)),
  };
}

const scaled = (number: number, parts: number): number =>
  parts === 1 && Number.isInteger(number) ? number : exact(number).mul(parts).valueOf();

/** Runs `fill` on the cells as whole counts of 1 / `parts`. */
function answerIn(
  { rows }: Exercise,
  parts: number,
  fill: (cells: (number | null)[]) => SearchResult,
): Pick<Answer, "status" | "square" | "sum" | "repeats"> {
  const givens = rows.flat();
  const { status, filled } = fill(givens.map((number) => (number === null ? null : scaled(number, parts))));
  if (!filled) return { status };
  const cells = filled.map((count, cell) => givens[cell] ?? exact(count).div(parts).valueOf() + 0);
  const square = toRows(rows.length, cells);
  return { status, square, sum: exactSum(square[0]).valueOf(), repeats: repeatedCells(filled).length > 0 };
}
