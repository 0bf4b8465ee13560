// The script of minesweeper-board.html, the larger window. It has no workbook, and plays through the pane.
import { type ReactElement, useSyncExternalStore } from "react";
import type { Words } from "../../../../common/words";
import { type GameSnapshot, WindowLink } from "../../../../game/remote";
import { GameRunner } from "../../../../game/runner";
import { B2 } from "../../../../ui/cellNames";
import { minesweeperRules, type MinesweeperRecord } from "../../engine/gameRules";
import type { StudyMessage, WindowCommand, WindowExtra } from "../../sheet/largeWindow";
import { boardWords } from "../../words";
import { GameResult, GameTools } from "../board/GameTools";
import { MinesweeperBoard, type Play } from "../board/MinesweeperBoard";
import { PositionView } from "../board/PositionView";
import { Replay } from "../board/Replay";
import { sendToPane, showWindow } from "../../../../ui/game/window";
import { moveFor } from "../../game/opening";
import "./window.css";

type Runner = GameRunner<MinesweeperRecord>;
type Snapshot = GameSnapshot<MinesweeperRecord, WindowExtra>;

/** For the dashboard, the buttons and a hint of three steps. */
const RESERVED_PX = 200;

const ask = (command: WindowCommand): void => sendToPane({ kind: "command", command });

const link = new WindowLink(
  minesweeperRules,
  (game: MinesweeperRecord) => new GameRunner(minesweeperRules, game),
  sendToPane,
);

function play(runner: Runner, press: Play): void {
  const move = moveFor(runner.game, press);
  if (move) runner.play(move);
  else if (press.kind === "open") ask({ name: "open", cell: press.cell });
}

function LargeBoard({
  runner,
  words,
  extra,
}: {
  runner: Runner;
  words: Words;
  extra: WindowExtra;
}): ReactElement {
  const { state, setup, switches } = useSyncExternalStore(runner.subscribe, () => runner.game);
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
  return (
    <MinesweeperBoard
      state={state}
      words={words}
      origin={B2}
      reserved={RESERVED_PX}
      advice={isAhead ? undefined : extra.advice}
      oneClickChord={extra.oneClickChord}
      safeStart={setup.safeStart}
      flagging={switches.marking ?? false}
      now={() => runner.time}
      tools={tools}
      onFlagging={(marking) => runner.setSwitches({ marking })}
      onPlay={(press) => play(runner, press)}
      onRestart={() => ask({ name: "restart" })}
    />
  );
}

showWindow<Snapshot | StudyMessage>(
  (words) => boardWords(words).title,
  (message, words) => {
    if ("game" in message)
      return <LargeBoard runner={link.receive(message)} words={words} extra={message.extra} />;
    return "replay" in message ? (
      <Replay words={words} reserved={RESERVED_PX} game={message.replay} origin={B2} />
    ) : (
      <PositionView words={words} reserved={RESERVED_PX} position={message.position} />
    );
  },
);
