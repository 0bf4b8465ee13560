import { forPurpose, latestOutcome, running, topic } from "../excel/actions/activity";
import type { Outcome } from "../excel/actions/outcome";
import { showPane } from "../excel/actions/pane";
import { words } from "../excel/actions/officeLanguage";
import type { CommandSpec } from "../puzzles/module";

// By now the person should be able to see that it is working, and to cancel it.
const SLOW_MS = 5_000;

/**
 * Runs `command`, and opens the pane for whatever the sheet cannot show. Excel holds back further commands until
 * this one is completed, so that happens as soon as the pane takes over. A shortcut may pass no event.
 */
export async function runCommand(
  puzzleId: string,
  command: CommandSpec,
  event?: Office.AddinCommands.Event,
): Promise<void> {
  let isCompleted = false;
  const complete = (withPane: boolean): void => {
    if (withPane) showPane();
    if (!isCompleted) event?.completed?.();
    isCompleted = true;
  };
  const handOver = (): void => {
    if (!isCompleted) complete(true);
  };
  const earlier = new Set(running.get().map(({ id }) => id));
  const unsubscribe = running.subscribe(() => {
    const own = running.get().filter(({ id }) => !earlier.has(id));
    if (own.some((task) => task.waitingForEdit || task.fraction !== undefined)) handOver();
  });
  const timer = setTimeout(handOver, SLOW_MS);

  let outcome: Outcome<unknown> | undefined;
  try {
    topic.set(puzzleId);
    outcome = await forPurpose(command.label?.[words().language], command.run);
  } catch (error) {
    // Actions never reject, so their code did not arrive.
    console.error(error);
    outcome = { tone: "error", code: "unexpected", message: words().pane.paneMissing };
    latestOutcome.set(outcome);
  } finally {
    clearTimeout(timer);
    unsubscribe();
    complete(Boolean(outcome?.message) && !outcome?.shownOnSheet);
  }
}
