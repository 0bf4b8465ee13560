// Stands in for the pane's status line, for an add-in from Microsoft Marketplace, which cannot open its own pane.
import { type Dialog, openDialog } from "../dialog";
import { latestOutcome, running } from "./activity";
import { environment } from "./environment";
import type { Observable } from "../../common/observable";

/** What the dialog's page draws. It answers with `ready`, or with the id of the button that was pressed. */
export interface DialogMessage {
  readonly language: string;
  readonly text: string;
  readonly buttons: readonly { readonly id: string; readonly label: string }[];
}

interface Content {
  readonly text: string;
  readonly choices: readonly { readonly label: string; run(): unknown }[];
}

function currentContent(): Content | undefined {
  const { pane, excel, sentences } = environment().words;
  const task = running.get().at(-1);
  if (task) {
    const share = task.fraction === undefined ? "" : `${Math.floor(task.fraction * 100)}%`;
    return {
      text: task.waitingForEdit ? excel.editing : sentences([pane.working, share]),
      choices: [{ label: pane.cancel, run: task.cancel }],
    };
  }
  const outcome = latestOutcome.get();
  if (!outcome?.message || (outcome.shownOnSheet && outcome.tone === "success")) return undefined;
  const dismiss = { label: pane.dismiss, run: () => latestOutcome.set(undefined) };
  return { text: outcome.message, choices: [...(outcome.offers ?? []), dismiss] };
}

let isShowing = false;

/** Shows the progress and the latest message, with its offers, until nothing is left to say or the pane opens. */
export async function showMessageDialog(isPaneOpen: Observable<boolean>): Promise<void> {
  if (isShowing || !currentContent()) return;
  isShowing = true;
  let stops: (() => void)[] = [];
  // By id, so that a press on a button which has since gone cannot take another message's offer.
  const ids = new WeakMap<object, string>();
  let lastId = 0;
  let shown = new Map<string, () => unknown>();
  const idOf = (run: () => unknown): string => ids.get(run) ?? ids.set(run, String(++lastId)).get(run)!;

  function draw(dialog: Dialog): void {
    const content = currentContent();
    if (!content || isPaneOpen.get()) return dialog.close();
    shown = new Map(content.choices.map(({ run }) => [idOf(run), run]));
    const buttons = content.choices.map(({ label, run }) => ({ id: idOf(run), label }));
    const notice: DialogMessage = { language: environment().words.language, text: content.text, buttons };
    dialog.send(JSON.stringify(notice));
  }
  function onClosed(): void {
    isShowing = false;
    for (const stop of stops) stop();
  }
  function onMessage(message: string, dialog: Dialog): void {
    if (message === "ready") return draw(dialog);
    const run = shown.get(message);
    shown.clear();
    if (!run) return draw(dialog);
    void run();
    // An offer can be taken once.
    if (running.get().length > 0) latestOutcome.set(undefined);
  }

  const dialog = await openDialog({ page: "message.html", width: 30, height: 25, onMessage, onClosed });
  if (!dialog) return onClosed();
  stops = [latestOutcome, running, isPaneOpen].map((source) => source.subscribe(() => draw(dialog)));
}
