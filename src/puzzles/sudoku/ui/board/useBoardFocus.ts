import { type RefObject, useEffect, useLayoutEffect } from "react";

/** Whether the last board to go had the keyboard, which the one that replaces it then takes. */
let wasFocused = false;

const cursorIn = (element: HTMLElement | null): HTMLElement | null | undefined =>
  element?.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]');

const focusIn = (element: HTMLElement | null): void => cursorIn(element)?.focus({ preventScroll: true });

export function cursorIsInSight(element: HTMLElement | null): boolean {
  const box = cursorIn(element)?.getBoundingClientRect();
  return box !== undefined && box.bottom > 0 && box.top < innerHeight;
}

/** Gives a function that puts the keyboard on the board in `root`. */
export function useBoardFocus(root: RefObject<HTMLElement | null>): () => void {
  useLayoutEffect(() => {
    const { current } = root;
    return () => void (wasFocused = Boolean(current?.contains(document.activeElement)));
  }, [root]);
  // A game that a button has just begun takes the keys. One that appears for another reason must not.
  useEffect(() => {
    const takesOver = wasFocused && document.activeElement === document.body;
    if (document.hasFocus() && (takesOver || document.activeElement?.matches("button:not([role=tab])")))
      focusIn(root.current);
  }, [root]);
  return () => focusIn(root.current);
}
