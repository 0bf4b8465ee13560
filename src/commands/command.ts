import { type Topic, forPurpose, latestOutcome, running, topic } from "../excel/actions/activity";
import type { Outcome } from "../excel/actions/outcome";
import { showPane } from "../excel/actions/pane";
import { words } from "../excel/actions/officeLanguage";

export type Command = () => Promise<Outcome<unknown>>;

/** A puzzle's entrances on the ribbon, the cell menu and the keyboard. */
export interface Commands<Id extends string = string> {
  readonly actions: Readonly<Record<Id, Command>>;
  /** Runs when Office is ready, with or without the pane. */
  start?(): unknown;
}

/** The items of a menu go by the id that theirs begin with. */
function purposeOf(id: string): string | undefined {
  return Object.entries(words().pane.commands).find(([start]) => id.startsWith(start))?.[1];
}

// By now the person should be able to see that it is working, and to cancel it.
const SLOW_MS = 5_000;

/**
 * Runs `command`, and opens the pane for whatever the sheet cannot show. Excel holds back further commands until
 * this one is completed, so that happens as soon as the pane takes over. A shortcut may pass no event.
 */
export async function runCommand(
  about: Topic,
  id: string,
  command: Command,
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
    topic.set(about);
    outcome = await forPurpose(purposeOf(id), command);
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
