import type { ReactElement } from "react";
import { latestOutcome } from "../../../../excel/actions/activity";
import { bringBackGame } from "../../actions/begin";
import { flagOnBoard, gameTime, playOnBoard, restartOnBoard } from "../../actions/boardPlay";
import { minesweeperHint, showOdds } from "../../actions/coaching";
import { retryBoard } from "../../actions/newGame";
import { options } from "../../actions/options";
import { takeBackMove } from "../../actions/outcomes";
import { figuresOf } from "../../actions/report";
import { markedStart } from "../../actions/sheet/faces";
import { type MinesweeperGame, isFlagging } from "../../actions/sheetGame";
import { words } from "../../../../excel/actions/officeLanguage";
import { DrawnBoard } from "./DrawnBoard";
import { Figures } from "../board/Figures";
import { minesweeperWords } from "../../words";
import { useObservable } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

const FIGURES = ["time", "threeBV", "speed", "efficiency"] as const;

/** The game on the active sheet. */
export function GamePanel({ game }: { readonly game: MinesweeperGame }): ReactElement {
  const text = minesweeperWords(words());
  const final = figuresOf(words(), game.state);
  const isWayBackOffered = useObservable(latestOutcome)?.code === "new-game";
  const { oneClickChord } = useObservable(options.current);
  return (
    <>
      <DrawnBoard
        state={game.state}
        words={words()}
        advice={game.advice}
        safeStart={markedStart(game)}
        showsOdds={game.switches.odds ?? false}
        flagging={isFlagging(game)}
        oneClickChord={oneClickChord}
        now={gameTime}
        onFlagging={flagOnBoard}
        onPlay={(press) => playOnBoard(press)}
        onRestart={restartOnBoard}
        onHint={() => void minesweeperHint()}
        onOdds={(on) => void showOdds(on)}
        onTakeBack={() => void takeBackMove()}
        onRetry={() => void retryBoard()}
      />
      {final && <Figures figures={FIGURES.map((name) => [text.figures[name], final[name]])} />}
      {game.givenUp !== null && !isWayBackOffered && (
        <ActionButton run={() => bringBackGame()}>{text.bringBack}</ActionButton>
      )}
    </>
  );
}
