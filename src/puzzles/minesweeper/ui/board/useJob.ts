import { useEffect, useState } from "react";

/** Undefined while it runs. */
export type Settled<Result> = { readonly result: Result } | { readonly error: unknown; result?: undefined };

/** Runs `job` whenever it is another function, and cancels the one before. */
export function useJob<Result>(
  job: ((watcher: { signal: AbortSignal }) => Promise<Result>) | undefined,
): Settled<Result> | undefined {
  const [last, setLast] = useState<{ job: unknown; settled: Settled<Result> }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (settled: Settled<Result>): void => void (signal.aborted || setLast({ job, settled }));
    job?.({ signal }).then(
      (result) => settle({ result }),
      (error: unknown) => settle({ error }),
    );
    return () => controller.abort();
  }, [job]);
  return last?.job === job ? last?.settled : undefined;
}
