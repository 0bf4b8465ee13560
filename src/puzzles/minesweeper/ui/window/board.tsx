// The script of board.html, the larger window. It has no workbook, and plays through the pane.
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { withQuickMines } from "../board/firstOpening";
import { GameResult, GameTools } from "../board/GameTools";
import { MinesweeperBoard, type Play } from "../board/MinesweeperBoard";
import { B2 } from "../../../../ui/cellNames";
import { positionOf, type RemotePlay, type Request, type Scene, withUnheard } from "../board/remote";
import { LANGUAGES } from "../../../../common/words";
import { boardWords } from "../../words";

/** For the dashboard, the buttons and a hint of three steps. */
const RESERVED_PX = 200;

const root = createRoot(document.getElementById("root") as HTMLElement);
let unheard: RemotePlay[] = [];
let serial = 0;

const send = (request: Request): void => Office.context.ui.messageParent(JSON.stringify(request));

function draw(scene: Scene): void {
  const words = LANGUAGES[scene.language];
  const state = withUnheard(scene, unheard);
  const isAhead = unheard.some(({ play }) => play.kind !== "flag");
  const onPlay = (given: Play): void => {
    const play = withQuickMines(given, state, scene.laying);
    const request: RemotePlay = {
      ask: "play",
      serial: ++serial,
      play,
      at: Date.now(),
      seen: positionOf(state),
    };
    unheard.push(request);
    draw(scene);
    send(request);
  };
  const tools = (
    <>
      <GameTools
        state={state}
        words={words}
        showsOdds={scene.showsOdds}
        onHint={() => send({ ask: "hint" })}
        onOdds={(on) => send({ ask: "odds", on })}
        onTakeBack={() => send({ ask: "take-back" })}
        onRetry={() => send({ ask: "retry" })}
      />
      <GameResult state={state} words={words} />
    </>
  );
  flushSync(() =>
    root.render(
      <>
        <h1>{boardWords(words).title}</h1>
        <MinesweeperBoard
          state={state}
          words={words}
          origin={B2}
          reserved={RESERVED_PX}
          advice={isAhead ? undefined : scene.advice}
          safeStart={scene.safeStart}
          tools={tools}
          onPlay={onPlay}
          onRestart={() => send({ ask: "restart" })}
        />
      </>,
    ),
  );
}

function receive({ message }: Office.DialogParentMessageReceivedEventArgs): void {
  const scene: Scene = JSON.parse(message);
  const page = document.documentElement;
  const isFirst = !page.dataset.theme;
  page.lang = scene.language;
  page.dataset.theme = page.style.colorScheme = scene.theme;
  document.title = boardWords(LANGUAGES[scene.language]).title;
  unheard = unheard.filter((request) => request.serial > scene.heard);
  draw(scene);
  // So that the keys play at once.
  if (isFirst) document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
}

void Office.onReady().then(() => {
  Office.context.ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, receive, () =>
    send({ ask: "scene" }),
  );
  document.addEventListener("visibilitychange", () => send({ ask: "sight", on: !document.hidden }));
});
