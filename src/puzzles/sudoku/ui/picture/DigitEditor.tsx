import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import type { Words } from "../../../../common/words";
import { Button } from "../../../../ui";
import { clashingCells } from "../../picture/clashes";
import type { Picture } from "../../picture/image";
import { pictureWords } from "../../words/picture";
import { ARROWS } from "./arrows";
import { PictureCanvas } from "./PictureCanvas";

export interface Digits {
  readonly givens: readonly number[];
  readonly doubtful: readonly number[];
}

interface Props extends Digits {
  readonly words: Words;
  readonly flat: Picture;
  onChange(digits: Digits): void;
}

/** The straightened picture, with each digit as it was read beside the printed one. */
export function DigitEditor({ words, flat, givens, doubtful, onChange }: Props): ReactElement {
  const text = pictureWords(words);
  const size = Math.sqrt(givens.length);
  const lines = Array.from({ length: size }, (_, index) => index);
  const clashing = clashingCells(givens);
  const [selected, select] = useState<number | undefined>(doubtful[0]);
  const grid = useRef<HTMLDivElement>(null);
  const focusable = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusable.current?.focus();
  }, [selected]);

  /** Answering a doubt goes on to the next. */
  const enter = (digit: number): void => {
    if (selected === undefined) return;
    const left = doubtful.filter((cell) => cell !== selected);
    onChange({ givens: givens.map((old, cell) => (cell === selected ? digit : old)), doubtful: left });
    if (left.length < doubtful.length) select(left.find((cell) => cell > selected) ?? left[0] ?? selected);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const key = event.key.normalize("NFKC");
    const digit = ["Delete", "Backspace", " "].includes(key) ? 0 : Number(key);
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || digit <= size)) return;
    event.preventDefault();
    if (!arrow) return enter(digit);
    const [row, column] = [Math.floor((selected ?? 0) / size) + arrow.y, ((selected ?? 0) % size) + arrow.x];
    if (lines.includes(row) && lines.includes(column)) select(row * size + column);
  };
  const cellAt = (row: number, column: number): ReactElement => {
    const cell = row * size + column;
    const isDoubtful = doubtful.includes(cell);
    const takesFocus = cell === (selected ?? 0);
    return (
      <div
        key={column}
        ref={takesFocus ? focusable : undefined}
        role="gridcell"
        tabIndex={takesFocus ? 0 : -1}
        aria-label={text.cell(words.position(row + 1, column + 1), givens[cell], isDoubtful)}
        aria-selected={cell === selected}
        data-doubtful={isDoubtful ? "" : undefined}
        data-clash={clashing.includes(cell) ? "" : undefined}
        onFocus={() => select(cell)}
        onClick={() => select(cell)}
      >
        {(givens[cell] > 0 || isDoubtful) && <span>{`${givens[cell] || ""}${isDoubtful ? "?" : ""}`}</span>}
      </div>
    );
  };
  return (
    <>
      <div className="picture-flat">
        <PictureCanvas picture={flat} />
        <div ref={grid} role="grid" aria-label={text.grid} onKeyDown={onKeyDown}>
          {lines.map((row) => (
            <div key={row} role="row">
              {lines.map((column) => cellAt(row, column))}
            </div>
          ))}
        </div>
      </div>
      {selected !== undefined && (
        <div
          className="picture-pad"
          role="group"
          aria-label={text.pad}
          onKeyDown={(event) => event.key === " " || onKeyDown(event)}
        >
          {[...lines.map((index) => index + 1), 0].map((digit) => (
            <Button key={digit} pressed={givens[selected] === digit} onClick={() => enter(digit)}>
              {digit || text.blank}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
