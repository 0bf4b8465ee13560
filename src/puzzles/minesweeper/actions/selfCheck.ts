import { areaOf } from "../../../excel/address";
import { erase } from "../../../excel/ownSheet";
import { numberFormatsIn, valuesIn, type Sheet } from "../../../excel/queries";
import { WORK_AREA } from "../../../excel/selfCheck/scratchSheet";
import { type PuzzleSelfCheck, mismatch } from "../../../excel/selfCheck/puzzleCheck";
import { write } from "../../../excel/write";
import { PRESETS } from "../engine/board";
import { startListening } from "./input/listening";
import { inTurn, sync } from "./sync";
import { type Status, statusOf } from "../engine/rules";
import type { ActionContext } from "../../../excel/actionContext";
import { drawOn } from "./drawing";
import { pressAll } from "./press";
import { freshGame } from "./sheetGame";
import { start } from "../engine/game";

const BOARD = areaOf("B2:K11");

export const minesweeperSelfCheck: PuzzleSelfCheck = {
  name: { en: "Minesweeper", ja: "マインスイーパ" },
  takesSheet: true,
  listen: (context) => inTurn(() => startListening(context)),
  async run(context, sheet) {
    await write(context, sheet, erase(WORK_AREA));
    await startTrialGame(context, sheet);
    await openTrialCell(context, sheet, 0);
    const { cells, formats } = await context.read(sheet, {
      cells: valuesIn(BOARD),
      formats: numberFormatsIn(BOARD),
    });
    const hidden = cells.flat().filter((_, cell) => formats.flat()[cell] === ";;;");
    const hiddenMines = hidden.filter((value) => value === "●").length;
    if (formats[0][0] === ";;;" || hiddenMines !== PRESETS.classic.mines)
      throw mismatch(context.words, BOARD);
  },
};

/** It writes no preference or statistic, and leaves how the workbook starts as it is. It draws a Classic game on `sheet`, which must be empty. The sheet is not activated. */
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
