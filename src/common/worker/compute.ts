import { type Remote, wrap } from "comlink";
import { PuzzleError } from "../errors";
import type { ReportProgress } from "../progress";
import type { JobArguments, JobName, JobReply, JobResult, ProgressMessage, RunJob } from "./protocol";
import { spawnWorker } from "./spawn";

export interface JobWatcher {
  readonly signal: AbortSignal;
  readonly progress?: ReportProgress;
}

interface Thread {
  readonly worker: Worker;
  readonly run: Remote<RunJob>;
  onEnd?(): void;
}

/** The browser ended the worker in mid-job, most likely for want of memory. */
export class WorkerDied extends Error {}

// Each running job has a thread to itself, so a long count delays nothing else. One stays warm between jobs.
let idle: Thread | undefined;

function startThread(): Thread {
  const worker = spawnWorker(() => {
    if (idle === thread) idle = undefined;
    thread.onEnd?.();
  });
  const thread: Thread = { worker, run: wrap<RunJob>(worker) };
  return thread;
}

function takeThread(): Thread {
  const thread = idle ?? startThread();
  idle = undefined;
  return thread;
}

/** Runs an engine job off the UI thread. Cancelling ends the worker, so the engines need not poll for it. */
export async function compute<Name extends JobName>(
  { signal, progress }: JobWatcher,
  name: Name,
  ...rest: JobArguments<Name>
): Promise<JobResult<Name>> {
  if (signal.aborted) throw signal.reason;
  const thread = takeThread();
  let stop: (reason: unknown) => void;
  const onAbort = (): void => stop(signal.reason);
  const onError = (event: ErrorEvent): void => stop(new Error(event.message || "The worker did not start."));
  const onMessage = ({ data }: MessageEvent<ProgressMessage>): void => {
    if (data.progress) progress?.(...data.progress);
  };
  thread.onEnd = () => stop(new WorkerDied());
  signal.addEventListener("abort", onAbort);
  thread.worker.addEventListener("error", onError);
  thread.worker.addEventListener("message", onMessage);

  let reply: JobReply | undefined;
  try {
    reply = await new Promise<JobReply>((resolve, reject) => {
      stop = reject;
      thread.run(name, rest).then(resolve, reject);
    });
  } finally {
    signal.removeEventListener("abort", onAbort);
    thread.worker.removeEventListener("error", onError);
    thread.worker.removeEventListener("message", onMessage);
    if (reply && !idle) idle = thread;
    else thread.worker.terminate();
  }
  if ("error" in reply) throw new PuzzleError(reply.error.code, reply.error.message, reply.error);
  return reply.result as JobResult<Name>;
}
