import { type Endpoint, expose } from "comlink";
import { PuzzleError, factsOf } from "../common/errors";
import type { ReportProgress } from "../common/progress";
import { sudokuJobs } from "../puzzles/sudoku/jobs";
import { holdLifeline } from "../common/worker/lifeline";
import type { JobName, ProgressMessage, RunJob } from "../common/worker/protocol";

const REPORT_EVERY_MS = 100;

const lifeline = holdLifeline();

/** The site's sudoku waits for its first puzzle, so the worker starts with only the jobs that make or read one. */
async function jobNamed(name: JobName): Promise<unknown> {
  if (name in sudokuJobs) return sudokuJobs[name as keyof typeof sudokuJobs];
  return (await import(/* webpackChunkName: "jobs" */ "./jobs")).jobs[name];
}

const runJob: RunJob = async (name, rest) => {
  await lifeline;
  let lastReport = performance.now();
  // A plain message, because a busy worker cannot take the reply that a proxied callback would send.
  const report: ReportProgress = (done, total) => {
    if (performance.now() - lastReport < REPORT_EVERY_MS) return;
    lastReport = performance.now();
    self.postMessage({ progress: [done, total] } satisfies ProgressMessage);
  };
  try {
    const job = (await jobNamed(name)) as (report: ReportProgress, ...rest: unknown[]) => unknown;
    return { result: await job(report, ...rest) };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { error: factsOf(error) };
  }
};

// The DOM's types take `self` for a window.
expose(runJob, self as unknown as Endpoint);
