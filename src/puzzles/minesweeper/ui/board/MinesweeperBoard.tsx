// The playable board. It draws a state and gives moves; whoever shows it applies them.
import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useRef } from "react";
import { neighboursOf } from "../../engine/board";
import type { CellMoveKind, GameState } from "../../engine/game";
import type { Minefield } from "../../engine/minefield";
import { type Tile, tilesOf } from "../../engine/picture";
import { COVERED, FLAGGED, OPENED, chord, statusOf } from "../../engine/rules";
import { type Advice, looksOf } from "./advice";
import { Aside, type AsideProps } from "./Aside";
import { Dashboard } from "./Dashboard";
import { MinefieldGrid, type BoardPlacement } from "./Field";
import { LessonView } from "./LessonView";
import type { Emphasis, TileLook } from "./TileRow";
import { useLesson } from "./useLesson";
import { cellOfTarget, type PointerGesture, type PointerPress, usePointer } from "./usePointer";
import { keyOf } from "./keyOf";
import { useSpeech } from "../../../../ui/game/useSpeech";
import { boardWords } from "../../words";
import { describeChange, describeStatus, speechWords } from "../../words/speech";
import { Button, Stack, icons } from "../../../../ui";
import { namer } from "../../../../ui/cellNames";

/** A move, before it is given its time. */
export type Play =
  | { readonly kind: CellMoveKind; readonly cell: number; readonly minefield?: Minefield }
  | { readonly kind: "pause" | "resume" };

export interface BoardProps extends BoardPlacement, AsideProps {
  readonly state: GameState;
  readonly advice?: Advice;
  /** The cell to begin with, on a board whose mines are already laid. */
  readonly safeStart?: number;
  /** The game's Open/Flag switch. */
  readonly flagging: boolean;
  onFlagging(on: boolean): void;
  /** Whether a plain click or tap on a number chords. */
  readonly oneClickChord: boolean;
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
const KEYS: Record<string, PointerGesture | undefined> = { Space: "key", Enter: "key", KeyF: "flag" };

export function MinesweeperBoard(props: BoardProps): ReactElement {
  const { state, words, origin, safeStart, onPlay, onRestart } = props;
  const advice = (!state.paused && props.advice) || NO_ADVICE;
  const text = boardWords(words);
  const status = useMemo(() => statusOf(state), [state]);
  const isLive = (status === "ready" || status === "playing") && !state.paused;
  const speech = speechWords(words);
  const { say, region } = useSpeech();
  const spoken = useRef(state);
  useEffect(() => {
    const news = describeChange(spoken.current, state, namer(state, origin), words);
    spoken.current = state;
    if (news) say(news);
  }, [state, origin, words, say]);

  const pointer = usePointer(
    (gesture, cell) => {
      const kind = isLive && moveFor(gesture, state.cover[cell], props);
      if (kind) onPlay({ kind, cell });
    },
    (cell) => state.cover[cell] === OPENED,
  );
  const playByKey = (event: KeyboardEvent<HTMLElement>): void => {
    const key = keyOf(event);
    const gesture = KEYS[key];
    const cell = cellOfTarget(event.target, event.currentTarget);
    if (cell === undefined || (!gesture && key !== "KeyS")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!gesture) return say(describeStatus(state, words));
    if (!isLive) return say(state.paused ? speech.paused : text.faces[status]);
    const kind = moveFor(gesture, state.cover[cell], props);
    if (kind && (kind !== "chord" || chord(state, cell) !== state)) onPlay({ kind, cell });
    else if (gesture === "flag") say(speech.isOpen);
    else say(state.cover[cell] === FLAGGED ? speech.keptShut : speech.nothingOpened);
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
  const pressed = isLive ? pressedIn(state, pointer.press, props) : [];
  const looks: TileLook[] = [...still];
  for (const cell of pressed) looks[cell] = { ...looks[cell], isPressed: true };

  const hinted = status === "playing" ? advice.hint?.cell : undefined;
  const remark =
    start !== undefined
      ? text.startHere
      : hinted !== undefined && state.cover[hinted] === FLAGGED && text.unflag;
  return (
    <Stack className="mines-board" onKeyDown={restartByKey}>
      <MinefieldGrid
        words={words}
        origin={origin}
        reserved={props.reserved}
        leastHeight={props.leastHeight}
        size={state}
        looks={looks}
        focal={hinted ?? start}
        handlers={{ ...pointer.handlers, onKeyDown: playByKey }}
        keys={words.sentences([text.keys, speech.statusKey])}
        onFit={props.onFit}
        header={
          <Dashboard
            state={state}
            words={words}
            now={props.now ?? Date.now}
            isPressing={pressed.length > 0}
            clicksFlag={props.flagging}
            onClicksFlag={props.onFlagging}
            onPause={() => onPlay({ kind: state.paused ? "resume" : "pause" })}
            onRestart={onRestart}
          />
        }
        overlay={
          state.paused && (
            <div className="mines-paused" onClick={() => onPlay({ kind: "resume" })}>
              <Button primary size="large" icon={icons.play}>
                {text.resume}
              </Button>
            </div>
          )
        }
      />
      <Aside aside={props.aside}>
        {props.tools}
        <LessonView
          words={words}
          lesson={lesson}
          odds={status === "playing" ? advice.odds : undefined}
          remark={remark}
          onPoint={onPoint}
        />
      </Aside>
      {region}
    </Stack>
  );
}

type Switches = Pick<BoardProps, "flagging" | "oneClickChord">;

function moveFor(gesture: PointerGesture, cover: string, switches: Switches): CellMoveKind | undefined {
  if (cover === OPENED) {
    const chords = gesture === "chord" || gesture === "key" || (gesture === "main" && switches.oneClickChord);
    return chords ? "chord" : undefined;
  }
  if (gesture === "chord") return undefined;
  if (gesture === "flag" || (switches.flagging && gesture !== "key")) return "flag";
  return cover === COVERED ? "open" : undefined;
}

function pressedIn(state: GameState, press: PointerPress | undefined, switches: Switches): number[] {
  if (press?.cell === undefined) return [];
  const { gesture, cell } = press;
  const kind = gesture === "chord" ? "chord" : moveFor(gesture, state.cover[cell], switches);
  const cells = kind === "chord" ? [cell, ...neighboursOf(state)[cell]] : kind === "open" ? [cell] : [];
  return cells.filter((near) => state.cover[near] === COVERED);
}
