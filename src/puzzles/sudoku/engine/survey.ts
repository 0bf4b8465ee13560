// For a setter: how many solutions a puzzle has, and which candidates any of them bears out.

import { requireInteger } from "../../../common/errors";
import type { ReportProgress } from "../../../common/progress";
import { searchFor } from "./general";
import type { Grid } from "./grid";
import { asPuzzle, type Puzzle, requirePuzzle, sizeOfPuzzle } from "./puzzle";
import { digitsOf, maskOf, sizeOf } from "./tutor/masks";

export interface Survey {
  /** `unknown` if the budget ran out before there was a verdict. */
  status: "none" | "unique" | "multiple" | "unknown";
  /** For each cell, the digits that it holds in some solution. */
  candidates: number[][];
  /** For each cell, the digits that were neither found in a solution nor ruled out within the budget. */
  undecided: number[][];
}

export interface PuzzleSurveyOptions {
  /** The most guesses in all. */
  budget?: number;
  /** It counts the candidates that are decided. */
  report?: ReportProgress;
}

const BUDGET = 300_000;
const FIRST_SHARE = 200;

export function surveyPuzzle(input: Grid | Puzzle, options?: PuzzleSurveyOptions): Survey {
  const { budget = BUDGET, report } = options ?? {};
  requirePuzzle(input);
  if (budget !== Infinity) requireInteger("budget", budget, 0, Number.MAX_SAFE_INTEGER);
  const puzzle = asPuzzle(input);
  const { givens, candidates } = puzzle;
  const everyDigit = (1 << sizeOfPuzzle(puzzle)) - 1;
  const allowed = Array.from(givens, (digit, cell) =>
    digit !== 0 ? maskOf([digit]) : candidates ? maskOf(candidates[cell]) : everyDigit,
  );
  const seen = allowed.map(() => 0);
  const solution = new Uint8Array(givens.length);
  const search = searchFor(puzzle);
  let left = budget;

  // Trying new digits first lets each solution vouch for many.
  const prefer = (cell: number, digits: number): number => {
    const fresh = digits & ~seen[cell] || digits;
    return fresh & -fresh;
  };
  function count(masks: number[], limit: number, most: number): number | undefined {
    solution[0] = 0;
    const found = search.count({
      givens,
      allowed: masks,
      limit,
      budget: Math.min(most, left),
      solution,
      prefer,
    });
    left -= search.guessesMade();
    if (solution[0] !== 0) solution.forEach((digit, cell) => (seen[cell] |= 1 << (digit - 1)));
    return found;
  }
  const countOpen = (): number => allowed.reduce((sum, mask, cell) => sum + sizeOf(mask & ~seen[cell]), 0);
  const result = (status: Survey["status"]): Survey => ({
    status,
    candidates: seen.map(digitsOf),
    undecided: allowed.map((mask, cell) => digitsOf(mask & ~seen[cell])),
  });

  const total = countOpen();
  report?.(0, total);
  const found = count(allowed, 2, left);
  if (found === undefined) return result("unknown");
  if (found < 2) {
    allowed.fill(0);
    return result(found === 0 ? "none" : "unique");
  }
  // The quick ones go first, so that one hard candidate does not take the whole budget.
  for (let share = FIRST_SHARE; left > 0 && countOpen() > 0; share *= 8) {
    allowed.forEach((mask, cell) => {
      for (const digit of digitsOf(mask)) {
        const bit = maskOf([digit]);
        if ((seen[cell] & bit) !== 0) continue;
        const masks = allowed.slice();
        masks[cell] = bit;
        if (count(masks, 1, share) === 0) allowed[cell] ^= bit;
      }
      report?.(total - countOpen(), total);
    });
  }
  return result("multiple");
}
