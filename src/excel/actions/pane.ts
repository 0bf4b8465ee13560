import { askForPane, focusGrid, watchPane } from "../addin";
import { observable } from "../../common/observable";

// Excel tells of the pane's opening some time after it has answered the request.
const OPENING_MS = 800;

export const isPaneOpen = observable(false);

let watching: Promise<void> | undefined;

/** Keeps `isPaneOpen` true to its name. Call it as the add-in starts, or a change could be missed. */
export const followPane = (): Promise<void> => (watching ??= watchPane(isPaneOpen.set));

/**
 * Brings what the add-in has to say before the person: in the pane or, if Excel will not open that, in a dialog.
 * The keyboard stays with the grid as far as Excel allows, unless the person asked to work in the pane.
 */
export function showPane({ takesFocus = false } = {}): void {
  // A hidden page is out of sight, whatever Excel last said of the pane.
  if (isPaneOpen.get() && !globalThis.document?.hidden && !takesFocus) return;
  const opened = (): void => void (takesFocus || focusGrid());
  void Promise.all([followPane(), askForPane()]).then(() => {
    if (isPaneOpen.get()) return opened();
    const stop = isPaneOpen.subscribe(() => {
      stop();
      clearTimeout(timer);
      opened();
    });
    const timer = setTimeout(async () => {
      stop();
      const { showMessageDialog } = await import(/* webpackChunkName: "messageDialog" */ "./messageDialog");
      await showMessageDialog(isPaneOpen);
    }, OPENING_MS);
  });
}
