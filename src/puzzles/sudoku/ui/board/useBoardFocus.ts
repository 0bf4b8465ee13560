import { type RefObject, useEffect, useLayoutEffect } from "react";

/** Whether the last board to go had the keyboard, which the one that replaces it then takes. */
let wasFocused = false;

const focusIn = (element: HTMLElement | null): void =>
  element?.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });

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
