import { type ReactElement, useEffect, useRef } from "react";
import type { Axes } from "../../words/cells";
import { Cell, PencilMark } from "./Cell";
import { AxisNames, Lines, Links } from "./Lines";
import { type Scene, facesOf } from "./faces";
import { CELL } from "./geometry";
import { playWords } from "../../words";
import "./board.css";

export interface BoardProps extends Scene {
  readonly axes?: Axes;
  /** Without it, the board is only looked at. */
  onSelect?(cell: number): void;
}

const EDGE = 1.5;
const AXIS_SHARE = 0.04;

/** A sudoku of any kind, with its entries and perhaps a hint. It fills the width that it is given. */
export function SudokuBoard({ axes, onSelect, ...scene }: BoardProps): ReactElement {
  const { setting, words, hint, selected } = scene;
  const { shape } = setting;
  const { size } = shape;
  const faces = facesOf(scene);
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    grid.current.querySelector<HTMLElement>("[aria-selected=true]")?.focus({ preventScroll: true });
  }, [selected]);

  const margin = axes ? AXIS_SHARE * size * CELL : EDGE;
  const side = margin + size * CELL + EDGE;
  const [before, after] = [margin, EDGE].map((length) => `${(100 * length) / side}%`);
  const select = ({ target }: { target: EventTarget }): void => {
    const cell = (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    if (cell) onSelect?.(Number(cell));
  };
  const rows = Array.from({ length: size }, (_, row) => faces.slice(row * size, (row + 1) * size));
  return (
    <div className="sudoku-board">
      <div
        ref={grid}
        role="grid"
        className="sudoku-grid"
        aria-label={playWords(words).board.name}
        aria-readonly={!onSelect || undefined}
        style={{ inset: `${before} ${after} ${after} ${before}` }}
        onFocus={select}
        onPointerDown={select}
      >
        {rows.map((cells, row) => (
          <div key={row} role="row" className="sudoku-row">
            {cells.map((face, column) => {
              const cell = row * size + column;
              return (
                <Cell
                  key={cell}
                  shape={shape}
                  cell={cell}
                  face={face}
                  isSelected={onSelect && cell === selected}
                />
              );
            })}
          </div>
        ))}
      </div>
      <svg className="sudoku-lines" viewBox={`${-margin} ${-margin} ${side} ${side}`} aria-hidden>
        <Lines shape={shape} />
        {axes && <AxisNames axes={axes} margin={margin} />}
        {hint?.stage === "reason" && hint.advice.kind === "step" && (
          <Links shape={shape} links={hint.advice.step.links} />
        )}
      </svg>
    </div>
  );
}

/** The key to the signs that a step's reasoning puts on the board. */
export function Legend({ words, hint }: Pick<Scene, "words" | "hint">): ReactElement | null {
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
