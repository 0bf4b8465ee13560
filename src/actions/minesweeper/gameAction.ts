// What all actions on a game share: their turn in the queue, and the ways out when its sheet cannot be used.
import { ACTIVE, type Visit } from "../../excel/visit";
import { requireUnprotected, write } from "../../excel/write";
import type { Action, ActionOptions, Story } from "../action";
import type { Outcome } from "../outcome";
import { drawOnNewSheet } from "./drawing";
import { BoardMoved } from "./play";
import { queuedAction } from "./queue";
import { removeMatch } from "./storedMatch";
import { holdsGame } from "../reservations";
import { type Table, forget, inspect, knownTable, turnTo } from "./table";

export function gameAction<Arguments extends unknown[]>(
  story: Story<Arguments, undefined>,
  options?: ActionOptions,
): Action<Arguments, undefined> {
  const run = async (visit: Visit, ...rest: Arguments): Promise<Outcome> => {
    const blocked = visit.choice === "new-sheet" && knownTable(visit.origin.sheetId ?? "");
    if (blocked) return carryOn(visit, blocked);
    try {
      return await story(visit, ...rest);
    } catch (error) {
      if (!(error instanceof BoardMoved)) throw error;
      const text = visit.words.minesweeper;
      const offers = [
        { label: text.continueOnNewSheet, run: () => continueOnNewSheet(error.table) },
        { label: text.removeGame, run: () => removeGame(error.table.sheet.id) },
      ];
      return { tone: "warning", code: error.code, message: error.message, offers };
    }
  };
  return queuedAction(run, options);
}

async function carryOn(visit: Visit, { match }: Table): Promise<Outcome> {
  const { name } = await drawOnNewSheet(visit, match);
  return {
    tone: "success",
    code: "moved",
    message: visit.words.minesweeper.continuesOn(name),
    shownOnSheet: true,
  };
}

const continueOnNewSheet = queuedAction(carryOn);

/** Frees the sheet for other commands. Its cells may be a person's by now, so they stay as they are. */
const removeGame = queuedAction(async (visit, id: string) => {
  const { sheet } = await visit.read({ id }, {});
  requireUnprotected(visit.words, sheet);
  if (holdsGame(sheet)) await write(visit, sheet, removeMatch);
  forget(id);
  return { tone: "success", code: "removed", message: visit.words.minesweeper.removedFrom(sheet.name) };
});

/** The game on the active sheet. Excel is asked, because the event that tells of a new active sheet can go missing. */
export async function activeTable(visit: Visit): Promise<Table> {
  const { sheet } = await visit.read(ACTIVE, {});
  turnTo(sheet.id);
  return (holdsGame(sheet) && knownTable(sheet.id)) || inspect(visit, sheet);
}
