import type { ErrorFacts } from "../errors";
import type { ReportProgress } from "../progress";

/**
 * Everything that the worker can do, by name. A job takes a `ReportProgress` first, then plain data, and returns plain
 * data. The worker's entrance fills this in by declaration merging, so that callers need not import it.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Jobs {}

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
