import { useRef, useState } from "react";
import type { Dragging } from "./useCellDrag";

export interface Selection {
  /** Where the keyboard is. */
  readonly cursor: number;
  /** In the order in which they were taken. There is always one. */
  readonly cells: readonly number[];
  /** With `adds`, the others stay selected. */
  select(cell: number, adds?: boolean): void;
  /** Leaves the selection as it is. */
  moveTo(cell: number): void;
  selectAll(cells: readonly number[]): void;
  readonly dragging: Dragging;
}

export function useSelection(first: () => number): Selection {
  const [{ cursor, cells }, set] = useState(() => ({
    cursor: first(),
    cells: [first()] as readonly number[],
  }));
  const earlier = useRef<readonly number[]>([]);
  const take = (kept: readonly number[], path: readonly number[]): void =>
    set({ cursor: path[path.length - 1], cells: [...new Set([...kept, ...path])] });
  return {
    cursor,
    cells,
    select: (cell, adds) => take(adds ? cells : [], [cell]),
    moveTo: (cell) => set({ cursor: cell, cells }),
    selectAll: (all) => set({ cursor, cells: all }),
    dragging: {
      onStart(cell, adds) {
        earlier.current = adds ? cells : [];
        const others = earlier.current.filter((other) => other !== cell);
        if (others.length > 0 && cells.includes(cell)) set({ cursor: cell, cells: others });
        else take(others, [cell]);
      },
      onDrag: (path) => take(earlier.current, path),
    },
  };
}
