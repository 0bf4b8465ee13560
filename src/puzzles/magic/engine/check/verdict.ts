import { type Exercise, isExercise, requireConditions, takeFrom } from "../exercise";
import { exactSum } from "../../../../common/fractions";
import { type Values, readSquare } from "../read";
import { type SquareReport, checkSquare } from "./checkSquare";

export interface Verdict extends SquareReport {
  /** The cells whose number is not in the stated set, or is there too few times. */
  readonly strangers: number[];
  /** The numbers of the stated set that the square lacks. */
  readonly missing: number[];
}

/**
 * Whether a full square is magic, and of which kinds. Its numbers must differ, unless a sum or a set is stated: then
 * those are the only rules. A blank throws `bad-cell`.
 */
export function check(input: Values | Exercise<Values>): Verdict {
  const exercise = isExercise(input) ? input : { rows: input };
  const square = readSquare(exercise.rows);
  const { sum, numbers } = exercise;
  requireConditions(exercise, square.length);
  const report = checkSquare(square, sum ?? (numbers && exactSum(numbers).div(square.length).valueOf()));
  const { left: missing, strangers } = numbers
    ? takeFrom(numbers, square.flat())
    : { left: [], strangers: [] };
  const hasRightNumbers = numbers ? strangers.length === 0 : report.distinct || sum !== undefined;
  const magic = report.magic && hasRightNumbers;
  // Nine 9s pass the test of every kind, and are of none.
  return {
    ...report,
    magic,
    kinds: hasRightNumbers && report.distinct ? report.kinds : [],
    strangers,
    missing,
  };
}
