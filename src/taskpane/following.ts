// Keeps the pane on what the person is doing: the tab of the active sheet's puzzle, and no message about earlier work.
import { listen } from "../excel/events";
import { hasProperty } from "../excel/queries";
import { ACTIVE, type SheetRef } from "../excel/actionContext";
import {
  activeSheetId,
  latestOutcome,
  running,
  sheetsConcerned,
  topic,
  waysBack,
} from "../excel/actions/activity";
import type { PuzzleModule } from "../puzzles/module";
import { inBackground } from "../excel/actions/background";

let puzzles: readonly PuzzleModule[] = [];
let topicChoices = 0;

/** An offer stays, since the person may have gone to look at something before taking it. */
function dropOldMessage(): void {
  if (!latestOutcome.get()?.offers?.length) latestOutcome.set(undefined);
}

function showTabOf(ref: SheetRef): Promise<unknown> {
  const choices = topicChoices;
  return inBackground(async (context) => {
    const { sheet } = await context.read(ref, {});
    const found = puzzles.find(({ sheetKey }) => sheetKey && hasProperty(sheet, sheetKey));
    // A tab that was chosen meanwhile stands.
    if (found && choices === topicChoices) topic.set(found.id);
  });
}

function activated(id: string): void {
  // An action that turns to a sheet may end, and speak, before Excel tells of the turn.
  const concerned = sheetsConcerned.get(latestOutcome.get() ?? {});
  activeSheetId.set(id);
  if (concerned && !concerned.includes(id)) {
    // A way back shows again on its own sheet.
    if (waysBack.get().some((back) => latestOutcome.get()?.offers?.includes(back)))
      latestOutcome.set(undefined);
    dropOldMessage();
  }
  if (running.get().length === 0) void showTabOf({ id });
}

/** Call it once, as the pane is first drawn. */
export async function followWork(shown: readonly PuzzleModule[]): Promise<void> {
  puzzles = shown;
  let newestTask = running.get().at(-1)?.id ?? 0;
  running.subscribe(() => {
    const { id = 0, purpose } = running.get().at(-1) ?? {};
    if (id > newestTask && purpose) dropOldMessage();
    newestTask = Math.max(newestTask, id);
  });
  topic.subscribe(() => topicChoices++);
  if (!latestOutcome.get() && running.get().length === 0) void showTabOf(ACTIVE);
  await inBackground(async (context) => {
    await listen(context, { activated }, "pane");
    const { sheet } = await context.read(ACTIVE, {});
    activeSheetId.set(activeSheetId.get() ?? sheet.id);
  });
}
