// What every worksheet function shares: its turn at the worker, cancelling, and Excel's errors.
import pLimit from "p-limit";
import { type ErrorFacts, PuzzleError } from "../../common/errors";
import type { JobWatcher } from "../../common/worker/compute";

export type FunctionValue = string | number | boolean | null;
export type Invocation = CustomFunctions.CancelableInvocation;

/** Excel shows a message only with these two errors. */
export const badInput = (message: string): CustomFunctions.Error =>
  new CustomFunctions.Error(CustomFunctions.ErrorCode.invalidValue, message);
export const noAnswer = (message: string): CustomFunctions.Error =>
  new CustomFunctions.Error(CustomFunctions.ErrorCode.notAvailable, message);

export const errorFor = ({ code }: ErrorFacts, message: string): CustomFunctions.Error =>
  (["no-solution", "impossible"].includes(code) ? noAnswer : badInput)(message);

// Excel starts all the formulas of a column at once, and each running job takes a thread. With two lanes, one slow
// formula does not hold up the rest.
const inLane = pLimit(2);

/** Runs `work` in its turn, unless Excel cancels the call first, and words the engines' errors. */
export async function call<Result>(
  invocation: Invocation,
  describe: (error: PuzzleError) => string,
  work: (watcher: JobWatcher) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  invocation.onCanceled = () => controller.abort();
  try {
    return await inLane(work, { signal: controller.signal });
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    throw errorFor(error, describe(error));
  }
}
