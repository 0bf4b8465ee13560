import { type Endpoint, expose } from "comlink";
import { PuzzleError, factsOf } from "../common/errors";
import { holdLifeline } from "../common/worker/lifeline";
import type { RunJob } from "../common/worker/protocol";
import { resetReports } from "../common/worker/report";
import { PUZZLE_JOBS } from "../puzzles/lists/jobs";

/** Each group loads with its first job, so that no game waits for another's code. */
const GROUPS = {
  ...PUZZLE_JOBS,
  print: async () => (await import(/* webpackChunkName: "files" */ "./printJobs")).printJobs,
};

type Groups = { [Group in keyof typeof GROUPS]: Awaited<ReturnType<(typeof GROUPS)[Group]>> };

declare module "../common/worker/protocol" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface JobGroups extends Groups {}
}

const lifeline = holdLifeline();

const runJob: RunJob = async (name, rest) => {
  const [group, job] = name.split(".");
  const [jobs] = await Promise.all([GROUPS[group as keyof Groups](), lifeline]);
  resetReports();
  try {
    return { result: await (jobs as Record<string, (...rest: never) => unknown>)[job](...(rest as never)) };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { error: factsOf(error) };
  }
};

// The DOM's types take `self` for a window.
expose(runJob, self as unknown as Endpoint);
