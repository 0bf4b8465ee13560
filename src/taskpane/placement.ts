// Keeps the pane's one message under the control that caused it, in the flow of the page. No part has to make room
// for it: its element is moved among them.
import { latestOutcome, running } from "../excel/actions/activity";

const isShown = (element: Element): boolean => element.isConnected && !element.closest("[hidden]");

/** Under the control's line, else under the page's first `Replies`, else at its top. */
function spotFor(control: Element | undefined): [Element, "afterend" | "afterbegin"] | undefined {
  const page = [...document.querySelectorAll(".pane-page")].find(isShown);
  if (!page?.firstElementChild) return undefined;
  const isHere = control && page.contains(control);
  const group = isHere ? control.closest("[data-replies]") : page.querySelector("[data-replies]");
  const line =
    group?.querySelector("[data-replies]") ?? group ?? (isHere && control.closest(".ui-stack > *"));
  return line ? [line, "afterend"] : [page.firstElementChild, "afterbegin"];
}

/** Places `status` until the function that it gives is called. */
export function keepPlaced(status: HTMLElement, onMove: () => void): () => void {
  let lastUsed: Element | undefined;
  let cause: Element | undefined;
  let newestTask = 0;

  const place = (): void => {
    const [neighbour, side] = spotFor(cause) ?? [];
    if (!neighbour || !side) return;
    if ((side === "afterend" ? neighbour.nextElementSibling : neighbour.firstElementChild) === status) return;
    const focused = status.contains(document.activeElement)
      ? (document.activeElement as HTMLElement)
      : undefined;
    neighbour.insertAdjacentElement(side, status);
    focused?.focus({ preventScroll: true });
    onMove();
  };
  const begin = (): void => {
    cause = lastUsed;
    place();
  };
  const noteUse = ({ target }: Event): void => {
    if (!(target instanceof Element)) return;
    // What comes of an offer stays where the offer was.
    lastUsed = status.contains(target) ? cause : target.closest("[aria-expanded]") ? undefined : target;
  };
  // The next message is the ribbon's or the sheet's, unless something from here is still running.
  const forgetUse = (): void => {
    if (running.get().length === 0) lastUsed = undefined;
  };

  const listening = new AbortController();
  const { signal } = listening;
  for (const type of ["click", "keydown", "change", "drop", "paste"])
    document.addEventListener(type, noteUse, { capture: true, signal });
  addEventListener("blur", forgetUse, { signal });
  const observer = new MutationObserver(place);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
  const stops = [
    latestOutcome.subscribe(() => {
      if (!latestOutcome.get()) return;
      // A new game is announced under its board, however far down its button was.
      if (latestOutcome.get()?.code.startsWith("new-")) lastUsed = undefined;
      begin();
      if (!document.hasFocus()) lastUsed = undefined;
    }),
    running.subscribe(() => {
      const id = running.get().at(-1)?.id ?? 0;
      if (id > newestTask && !latestOutcome.get()) begin();
      newestTask = Math.max(newestTask, id);
    }),
  ];
  place();
  return () => {
    listening.abort();
    observer.disconnect();
    stops.forEach((stop) => stop());
  };
}
