import type { Dialog, Host, Profile } from "../host";
import { element } from "./dom";

// On a Mac, a download and `print()` do nothing in an add-in's page, and Windows cannot show a PDF from one.
// Nor can `window.open` or a link to a new window be relied on.
const DESKTOP_SANDBOX = "allow-scripts allow-same-origin allow-forms";

/** A frame for one of the add-in's pages. */
export function addInFrame(src: string, title: string, profile: Profile): HTMLIFrameElement {
  const frame = element("iframe", { src, title, allow: "clipboard-write" });
  if (profile === "desktop") frame.setAttribute("sandbox", DESKTOP_SANDBOX);
  return frame;
}

export function windowHeader(title: string, closeLabel: string, close: () => void): HTMLElement {
  const button = element(
    "button",
    { type: "button", title: closeLabel, ariaLabel: closeLabel, onclick: close },
    "✕",
  );
  return element("header", {}, element("h2", {}, title), button);
}

/** Shows the add-in's dialogs over the grid, which stays in use as in Excel, and opens its browser windows. */
export function showWindows(host: Host, title: string, profile: Profile, closeLabel: string): void {
  let shown: HTMLElement | undefined;
  function show(dialog: Dialog): HTMLElement {
    const frame = addInFrame(dialog.url, title, profile);
    frame.onload = () => frame.contentWindow?.focus();
    const header = windowHeader(title, closeLabel, () => dialog.close());
    const box = element("section", { id: "dialog", role: "dialog", ariaLabel: title }, header, frame);
    Object.assign(box.style, { width: `${dialog.width}vw`, height: `${dialog.height}vh` });
    window.connectDialog = () => dialog.connect();
    return document.body.appendChild(box);
  }
  host.onDialog((dialog) => {
    shown?.remove();
    shown = dialog && show(dialog);
  });
  host.onBrowserWindow((url) => open(url, "_blank", "noopener"));
}
