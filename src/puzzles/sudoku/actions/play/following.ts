// Has the board follow the active sheet, and each game follow its cells, whether or not the pane is open.
import { compute } from "../../../../common/worker/compute";
import type { ActionContext } from "../../../../excel/actionContext";
import { cellCount, intersection } from "../../../../excel/address";
import type { ChangeEvent } from "../../../../excel/events";
import { catchingUp } from "../../../../game/sheet/catchUp";
import { type Following, follow } from "../../../../game/sheet/follow";
import { indexIn } from "../../../../game/sheet/picture";
import { writeOn } from "../report";
import { rewrittenSheet } from "../rewritten";
import { readSudokuSheet } from "../sheet";
import type { KnownSudoku } from "./draw";
import { sync } from "./sync";

/** The hint that was showing before a reload shows again, and a finish is told in V4. */
async function afterCatchingUp(context: ActionContext, { details }: KnownSudoku): Promise<void> {
  const game = details.sheetGame;
  await game.runner.restoreHint((...rest) => compute(context.task, "sudoku.advise", ...rest));
  const says = game.announcement;
  if (says && game.state.laidOut) await writeOn(context, await readSudokuSheet(context), { says });
  if (game.announcement === says) game.announcement = undefined;
}

function changed({ sheetId, areas, isOwn, isStructural }: ChangeEvent): void {
  const known = sync.sheets.get(sheetId);
  if (!known || isOwn || isStructural) return;
  const grid = sync.adapter.frameOf(known.game);
  for (const area of areas.flatMap((changed) => intersection(changed, grid) ?? []))
    known.details.sheetGame.hear(cellCount(area) === 1 ? indexIn(grid, area) : undefined);
}

function start(): Following {
  const catchUp = catchingUp(sync, afterCatchingUp);
  rewrittenSheet.subscribe(() => void catchUp(rewrittenSheet.get()));
  return follow(sync, { edited: catchUp, listener: { changed } });
}

let following: Following | undefined;

/** Starts the following if need be, and looks at the active sheet, in case Excel has dropped an event. */
export const followSudoku = (): Promise<unknown> => (following ??= start()).resume();
