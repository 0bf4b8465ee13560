import { ACTIVE, Visit } from "../../excel/visit";
import { describeOffice } from "../../excel/diagnostics";
import type { Sheet } from "../../excel/queries";
import { activate, deleteSheet } from "../../excel/operations";
import { addSheet, write } from "../../excel/write";
import type { Words } from "../../i18n";
import { action } from "../action";
import { asTask } from "../activity";
import { TRIALS } from "./trials";

interface Result {
  readonly name: string;
  /** Absent where it passed. */
  readonly problem?: string;
  readonly roundTripTimes: readonly number[];
}

/** Does the three jobs on a scratch sheet and deletes it. The outcome's data is a report to copy. */
export const selfCheck = action(async (visit) => {
  const text = visit.words.help;
  const { sheet: home } = await visit.read(ACTIVE, {});
  const scratch = await addSheet(visit, text.scratchSheetName, []);
  const results: Result[] = [{ name: text.tests.add, roundTripTimes: visit.roundTripTimes }];

  for (const [name, trial] of TRIALS) {
    results.push(
      await attempt(text.tests[name], new Visit(visit.task, visit, { sheetId: scratch.id }), (own) =>
        trial(own, scratch),
      ),
    );
  }
  // In a task of its own, so that it happens after Cancel too.
  const removal = await asTask(
    (task) => attempt(text.tests.remove, new Visit(task, visit), (own) => remove(own, scratch, home)),
    true,
  );
  if (removal.problem) visit.notes.add(text.sheetLeft(scratch.name));
  if (visit.task.signal.aborted) throw visit.task.signal.reason;

  const failures = [...results, removal].filter((result) => result.problem).length;
  const data = report(visit.words, [...results, removal]);
  return failures > 0
    ? { tone: "error", code: "failed", message: text.failed(failures), data }
    : { tone: "success", code: "passed", message: text.passed, data };
});

async function attempt(name: string, visit: Visit, work: (visit: Visit) => Promise<void>): Promise<Result> {
  const { roundTripTimes } = visit;
  visit.commit();
  try {
    await work(visit);
    return { name, roundTripTimes };
  } catch (error) {
    return { name, roundTripTimes, problem: error instanceof Error ? error.message : String(error) };
  }
}

async function remove(visit: Visit, scratch: Sheet, home: Sheet): Promise<void> {
  await write(visit, scratch, deleteSheet);
  // Going back is a courtesy, and that sheet may be gone by now.
  await write(visit, home, activate).catch(() => undefined);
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
