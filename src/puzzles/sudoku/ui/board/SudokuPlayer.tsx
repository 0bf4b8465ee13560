import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { sudokuHabits } from "../../device/habits";
import { Button, LiveRegion, VisuallyHidden, useObservable } from "../../../../ui";
import { NO_ENTRY } from "../../engine/entries";
import type { GameState, Play } from "../../engine/play/game";
import { type Pen, erasing, writing } from "../../engine/play/pens";
import { NOTES, cellsInConflict, digitsIn } from "../../engine/play/position";
import type { SudokuRunner } from "../../engine/play/runner";
import { finishText } from "../../words/playParts";
import { CageSets, RuleList } from "./Aids";
import { Pad, Tools } from "./Controls";
import type { BoardScene } from "./faces";
import { moveText, readOut } from "./speech";
import { useBoardFocus } from "./useBoardFocus";
import { useLayout } from "./useLayout";
import { useSelection } from "./useSelection";
import { type BoardProps, Legend, SudokuBoard } from "./SudokuBoard";
import { type KeyAction, intentOf } from "./keys";
import { playWords } from "../../words";
import "./player.css";

interface Props extends Pick<BoardProps, "words" | "nameCell" | "axes" | "foreign"> {
  readonly runner: SudokuRunner;
  /** Asks the runner for a hint, and shows its words or its failure. `hintText` has the words. */
  onHint(how: "hint" | "jump" | "back"): void;
  /** The person tried to write in a cell that is `foreign`. */
  onForeign?(cell: number): void;
  /** Whether a message has the buttons that go on with the hint, so that the board needs none. */
  readonly isHintOffered?: boolean;
  /** In place of the time and Restart, once the game is finished. */
  readonly finish?: ReactNode;
}

/** A new key has the same words spoken again. */
interface Speech {
  readonly key: number;
  readonly said: string;
}

