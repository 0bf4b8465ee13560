// Mouse, touch and pen, with the habits of the Windows game.
import { type DOMAttributes, useEffect, useRef, useState } from "react";

/** "main" is a click or a tap, and "again" the second click of a double click that began on a covered cell. */
export type PointerGesture = "main" | "again" | "key" | "flag" | "chord";

/** What would happen, and where, if the button or finger were lifted. */
export interface PointerPress {
  readonly gesture: PointerGesture;
  readonly cell: number | undefined;
}

const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
const LEFT_AND_RIGHT = 3;
const LONG_PRESS_MS = 350;
/** A finger that moves further than this is scrolling. */
const SLOP_PX = 12;

export function cellOfTarget(target: EventTarget | null, field: Element | undefined): number | undefined {
  const tile = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
  return tile && field?.contains(tile) ? Number(tile.dataset.cell) : undefined;
}

/** `isOpen` says whether a cell shows its number. */
export function usePointer(
  onGesture: (gesture: PointerGesture, cell: number) => void,
  isOpen: (cell: number) => boolean,
): { press: PointerPress | undefined; handlers: DOMAttributes<HTMLElement> } {
  const [press, setPress] = useState<PointerPress>();
  const latest = useRef({ onGesture, isOpen });
  useEffect(() => void (latest.current = { onGesture, isOpen }));
  // Aborting it ends the press under way, with no move.
  const held = useRef<AbortController>();
  useEffect(() => () => held.current?.abort(), []);
  /** A double click that opens a cell must not go on to chord it. */
  const lastClick = useRef<{ cell: number; wasOpen: boolean }>();

  const hold = (first: PointerPress): AbortSignal => {
    held.current?.abort();
    const { signal } = (held.current = new AbortController());
    signal.addEventListener("abort", () => setPress(undefined));
    window.addEventListener("blur", () => held.current?.abort(), { signal });
    setPress(first);
    return signal;
  };
  const finish = (gesture: PointerGesture, cell: number | undefined): void => {
    held.current?.abort();
    if (cell === undefined) return;
    lastClick.current = { cell, wasOpen: latest.current.isOpen(cell) };
    latest.current.onGesture(gesture, cell);
  };

  const handlers: DOMAttributes<HTMLElement> = {
    onContextMenu: (event) => event.preventDefault(),

    // Pointer events tell only of the first button down, so the mouse has its own.
    onMouseDown(event) {
      const { button, buttons, currentTarget: field } = event;
      const cell = cellOfTarget(event.target, field);
      if (cell === undefined || button > RIGHT) return;
      // Or the middle button starts to scroll.
      if (button === MIDDLE) event.preventDefault();
      const chords = button === MIDDLE || (buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT;
      // Control and a click is a Mac's right click.
      if (!chords && (button !== LEFT || event.ctrlKey)) return finish("flag", cell);
      const first = event.detail > 1 && lastClick.current?.cell === cell ? lastClick.current : undefined;
      const gesture = chords || event.shiftKey || first?.wasOpen ? "chord" : first ? "again" : "main";
      const signal = hold({ gesture, cell });
      const follow = (moved: MouseEvent): void =>
        setPress({ gesture, cell: cellOfTarget(moved.target, field) });
      window.addEventListener("mouseover", follow, { signal });
      window.addEventListener("mouseup", (up) => finish(gesture, cellOfTarget(up.target, field)), { signal });
    },

    onPointerDown(event) {
      const cell = cellOfTarget(event.target, event.currentTarget);
      if (event.pointerType === "mouse" || cell === undefined) return;
      // Or the browser follows the touch with mouse events.
      event.preventDefault();
      if (!event.isPrimary) return held.current?.abort();
      if (event.button === RIGHT) return finish("flag", cell);
      const signal = hold({ gesture: "main", cell });
      const timer = setTimeout(
        () => finish(latest.current.isOpen(cell) ? "chord" : "flag", cell),
        LONG_PRESS_MS,
      );
      signal.addEventListener("abort", () => clearTimeout(timer));
      const { clientX, clientY } = event;
      const follow = (moved: PointerEvent): void => {
        if (Math.hypot(moved.clientX - clientX, moved.clientY - clientY) > SLOP_PX) held.current?.abort();
      };
      window.addEventListener("pointermove", follow, { signal });
      window.addEventListener("pointercancel", () => held.current?.abort(), { signal });
      window.addEventListener("pointerup", () => finish("main", cell), { signal });
    },
  };
  return { press, handlers };
}
