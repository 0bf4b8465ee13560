// The pane's side of the larger window: see boards/minesweeper/remote.ts.
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { isLargeBoardInSight, largeBoard, openLargeBoard } from "../../actions/largeBoard";
import { positionOf, type Request, type Scene } from "../board/remote";
import type { DrawnBoardProps } from "./DrawnBoard";
import { useObservable } from "../../../../ui";

export function useLargeBoard(props: DrawnBoardProps): {
  isOpen: boolean;
  open(): Promise<void>;
  close(): void;
} {
  const dialog = useObservable(largeBoard);
  // A new object for each message, so that each is answered. None until the window has spoken.
  const [link, setLink] = useState<{ heard: number }>();
  const latest = useRef(props);
  useLayoutEffect(() => void (latest.current = props));
  useEffect(() => () => largeBoard.get()?.close(), []);

  const { state, laying, advice, safeStart, showsOdds, words } = props;
  useEffect(() => {
    if (!dialog || !link) return;
    const theme = document.documentElement.dataset.theme ?? "light";
    const scene: Scene = {
      state,
      laying,
      advice,
      safeStart,
      showsOdds,
      language: words.language,
      theme,
      ...link,
    };
    dialog.send(JSON.stringify(scene));
  }, [dialog, link, state, laying, advice, safeStart, showsOdds, words]);

  const receive = (message: string): void => {
    const request: Request = JSON.parse(message);
    // Drawn at once, so that the next message meets this one's position, and a scene has a move with its `heard`.
    flushSync(() => {
      obey(request, latest.current);
      if (request.ask === "play") setLink({ heard: request.serial });
      if (request.ask === "scene") setLink({ heard: 0 });
    });
  };
  return {
    isOpen: dialog !== undefined,
    open() {
      setLink(undefined);
      return openLargeBoard(receive);
    },
    close: () => dialog?.close(),
  };
}

function obey(request: Request, board: DrawnBoardProps): void {
  switch (request.ask) {
    case "play":
      if (request.seen === positionOf(board.state)) board.onPlay(request.play);
      return;
    case "odds":
      return board.onOdds(request.on);
    case "sight":
      return isLargeBoardInSight.set(request.on);
    case "restart":
      return board.onRestart();
    case "hint":
      return board.onHint();
    case "take-back":
      return board.onTakeBack();
    case "retry":
      return board.onRetry();
  }
}
