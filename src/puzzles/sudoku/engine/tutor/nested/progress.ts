import type { ReportProgress } from "../../../../../common/progress";

const TOTAL = 1000;

/** About how many nested chains a puzzle has, if it has any. */
export const USUAL_NESTED_STEPS = 15;

let watcher: { report: ReportProgress; expected: number; finished: number } | undefined;

/**
 * Runs `work`, and reports how its search for nested chains is going: nothing else in the tutor takes long.
 * Their number is not known beforehand, so each fills one `expected`th of what is left.
 */
export function withProgress<Result>(report: ReportProgress, expected: number, work: () => Result): Result {
  const outer = watcher;
  watcher = { report, expected, finished: 0 };
  try {
    return work();
  } finally {
    watcher = outer;
  }
}

/** Tells how far the search for one step has come, from 0 to 1. At 1 it is over. */
export function reportShare(share: number): void {
  if (!watcher) return;
  const { report, expected, finished } = watcher;
  report(Math.floor(TOTAL * (1 - (1 - 1 / expected) ** finished * (1 - share / expected))), TOTAL);
  if (share === 1) watcher.finished++;
}
