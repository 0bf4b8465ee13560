import { PuzzleError } from "../../../common/errors";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import { describeMagicError } from "../words/errors";
import { compute } from "../../../common/worker/compute";
import type { JobArguments, JobName, JobResult } from "../../../common/worker/protocol";

/** Runs a job whose errors name no cell, and turns them into refusals. */
export async function computeOrRefuse<Name extends JobName>(
  context: ActionContext,
  name: Name,
  ...rest: JobArguments<Name>
): Promise<JobResult<Name>> {
  try {
    return await compute(context.task, name, ...rest);
  } catch (error) {
    throw error instanceof PuzzleError
      ? new Refusal(error.code, describeMagicError(context.words, error))
      : error;
  }
}
