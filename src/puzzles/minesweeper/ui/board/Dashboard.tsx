// The counter, the face and the clock.
import { type ReactElement, useEffect, useReducer } from "react";
import { type GameState, secondsOf } from "../../engine/game";
import { minesLeft, type Status, statusOf } from "../../engine/rules";
import type { Words } from "../../../../common/words";
import { boardWords } from "../../words";
import { Button, Icon, IconButton, icons } from "../../../../ui";
import "./dashboard.css";

interface Props {
  readonly state: GameState;
  readonly words: Words;
  readonly isPressing: boolean;
  readonly clicksFlag: boolean;
  now(): number;
  onClicksFlag(on: boolean): void;
  onPause(): void;
  onRestart(): void;
}

export function Dashboard(props: Props): ReactElement {
  const { state, isPressing, clicksFlag } = props;
  const text = boardWords(props.words);
  const status = statusOf(state);
  return (
    <div className="mines-dashboard">
      <span className="mines-count" role="img" aria-label={`${text.minesLeft}: ${minesLeft(state)}`}>
        <span className="mines-count-sign" />
        {minesLeft(state)}
      </span>
      <IconButton
        icon={icons.flag}
        label={text.tapsFlag}
        pressed={clicksFlag}
        onClick={() => props.onClicksFlag(!clicksFlag)}
      />
      <Button
        subtle
        className="mines-face"
        aria-label={text.faces[status]}
        title={`${text.faces[status]} (F2)`}
        onClick={props.onRestart}
      >
        <Face mood={isPressing ? "tense" : status} />
      </Button>
      <IconButton
        icon={icons.pause}
        label={text.pause}
        pressed={state.paused}
        disabled={status !== "playing"}
        onClick={props.onPause}
      />
      <Clock state={state} now={props.now} label={text.seconds} />
    </div>
  );
}

function Clock({
  state,
  now,
  label,
}: Pick<Props, "state" | "now"> & { readonly label: string }): ReactElement {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const seconds = secondsOf(state, now());
  useEffect(() => {
    if (state.runningSince === null) return undefined;
    const timer = setTimeout(tick, 1000 - ((seconds * 1000) % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <span className="mines-count" role="timer" aria-label={label}>
      <Icon path={icons.timer} size={18} />
      {Math.floor(seconds)}
    </span>
  );
}

const EYES = "M8.5 9v1.2M15.5 9v1.2";
const SMILE = "M7.5 14.5q4.5 5 9 0";
const FEATURES: Record<Status | "tense", string> = {
  ready: EYES + SMILE,
  playing: EYES + SMILE,
  tense: `${EYES}M12 14a2 2 0 1 0 .01 0`,
  won: `M3 9h18M6.5 10.5h3.5M14 10.5h3.5M7.3 11.8h2M14.8 11.8h2M8 15.5q4 3.5 8 0`,
  lost: "M7 8l3 3m0-3l-3 3M14 8l3 3m0-3l-3 3M8 17.5q4-4.5 8 0",
};

function Face({ mood }: { readonly mood: Status | "tense" }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden data-mood={mood}>
      <circle cx="12" cy="12" r="11" fill="#FFD93B" stroke="#1B1F26" />
      <path d={FEATURES[mood]} fill="none" stroke="#1B1F26" strokeWidth="1.7" strokeLinecap="round" />
    </svg>
  );
}
