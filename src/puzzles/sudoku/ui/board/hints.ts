// Hints for a board that has no pane to work them out: on the site, or in the larger window.
import { useCallback } from "react";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { useJob } from "../../../../ui";
import type { Advise, SudokuRunner } from "../../engine/play/runner";

export const adviseIn =
  (watcher: JobWatcher): Advise =>
  (...rest) =>
    compute(watcher, "sudoku.advise", ...rest);

/** Shows the hint that the game was given elsewhere, or before a reload. */
export function useRestoredHint(runner: SudokuRunner): void {
  const restore = useCallback((watcher: JobWatcher) => runner.restoreHint(adviseIn(watcher)), [runner]);
  useJob(runner.lacksHint ? restore : undefined);
}
