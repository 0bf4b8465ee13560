import { ACTIVE, ActionContext } from "../actionContext";
import { describeOffice } from "../diagnostics";
import type { Sheet } from "../queries";
import { activate } from "../operations";
import { ScratchWatch, WatchingContext, setVisible } from "../scratch";
import { addSheet, write } from "../write";
import type { Words } from "../../common/words";
import { action } from "../actions/action";
import { asTask } from "../actions/activity";
import { inUse, removeAbandonedScratch, removeScratch, storedScratch } from "./scratchSheet";
import { type PuzzleSelfCheck, selectionEvent } from "./puzzleCheck";

interface Result {
  readonly name: string;
  /** Absent where it passed. */
  readonly problem?: string;
  readonly roundTripTimes: readonly number[];
}

/** Runs the checks on a scratch sheet and deletes it. The outcome's data is a report to copy. */
export const selfCheck = action(async (context, checks: readonly PuzzleSelfCheck[]) => {
  const text = context.words.help;
  await removeAbandonedScratch();
  const { sheet: home } = await context.read(ACTIVE, {});
  const scratch = await addSheet(context, text.scratchSheetName, storedScratch.save({ isFilled: false }));
  inUse.add(scratch.id);
  const watch = new ScratchWatch(scratch.id);
  const results: Result[] = [{ name: text.tests.add, roundTripTimes: context.roundTripTimes }];
  const run = async (
    name: string,
    check: (context: ActionContext, sheet: Sheet) => Promise<void>,
  ): Promise<void> => {
    if (watch.typed.size > 0) return;
    results.push(
      await attempt(name, new WatchingContext(context.task, context, watch), (own) => check(own, scratch)),
    );
  };

  await run(text.tests.selectionEvent, async (own) => {
    for (const { listen } of checks) await listen?.(own);
    await selectionEvent(own, scratch);
  });
  await run(text.tests.hide, async (own) => {
    await goBack(own, home);
    await write(own, scratch, setVisible(false));
    if (watch.typed.size === 0) await write(own, scratch, storedScratch.save({ isFilled: true }));
  });
  const inOrder = [...checks].sort((a, b) => Number(!!a.takesSheet) - Number(!!b.takesSheet));
  for (const check of inOrder) await run(check.name[context.words.language], check.run);

  let keptAs: string | undefined;
  const remove = async (own: ActionContext): Promise<void> => {
    keptAs = await removeScratch(own, scratch, watch);
    if (!keptAs && context.task.signal.aborted) await goBack(own, home);
  };
  // In a task of its own, so that it happens after Cancel too.
  const removal = await asTask(
    (task) => attempt(text.tests.remove, new ActionContext(task, context), remove),
    true,
  );
  inUse.delete(scratch.id);
  if (removal.problem) context.notes.add(text.sheetLeft(scratch.name));
  if (keptAs) return { tone: "warning", code: "interrupted", message: text.interrupted(keptAs) };
  if (context.task.signal.aborted) throw context.task.signal.reason;

  const failures = [...results, removal].filter((result) => result.problem).length;
  const data = report(context.words, [...results, removal]);
  return failures > 0
    ? { tone: "error", code: "failed", message: text.failed(failures), data }
    : { tone: "success", code: "passed", message: text.passed, data };
});

async function attempt(
  name: string,
  context: ActionContext,
  work: (context: ActionContext) => Promise<void>,
): Promise<Result> {
  const { roundTripTimes } = context;
  context.commit();
  try {
    await work(context);
    return { name, roundTripTimes };
  } catch (error) {
    return { name, roundTripTimes, problem: error instanceof Error ? error.message : String(error) };
  }
}

/** A courtesy, and that sheet may be gone by now. */
async function goBack(context: ActionContext, home: Sheet): Promise<void> {
  await write(new ActionContext(context.task, context), home, activate).catch(() => undefined);
}

function report(words: Words, results: Result[]): string {
  const { lines } = words.help;
  const { platform, language, apis } = describeOffice();
  return [
    `${words.pane.title}: ${words.help.selfCheckTitle}`,
    `${lines.platform}: ${platform}`,
    `${lines.language}: ${language}`,
    `${lines.apis}: ${apis.join(", ")}`,
    `${lines.browser}: ${globalThis.navigator?.userAgent ?? "–"}`,
    ...results.flatMap(({ name, problem, roundTripTimes }) => [
      "",
      `${name}: ${problem ? `${lines.failed}. ${problem}` : lines.passed}`,
      `${lines.roundTrips}: ${roundTripTimes.map(Math.round).join(", ")}`,
    ]),
  ].join("\n");
}
