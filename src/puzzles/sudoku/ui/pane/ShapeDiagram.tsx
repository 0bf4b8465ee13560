import { type KeyboardEvent, type ReactElement, useId, useMemo, useRef } from "react";
import { frameFor } from "../../sheet/frame";
import "../board/board.css";
import "./pane.css";
import { CELL } from "../board/geometry";
import { Lines } from "../board/Lines";
import { useCellDrag } from "../board/useCellDrag";
import type { Puzzle } from "../../engine/puzzle";
import { Shape } from "../../engine/shape";
import { words } from "../../../../excel/actions/officeLanguage";
import { kindWords } from "../../words";

/** Where the keyboard is, and the cells that are picked. */
export interface Picking {
  readonly cursor: number;
  readonly cells: readonly number[];
  /** Whether the cells came back from an edit that failed. They can be mended, but are no part of the next one. */
  readonly isRefused?: boolean;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly picking: Picking;
  onPick(picking: Picking): void;
  /** Hears the keys that do not pick, and tells whether it used one. */
  onKey(key: string): boolean;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const LARGEST_CELL_PX = 44;

/** A grid on which cells are picked, by keys, mouse or touch. */
export function ShapeDiagram({
  puzzle,
  picking: { cursor, cells, isRefused },
  onPick,
  onKey,
}: Props): ReactElement {
  const id = useId();
  const text = kindWords(words()).pane;
  const { size, nameCell } = frameFor(puzzle.givens);
  const shape = useMemo(() => new Shape(size, puzzle), [size, puzzle]);
  const indexes = Array.from({ length: size }, (_, index) => index);

  const kept = isRefused ? [] : cells;
  const toggle = (cell: number): void =>
    onPick({
      cursor: cell,
      cells: cells.includes(cell) ? cells.filter((other) => other !== cell) : [...kept, cell],
    });
  // A drag adds to what was picked when it began.
  const earlier = useRef(kept);
  const drag = useCellDrag(size, {
    onStart(cell) {
      earlier.current = kept;
      toggle(cell);
    },
    onDrag: (path) =>
      onPick({ cursor: path[path.length - 1], cells: [...new Set([...earlier.current, ...path])] }),
  });
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const within = (index: number): number => Math.min(size - 1, Math.max(0, index));
      const next = size * within(Math.floor(cursor / size) + arrow[0]) + within((cursor % size) + arrow[1]);
      onPick({ cursor: next, cells: event.shiftKey ? [...new Set([...kept, cursor, next])] : kept });
    } else if (event.key === " ") toggle(cursor);
    else if (!onKey(event.key)) return;
    event.preventDefault();
  };

  const drawCell = (cell: number): ReactElement => {
    const region = puzzle.regions?.[cell];
    const isPicked = cells.includes(cell);
    const sum = puzzle.cages?.find((cage) => cage.cells.includes(cell))?.sum;
    return (
      <div
        key={cell}
        id={id + cell}
        role="gridcell"
        aria-selected={isPicked}
        aria-label={text.cell(
          nameCell(cell),
          region === undefined || region < 0 ? undefined : region + 1,
          sum,
        )}
        style={{
          backgroundColor: isPicked
            ? isRefused
              ? "var(--sudoku-elimination)"
              : "var(--sudoku-pattern)"
            : region === -1
              ? "var(--sudoku-peer)"
              : undefined,
          boxShadow: cell === cursor ? "inset 0 0 0 3px var(--sudoku-blue)" : undefined,
        }}
      />
    );
  };
  return (
    <div
      className="shape-diagram"
      style={{ maxWidth: size * LARGEST_CELL_PX }}
      role="grid"
      aria-label={text.diagram}
      aria-multiselectable
      aria-activedescendant={id + cursor}
      tabIndex={0}
      onKeyDown={press}
      {...drag}
    >
      {indexes.map((row) => (
        <div key={row} role="row">
          {indexes.map((column) => drawCell(size * row + column))}
        </div>
      ))}
      <svg
        className="sudoku-lines"
        overflow="visible"
        dominantBaseline="central"
        viewBox={`0 0 ${size * CELL} ${size * CELL}`}
        aria-hidden
      >
        <Lines shape={shape} />
      </svg>
    </div>
  );
}
