import { askForPane, watchPane } from "../excel/addin";
import { observable } from "../engines/observable";

// Excel tells of the pane's opening some time after it has answered the request.
const OPENING_MS = 800;

export const isPaneOpen = observable(false);

let watching: Promise<void> | undefined;

/** Keeps `isPaneOpen` true to its name. Call it as the add-in starts, or a change could be missed. */
export const followPane = (): Promise<void> => (watching ??= watchPane(isPaneOpen.set));

/** Brings what the add-in has to say before the person: in the pane or, if Excel will not open that, in a dialog. */
export function showPane(): void {
  void Promise.all([followPane(), askForPane()]).then(() => {
    if (isPaneOpen.get()) return;
    let hasOpened = false;
    const stop = isPaneOpen.subscribe(() => (hasOpened = true));
    setTimeout(async () => {
      stop();
      if (hasOpened) return;
      const { showMessageDialog } = await import(/* webpackChunkName: "messageDialog" */ "./messageDialog");
      await showMessageDialog(isPaneOpen);
    }, OPENING_MS);
  });
}
