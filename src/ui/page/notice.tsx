// The page's one message, and its one long job.
import type { ReactElement } from "react";
import { observable } from "../../common/observable";
import type { JobWatcher } from "../../common/worker/compute";
import { linkFaultOf } from "../../game/links";
import { LiveRegion, Message, type Offer, Progress, type Tone, useObservable } from "..";
import { jobSlot } from "../jobSlot";
import { siteWords, words } from "./page";

export const notice = observable<{ text: string; tone: Tone; offers?: Offer[] } | undefined>(undefined);
const job = jobSlot();

/** An empty text takes the message away. */
export function tell(text: string, tone: Tone = "info", offers?: Offer[]): void {
  notice.set(text ? { text, tone, offers } : undefined);
}

type Describe = (error: unknown) => string | false | undefined;

export function tellFailure(error: unknown, describe?: Describe): void {
  const fault = linkFaultOf(error);
  tell(fault ? words.links.faults[fault] : describe?.(error) || siteWords.failed, "error");
}

/** Runs `work` as the page's job, and tells of its failure. `describe` words the failures that are expected. */
export const attempt = (work: (watcher: JobWatcher) => unknown, describe?: Describe): Promise<void> =>
  job.start(async (watcher) => {
    tell("");
    try {
      await work(watcher);
    } catch (error) {
      if (!watcher.signal.aborted) tellFailure(error, describe);
    }
  });

export const isWorking = (): boolean => job.state.get().isRunning;

/** Put it after the board, so that the board never moves under a finger. */
export function Notice(): ReactElement {
  const { isRunning, progress } = useObservable(job.state);
  const message = useObservable(notice);
  return (
    <LiveRegion staysInSight>
      {message && (
        <Message tone={message.tone} offers={message.offers} onDismiss={() => tell("")}>
          {message.text}
        </Message>
      )}
      {isRunning && !message && (
        <div className="page-working">
          <Progress value={progress} onCancel={job.cancel} />
        </div>
      )}
    </LiveRegion>
  );
}