/** A board with all that it takes to play on it by keys, mouse or touch. Give it a `key` for each runner. */
export function SudokuPlayer({
  runner,
  onHint,
  onForeign,
  isHintOffered,
  finish,
  ...board
}: Props): ReactElement {
  const view = useSyncExternalStore(runner.subscribe, () => runner.view);
  const { tidies, showsConflicts } = useObservable(sudokuHabits);
  const { state, hint } = view;
  const { status, shape } = state;
  const position = hint?.position ?? state.position;
  const selection = useSelection(() => Math.max(0, digitsIn(position).indexOf(0)));
  const { cursor, cells } = selection;
  /** The digit that was last written stands out for as long as the same cells are selected. */
  const [last, setLast] = useState<{ digit: number; cells: readonly number[] }>();
  const { marking, pen: noteIndex = 0 } = runner.game.switches;
  const note = NOTES[noteIndex] ?? "marks";
  const pen = marking ? note : "digits";
  const root = useRef<HTMLDivElement>(null);
  const layout = useLayout(root);
  const { words, nameCell, foreign } = board;
  const { controls: text, spoken } = playWords(words);
  const isIdle = status !== "playing";
  const [speech, say] = useReducer(({ key }: Speech, said: string) => ({ key: key + 1, said }), {
    key: 0,
    said: "",
  });

  const sceneOf = (now: GameState, shown = now.position): BoardScene => ({
    ...(now.status === "paused" ? { entries: shown.entries.map(() => NO_ENTRY) } : shown),
    ...{ setting: now, words, nameCell, foreign },
    conflicts:
      showsConflicts && now.status === "playing" && shown === now.position
        ? cellsInConflict(now, shown)
        : undefined,
  });
  const scene = sceneOf(state, position);

  // Whoever made it: these keys, a hint's button, or typing on the sheet.
  useEffect(() => {
    let before = runner.game.state.position;
    return runner.subscribe((move) => {
      const after = runner.game.state;
      if (move) say(moveText(sceneOf(after), move, before, after));
      before = after.position;
    });
  });

  const focusBoard = useBoardFocus(root);

  function play(move: Play | undefined): void {
    if (!move || !runner.play(move)) say(spoken.unchanged);
  }

  /** A digit of 0 erases. */
  function write(digit: number, using: Pen): void {
    const free =
      using === "colours" && digit !== 0 ? cells : cells.filter((cell) => !foreign?.includes(cell));
    if (free.length === 0) return onForeign?.(cells[0]);
    setLast(digit !== 0 && using !== "colours" ? { digit, cells } : undefined);
    const now = runner.view.state;
    return play(digit === 0 ? erasing(now, free, using) : writing(now, free, using, digit, tidies));
  }

  function takeUp(next: Pen): void {
    runner.setSwitches(next === "digits" ? { marking: false } : { marking: true, pen: NOTES.indexOf(next) });
    say(text.penNames[next]);
  }

  function obey(intent: KeyAction): void {
    if (intent.kind === "select") {
      if (intent.adds) say(spoken.selected(new Set([...cells, intent.cell]).size));
      return selection.select(intent.cell, intent.adds);
    }
    if (intent.kind === "pause") return play({ kind: status === "paused" ? "resume" : "pause" });
    if (intent.kind === "read")
      return say(status === "paused" ? spoken.moves.pause : readOut(scene, cursor, intent.what));
    if (isIdle) return undefined;
    switch (intent.kind) {
      case "digit":
        return write(intent.digit, intent.pen ?? pen);
      case "erase":
        return write(0, pen);
      case "pen":
        return takeUp(intent.pen);
      case "pencil":
        return takeUp(marking ? "digits" : note);
      case "all":
        say(spoken.selected(shape.cellCount));
        return selection.selectAll([...position.entries.keys()]);
      case "fill":
        return play({ kind: "fill", byRules: true });
      case "undo":
      case "redo":
        return play({ kind: intent.kind });
      case "apply":
        // Its button is about to go.
        focusBoard();
        return runner.applyHint(tidies);
      case "close":
        return hint ? runner.closeHint() : selection.select(cursor);
      default:
        return onHint(intent.kind);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const intent = intentOf(event, shape.size, cursor);
    const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    if (!intent || pressesButton) return;
    event.preventDefault();
    // A key that is held down would make and unmake a mark, or use up the hints.
    if (!event.repeat || ["select", "undo", "redo"].includes(intent.kind)) obey(intent);
  }

  // After a click on a button the keys still go to the selected cell.
  function keepKeysOnBoard(event: MouseEvent): void {
    if (!(event.target as Element).closest("button")) return;
    event.preventDefault();
    focusBoard();
  }

  const controls = { runner, words, pen, isHintOffered, obey } as const;
  const ending = state.result && (
    <div className="sudoku-finish">
      <p>{finishText(words, state.result)}</p>
      <Button onClick={() => play({ kind: "restart" })}>{text.restart}</Button>
    </div>
  );
  return (
    <div
      ref={root}
      className="sudoku-player"
      data-layout={layout}
      onKeyDown={onKeyDown}
      onMouseDown={keepKeysOnBoard}
    >
      <div className="sudoku-table" data-status={status}>
        <SudokuBoard
          {...board}
          {...scene}
          hint={isIdle ? undefined : hint}
          wrong={isIdle ? undefined : view.wrong}
          selected={cursor}
          picked={cells}
          digit={
            last?.cells === cells
              ? last.digit
              : cells.length === 1
                ? scene.entries[cells[0]].digit
                : undefined
          }
          dragging={selection.dragging}
          onSelect={selection.select}
        />
        {status === "paused" && (
          <Button primary size="large" className="sudoku-resume" onClick={() => obey({ kind: "pause" })}>
            {text.resume}
          </Button>
        )}
      </div>
      <div className="sudoku-controls">
        {status !== "finished" ? (
          <>
            <Pad {...controls} />
            <Tools {...controls} />
          </>
        ) : finish === undefined ? (
          ending
        ) : (
          finish
        )}
      </div>
      <div className="sudoku-aids">
        <Legend words={words} hint={hint} />
        {!isIdle && !hint && (
          <CageSets shape={shape} words={words} digits={digitsIn(position)} cell={cursor} />
        )}
        {(layout === "wide" || (!hint && shape.rules.length > 0)) && <RuleList shape={shape} words={words} />}
      </div>
      <VisuallyHidden>
        <LiveRegion>
          <span key={speech.key} className="sudoku-speech">
            {speech.said}
          </span>
        </LiveRegion>
      </VisuallyHidden>
    </div>
  );
}
