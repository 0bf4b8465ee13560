// Has a puzzle's games follow the workbook: its edits, the sheet in front, and sheets that come and go.
import { ACTIVE, type ActionContext, type SheetRef } from "../../excel/actionContext";
import { action } from "../../excel/actions/action";
import type { Outcome } from "../../excel/actions/outcome";
import { intersection } from "../../excel/address";
import type { ChangeEvent } from "../../excel/events";
import type { Sheet } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { stopStartingIfNoGame } from "./startup";
import type { SheetSync } from "./sync";
import { frontSheetId, listenToWorkbook, turnTo, type GameListener } from "./workbook";
import type { AnyGame } from "../record";

declare module "../../excel/actions/outcome" {
  interface OutcomeCodes {
    sheetSync: "nothing" | "behind";
  }
}

export const NOTHING_TO_SAY: Outcome = { tone: "info", code: "nothing", message: "" };

export interface Following {
  /** Hears Excel's events from now on. */
  listen(context: ActionContext): Promise<void>;
  /** Starts to listen if need be, and takes up the game on the active sheet. */
  resume(): Promise<Outcome>;
}

interface Handlers {
  /** The game's cells have been edited, or may have been. With `isRemote`, a co-author's add-in sees to them. */
  edited(sheetId: string, isRemote: boolean): unknown;
  /** Gives whether it has dealt with an edit by itself, so that the sheet need not be read. */
  playTyped?(event: ChangeEvent): boolean;
  /** Hears each event first. */
  readonly listener?: GameListener;
}

/** Nobody asked for this work. Whatever stops it is met again, and told, when they do. */
export function quietly<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

const inBackground = action(
  async (context, work: (context: ActionContext) => Promise<unknown>) => {
    context.commit();
    await quietly(work(context));
    return NOTHING_TO_SAY;
  },
  { background: true },
);

const MOST_ATTEMPTS = 3;

export function follow<Game extends AnyGame, Details, Loaded extends { readonly sheet: Sheet }>(
  sync: SheetSync<Game, Details, Loaded>,
  { edited, playTyped, listener = {} }: Handlers,
): Following {
  const { sheets, adapter } = sync;
  let hasResumed = false;

  /** Reads a game before it is played, so that the first move is as quick as any. Gives whether there is one. */
  async function takeUp(context: ActionContext, ref: SheetRef): Promise<boolean> {
    const front = frontSheetId.get();
    const { sheet, corner } = await sync.mayHoldGame(context, ref);
    if (ref === ACTIVE && frontSheetId.get() === front) turnTo(sheet.id);
    if (corner && adapter.isTyped) await lookAgain(sheet.id);
    else if (corner)
      await sync.exclusively(
        context,
        sheet.id,
        async () => sheets.get(sheet.id) ?? sync.read(context, sheet, corner),
      );
    return sheets.get(sheet.id) !== undefined;
  }

  /** An entry whose event Excel has dropped is a move all the same. */
  function lookAgain(sheetId: string, isRemote = false): unknown {
    sheets.markStale(sheetId);
    return edited(sheetId, isRemote);
  }

  const events: GameListener = {
    changed(event) {
      const { sheetId, areas, isOwn, isRemote, isStructural } = event;
      // A co-author may have started a game there.
      if (isRemote && areas.some(({ row, column }) => row + column === 0)) sheets.withoutGame.delete(sheetId);
      const known = sheets.get(sheetId);
      // The first read of the sheet may be under way, and older than this edit.
      if (!known && !isOwn && sync.busy.has(sheetId)) return void lookAgain(sheetId, isRemote);
      if (!known || (isOwn && !adapter.isTyped)) return;
      if (!isStructural && !areas.some((area) => intersection(area, adapter.frameOf(known)))) return;
      // If the write was another command's, taking the sheet's lock tells.
      if (!isOwn && !playTyped?.(event)) sheets.markStale(sheetId);
      edited(sheetId, isRemote);
    },
    activated(id) {
      if (sheets.get(id)) void (adapter.isTyped && lookAgain(id));
      else if (!sheets.withoutGame.has(id)) void inBackground((context) => takeUp(context, { id }));
    },
    deleted(sheetId) {
      void inBackground((context) =>
        sync.queue.inTurn(async () => {
          sheets.forget(sheetId);
          if (!sheets.withoutGame.delete(sheetId)) await stopStartingIfNoGame(context);
        }),
      );
    },
  };

  const listen = (context: ActionContext): Promise<void> => listenToWorkbook(context, listener, events);
  const resume = (): Promise<Outcome> =>
    inBackground(async (context) => {
      // Not in the queue: if a cell is being edited, the command that started the add-in must be able to say so.
      for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) await quietly(listen(context));
      const isFirst = !hasResumed;
      hasResumed = true;
      // The last game may have been deleted while the add-in was not running.
      if (!(await takeUp(context, ACTIVE)) && isFirst) await stopStartingIfNoGame(context);
    });
  return { listen, resume };
}
