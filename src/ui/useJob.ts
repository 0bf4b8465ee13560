import { useEffect, useState } from "react";
import { type JobSlot, type JobState, jobSlot, type Work } from "./jobSlot";
import { useObservable } from "./useObservable";

export type Job<Result> = JobState<Result> & Pick<JobSlot<Result>, "start" | "cancel">;

/**
 * One job at a time, cancelled when the component goes. Call `start`, or pass `work` (from `useCallback` or `useMemo`),
 * which then runs whenever it is another function.
 */
export function useJob<Result = void>(work?: Work<Result>): Job<Result> {
  const [{ state, start, cancel }] = useState(jobSlot<Result>);
  const [started, setStarted] = useState<Work<Result>>();
  const now = useObservable(state);
  useEffect(() => {
    if (work) void start(work);
    setStarted(() => work);
    return cancel;
  }, [work, start, cancel]);
  // No frame shows the result of other work.
  return { ...(started === work ? now : { isRunning: work !== undefined }), start, cancel };
}
