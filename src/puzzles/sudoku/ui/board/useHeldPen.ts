import { type RefObject, useEffect, useState } from "react";
import type { Pen } from "../../engine/play/pens";
import { heldPen } from "./keys";

/** The pen that Shift, Ctrl or Alt has taken up while the keyboard is in `root`, for the controls to show. */
export function useHeldPen(root: RefObject<HTMLElement | null>): Pen | undefined {
  const [pen, setPen] = useState<Pen>();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const look = (event: KeyboardEvent): void =>
      setPen(root.current?.contains(document.activeElement) ? heldPen(event) : undefined);
    addEventListener("keydown", look, { signal });
    addEventListener("keyup", look, { signal });
    addEventListener("blur", () => setPen(undefined), { signal });
    return () => listening.abort();
  }, [root]);
  return pen;
}
