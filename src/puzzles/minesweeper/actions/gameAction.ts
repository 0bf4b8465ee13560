// What all actions on a game share: their turn in the queue, and the ways out when its sheet cannot be used.
import { entriesIn, putEntries } from "../../../excel/exchange";
import { hasProperty } from "../../../excel/queries";
import { ACTIVE, type ActionContext } from "../../../excel/actionContext";
import { requireUnprotected, write } from "../../../excel/write";
import { STAMP } from "../sheet/places";
import type { Action, ActionOptions, ActionBody } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import { drawOnNewSheet } from "./drawing";
import { readStamp } from "./sheet/stamp";
import { EARLIER_KEY, removeEarlier, removeGame, holdsGame } from "./stored/storedGame";
import { minesweeperWords } from "../words";
import { BoardMoved, queuedAction, readGame, sync } from "./sync";
import { type GameSheet, sheets } from "./sync/sheets";
import { noteActiveSheet } from "../../../game/sheet/workbook";
import { stopStartingIfNoGame } from "../../../game/sheet/startup";
import type { MinesweeperGame } from "./sheetGame";
import type { Played } from "../../../game/sheet/sync";

export function gameAction<Arguments extends unknown[]>(
  body: ActionBody<Arguments, undefined>,
  options?: ActionOptions,
): Action<Arguments, undefined> {
  const run = async (context: ActionContext, ...rest: Arguments): Promise<Outcome> => {
    const blocked = context.choice === "new-sheet" && sheets.get(context.origin.sheetId);
    if (blocked) return moveToNewSheet(context, blocked);
    try {
      return await body(context, ...rest);
    } catch (error) {
      if (!(error instanceof BoardMoved)) throw error;
      const text = minesweeperWords(context.words);
      const offers = [
        { label: text.continueOnNewSheet, run: () => continueOnNewSheet(error.known) },
        { label: text.removeGame, run: () => freeSheet(error.known.sheet.id) },
      ];
      return { tone: "warning", code: error.code, message: error.message, offers };
    }
  };
  return queuedAction(run, options);
}

async function moveToNewSheet(context: ActionContext, { game }: GameSheet): Promise<Outcome> {
  const { name } = await drawOnNewSheet(context, game);
  return {
    tone: "success",
    code: "moved",
    message: minesweeperWords(context.words).continuesOn(name),
    shownOnSheet: true,
  };
}

const continueOnNewSheet = queuedAction(moveToNewSheet);

/** Frees the sheet for other commands. Its cells may be a person's by now, so they stay as they are. */
const freeSheet = queuedAction(async (context, id: string) => {
  const { sheet, first } = await context.read({ id }, { first: entriesIn(STAMP) });
  requireUnprotected(context.words, sheet);
  const { size, isInPlace } = readStamp(first[0]);
  await write(context, sheet, [
    holdsGame(sheet) && removeGame,
    hasProperty(sheet, EARLIER_KEY) && removeEarlier,
    // Or the sheet would be taken up again, as a copy.
    size && isInPlace && putEntries(STAMP, [{ value: "", format: "General" }]),
  ]);
  sheets.forget(id);
  await stopStartingIfNoGame(context);
  return {
    tone: "success",
    code: "removed",
    message: minesweeperWords(context.words).removedFrom(sheet.name),
  };
});

/** The game on the active sheet. Excel is asked, because the event that tells of a new active sheet can go missing. */
export async function activeGameSheet(context: ActionContext): Promise<GameSheet> {
  const { sheet } = await context.read(ACTIVE, {});
  noteActiveSheet(sheet.id);
  return (holdsGame(sheet) && sheets.get(sheet.id)) || readGame(context, sheet);
}

/** Changes the game on the given sheet, or on the active one, and has the sheet show it. */
export async function changeGame(
  context: ActionContext,
  change?: (game: MinesweeperGame) => MinesweeperGame | Promise<MinesweeperGame>,
  sheetId?: string,
): Promise<Played<MinesweeperGame>> {
  return sync.update(context, sheetId ?? (await activeGameSheet(context)).sheet.id, { change });
}
