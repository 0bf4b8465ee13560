import { type CSSProperties, type ReactElement, useEffect, useMemo, useRef } from "react";
import type { Axes } from "../../words/cells";
import { BoardCell, PencilMark } from "./Cell";
import { Decorations, roomFor } from "./Decorations";
import { AxisNames, Lines, Links } from "./Lines";
import { type BoardScene, facesOf } from "./faces";
import { CELL, selectionLines } from "./geometry";
import { patchesBehind } from "./markLayout";
import { type Dragging, useCellDrag } from "./useCellDrag";
import { decorationsOf } from "../../engine/rules";
import { playWords } from "../../words";
import "./board.css";

export interface BoardProps extends BoardScene {
  readonly axes?: Axes;
  /** Without it, the board is only looked at. */
  onSelect?(cell: number): void;
  /** With it, several cells can be selected, and the pointer no longer calls `onSelect`. */
  readonly dragging?: Dragging;
  /** In place of "Sudoku board". */
  readonly name?: string;
}

const EDGE = 1.5;
const AXIS_SHARE = 0.04;

/** A sudoku of any kind, with its entries and perhaps a hint. It fills the width that it is given. */
export function SudokuBoard({ axes, onSelect, dragging, name, ...scene }: BoardProps): ReactElement {
  const { setting, words, hint, selected } = scene;
  const { shape } = setting;
  const { size } = shape;
  const faces = facesOf(scene);
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [selected]);

  const drag = useCellDrag(size, dragging ?? { onStart: (cell) => onSelect?.(cell) });
  const picked = scene.picked ?? (selected === undefined ? [] : [selected]);
  const decorations = useMemo(
    () =>
      decorationsOf(size, { regions: shape.box ? undefined : [...shape.regions], rules: [...shape.rules] }),
    [shape, size],
  );
  const room = roomFor(decorations, size);
  const axisRoom = axes ? AXIS_SHARE * size * CELL : EDGE;
  const margin = axisRoom + room.before;
  const side = margin + size * CELL + room.after + EDGE;
  const viewBox = `${-margin} ${-margin} ${side} ${side}`;
  const [before, after] = [margin, room.after + EDGE].map((length) => `${(100 * length) / side}%`);
  const select = ({ target }: { target: EventTarget }): void => {
    const cell = (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    if (cell && Number(cell) !== selected) onSelect?.(Number(cell));
  };
  const rows = Array.from({ length: size }, (_, row) => faces.slice(row * size, (row + 1) * size));
  return (
    // A small grid is drawn as large as a 9×9, but with lines no thicker.
    <div className="sudoku-board" style={{ "--thickness": Math.min(1, size / 9) } as CSSProperties}>
      <svg className="sudoku-lines" viewBox={viewBox} aria-hidden>
        <Decorations decorations={decorations} size={size} onTop={false} />
        <path className="sudoku-lit" d={patchesBehind(shape, faces, scene.digit ?? 0)} />
      </svg>
      <div
        ref={grid}
        role="grid"
        className="sudoku-grid"
        aria-label={name ?? playWords(words).board.name}
        aria-multiselectable={dragging && true}
        aria-readonly={!onSelect || undefined}
        style={{ inset: `${before} ${after} ${after} ${before}` }}
        onFocus={select}
        {...(onSelect && drag)}
      >
        {rows.map((cells, row) => (
          <div key={row} role="row" className="sudoku-row">
            {cells.map((face, column) => {
              const cell = row * size + column;
              return (
                <BoardCell
                  key={cell}
                  shape={shape}
                  cell={cell}
                  face={face}
                  isSelected={onSelect && picked.includes(cell)}
                  isCursor={cell === selected}
                />
              );
            })}
          </div>
        ))}
      </div>
      <svg className="sudoku-lines" viewBox={viewBox} aria-hidden>
        <Lines shape={shape} />
        <path className="sudoku-selection" d={selectionLines(shape, picked, 1.6 * Math.min(1, size / 9))} />
        <Decorations decorations={decorations} size={size} onTop />
        {axes && <AxisNames axes={axes} margin={axisRoom} gap={room.before} />}
        {hint?.stage === "reason" && hint.advice.kind === "step" && (
          <Links shape={shape} links={hint.advice.step.links} />
        )}
      </svg>
    </div>
  );
}

/** The key to the signs that a step's reasoning puts on the board. */
export function Legend({ words, hint }: Pick<BoardScene, "words" | "hint">): ReactElement | null {
  if (hint?.stage !== "reason" || hint.advice.kind !== "step") return null;
  const { candidates, eliminations, placements } = hint.advice.step;
  const samples = [
    ["pattern", candidates[0]],
    ["elimination", eliminations[0]],
    ["placement", placements[0]],
  ] as const;
  return (
    <p className="sudoku-legend">
      {samples.map(
        ([role, mark]) =>
          mark && (
            <span key={role}>
              <svg viewBox="-7 -7 14 14" aria-hidden>
                <PencilMark x={0} y={0} side={11} digit={mark.digit} role={role} />
              </svg>
              {playWords(words).board.legend[role]}
            </span>
          ),
      )}
    </p>
  );
}
