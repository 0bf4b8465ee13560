// In the worker. A job has its thread to itself, so whatever is reported is the running job's.
import type { ReportProgress } from "../progress";
import type { ProgressMessage } from "./protocol";

const REPORT_EVERY_MS = 100;

let lastReport = 0;

/** At the start of a job, so that a short one reports nothing. */
export function resetReports(): void {
  lastReport = performance.now();
}

/** A plain message, because a busy worker cannot take the reply that a proxied callback would send. */
export const report: ReportProgress = (done, total) => {
  if (performance.now() - lastReport < REPORT_EVERY_MS) return;
  resetReports();
  self.postMessage({ progress: [done, total] } satisfies ProgressMessage);
};
