// The script of board.html, the larger window. It has no workbook, and plays through the pane.
import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { LANGUAGES, type Words } from "../../../../common/words";
import { type GameSnapshot, WindowLink, type WindowMessage } from "../../../../game/remote";
import { GameRunner } from "../../../../game/runner";
import { B2 } from "../../../../ui/cellNames";
import type { GameState, Move } from "../../engine/game";
import { type MinesweeperSetup, cellToOpen, minesweeperRules } from "../../engine/gameRules";
import { needsMinefield } from "../../engine/rules";
import { type StudyScene, type WindowCommand, type WindowExtra, positionOf } from "../../sheet/largeWindow";
import { boardWords } from "../../words";
import { withQuickMines } from "../board/firstOpening";
import { GameResult, GameTools } from "../board/GameTools";
import { MinesweeperBoard, type Play } from "../board/MinesweeperBoard";
import { PositionView } from "../board/PositionView";
import { Replay } from "../board/Replay";
import "./window.css";

type Runner = GameRunner<MinesweeperSetup, GameState, Move>;
type BoardScene = GameSnapshot<MinesweeperSetup, Move, WindowExtra>;

/** For the dashboard, the buttons and a hint of three steps. */
const RESERVED_PX = 200;

const root = createRoot(document.getElementById("root") as HTMLElement);

const send = (message: WindowMessage<Move, WindowCommand>): void =>
  Office.context.ui.messageParent(JSON.stringify(message));
const ask = (command: WindowCommand): void => send({ kind: "command", command });

const link = new WindowLink(
  minesweeperRules,
  positionOf,
  (game) => new GameRunner(minesweeperRules, game),
  send,
);

function play(runner: Runner, given: Play): void {
  const { state, setup, daily } = runner.game;
  if (given.kind !== "open") return void runner.play(given);
  const cell = cellToOpen(state, given.cell, daily ? setup.safeStart : undefined);
  const opening = withQuickMines({ ...given, cell }, state, setup.laying ?? "random");
  if (needsMinefield(state, cell) && !("minefield" in opening)) ask({ name: "open", cell });
  else runner.play(opening);
}

function draw(runner: Runner, scene: BoardScene): void {
  const words = LANGUAGES[scene.language];
  const { state, setup, switches } = runner.game;
  const isAhead = link.unheard.some(({ kind }) => kind !== "flag");
  const tools = (
    <>
      <GameTools
        state={state}
        words={words}
        showsOdds={switches.odds ?? false}
        onHint={() => ask({ name: "hint" })}
        onOdds={(isOn) => ask({ name: "odds", isOn })}
        onTakeBack={() => ask({ name: "take-back" })}
        onRetry={() => ask({ name: "retry" })}
      />
      <GameResult state={state} words={words} />
    </>
  );
  show(
    words,
    <MinesweeperBoard
      state={state}
      words={words}
      origin={B2}
      reserved={RESERVED_PX}
      advice={isAhead ? undefined : scene.extra.advice}
      oneClickChord={scene.extra.oneClickChord}
      safeStart={setup.safeStart}
      flagging={switches.marking ?? false}
      now={() => runner.time}
      tools={tools}
      onFlagging={(marking) => (runner.setSwitches({ marking }), draw(runner, scene))}
      onPlay={(given) => (play(runner, given), draw(runner, scene))}
      onRestart={() => ask({ name: "restart" })}
    />,
  );
}

function drawStudy(scene: StudyScene): void {
  const setting = { words: LANGUAGES[scene.language], reserved: RESERVED_PX };
  show(
    setting.words,
    "replay" in scene ? (
      <Replay {...setting} game={scene.replay} origin={B2} />
    ) : (
      <PositionView {...setting} position={scene.position} />
    ),
  );
}

function show(words: Words, board: ReactElement): void {
  flushSync(() =>
    root.render(
      <>
        <h1 className="ui-visually-hidden">{boardWords(words).title}</h1>
        {board}
      </>,
    ),
  );
}

function receive({ message }: Office.DialogParentMessageReceivedEventArgs): void {
  const scene: BoardScene | StudyScene = JSON.parse(message);
  const page = document.documentElement;
  const isFirst = !page.dataset.theme;
  page.lang = scene.language;
  page.dataset.theme = scene.theme;
  document.title = boardWords(LANGUAGES[scene.language]).title;
  if ("game" in scene) draw(link.receive(scene), scene);
  else drawStudy(scene);
  // So that the keys play at once.
  if (isFirst) document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
}

void Office.onReady().then(() => {
  Office.context.ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, receive, () =>
    send({ kind: "hello" }),
  );
  document.addEventListener("visibilitychange", () => send({ kind: "sight", isInSight: !document.hidden }));
});
