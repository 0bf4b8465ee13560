import { type ReactElement, useEffect, useState } from "react";
import { everyDigit } from "../../engine/play/position";
import type { SudokuRunner } from "../../engine/play/runner";
import type { Words } from "../../../../common/words";
import { clockText } from "../../../../common/words/clock";
import { Button, type ButtonProps, icons } from "../../../../ui";
import type { Pen } from "../../engine/play/pens";
import { playWords } from "../../words";
import { type Command, type KeyAction, heldPen } from "./keys";

const TICK_MS = 250;

const FRAME =
  "M5 2.5h10A2.5 2.5 0 0 1 17.5 5v10a2.5 2.5 0 0 1-2.5 2.5H5A2.5 2.5 0 0 1 2.5 15V5A2.5 2.5 0 0 1 5 2.5m0 1A1.5 1.5 0 0 0 3.5 5v10A1.5 1.5 0 0 0 5 16.5h10a1.5 1.5 0 0 0 1.5-1.5V5A1.5 1.5 0 0 0 15 3.5z";
/** A cell with small marks in it. */
const cellWith = (...spots: [number, number][]): string =>
  FRAME + spots.map(([x, y]) => `M${x - 1.1} ${y - 1.1}h2.2v2.2h-2.2z`).join("");

const PEN_ICONS: Record<Pen, string> = {
  digits: `${FRAME}M10 5.5h1.4v9H9.9V7.6L7.8 8.7V7.3z`,
  corners: cellWith([6.5, 6.5], [13.5, 6.5], [6.5, 13.5]),
  marks: cellWith([6.7, 10], [10, 10], [13.3, 10]),
  colours: icons.colour,
};
const PENS = ["digits", "corners", "marks", "colours"] as const;

interface ToolProps extends ButtonProps {
  readonly label: string;
  /** Where the label is too short to tell all. */
  readonly name?: string;
  /** It keeps its room, so that the others stay where they are. */
  readonly isAbsent?: boolean;
}

function Tool({ label, name = label, isAbsent, ...rest }: ToolProps): ReactElement {
  return (
    <Button
      className="sudoku-button sudoku-tool"
      style={isAbsent ? { visibility: "hidden" } : undefined}
      title={name}
      aria-label={name}
      {...rest}
    >
      <span>{label}</span>
    </Button>
  );
}

interface Props {
  readonly runner: SudokuRunner;
  readonly words: Words;
  readonly pen: Pen;
  /** Whether a message has the buttons that go on with the hint, so that the board needs none. */
  readonly isHintOffered?: boolean;
  /** Whether the hint has an Apply of its own. */
  readonly isApplyOffered?: boolean;
  obey(intent: KeyAction): void;
}

/** Each digit, with how many of it are still to be placed; or each colour. */
export function Pad({ runner, words, pen, obey }: Props): ReactElement {
  const {
    shape: { size },
    position,
    status,
  } = runner.view.state;
  const { controls: text, board } = playWords(words);
  const isColour = pen === "colours";
  return (
    <div
      role="group"
      aria-label={isColour ? text.penNames.colours : text.pad}
      className="sudoku-pad"
      data-pen={pen}
      data-long={size > 9}
    >
      {everyDigit(size).map((digit) => {
        const left = Math.max(0, size - position.entries.filter((entry) => entry.digit === digit).length);
        const colour = isColour ? board.colours[digit - 1] : undefined;
        return (
          <Button
            key={digit}
            className="sudoku-button"
            aria-label={colour ? `${digit}, ${colour}` : text.digit(String(digit), left)}
            data-done={left === 0 && !isColour}
            disabled={status !== "playing" || (isColour && !colour)}
            style={colour ? { background: `var(--sudoku-colour-${digit})` } : undefined}
            onClick={(event) => obey({ kind: "digit", digit, pen: heldPen(event) })}
          >
            <b>{digit}</b> <small>{left}</small>
          </Button>
        );
      })}
    </div>
  );
}

export function Tools({ runner, words, pen, isHintOffered, isApplyOffered, obey }: Props): ReactElement {
  const { state, hint, isEarlier, hasEarlier } = runner.view;
  const text = playWords(words).controls;
  const isIdle = state.status !== "playing";
  const isTold = hint?.stage === "reason";
  const isLastWord =
    isTold && !isEarlier && (hint.advice.kind !== "step" || hint.advice.step.placements.length > 0);
  const does = (kind: Command, isOff = false): ButtonProps => ({
    disabled: isIdle || isOff,
    onClick: () => obey({ kind }),
  });
  return (
    <div className="sudoku-tools">
      <div className="sudoku-pens">
        {PENS.map((each) => (
          <Tool
            key={each}
            icon={PEN_ICONS[each]}
            label={text.pens[each]}
            name={text.penNames[each]}
            pressed={each === pen}
            disabled={isIdle}
            onClick={() => obey({ kind: "pen", pen: each })}
          />
        ))}
      </div>
      <div className="sudoku-edits">
        <Tool subtle icon={icons.eraser} label={text.erase} {...does("erase")} />
        <Tool subtle icon={icons.undo} label={text.undo} {...does("undo", !state.past)} />
        <Tool subtle icon={icons.redo} label={text.redo} {...does("redo", !state.future)} />
      </div>
      <div className="sudoku-helps">
        <Tool subtle icon={icons.grid} label={text.fill} name={text.fillAll} {...does("fill")} />
        <Tool subtle icon={icons.last} label={text.jump} {...does("jump")} />
        <Tool subtle icon={icons.chevronLeft} label={text.back} {...does("back", !hasEarlier)} />
        <Tool
          subtle
          icon={icons.hint}
          label={!hint ? text.hint : isTold || isEarlier ? text.next : text.more}
          isAbsent={isHintOffered}
          {...does("hint", isLastWord)}
        />
        {!isApplyOffered && (
          <Tool
            subtle
            icon={icons.check}
            label={text.apply}
            isAbsent={isIdle || !hint || isEarlier || isHintOffered}
            {...does("apply")}
          />
        )}
      </div>
      <div className="sudoku-time">
        <Tool
          subtle
          icon={isIdle ? icons.play : icons.pause}
          label={isIdle ? text.resume : text.pause}
          onClick={() => obey({ kind: "pause" })}
        />
        <Clock runner={runner} words={words} />
      </div>
    </div>
  );
}

function Clock({ runner, words }: { runner: SudokuRunner; words: Words }): ReactElement {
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
