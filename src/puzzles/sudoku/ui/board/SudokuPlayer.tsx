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
import { cellsInConflict } from "../../engine/play/position";
import type { SudokuRunner } from "../../engine/play/runner";
import { finishText } from "../../words/playParts";
import { Clock, Pad, Tool } from "./Controls";
import { type BoardProps, Legend, SudokuBoard } from "./SudokuBoard";
import { type Intent, intentOf } from "./keys";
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
  const { tidies, showsConflicts } = useSyncExternalStore(sudokuHabits.subscribe, sudokuHabits.get);
  const { state, hint, isEarlier, hasEarlier } = view;
  const { status, shape } = state;
  const { entries } = hint?.position ?? state.position;
  const [selected, setSelected] = useState(() =>
    Math.max(
      0,
      entries.findIndex(({ digit }) => digit === 0),
    ),
  );
  const [lastDigit, setLastDigit] = useState<number>();
  const isPencil = Boolean(runner.game.switches.marking);
  const root = useRef<HTMLDivElement>(null);
  const { words } = board;
  const text = playWords(words).controls;
  const isIdle = status !== "playing";

  const focusBoard = (): void =>
    root.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus({ preventScroll: true });
  // A game that a button has just begun takes the keys. One that appears for another reason must not.
  useEffect(() => {
    if (document.hasFocus() && document.activeElement?.matches("button:not([role=tab])")) focusBoard();
  }, []);

  function write(digit: number, asMark: boolean): void {
    const { entries: now } = runner.view.state.position;
    if (board.foreign?.includes(selected)) return onForeign?.(selected);
    setLastDigit(digit || undefined);
    if (asMark) runner.play({ kind: "mark", cell: selected, digit });
    else if (digit !== now[selected].digit || digit === 0)
      runner.play({ kind: "enter", cell: selected, digit, tidies });
  }

  function select(cell: number): void {
    if (cell !== selected) setLastDigit(undefined);
    setSelected(cell);
  }

  function obey(intent: Intent): void {
    if (intent.kind === "select") return select(intent.cell);
    if (intent.kind === "pause") return void runner.play({ kind: status === "paused" ? "resume" : "pause" });
    if (isIdle) return undefined;
    switch (intent.kind) {
      case "digit":
        return write(intent.digit, intent.isHeld !== isPencil);
      case "erase":
        return write(0, false);
      case "pencil":
        return runner.setSwitches({ marking: !isPencil });
      case "undo":
      case "redo":
        return void runner.play({ kind: intent.kind });
      case "apply":
        return runner.applyHint(tidies);
      case "close":
        return runner.closeHint();
      default:
        return onHint(intent.kind);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const intent = intentOf(event, shape.size, selected);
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

  const isTold = hint?.stage === "reason";
  const hintLabel = !hint ? text.hint : isTold || isEarlier ? text.next : text.more;
  const isLastWord =
    isTold && !isEarlier && (hint.advice.kind !== "step" || hint.advice.step.placements.length > 0);
  const blank = entries.map(() => ({ digit: 0, marks: [] }));
  return (
    <div ref={root} className="sudoku-player" onKeyDown={onKeyDown} onMouseDown={keepKeysOnBoard}>
      <div className="sudoku-table" data-status={status}>
        <SudokuBoard
          {...board}
          setting={state}
          entries={status === "paused" ? blank : entries}
          hint={isIdle ? undefined : hint}
          wrong={isIdle ? undefined : view.wrong}
          selected={selected}
          digit={lastDigit ?? entries[selected].digit}
          conflicts={
            showsConflicts && !isIdle && !isEarlier ? cellsInConflict(state, state.position) : undefined
          }
          onSelect={select}
        />
        {status === "paused" && (
          <button type="button" className="sudoku-resume" onClick={() => obey({ kind: "pause" })}>
            {text.resume}
          </button>
        )}
      </div>
      <div className="sudoku-controls">
        {status === "finished" && state.result ? (
          finish !== undefined ? (
            finish
          ) : (
            <div className="sudoku-finish">
              <p>{finishText(words, state.result)}</p>
              <button
                type="button"
                className="sudoku-button"
                onClick={() => runner.play({ kind: "restart" })}
              >
                {text.restart}
              </button>
            </div>
          )
        ) : (
          <>
            <Pad
              view={view}
              words={words}
              isPencil={isPencil}
              onDigit={(digit, isHeld) => obey({ kind: "digit", digit, isHeld })}
            />
            <div className="sudoku-tools">
              <Tool
                icon="pencil"
                label={text.pencil}
                isOn={isPencil}
                isOff={isIdle}
                onPress={() => obey({ kind: "pencil" })}
              />
              <Tool icon="erase" label={text.erase} isOff={isIdle} onPress={() => obey({ kind: "erase" })} />
              <Tool
                icon="fill"
                label={text.fill}
                name={text.fillAll}
                isOff={isIdle}
                onPress={() => runner.play({ kind: "fill" })}
              />
              <Tool
                icon="undo"
                label={text.undo}
                isOff={isIdle || !state.past}
                onPress={() => obey({ kind: "undo" })}
              />
              <Tool
                icon="redo"
                label={text.redo}
                isOff={isIdle || !state.future}
                onPress={() => obey({ kind: "redo" })}
              />
              <Tool
                icon={isIdle ? "resume" : "pause"}
                label={isIdle ? text.resume : text.pause}
                onPress={() => obey({ kind: "pause" })}
              />
              <Tool
                icon="hint"
                label={hintLabel}
                isAbsent={isHintOffered}
                isOff={isIdle || isLastWord}
                onPress={() => onHint("hint")}
              />
              <Tool icon="jump" label={text.jump} isOff={isIdle} onPress={() => onHint("jump")} />
              <Tool
                icon="back"
                label={text.back}
                isOff={isIdle || !hasEarlier}
                onPress={() => onHint("back")}
              />
              <Tool
                icon="apply"
                label={text.apply}
                isAbsent={isIdle || !hint || isEarlier || isHintOffered}
                onPress={() => {
                  focusBoard();
                  obey({ kind: "apply" });
                }}
              />
              <Clock runner={runner} words={words} />
            </div>
          </>
        )}
      </div>
      <Legend words={words} hint={hint} />
    </div>
  );
}
