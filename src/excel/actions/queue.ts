import { type Action, type ActionOptions, type ActionBody, action } from "./action";

/** Runs jobs one after another, whether or not the one before failed. */
export interface Queue {
  readonly inTurn: <Result>(job: () => Promise<Result>) => Promise<Result>;
  /** An action whose whole body is one job. */
  readonly queuedAction: <Arguments extends unknown[]>(
    body: ActionBody<Arguments, undefined>,
    options?: ActionOptions,
  ) => Action<Arguments, undefined>;
  /** Changes whenever a job is queued. While it has not, adding to the last job keeps the order. */
  readonly endOfQueue: () => unknown;
}

export function queue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  const inTurn: Queue["inTurn"] = (job) => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
  return {
    inTurn,
    queuedAction: (body, options) =>
      action((context, ...rest) => inTurn(() => body(context, ...rest)), options),
    endOfQueue: () => last,
  };
}
