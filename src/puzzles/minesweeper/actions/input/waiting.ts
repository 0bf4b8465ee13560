// With the pane closed a timer may take a second, however short it is. So a wait goes by the clock, and ends on an
// event where it can.
const POLL_MS = 50;

// Gestures are played one at a time, so there is one wait at most.
let wake: (() => void) | undefined;

/** Call it once an event has been taken in. */
export const wakeWaiter = (): void => wake?.();

/** Resolves when `isOver` holds, or at `deadline`, in milliseconds since 1970. */
export async function waitFor(isOver: () => boolean, deadline: number): Promise<void> {
  while (!isOver() && Date.now() < deadline) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      wake = resolve;
      timer = setTimeout(resolve, Math.min(POLL_MS, deadline - Date.now()));
    });
    clearTimeout(timer);
  }
}
