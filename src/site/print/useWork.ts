import { useCallback, useEffect, useRef, useState } from "react";
import type { MadeFile } from "../../print/formats";
import type { JobWatcher } from "../../common/worker/compute";

export interface Report {
  readonly message: string;
  readonly isFault?: boolean;
  readonly files?: readonly MadeFile[];
}

export interface Work {
  /** From 0 to 1, while something runs. */
  readonly progress?: number;
  readonly report?: Report;
  /** Ends whatever is running, and starts `job`. */
  start(job: (watcher: JobWatcher) => Promise<Report>, describe: (error: unknown) => string): void;
  cancel(): void;
  say(report: Report): void;
}

/** The one long job that the page runs at a time, and what came of it. */
export function useWork(firstReport?: Report): Work {
  const [progress, setProgress] = useState<number>();
  const [report, say] = useState(firstReport);
  const running = useRef<AbortController>();
  const cancel = useCallback(() => {
    running.current?.abort();
    setProgress(undefined);
  }, []);
  useEffect(() => cancel, [cancel]);

  const start: Work["start"] = (job, describe) => {
    cancel();
    const { signal } = (running.current = new AbortController());
    setProgress(0);
    say(undefined);
    const finish = (result: Report): void => {
      if (signal.aborted) return;
      setProgress(undefined);
      say(result);
    };
    job({ signal, progress: (done, total) => setProgress(done / total) }).then(finish, (error: unknown) =>
      finish({ message: describe(error), isFault: true }),
    );
  };
  return { progress, report, start, cancel, say };
}
