// The window in which a sudoku is played larger than the pane allows.
import { latestOutcome } from "../../../../excel/actions/activity";
import { environment } from "../../../../excel/actions/environment";
import { largeWindow } from "../../../../game/sheet/largeWindow";
import { positionOf } from "../../engine/play/largeWindow";
import { playWords } from "../../words";
import { activeGame } from "./games";
import { sync } from "./sync";

export const largeBoard = largeWindow(sync.sheets, {
  page: "sudoku-board.html",
  positionOf,
  sceneOf: (game) => ({ game, extra: activeGame.get()?.obstacles.get().foreign ?? [] }),
  play: (move) => activeGame.get()?.runner.play(move),
  // The window works out its own hints, so it has nothing to ask for.
  obey: () => undefined,
});

export async function openLargeBoard(): Promise<void> {
  if (await largeBoard.open()) return;
  const message = playWords(environment().words).large.failed;
  latestOutcome.set({ tone: "warning", code: "no-window", message });
}
