// Has the board follow the active sheet, and each game follow its cells, whether or not the pane is open.
import { compute } from "../../../../common/worker/compute";
import type { ActionContext } from "../../../../excel/actionContext";
import type { Following } from "../../../../game/sheet/follow";
import { writeOn } from "../report";
import { rewrittenSheet } from "../rewritten";
import { readSudokuSheet } from "../sheet";
import type { SheetGame } from "./sheetGame";
import { sync } from "./sync";
import { followTyping } from "../../../../game/sheet/typedSync";

/** The hint that was showing before a reload shows again, and a finish is told in V4. */
async function afterCatchingUp(
  context: ActionContext,
  { details: game }: { details: SheetGame },
): Promise<void> {
  await game.runner.restoreHint((...rest) => compute(context.task, "sudoku.advise", ...rest));
  const says = game.announcement;
  if (says && game.state.laidOut) await writeOn(context, await readSudokuSheet(context), { says });
  if (game.announcement === says) game.announcement = undefined;
}

function start(): Following {
  const started = followTyping(sync, afterCatchingUp);
  rewrittenSheet.subscribe(() => void started.catchUp(rewrittenSheet.get()));
  return started;
}

let following: Following | undefined;

/** Starts the following if need be, and looks at the active sheet, in case Excel has dropped an event. */
export const followSudoku = (): Promise<unknown> => (following ??= start()).resume();
