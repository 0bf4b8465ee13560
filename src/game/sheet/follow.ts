// Has a puzzle's games follow the workbook: its edits, the sheet in front, and sheets that come and go.
import { ACTIVE, type ActionContext, type SheetRef } from "../../excel/actionContext";
import type { Outcome } from "../../excel/actions/outcome";
import { intersection } from "../../excel/address";
import type { ChangeEvent } from "../../excel/events";
import type { Sheet } from "../../excel/queries";
import { stopStartingIfNoGame } from "./startup";
import type { SheetSync } from "./sync";
import { currentSheetId, listenToWorkbook, noteActiveSheet, type GameListener } from "./workbook";
import type { AnyGame } from "../record";
import { ignoreRefusal, inBackground } from "../../excel/actions/background";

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

const MOST_ATTEMPTS = 3;

export function follow<Game extends AnyGame, Details, Loaded extends { readonly sheet: Sheet }>(
  sync: SheetSync<Game, Details, Loaded>,
  { edited, playTyped, listener = {} }: Handlers,
): Following {
  const { sheets, adapter } = sync;
  let hasResumed = false;

  /** Reads a game before it is played, so that the first move is as quick as any. Gives whether there is one. */
  async function loadGame(context: ActionContext, ref: SheetRef): Promise<boolean> {
    const front = currentSheetId.get();
    const { sheet, corner } = await sync.mayHoldGame(context, ref);
    if (ref === ACTIVE && currentSheetId.get() === front) noteActiveSheet(sheet.id);
    if (corner && adapter.isTyped) await lookAgain(sheet.id);
    else if (corner)
      await sync.exclusively(
        context,
        sheet.id,
        async () => sheets.get(sheet.id) ?? sync.read(context, sheet, corner),
      );
    const known = sheets.get(sheet.id);
    // Moves that the last runtime left unsaved have come from the device.
    if (known?.hasUnsavedMoves && !adapter.isTyped) sheets.playedElsewhere.set(known);
    return known !== undefined;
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
      else if (!sheets.withoutGame.has(id)) void inBackground((context) => loadGame(context, { id }));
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
      context.commit();
      // Not in the queue: if a cell is being edited, the command that started the add-in must be able to say so.
      for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) await ignoreRefusal(listen(context));
      const isFirst = !hasResumed;
      hasResumed = true;
      // The last game may have been deleted while the add-in was not running.
      if (!(await loadGame(context, ACTIVE)) && isFirst) await stopStartingIfNoGame(context);
    });
  return { listen, resume };
}
