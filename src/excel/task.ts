import pTimeout from "p-timeout";

/** The link between a running action and whoever watches it. */
export interface Task {
  readonly signal: AbortSignal;
  progress(done: number, total: number): void;
  /** Told when the action starts, and stops, waiting for the person to finish typing in a cell. */
  waitingForEdit(waiting: boolean): void;
}

/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  // Nobody waits for it once the signal has aborted.
  work.catch(() => undefined);
  return pTimeout(work, { milliseconds: Infinity, signal });
}
