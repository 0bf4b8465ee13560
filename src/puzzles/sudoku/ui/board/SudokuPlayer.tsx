import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { sudokuHabits } from "../../device/habits";
import { Button, useObservable } from "../../../../ui";
import { useSpeech } from "../../../../ui/game/useSpeech";
import { NO_ENTRY } from "../../engine/entries";
import type { GameState, Play } from "../../engine/play/game";
import { type Pen, erasing, writing } from "../../engine/play/pens";
import { NOTES, cellsInConflict, digitsIn } from "../../engine/play/position";
import type { SudokuRunner } from "../../engine/play/runner";
import { CageSets, HintMessage, RuleList } from "./Aids";
import { Pad, Tools } from "./Controls";
import type { BoardScene } from "./faces";
import { Finish } from "./Finish";
import { moveText, readOut } from "./speech";
import { cursorIsInSight, useBoardFocus } from "./useBoardFocus";
import { useHeldPen } from "./useHeldPen";
import { useLayout } from "./useLayout";
import { useSelection } from "./useSelection";
import { type BoardProps, Legend, SudokuBoard } from "./SudokuBoard";
import { type KeyAction, intentOf } from "./keys";
import { playWords } from "../../words";
import "./player.css";
import "./wide.css";
import "./low.css";

interface Props extends Pick<BoardProps, "words" | "nameCell" | "axes" | "foreign"> {
  readonly runner: SudokuRunner;
  /** Asks the runner for a hint, and shows its words or its failure. `hintText` has the words. */
  onHint(how: "hint" | "jump" | "back"): void;
  /** The person tried to write in a cell that is `foreign`. */
  onForeign?(cell: number): void;
  /** Whether a message has the buttons that go on with the hint, so that the board needs none. */
  readonly isHintOffered?: boolean;
  /** Whether it is what its page is for. It then shows its own hint, and takes keys that nothing else has. */
  readonly isAlone?: boolean;
  /** In place of the time and Restart, once the game is finished. */
  readonly finish?: ReactNode;
}

/** A board with all that it takes to play on it by keys, mouse or touch. Give it a `key` for each runner. */
export function SudokuPlayer({
  runner,
  onHint,
  onForeign,
  isHintOffered,
  isAlone,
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
  const isWide = layout === "wide";
  const isApplyOffered = isAlone && isWide;
  /** A phone has no room for both the hint and the pad. A tap on the board brings the pad back. */
  const isPadHidden = isAlone && !isWide && hint !== undefined && status === "playing";
  const { words, nameCell, foreign } = board;
  const { controls: text, spoken } = playWords(words);
  const isIdle = status !== "playing";
  const { say, region } = useSpeech();
  const heldPen = useHeldPen(root);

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
        focusBoard();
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

  useEffect(() => {
    function takeStrayKey(event: globalThis.KeyboardEvent): void {
      const intent = event.target === document.body && intentOf(event, shape.size, cursor);
      // Not the letters, which a screen reader or a search may want, nor Space, which scrolls.
      if (!intent || !["digit", "erase", "undo", "redo", "select"].includes(intent.kind)) return;
      if (["Home", "End"].includes(event.key) || !cursorIsInSight(root.current)) return;
      event.preventDefault();
      focusBoard();
      obey(intent);
    }
    if (isAlone && !isIdle) addEventListener("keydown", takeStrayKey);
    return () => removeEventListener("keydown", takeStrayKey);
  });

  function selectAlike(): void {
    const { digit } = position.entries[cursor];
    if (digit === 0 || isIdle) return;
    selection.selectAll(
      [...position.entries.keys()].filter((cell) => position.entries[cell].digit === digit),
    );
  }

  // After a click on a button the keys still go to the selected cell.
  function keepKeysOnBoard(event: MouseEvent): void {
    if (!(event.target as Element).closest("button") || status === "finished") return;
    event.preventDefault();
    focusBoard();
  }

  const controls = { runner, words, pen: heldPen ?? pen, isHintOffered, isApplyOffered, obey } as const;
  const message = isAlone && <HintMessage {...{ runner, words, nameCell, obey }} offersApply={isWide} />;
  const ending = (
    <Finish words={words} state={state}>
      <Button onClick={() => (focusBoard(), play({ kind: "restart" }))}>{text.restart}</Button>
    </Finish>
  );
  const shownDigit = cells.length === 1 ? scene.entries[cells[0]].digit : undefined;
  return (
    <div
      ref={root}
      className="sudoku-player"
      data-layout={layout}
      data-pad-hidden={isPadHidden || undefined}
      onKeyDown={onKeyDown}
      onMouseDown={keepKeysOnBoard}
    >
      <div
        className="sudoku-table"
        data-status={status}
        onDoubleClick={selectAlike}
        onClick={() => isPadHidden && runner.closeHint()}
      >
        <SudokuBoard
          {...board}
          {...scene}
          hint={isIdle ? undefined : hint}
          wrong={isIdle ? undefined : view.wrong}
          selected={cursor}
          picked={isIdle ? [] : cells}
          digit={isIdle ? undefined : last?.cells === cells ? last.digit : shownDigit}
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
        {!isWide && message}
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
        {isWide && message}
        <Legend words={words} hint={hint} />
        {!isIdle && !hint && (
          <CageSets shape={shape} words={words} digits={digitsIn(position)} cell={cursor} />
        )}
        {(isWide || (!hint && (isAlone || shape.rules.length > 0))) && (
          <RuleList shape={shape} words={words} />
        )}
      </div>
      {region}
    </div>
  );
}
