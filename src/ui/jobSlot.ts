import { type Observable, observable } from "../common/observable";
import type { JobWatcher } from "../common/worker/compute";

export type Work<Result> = (watcher: JobWatcher) => Promise<Result>;

export interface JobState<Result> {
  readonly isRunning: boolean;
  /** From 0 to 1, once the running work has told of any. */
  readonly progress?: number;
  /** What the latest work gave, or threw. Cancelled work has neither. */
  readonly result?: Result;
  readonly error?: unknown;
}

export interface JobSlot<Result> {
  readonly state: Observable<JobState<Result>>;
  /** Cancels what is running, and runs `work`. It never rejects. */
  readonly start: (work: Work<Result>) => Promise<void>;
  /** Also forgets the result or the error. */
  readonly cancel: () => void;
}

const IDLE = { isRunning: false };

/** Room for one job at a time. A component has one through `useJob`, and a page of the site has one of its own. */
export function jobSlot<Result = void>(): JobSlot<Result> {
  const state = observable<JobState<Result>>(IDLE);
  let current: AbortController | undefined;
  return {
    state,
    async start(work) {
      current?.abort();
      const { signal } = (current = new AbortController());
      const tell = (news: JobState<Result>): void => void (signal.aborted || state.set(news));
      const progress = (done: number, total: number): void =>
        void (state.get().isRunning && tell({ isRunning: true, progress: done / total }));
      tell({ isRunning: true });
      try {
        tell({ isRunning: false, result: await work({ signal, progress }) });
      } catch (error) {
        tell({ isRunning: false, error });
      }
    },
    cancel() {
      current?.abort();
      state.set(IDLE);
    },
  };
}
