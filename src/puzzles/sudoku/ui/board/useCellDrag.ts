import { type DOMAttributes, type PointerEvent, useRef } from "react";

/** A path is the cells that the pointer has been through, in order. It may come back to a cell. */
export interface Dragging {
  /** `adds` where Shift, Ctrl or Command is held. */
  onStart(cell: number, adds: boolean): void;
  onDrag?(path: readonly number[]): void;
  onEnd?(path: readonly number[]): void;
}

/** In cells. A cell's corners do not count, so that a drag can go diagonally. */
const REACH = 0.46;
const STEP = 0.2;

/** The handlers for an element that is exactly a square grid of `size` cells a side. */
export function useCellDrag(size: number, dragging: Dragging): DOMAttributes<HTMLElement> {
  const drag = useRef<{ path: number[]; x: number; y: number } | undefined>(undefined);
  function placeOf({ currentTarget, clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return { x: (size * (clientX - left)) / width, y: (size * (clientY - top)) / height };
  }
  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const { x, y } = placeOf(event);
      const [column, row] = [x, y].map((length) => Math.max(0, Math.min(size - 1, Math.floor(length))));
      drag.current = { path: [row * size + column], x, y };
      if (dragging.onDrag) event.currentTarget.setPointerCapture(event.pointerId);
      dragging.onStart(row * size + column, event.shiftKey || event.ctrlKey || event.metaKey);
    },
    onPointerMove(event) {
      if (!drag.current || !event.isPrimary) return;
      const [from, to] = [drag.current, placeOf(event)];
      const path = [...from.path];
      // A quick pointer crosses several cells between two events.
      const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
      for (let step = 1; step <= steps; step++) {
        const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
        const cell = Math.floor(y) * size + Math.floor(x);
        const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
        if (isInside && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= REACH && cell !== path.at(-1))
          path.push(cell);
      }
      drag.current = { path, ...to };
      if (path.length > from.path.length) dragging.onDrag?.(path);
    },
    onPointerUp() {
      if (drag.current) dragging.onEnd?.(drag.current.path);
      drag.current = undefined;
    },
    onPointerCancel: () => (drag.current = undefined),
  };
}
