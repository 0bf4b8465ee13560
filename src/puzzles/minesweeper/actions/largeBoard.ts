// The window in which a board that is too wide for the pane is played.
import { latestOutcome } from "../../../excel/actions/activity";
import { environment } from "../../../excel/actions/environment";
import { largeWindow } from "../../../game/sheet/largeWindow";
import { type WindowCommand, positionOf } from "../sheet/largeWindow";
import { boardWords } from "../words";
import { type BoardPress, playOnBoard, restartOnBoard } from "./boardPlay";
import { minesweeperHint, showOdds } from "./coaching";
import { retryBoard } from "./newGame";
import { takeBackMove } from "./outcomes";
import { layingOf } from "./sheetGame";
import { sheets } from "./sync/sheets";

function obey(command: WindowCommand): unknown {
  if (command.name === "open") return playOnBoard({ kind: "open", cell: command.cell });
  if (command.name === "odds") return showOdds(command.isOn);
  const plain = {
    restart: restartOnBoard,
    hint: minesweeperHint,
    "take-back": takeBackMove,
    retry: retryBoard,
  };
  return plain[command.name]();
}

export const largeBoard = largeWindow(sheets, {
  page: "board.html",
  positionOf,
  // The window has no Undo, so it is spared the replaying of the log.
  sceneOf(game) {
    const { id, state, count, switches, switched, time, daily, advice } = game;
    const setup = { ...game.setup, start: state, laying: layingOf(game) };
    return { game: { id, setup, moves: [], state, count, switches, switched, time, daily }, extra: advice };
  },
  play: (move) => playOnBoard(move as BoardPress),
  obey,
});

export async function openLargeBoard(): Promise<void> {
  if (await largeBoard.open()) return;
  const message = boardWords(environment().words).largeFailed;
  latestOutcome.set({ tone: "warning", code: "no-window", message });
}
