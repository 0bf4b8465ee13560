// Desktop Excel's pane cannot save a file, and says nothing when asked to. It can open the system's browser.

/** True on Windows and on a Mac. On the web the pane is in a browser already, and can download. */
export const opensBrowser = (): boolean =>
  Office.context.requirements.isSetSupported("OpenBrowserWindowApi", "1.1");

/** `page` is one of our own, relative to the pane. */
export function openInBrowser(page: string): void {
  Office.context.ui.openBrowserWindow(new URL(page, location.href).href);
}
