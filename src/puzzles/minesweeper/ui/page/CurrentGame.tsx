// The game that is being played: its board, and the panel beside it.
import type { ReactElement } from "react";
import { Button, icons, Note, Row, useObservable } from "../../../../ui";
import { A1 } from "../../../../ui/cellNames";
import { useGame } from "../../../../ui/page/games";
import { dateText, Panel, showBoard, wordsOfPage } from "../../../../ui/page/page";
import { logOf } from "../../engine/gameRules";
import { isOver, statusOf } from "../../engine/rules";
import { boardWords } from "../../words";
import { pageWords } from "../../words/page";
import { nameOfBoard } from "../../words/statistics";
import { BoardCopies, ShareBoard } from "../board/BoardOutput";
import { GameResult, GameTools } from "../board/GameTools";
import { MinesweeperBoard } from "../board/MinesweeperBoard";
import { Replay } from "../board/Replay";
import * as actions from "./play";
import { useAdvice } from "./useAdvice";

const isTouched = matchMedia("(pointer: coarse)").matches;
/** What is reserved is for the headings and the dashboard. Fingers zoom without lowering the window. */
export const PLACEMENT = { words: wordsOfPage, origin: A1, reserved: 190, leastHeight: isTouched ? 0 : 620 };

/** For a button that goes once it is pressed, and would take the keyboard's place with it. */
function backOnBoard(act: () => unknown): void {
  document.querySelector<HTMLElement>('.mines-grid [tabindex="0"]')?.focus({ preventScroll: true });
  act();
  showBoard();
}

interface Props {
  readonly runner: actions.Runner;
}

interface BoardProps extends Props {
  readonly aside: HTMLElement | null;
  readonly isReplayed: boolean;
}

export function CurrentBoard({ runner, aside, isReplayed }: BoardProps): ReactElement {
  const game = useGame(runner);
  const { state, setup, switches } = game;
  const advice = useAdvice(runner);
  const { oneClickChord } = useObservable(actions.games.stored).options;
  if (isReplayed && isOver(state)) return <Replay game={logOf(game)} aside={aside} {...PLACEMENT} />;
  const tools = (
    <>
      <GameResult state={state} words={wordsOfPage} />
      {isOver(state) && (
        <Button primary onClick={() => backOnBoard(() => actions.restart(runner))}>
          {pageWords(wordsOfPage).nextGame}
        </Button>
      )}
      <GameTools
        state={state}
        words={wordsOfPage}
        showsOdds={Boolean(switches.odds)}
        onHint={() => runner.setSwitches({ hint: 0 })}
        onOdds={(odds) => runner.setSwitches({ odds })}
        onTakeBack={() => backOnBoard(() => runner.play({ kind: "take-back" }))}
        onRetry={() => backOnBoard(() => actions.retry(runner))}
      />
    </>
  );
  return (
    <MinesweeperBoard
      {...PLACEMENT}
      {...{ state, advice, oneClickChord, tools, aside }}
      safeStart={setup.safeStart}
      flagging={Boolean(switches.marking)}
      now={() => runner.time}
      onFlagging={(marking) => runner.setSwitches({ marking })}
      onPlay={(play) => actions.play(runner, play)}
      onRestart={() => actions.restart(runner)}
    />
  );
}

interface PanelProps extends Props {
  readonly isReplayed: boolean;
  onReplay(isOn: boolean): void;
  /** Is given the element for the board's buttons and words. */
  onAside(element: HTMLElement | null): void;
}

export function CurrentPanel({ runner, isReplayed, onReplay, onAside }: PanelProps): ReactElement {
  const game = useGame(runner);
  const { state, setup, daily } = game;
  const { howTo } = pageWords(wordsOfPage);
  return (
    <Panel
      isControls
      title={nameOfBoard({ ...state, daily: false }, wordsOfPage)}
      note={daily && dateText(daily)}
    >
      <div ref={onAside} className="ui-stack" />
      {statusOf(state) === "ready" && <Note>{howTo[isTouched ? "touch" : "mouse"]}</Note>}
      <Row className="page-actions">
        {isOver(state) && (
          <Button icon={icons.history} pressed={isReplayed} onClick={() => onReplay(!isReplayed)}>
            {boardWords(wordsOfPage).replay.title}
          </Button>
        )}
        <ShareBoard
          game={logOf(game)}
          safeStart={setup.safeStart}
          words={wordsOfPage}
          {...{ state, daily }}
        />
      </Row>
    </Panel>
  );
}

export function CurrentCopies({ runner }: Props): ReactElement {
  const game = useGame(runner);
  const reveal = (): void => void runner.play({ kind: "hint" });
  return <BoardCopies game={logOf(game)} state={game.state} words={wordsOfPage} onReveal={reveal} />;
}
