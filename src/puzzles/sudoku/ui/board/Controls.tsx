import { type ReactElement, useEffect, useState } from "react";
import { everyDigit } from "../../engine/play/position";
import type { SudokuRunner, View } from "../../engine/play/runner";
import type { Words } from "../../../../common/words";
import { clockText } from "../../../../common/words/clock";
import { playWords } from "../../words";

const TICK_MS = 250;

/** Strokes on a square of 16. */
const ICONS = {
  pencil: "M2 14l1-4 8-8 3 3-8 8zM9.5 3.5l3 3",
  erase: "M5.5 3.5h9v9h-9l-4-4.5zM7.5 6l4 4M11.5 6l-4 4",
  undo: "M6 2.5l-3.5 3.5 3.5 3.5M2.5 6h7a3.75 3.75 0 010 7.5h-3",
  redo: "M10 2.5l3.5 3.5-3.5 3.5M13.5 6h-7a3.75 3.75 0 000 7.5h3",
  fill: "M3 3h.5M8 3h.5M13 3h.5M3 8h.5M8 8h.5M13 8h.5M3 13h.5M8 13h.5M13 13h.5",
  pause: "M5.5 3v10M10.5 3v10",
  resume: "M4.5 2.5v11l9-5.5z",
  back: "M10.5 2.5l-5.5 5.5 5.5 5.5",
  hint: "M6 11.5c0-2-2.2-2.5-2.2-5.3a4.2 4.2 0 018.4 0c0 2.8-2.2 3.3-2.2 5.3zM6.5 14h3",
  apply: "M2.5 8.5l4 4 7-9",
  jump: "M3 3l5 5-5 5M8.5 3l5 5-5 5",
};

interface ToolProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  /** Where the label is too short to tell all. */
  readonly name?: string;
  readonly isOn?: boolean;
  readonly isOff?: boolean;
  /** It keeps its room, so that the others stay where they are. */
  readonly isAbsent?: boolean;
  onPress(): void;
}

/** Never `disabled`: a button that disables itself would lose the keyboard's place. */
export function Tool({ icon, label, name = label, isOn, isOff, isAbsent, onPress }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      className="sudoku-button sudoku-tool"
      style={isAbsent ? { visibility: "hidden" } : undefined}
      title={name}
      aria-label={name}
      aria-pressed={isOn}
      aria-disabled={isOff || undefined}
      onClick={isOff ? undefined : onPress}
    >
      <svg viewBox="0 0 16 16" aria-hidden>
        <path d={ICONS[icon]} />
      </svg>
      <span>{label}</span>
    </button>
  );
}

interface PadProps {
  readonly view: View;
  readonly words: Words;
  readonly isPencil: boolean;
  onDigit(digit: number, isHeld: boolean): void;
}

/** Each digit, with how many of it are still to be placed. */
export function Pad({ view: { state }, words, isPencil, onDigit }: PadProps): ReactElement {
  const { size } = state.shape;
  const text = playWords(words).controls;
  return (
    <div
      role="group"
      aria-label={text.pad}
      className="sudoku-pad"
      data-pencil={isPencil}
      data-long={size > 9}
    >
      {everyDigit(size).map((digit) => {
        const left = Math.max(
          0,
          size - state.position.entries.filter((entry) => entry.digit === digit).length,
        );
        return (
          <button
            key={digit}
            type="button"
            className="sudoku-button"
            aria-label={text.digit(String(digit), left)}
            data-done={left === 0}
            onClick={(event) => onDigit(digit, event.shiftKey || event.altKey)}
          >
            <b>{digit}</b> <small>{left}</small>
          </button>
        );
      })}
    </div>
  );
}

export function Clock({ runner, words }: { runner: SudokuRunner; words: Words }): ReactElement {
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor(runner.time / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, [runner]);
  return (
    <span role="timer" className="sudoku-clock" aria-label={playWords(words).controls.time}>
      {clockText(runner.time)}
    </span>
  );
}
