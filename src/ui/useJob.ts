import { useCallback, useEffect, useRef, useState } from "react";
import type { JobWatcher } from "../common/worker/compute";

type Work<Result> = (watcher: JobWatcher) => Promise<Result>;

interface State<Result> {
  readonly isRunning: boolean;
  /** From 0 to 1, once the running work has told of any. */
  readonly progress?: number;
  /** What the latest work gave, or threw. Cancelled work has neither. */
  readonly result?: Result;
  readonly error?: unknown;
}

export interface Job<Result> extends State<Result> {
  /** Cancels what is running, and runs `work`. It never rejects. */
  start(work: Work<Result>): Promise<void>;
  /** Also forgets the result or the error. */
  cancel(): void;
}

const IDLE = { isRunning: false };

/**
 * One job at a time, cancelled when the component goes. Call `start`, or pass `work` (from `useCallback` or `useMemo`),
 * which then runs whenever it is another function.
 */
export function useJob<Result = void>(work?: Work<Result>): Job<Result> {
  const [state, setState] = useState<State<Result>>(IDLE);
  const [started, setStarted] = useState<{ work?: Work<Result> }>({});
  const current = useRef<AbortController>();
  const cancel = useCallback((): void => {
    current.current?.abort();
    setState(IDLE);
  }, []);
  const start = useCallback(async (next: Work<Result>): Promise<void> => {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    const tell = (news: State<Result>): void => void (signal.aborted || setState(news));
    tell({ isRunning: true });
    try {
      const progress = (done: number, total: number): void =>
        setState((now) => (now.isRunning && !signal.aborted ? { ...now, progress: done / total } : now));
      tell({ isRunning: false, result: await next({ signal, progress }) });
    } catch (error) {
      tell({ isRunning: false, error });
    }
  }, []);
  useEffect(() => {
    if (work) void start(work);
    return () => current.current?.abort();
  }, [work, start]);
  // At once, so that no frame shows the result of other work.
  if (started.work !== work) {
    setStarted({ work });
    setState({ isRunning: work !== undefined });
    return { isRunning: work !== undefined, start, cancel };
  }
  return { ...state, start, cancel };
}
