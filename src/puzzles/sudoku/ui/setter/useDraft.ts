import { useCallback, useState } from "react";
import { type JobWatcher, compute } from "../../../../common/worker/compute";
import { type Job, useJob, useObservable } from "../../../../ui";
import { storedDraft } from "../../device/draft";
import type { Draft } from "../../engine/clueEdits";
import { cellsWithoutRegion } from "../../engine/drafting";
import type { Survey } from "../../engine/survey";

export interface Drafting {
  readonly draft: Draft;
  readonly canUndo: boolean;
  readonly job: Job<Survey>;
  /** While the job runs, the one before: the candidates would otherwise blink at each change. */
  readonly survey?: Survey;
  change(draft: Draft): void;
  undo(): void;
  surveyAgain(): void;
}

/** The puzzle that is being set, surveyed in the worker at each change. */
export function useDraft(): Drafting {
  const { puzzle: draft } = useObservable(storedDraft);
  const [past, setPast] = useState<readonly Draft[]>([]);
  const work = useCallback((watcher: JobWatcher) => compute(watcher, "sudoku.survey", draft), [draft]);
  const isWhole = cellsWithoutRegion(draft).length === 0;
  const latest = useJob(isWhole ? work : undefined);
  const job = isWhole ? latest : { isRunning: false, start: latest.start, cancel: latest.cancel };
  const [survey, setSurvey] = useState<Survey>();
  if (!job.isRunning && survey !== job.result) setSurvey(job.result);
  const keep = (puzzle: Draft, earlier: readonly Draft[]): void => {
    setPast(earlier);
    storedDraft.update(() => ({ puzzle }));
  };
  return {
    draft,
    job,
    canUndo: past.length > 0,
    survey: survey?.candidates.length === draft.givens.length ? survey : undefined,
    change: (next) => void (next !== draft && keep(next, [draft, ...past])),
    undo: () => void (past.length > 0 && keep(past[0], past.slice(1))),
    surveyAgain: () => void job.start(work),
  };
}
