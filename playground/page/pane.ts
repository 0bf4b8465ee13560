import type { Host } from "../host";
import { container } from "./dom";
import type { Manifest } from "./manifest";
import type { Options } from "./options";
import { addInFrame, windowHeader } from "./windows";

/**
 * Sets up the task pane, whose frame is the add-in's shared runtime: closing the pane only hides it.
 * Gives the frame and a function that starts the runtime, if it is not yet running.
 */
export function createPane(
  host: Host,
  { name, paneUrl }: Manifest,
  { paneWidth, profile }: Options,
  closeLabel: string,
): { frame: HTMLIFrameElement; start: () => void } {
  const pane = container("pane");
  const frame = addInFrame(paneUrl, name, profile);
  pane.style.width = `${paneWidth}px`;
  pane.append(windowHeader(name, closeLabel, () => host.setPaneVisible(false)));

  function start(): void {
    if (!frame.isConnected) pane.append(frame);
  }
  function show(visible: boolean): void {
    pane.hidden = !visible;
    if (visible) start();
  }
  host.onPaneVisibility(show);
  show(host.paneVisible);
  return { frame, start };
}
