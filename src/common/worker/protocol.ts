import type { ErrorFacts } from "../errors";
import type { ReportProgress } from "../progress";
import type { jobs } from "./jobs";

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type JobArguments<Name extends JobName> = Jobs[Name] extends (
  report: ReportProgress,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;
export type JobResult<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export type JobReply = { readonly result: unknown } | { readonly error: ErrorFacts };

export type RunJob = (name: JobName, rest: unknown[]) => Promise<JobReply>;

export interface ProgressMessage {
  readonly progress?: readonly [done: number, total: number];
}
