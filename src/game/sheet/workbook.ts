// What all games in a workbook share: one set of Excel's event handlers, and which sheet is in sight.
import { observable } from "../../common/observable";
import { ACTIVE, ActionContext, type SheetRef } from "../../excel/actionContext";
import { isPaneOpen } from "../../excel/actions/pane";
import { areaOf } from "../../excel/address";
import { type CellsEvent, type WorkbookListener, listen, type ChangeEvent } from "../../excel/events";
import { type CellContent, entriesIn } from "../../excel/exchange";
import { type Sheet, allQueries, selectedAreas } from "../../excel/queries";
import { asTask } from "../../excel/actions/activity";
import { environment } from "../../excel/actions/environment";
import { idOfActiveSheet } from "../../excel/ownSheet";

/** The active sheet, as far as events and reads have told. */
export const currentSheetId = observable<string | undefined>(undefined);

export function noteActiveSheet(sheetId: string | undefined): void {
  if (sheetId !== currentSheetId.get()) currentSheetId.set(sheetId);
}

/** Whether Excel's window is minimised or covered. */
export const isWindowHidden = observable(false);

/** While a large window shows the game, it is in sight, whatever the pane and the sheet show. */
export const isLargeWindowVisible = observable(false);

function setHidden(isHidden: boolean): void {
  if (isHidden !== isWindowHidden.get()) isWindowHidden.set(isHidden);
}

// A closed pane's page is hidden too, but then the sheet is still in sight.
const noteVisibility = (): void =>
  setHidden(Boolean(globalThis.document?.hidden) && isPaneOpen.get() && !isLargeWindowVisible.get());
globalThis.document?.addEventListener?.("visibilitychange", noteVisibility);
globalThis.addEventListener?.("pagehide", () => setHidden(true));
isPaneOpen.subscribe(noteVisibility);
isLargeWindowVisible.subscribe(noteVisibility);

/** `at` is when the event was heard, in milliseconds since 1970. */
export interface GameListener {
  /** Where the selection was as the add-in started. */
  started?(selection: CellsEvent): void;
  selected?(event: CellsEvent, at: number): void;
  clicked?(event: CellsEvent, at: number): void;
  changed?(event: ChangeEvent, at: number): void;
  activated?(sheetId: string, at: number): void;
  deleted?(sheetId: string): void;
}

type Delivery = (listener: GameListener) => void;

const listeners = new Set<GameListener>();
let listening: Promise<void> | undefined;
/** What has been heard so far, while some game's code is yet to arrive. */
let backlog: Delivery[] | undefined;

function deliver(send: (listener: GameListener, at: number) => void): void {
  const at = Date.now();
  const delivery: Delivery = (listener) => send(listener, at);
  backlog?.push(delivery);
  listeners.forEach(delivery);
}

function pointed(kind: "selected" | "clicked", event: CellsEvent): void {
  noteActiveSheet(event.sheetId);
  setHidden(false);
  deliver((listener, at) => listener[kind]?.(event, at));
}

const DISPATCHER: WorkbookListener = {
  selected: (event) => pointed("selected", event),
  clicked: (event) => pointed("clicked", event),
  changed: (event) => deliver((listener, at) => listener.changed?.(event, at)),
  activated(sheetId) {
    noteActiveSheet(sheetId);
    deliver((listener, at) => listener.activated?.(sheetId, at));
  },
  deleted: (sheetId) => deliver((listener) => listener.deleted?.(sheetId)),
};

/** Hears every sheet for the life of the runtime. After a failure, call it again. */
export function listenToWorkbook(context: ActionContext, ...wanted: GameListener[]): Promise<void> {
  const added = wanted.filter((listener) => !listeners.has(listener));
  for (const listener of added) listeners.add(listener);
  backlog?.forEach((delivery) => added.forEach(delivery));
  listening ??= listen(context, DISPATCHER).catch((error: unknown) => {
    listening = undefined;
    throw error;
  });
  return listening;
}

/** Listens at once, and keeps what it hears for each game until `startGames` has loaded and started them all. */
export async function listenWhileStarting(startGames: () => Promise<unknown>): Promise<void> {
  backlog = [];
  void asTask((task) => {
    const context = new ActionContext(task, environment());
    context.commit();
    // Asked just ahead of listening: any later, and the answer could be a move whose event is on its way.
    const selection = context.send(
      context.finder(ACTIVE),
      allQueries({ sheetId: idOfActiveSheet, areas: selectedAreas }),
    );
    // Each game listens for itself too, so a failure here loses nothing but the head start.
    return Promise.allSettled([
      selection.then((found) => deliver((listener) => listener.started?.(found))),
      listenToWorkbook(context),
    ]);
  }, false);
  await startGames();
  backlog = undefined;
}

interface FirstLook {
  readonly sheet: Sheet;
  readonly corner: readonly CellContent[];
}

const firstLooks = new Map<string, Promise<FirstLook>>();

/** Enough to tell whose sheet it may be. Games that ask at the same time share the one read. */
export function firstLook(context: ActionContext, ref: SheetRef): Promise<FirstLook> {
  const key = typeof ref === "object" ? ref.id : ref;
  const look =
    firstLooks.get(key) ??
    context.read(ref, { corner: entriesIn(areaOf("A1:B1")) }).finally(() => firstLooks.delete(key));
  firstLooks.set(key, look);
  return look;
}
