// The page's one message, and its one long job.
import type { ReactElement } from "react";
import { observable } from "../../common/observable";
import type { JobWatcher } from "../../common/worker/compute";
import { linkFaultOf } from "../../game/links";
import { LiveRegion, Message, type MessageAction, Progress, type Tone, useObservable } from "..";
import { jobSlot } from "../jobSlot";
import { siteWords, wordsOfPage } from "./page";

export const notice = observable<{ text: string; tone: Tone; offers?: MessageAction[] } | undefined>(
  undefined,
);
const job = jobSlot();

/** An empty text takes the message away. */
export function showNotice(text: string, tone: Tone = "info", offers?: MessageAction[]): void {
  notice.set(text ? { text, tone, offers } : undefined);
}

type Describe = (error: unknown) => string | false | undefined;

export function tellFailure(error: unknown, describe?: Describe): void {
  const fault = linkFaultOf(error);
  showNotice(fault ? wordsOfPage.links.faults[fault] : describe?.(error) || siteWords.failed, "error");
}

/** Runs `work` as the page's job, and tells of its failure. `describe` words the failures that are expected. */
export const runPageJob = (work: (watcher: JobWatcher) => unknown, describe?: Describe): Promise<void> =>
  job.start(async (watcher) => {
    showNotice("");
    try {
      await work(watcher);
    } catch (error) {
      if (!watcher.signal.aborted) tellFailure(error, describe);
    }
  });

export const isWorking = (): boolean => job.state.get().isRunning;

/** Put it after the board, so that the board never moves under a finger. */
export function PageNotice(): ReactElement {
  const { isRunning, progress } = useObservable(job.state);
  const message = useObservable(notice);
  return (
    <LiveRegion staysInSight>
      {message && (
        <Message tone={message.tone} offers={message.offers} onDismiss={() => showNotice("")}>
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
