// A game for the self-check. It writes no preference or best time, and leaves how the workbook starts as it is.
import { PRESETS } from "../../engines/minesweeper/board";
import { type Status, statusOf } from "../../engines/minesweeper/game";
import type { Visit } from "../../excel/visit";
import type { Sheet } from "../../excel/queries";
import { drawOn } from "./drawing";
import { newMatch } from "./match";
import { play } from "./play";
import { pressAll } from "./press";
import { inTurn } from "./queue";

/** Draws a Classic game on `sheet`, which must be empty. The sheet is not activated. */
export async function startTrialGame(visit: Visit, sheet: Sheet): Promise<void> {
  const match = newMatch({ ...PRESETS.classic, noGuess: false, preventPeeking: false });
  await inTurn(() => drawOn(visit, sheet, { ...match, assisted: true }));
}

/** Opens a cell of that game, counted from 0 at B2, row by row. */
export async function openTrialCell(visit: Visit, sheet: Sheet, cell: number): Promise<Status> {
  const presses = [{ target: cell, intent: "open", at: Date.now() }] as const;
  const { after } = await inTurn(() => play(visit, sheet.id, (match) => pressAll(visit, match, presses)));
  return statusOf(after.game);
}
