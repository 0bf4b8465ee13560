// The owner's end of a window that shows the active sheet's game larger than the pane can: see ../remote.ts.
import { type Observable, observable } from "../../common/observable";
import { environment } from "../../excel/actions/environment";
import { type Dialog, type DialogRequest, openDialog } from "../../excel/dialog";
import { toSaved, type AnyGame, type MoveOf } from "../record";
import {
  type GameSnapshot,
  type WindowMessage,
  type Appearance,
  withSentSwitches,
  positionKey,
} from "../remote";
import type { KnownSheets } from "./sheets";
import { isLargeWindowVisible } from "./workbook";
import { latestOutcome } from "../../excel/actions/activity";
import { syncWords } from "./words";
import type { Untimed } from "../rules";

interface WindowOptions<Game extends AnyGame, Command> {
  /** One of the add-in's pages. */
  readonly page: string;
  /** What the window needs of the game, which may be less than its whole log, and what else it shows. */
  snapshotOf(game: Game): { game: AnyGame; extra: unknown };
  onCommand?(command: Command): void;
}

export interface LargeWindow {
  readonly isOpen: Observable<boolean>;
  open(): Promise<void>;
  close(): void;
  /** Sends the snapshot again, after a change to its `extra` alone. */
  refresh(): void;
}

export function appearance(): Appearance {
  const theme = globalThis.document?.documentElement?.dataset.theme ?? "light";
  return { language: environment().words.language, theme };
}

/** Where Excel opens no window, it says so. */
export async function openLargeWindow(
  request: Omit<DialogRequest, "width" | "height">,
): Promise<Dialog | undefined> {
  // Before 1.2 a window could not be told anything.
  const isSupported = Office.context.requirements.isSetSupported("DialogApi", "1.2");
  const dialog = isSupported ? await openDialog({ ...request, width: 80, height: 85 }) : undefined;
  if (!dialog)
    latestOutcome.set({
      tone: "warning",
      code: "no-window",
      message: syncWords(environment().words).noWindow,
    });
  return dialog;
}

export function largeWindow<Game extends AnyGame, Details, Command>(
  sheets: KnownSheets<Game, Details>,
  { page, snapshotOf, onCommand }: WindowOptions<Game, Command>,
): LargeWindow {
  const isOpen = observable(false);
  let dialog: Dialog | undefined;
  /** Undefined until the window has spoken. */
  let heard: number | undefined;
  let isDue = false;

  function sendSnapshot(): void {
    isDue = false;
    const runner = sheets.active.get()?.runner;
    if (!runner) return dialog?.close();
    if (heard === undefined) return;
    const { game, extra } = snapshotOf({ ...runner.game, time: runner.time });
    const snapshot: GameSnapshot<AnyGame, unknown> = {
      game: toSaved(game),
      extra,
      ...appearance(),
      heard,
    };
    dialog?.send(JSON.stringify(snapshot));
  }

  /** One move can change the game several times over. */
  function sendSoon(): void {
    if (dialog && !isDue) void Promise.resolve().then(sendSnapshot);
    isDue = dialog !== undefined;
  }
  sheets.active.subscribe(sendSoon);

  function onMessage(text: string, from: Dialog): void {
    const message: WindowMessage<Game, Command> = JSON.parse(text);
    const runner = sheets.active.get()?.runner;
    dialog = from;
    if (message.kind === "hello") heard = 0;
    if (message.kind === "visibility") isLargeWindowVisible.set(message.isVisible);
    if (message.kind === "command") onCommand?.(message.command);
    if (message.kind === "switches") runner?.update((game) => withSentSwitches(game, message.switches));
    if (message.kind === "move" && runner && message.seen === positionKey(runner.rules, runner.game))
      runner.play(message.move as unknown as Untimed<MoveOf<Game>>);
    if ("serial" in message) heard = message.serial;
    sendSoon();
  }

  function setOpen(opened: Dialog | undefined): void {
    dialog = opened;
    if (!opened) heard = undefined;
    isOpen.set(opened !== undefined);
    isLargeWindowVisible.set(opened !== undefined);
  }

  return {
    isOpen,
    async open() {
      const opened = await openLargeWindow({ page, onMessage, onClosed: () => setOpen(undefined) });
      if (opened) setOpen(opened);
    },
    close: () => dialog?.close(),
    refresh: sendSoon,
  };
}
