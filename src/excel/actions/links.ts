import { openInBrowser, opensBrowser } from "../browser";

/** For a click on a link to one of our pages. Desktop Excel's pane may not open a window, so there Excel is asked to. */
export function followLink(click: { preventDefault(): void }, page: string): void {
  if (!opensBrowser()) return;
  click.preventDefault();
  openInBrowser(page);
}
