import { type Exercise, isExercise, requireConditions } from "../exercise";
import { requirePartialSquare } from "../read";
import { fitsNormal, type PartialSquare, repeatedCells, type Square, toRows } from "../square";
import { fillWithAnyNumbers } from "./anyNumbers";
import { completeAsStated } from "./answer";
import { fillNormally, type SearchStatus } from "./normal";
import { fullBudget } from "./problem";

export interface Completion {
  /** "found" is an answer that may or may not be the only one; "undecided" is neither an answer nor a proof. */
  status: SearchStatus;
  square?: Square;
}

/**
 * Fills the blanks so that the square is magic and no number repeats. If every given is one of 1 to n², so is every
 * answer; otherwise any numbers may be used. The same square always gets the same result.
 * With a sum or a set of numbers, those are the only rules.
 */
export function complete(input: PartialSquare | Exercise): Completion {
  const exercise = isExercise(input) ? input : { rows: input };
  const { rows, sum, numbers } = exercise;
  requirePartialSquare(rows);
  requireConditions(exercise, rows.length);
  return sum === undefined && !numbers ? completeUnstated(rows) : completeAsStated(exercise);
}

function completeUnstated(partial: PartialSquare): Completion {
  const cells = partial.flat();
  if (repeatedCells(cells).length > 0) return { status: "none" };
  const { status, filled } = (fitsNormal(partial) ? fillNormally : fillWithAnyNumbers)(cells, fullBudget());
  return filled ? { status, square: toRows(partial.length, filled) } : { status };
}
