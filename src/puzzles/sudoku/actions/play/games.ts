// The games of the sheets that have been seen, as commands and the pane's board reach them.
import type { ActionContext } from "../../../../excel/actionContext";
import type { SudokuSheet } from "../sheet";
import type { SheetGame } from "./sheetGame";
import { sync } from "./sync";
import { largeWindow } from "../../../../game/sheet/largeWindow";

const { sheets } = sync;

/** The game of the active sheet, which the board shows. */
export const activeGame = {
  get: (): SheetGame | undefined => sheets.active.get()?.details,
  subscribe: sheets.active.subscribe,
};

/** The game of a sheet that a command has read, with what has been typed. The highlights are that command's to take off. */
export function gameOn(context: ActionContext, found: SudokuSheet): SheetGame | undefined {
  return sync.accept(context, { sheet: found.sheet, found: { ...found, unhighlight: [] } })?.details;
}

/** Takes off the board what the last hint or check put there. */
export function unmarkBoard(sheetId: string): void {
  const runner = sheets.get(sheetId)?.details.runner;
  runner?.closeHint();
  runner?.markWrong([]);
}

/** The board's counterpart of `highlightWrong`. */
export function markWrongOnBoard(
  context: ActionContext,
  found: SudokuSheet,
  cells: readonly number[],
  digits: readonly number[],
): void {
  if (cells.length === 0) return;
  gameOn(context, found)?.runner.markWrong(cells.map((cell) => ({ cell, digit: digits[cell] })));
}

export const largeBoard = largeWindow(sync.sheets, {
  page: "sudoku-board.html",
  snapshotOf: (game) => ({ game, extra: activeGame.get()?.obstacles.get().foreign ?? [] }),
});

export const openLargeBoard = largeBoard.open;
