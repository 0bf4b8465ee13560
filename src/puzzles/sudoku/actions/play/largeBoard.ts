// The window in which a sudoku is played larger than the pane allows.
import { largeWindow } from "../../../../game/sheet/largeWindow";
import { positionOf } from "../../engine/play/largeWindow";
import { activeGame } from "./games";
import { sync } from "./sync";

export const largeBoard = largeWindow(sync.sheets, {
  page: "sudoku-board.html",
  positionOf,
  snapshotOf: (game) => ({ game, extra: activeGame.get()?.obstacles.get().foreign ?? [] }),
});

export const openLargeBoard = largeBoard.open;
