import type { ErrorFacts } from "../errors";

/**
 * The worker's jobs, in a group for each puzzle and one for printing. A job takes and returns plain data, and may call
 * `report`. The worker's entrance fills this in by declaration merging, so that callers need not import it.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface JobGroups {}

/** Such as "magic.check". */
export type JobName = {
  [Group in keyof JobGroups]: `${Group}.${keyof JobGroups[Group] & string}`;
}[keyof JobGroups];

type Job<Name> = Name extends `${infer Group extends keyof JobGroups}.${infer Key}`
  ? Extract<JobGroups[Group][Key & keyof JobGroups[Group]], (...rest: never) => unknown>
  : never;

export type JobArguments<Name extends JobName> = Parameters<Job<Name>>;
export type JobResult<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;

export type JobReply = { readonly result: unknown } | { readonly error: ErrorFacts };

export type RunJob = (name: JobName, rest: unknown[]) => Promise<JobReply>;

export interface ProgressMessage {
  readonly progress?: readonly [done: number, total: number];
}
