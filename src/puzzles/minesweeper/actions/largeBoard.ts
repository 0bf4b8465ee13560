// The window in which a board that is too wide for the pane is played, replayed or analysed.
import type { Dialog } from "../../../excel/dialog";
import { appearance, largeWindow, openLargeWindow } from "../../../game/sheet/largeWindow";
import type { Study, StudyMessage, WindowCommand, WindowExtra } from "../sheet/largeWindow";
import { playOnBoard, restartOnBoard } from "./boardPlay";
import { minesweeperHint, showOdds } from "./coaching";
import { retryBoard } from "./newGame";
import { chordsOnClick, options } from "./options";
import { takeBackMove } from "./outcomes";
import { sheets } from "./sync/sheets";

const PAGE = "minesweeper-board.html";

function onCommand(command: WindowCommand): unknown {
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
  page: PAGE,
  // The window has no Undo, so it is spared the replaying of the log.
  snapshotOf(game) {
    const { id, state, count, switches, switched, time, daily, advice } = game;
    const setup = { ...game.setup, start: state };
    const extra: WindowExtra = { advice, oneClickChord: chordsOnClick() };
    return { game: { id, setup, moves: [], state, count, switches, switched, time, daily }, extra };
  },
  onCommand,
});

options.current.subscribe(largeBoard.refresh);

/** Office has one window at a time, so each of the two closes the other. */
let studyWindow: Dialog | undefined;

export async function openLargeBoard(): Promise<void> {
  studyWindow?.close();
  await largeBoard.open();
}

export async function openLargeStudy(study: Study): Promise<void> {
  studyWindow?.close();
  largeBoard.close();
  const message: StudyMessage = { ...study, ...appearance() };
  studyWindow = await openLargeWindow({
    page: PAGE,
    onMessage: (text, dialog) =>
      void (JSON.parse(text).kind === "hello" && dialog.send(JSON.stringify(message))),
    onClosed: () => (studyWindow = undefined),
  });
}
