// Has a puzzle's games follow the workbook: its edits, the sheet in front, and sheets that come and go.
import { ACTIVE, type ActionContext, type SheetRef } from "../../excel/actionContext";
import { action } from "../../excel/actions/action";
import { running } from "../../excel/actions/activity";
import type { Outcome } from "../../excel/actions/outcome";
import { cellCount, intersection } from "../../excel/address";
import type { ChangeEvent, WorkbookListener } from "../../excel/events";
import type { Sheet } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { indexIn } from "./picture";
import { stopStartingIfNoGame } from "./startup";
import type { SheetSync } from "./sync";
import { frontSheetId, listenToWorkbook, turnTo } from "./workbook";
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
  /** Hears each event first. */
  readonly listener?: Partial<WorkbookListener>;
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
  { edited, listener = {} }: Handlers,
): Following {
  const { sheets, adapter } = sync;
  let hasResumed = false;

  /** Reads a game before it is played, so that the first move is as quick as any. Gives whether there is one. */
  async function takeUp(context: ActionContext, ref: SheetRef): Promise<boolean> {
    const front = frontSheetId.get();
    const { sheet, corner } = await sync.mayHoldGame(context, ref);
    if (ref === ACTIVE && frontSheetId.get() === front) turnTo(sheet.id);
    if (corner && adapter.typing) await lookAgain(sheet.id);
    else if (corner)
      await sync.exclusively(
        context,
        sheet.id,
        async () => sheets.get(sheet.id) ?? sync.read(context, sheet, corner),
      );
    return sheets.get(sheet.id) !== undefined;
  }

  /** An entry whose event Excel has dropped is a move all the same. */
  function lookAgain(sheetId: string): unknown {
    sheets.markStale(sheetId);
    return edited(sheetId, false);
  }

  /** Plays what was typed without reading it. The write that saves the move confirms it. */
  function playTyped({ sheetId, areas, value, isRemote, isStructural }: ChangeEvent): boolean {
    const known = sheets.get(sheetId);
    const isOneCell = areas.length === 1 && cellCount(areas[0]) === 1 && !isStructural;
    // A read that is under way may be older than the entry, and would take it back.
    const isQuiet = !sync.busy.has(sheetId) && running.get().length === 0;
    if (!known || known.isStale || !isQuiet || isRemote || !isOneCell || value === undefined) return false;
    const cell = indexIn(adapter.frameOf(known.game), areas[0]);
    if (!sheets.fromSheet(() => adapter.typing?.play?.(known, cell, value))) return false;
    const entry = { ...known.found[cell], value };
    sheets.change(sheetId, {
      found: known.found.map((old, at) => (at === cell ? entry : old)),
      shown: known.shown.map((old, at) => (at === cell ? entry : old)),
      hasUnsavedMoves: true,
    });
    return true;
  }

  const events: Partial<WorkbookListener> = {
    changed(event) {
      const { sheetId, areas, isOwn, isRemote, isStructural } = event;
      // A co-author may have started a game there.
      if (isRemote && areas.some(({ row, column }) => row + column === 0)) sheets.withoutGame.delete(sheetId);
      const known = sheets.get(sheetId);
      if (!known || (isOwn && !adapter.typing)) return;
      if (!isStructural && !areas.some((area) => intersection(area, adapter.frameOf(known.game)))) return;
      // If the write was another command's, taking the sheet's lock tells.
      if (!isOwn && !playTyped(event)) sheets.markStale(sheetId);
      edited(sheetId, isRemote);
    },
    activated(id) {
      if (sheets.get(id)) void (adapter.typing && lookAgain(id));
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
