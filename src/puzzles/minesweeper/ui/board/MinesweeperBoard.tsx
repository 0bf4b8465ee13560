// The playable board. It draws a state and gives moves; whoever shows it applies them.
import { type KeyboardEvent, type ReactElement, useId, useMemo } from "react";
import { neighboursOf } from "../../engine/board";
import type { CellMoveKind, GameState } from "../../engine/game";
import type { Minefield } from "../../engine/minefield";
import { type Tile, tilesOf } from "../../engine/picture";
import { COVERED, FLAGGED, OPENED, statusOf } from "../../engine/rules";
import { type Advice, looksOf } from "./advice";
import { Dashboard } from "./Dashboard";
import { Field, type Setting } from "./Field";
import { LessonView } from "./LessonView";
import "./panels.css";
import type { Emphasis, Look } from "./TileRow";
import { useLesson } from "./useLesson";
import { cellAt, type Gesture, type Press, usePointer } from "./usePointer";
import { boardWords } from "../../words";

/** A move, before it is given its time. */
export type Play =
  | { readonly kind: CellMoveKind; readonly cell: number; readonly minefield?: Minefield }
  | { readonly kind: "pause" | "resume" };

export interface BoardProps extends Setting {
  readonly state: GameState;
  readonly advice?: Advice;
  /** The cell to begin with, on a board whose mines are already laid. */
  readonly safeStart?: number;
  /** The game's Open/Flag switch. */
  readonly flagging: boolean;
  onFlagging(on: boolean): void;
  /** The clock that the moves were timed by. It is the computer's unless given. */
  now?(): number;
  /** Shown between the cells and the advice. */
  readonly tools?: ReactElement;
  onPlay(play: Play): void;
  onRestart(): void;
  /** Told whether the board fits the width that it has. */
  onFit?(fits: boolean): void;
}

const NO_ADVICE: Advice = {};
const KEYS: Record<string, Gesture | undefined> = { Space: "tap", Enter: "tap", KeyF: "flag" };

export function MinesweeperBoard(props: BoardProps): ReactElement {
  const { state, words, origin, safeStart, onPlay, onRestart } = props;
  const advice = (!state.paused && props.advice) || NO_ADVICE;
  const text = boardWords(words);
  const status = useMemo(() => statusOf(state), [state]);
  const isLive = (status === "ready" || status === "playing") && !state.paused;
  const clicksFlag = props.flagging;
  const keysId = useId();

  const act = (gesture: Gesture, cell: number, mainFlags: boolean): void => {
    const kind = isLive && moveFor(gesture, state.cover[cell], mainFlags);
    if (kind) onPlay({ kind, cell });
  };
  const pointer = usePointer(
    (gesture, cell) => act(gesture, cell, clicksFlag),
    (cell) => state.cover[cell] === OPENED,
  );
  const playByKey = (event: KeyboardEvent<HTMLElement>): void => {
    // With a Japanese input mode on, only the code says which key it was.
    const isLatin = /^[a-z]$/i.test(event.key);
    const gesture = KEYS[isLatin ? `Key${event.key.toUpperCase()}` : event.code.replace("Numpad", "")];
    const cell = cellAt(event.target, event.currentTarget);
    if (!gesture || cell === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) act(gesture, cell, false);
  };
  const restartByKey = (event: KeyboardEvent): void => {
    if (event.key !== "F2" || event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
    onRestart();
  };

  const { lesson, highlights, onPoint } = useLesson(advice, state, props);
  const start = status === "ready" ? safeStart : undefined;
  const still = useMemo(() => {
    const tiles = state.paused ? new Array<Tile>(state.cover.length).fill("covered") : tilesOf(state);
    const emphases = new Map<number, Emphasis>(start === undefined ? highlights : [[start, "start"]]);
    return looksOf(tiles, emphases, status === "playing" ? advice.odds : undefined);
  }, [state, status, start, highlights, advice.odds]);
  const pressed = isLive ? pressedIn(state, pointer.press, clicksFlag) : [];
  const looks: Look[] = [...still];
  for (const cell of pressed) looks[cell] = { ...looks[cell], isPressed: true };

  const hinted = status === "playing" ? advice.hint?.cell : undefined;
  const remark =
    start !== undefined
      ? text.startHere
      : hinted !== undefined && state.cover[hinted] === FLAGGED && text.unflag;
  return (
    <div className="board-stack mines-board" onKeyDown={restartByKey}>
      <Field
        words={words}
        origin={origin}
        reserved={props.reserved}
        size={state}
        looks={looks}
        focal={hinted ?? start}
        handlers={{ ...pointer.handlers, onKeyDown: playByKey }}
        describedBy={keysId}
        onFit={props.onFit}
        header={
          <Dashboard
            state={state}
            words={words}
            now={props.now ?? Date.now}
            isPressing={pressed.length > 0}
            clicksFlag={clicksFlag}
            onClicksFlag={props.onFlagging}
            onPause={() => onPlay({ kind: state.paused ? "resume" : "pause" })}
            onRestart={onRestart}
          />
        }
        overlay={
          state.paused && (
            <button type="button" className="mines-resume" onClick={() => onPlay({ kind: "resume" })}>
              {text.resume}
            </button>
          )
        }
      />
      <span id={keysId} hidden>
        {text.keys}
      </span>
      {props.tools}
      <LessonView
        words={words}
        lesson={lesson}
        odds={status === "playing" ? advice.odds : undefined}
        remark={remark}
        onPoint={onPoint}
      />
    </div>
  );
}

/** A single click on a number does nothing. A finger or a key has no second button, so there it chords. */
function moveFor(gesture: Gesture, cover: string, mainFlags: boolean): CellMoveKind | undefined {
  if (cover === OPENED) return gesture === "main" || gesture === "flag" ? undefined : "chord";
  if (gesture === "chord") return undefined;
  if (gesture === "flag" || mainFlags) return "flag";
  return cover === COVERED ? "open" : undefined;
}

function pressedIn(state: GameState, press: Press | undefined, mainFlags: boolean): number[] {
  if (press?.cell === undefined) return [];
  const { gesture, cell } = press;
  const kind = gesture === "chord" ? "chord" : moveFor(gesture, state.cover[cell], mainFlags);
  const cells = kind === "chord" ? [cell, ...neighboursOf(state)[cell]] : kind === "open" ? [cell] : [];
  return cells.filter((near) => state.cover[near] === COVERED);
}
