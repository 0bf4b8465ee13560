// The owner's end of a window that shows the active sheet's game larger than the pane can: see ../remote.ts.
import { type Observable, observable } from "../../common/observable";
import { environment } from "../../excel/actions/environment";
import { type Dialog, type DialogRequest, openDialog } from "../../excel/dialog";
import { toSaved, withSwitches } from "../record";
import type { PositionOf, GameSnapshot, WindowMessage } from "../remote";
import type { AnyGame } from "./adapter";
import type { KnownSheets } from "./sheets";
import { isLargeWindowInSight } from "./workbook";

interface WindowOptions<Game extends AnyGame, Command> {
  /** One of the add-in's pages. */
  readonly page: string;
  readonly positionOf: PositionOf<Game["state"]>;
  /** What the window needs of the game, which may be less than its whole log, and what else it shows. */
  sceneOf(game: Game): { game: AnyGame; extra: unknown };
  play(move: Game["moves"][number]): void;
  obey(command: Command): void;
}

export interface LargeWindow {
  readonly isOpen: Observable<boolean>;
  /** Gives false where Excel opens no window. */
  open(): Promise<boolean>;
  close(): void;
  /** Sends the scene again, after a change to its `extra` alone. */
  refresh(): void;
}

export function appearance(): Pick<GameSnapshot<unknown, unknown, unknown>, "language" | "theme"> {
  const theme = globalThis.document?.documentElement?.dataset.theme ?? "light";
  return { language: environment().words.language, theme };
}

export async function openLargeWindow(
  request: Omit<DialogRequest, "width" | "height">,
): Promise<Dialog | undefined> {
  // Before 1.2 a window could not be told anything.
  if (!Office.context.requirements.isSetSupported("DialogApi", "1.2")) return undefined;
  return openDialog({ ...request, width: 80, height: 85 });
}

export function largeWindow<Game extends AnyGame, Details, Command>(
  sheets: KnownSheets<Game, Details>,
  { page, positionOf, sceneOf, play, obey }: WindowOptions<Game, Command>,
): LargeWindow {
  const isOpen = observable(false);
  let dialog: Dialog | undefined;
  /** Undefined until the window has spoken. */
  let heard: number | undefined;
  let isDue = false;

  function sendScene(): void {
    isDue = false;
    const runner = sheets.active.get()?.runner;
    if (!runner) return dialog?.close();
    if (heard === undefined) return;
    const { game, extra } = sceneOf({ ...runner.game, time: runner.time });
    const scene: GameSnapshot<unknown, unknown, unknown> = {
      game: toSaved(game),
      extra,
      ...appearance(),
      heard,
    };
    dialog?.send(JSON.stringify(scene));
  }

  /** One move can change the game several times over. */
  function sendSoon(): void {
    if (dialog && !isDue) void Promise.resolve().then(sendScene);
    isDue = dialog !== undefined;
  }
  sheets.active.subscribe(sendSoon);

  function onMessage(text: string, from: Dialog): void {
    const message: WindowMessage<Game["moves"][number], Command> = JSON.parse(text);
    const runner = sheets.active.get()?.runner;
    dialog = from;
    if (message.kind === "hello") heard = 0;
    if (message.kind === "sight") isLargeWindowInSight.set(message.isInSight);
    if (message.kind === "command") obey(message.command);
    if (message.kind === "switches") runner?.update((game) => withSwitches(game, message.switches));
    if (message.kind === "move") {
      heard = message.serial;
      if (runner && message.seen === positionOf(runner.game)) play(message.move);
    }
    sendSoon();
  }

  function setOpen(opened: Dialog | undefined): void {
    dialog = opened;
    if (!opened) heard = undefined;
    isOpen.set(opened !== undefined);
    isLargeWindowInSight.set(opened !== undefined);
  }

  return {
    isOpen,
    async open() {
      const opened = await openLargeWindow({ page, onMessage, onClosed: () => setOpen(undefined) });
      if (opened) setOpen(opened);
      return Boolean(opened);
    },
    close: () => dialog?.close(),
    refresh: sendSoon,
  };
}
