// The page's one message, and its one long job.
import type { ReactElement } from "react";
import { linkFaultOf } from "../../game/links";
import { observable } from "../../common/observable";
import type { JobWatcher } from "../../common/worker/compute";
import { useObservable } from "../useObservable";
import { siteWords, words } from "./page";

export const notice = observable("");
const job = observable<AbortController | undefined>(undefined);

/** Runs `work` in place of any before it, with a way to cancel. `describe` words the failures that are expected. */
export async function attempt(
  work: (watcher: JobWatcher) => unknown,
  describe?: (error: unknown) => string | false | undefined,
): Promise<void> {
  job.get()?.abort();
  const controller = new AbortController();
  job.set(controller);
  notice.set("");
  try {
    await work(controller);
  } catch (error) {
    const fault = linkFaultOf(error);
    const message = fault ? words.links.faults[fault] : describe?.(error) || siteWords.failed;
    if (!controller.signal.aborted) notice.set(message);
  }
  if (job.get() === controller) job.set(undefined);
}

export const isWorking = (): boolean => job.get() !== undefined;

/** It floats over the page, so that the board never moves under a finger. */
export function Notice(): ReactElement {
  const running = useObservable(job);
  const message = useObservable(notice);
  return (
    <div role="status" className="notice" data-working={running && ""}>
      {(running || message) && (
        <>
          <span>{message || siteWords.working}</span>
          <button type="button" onClick={() => (running ? running.abort() : notice.set(""))}>
            {running ? siteWords.cancel : words.pane.dismiss}
          </button>
        </>
      )}
    </div>
  );
}
