// A game for the self-check. It writes no preference or statistic, and leaves how the workbook starts as it is.
import { PRESETS } from "../engine/board";
import { type Status, statusOf } from "../engine/rules";
import type { Sheet } from "../../../excel/queries";
import type { ActionContext } from "../../../excel/actionContext";
import { drawOn } from "./drawing";
import { pressAll } from "./press";
import { freshGame } from "./sheetGame";
import { inTurn, sync } from "./sync";
import { start } from "../engine/game";

/** Draws a Classic game on `sheet`, which must be empty. The sheet is not activated. */
export async function startTrialGame(context: ActionContext, sheet: Sheet): Promise<void> {
  const game = freshGame(
    { start: start(PRESETS.classic) },
    { board: "classic", preventPeeking: false },
    "trial",
  );
  await inTurn(() => drawOn(context, sheet, game));
}

/** Opens a cell of that game, counted from 0 at B2, row by row. */
export async function openTrialCell(context: ActionContext, sheet: Sheet, cell: number): Promise<Status> {
  const presses = [{ target: cell, intent: "open", at: Date.now() }] as const;
  const { after } = await inTurn(() =>
    sync.update(context, sheet.id, { change: (game) => pressAll(context.task, game, presses) }),
  );
  return statusOf(after.state);
}
