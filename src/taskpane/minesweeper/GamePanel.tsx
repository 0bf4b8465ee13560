import { ToggleButton } from "@fluentui/react-components";
import { type ReactElement, useEffect, useState } from "react";
import { latestOutcome } from "../../actions/activity";
import { minesweeperHint, showOdds } from "../../actions/minesweeper/coaching";
import { type Match, secondsOf } from "../../actions/minesweeper/match";
import { setFlagMode } from "../../actions/minesweeper/moves";
import { takeBackMove } from "../../actions/minesweeper/outcomes";
import { figuresOf } from "../../actions/minesweeper/report";
import { minesLeft, statusOf } from "../../engines/minesweeper/game";
import { words } from "../../officeLanguage";
import { ActionButton, Row, Toggle, useObservable } from "../controls";
import { Figures } from "./Figures";

/** The game on the active sheet. */
export function GamePanel({ match }: { readonly match: Match }): ReactElement {
  const text = words().minesweeper;
  const status = statusOf(match.game);
  const final = figuresOf(words(), match);
  const isTakeBackOffered = useObservable(latestOutcome)?.code === "lost";
  const side = (flagging: boolean, label: string): ReactElement => (
    <ToggleButton checked={match.flagging === flagging} onClick={() => void setFlagMode(flagging)}>
      <span aria-hidden>{match.flagging === flagging ? "◉" : "○"}&nbsp;</span>
      {label}
    </ToggleButton>
  );
  return (
    <>
      <Figures
        columns={3}
        figures={[
          [text.minesLeft, minesLeft(match.game)],
          [text.state, text.states[status]],
          [text.figures.time, final?.time ?? <Clock match={match} />],
          ...(final ? (["threeBV", "speed", "efficiency"] as const) : []).map(
            (name) => [text.figures[name], final?.[name]] as const,
          ),
        ]}
      />
      {status === "lost" && !isTakeBackOffered && (
        <ActionButton run={() => takeBackMove()}>{text.takeBack}</ActionButton>
      )}
      {!final && (
        <>
          <div role="group" aria-label={text.mode}>
            <Row>
              {side(false, text.open)}
              {side(true, text.flag)}
            </Row>
          </div>
          <Row>
            <ActionButton run={minesweeperHint}>{text.hint}</ActionButton>
            <Toggle label={text.showOdds} value={match.showsOdds} onChange={(on) => void showOdds(on)} />
          </Row>
        </>
      )}
    </>
  );
}

const TICK_MS = 250;

function Clock({ match }: { readonly match: Match }): ReactElement {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const tick = (): void => setSeconds(Math.floor(secondsOf(match)));
    tick();
    const timer = match.startedAt === null ? undefined : setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [match]);
  const twoDigits = (part: number): string => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}`;
  return <span role="timer">{`${minutes}:${twoDigits(seconds)}`}</span>;
}
