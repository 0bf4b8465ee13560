// What all games in a workbook share: one set of Excel's event handlers, and which sheet is in sight.
import { observable } from "../../common/observable";
import type { ActionContext, SheetRef } from "../../excel/actionContext";
import { isPaneOpen } from "../../excel/actions/pane";
import { areaOf } from "../../excel/address";
import { type CellsEvent, type WorkbookListener, listen } from "../../excel/events";
import { type CellContent, entriesIn } from "../../excel/exchange";
import type { Sheet } from "../../excel/queries";

/** The active sheet, as far as events and reads have told. */
export const frontSheetId = observable<string | undefined>(undefined);

export function turnTo(sheetId: string | undefined): void {
  if (sheetId !== frontSheetId.get()) frontSheetId.set(sheetId);
}

/** Whether Excel's window is minimised or covered. */
export const isWindowHidden = observable(false);

/** While a large window shows the game, it is in sight, whatever the pane and the sheet show. */
export const isLargeWindowInSight = observable(false);

function setHidden(isHidden: boolean): void {
  if (isHidden !== isWindowHidden.get()) isWindowHidden.set(isHidden);
}

// A closed pane's page is hidden too, but then the sheet is still in sight.
const noteVisibility = (): void =>
  setHidden(Boolean(globalThis.document?.hidden) && isPaneOpen.get() && !isLargeWindowInSight.get());
globalThis.document?.addEventListener?.("visibilitychange", noteVisibility);
globalThis.addEventListener?.("pagehide", () => setHidden(true));
isPaneOpen.subscribe(noteVisibility);
isLargeWindowInSight.subscribe(noteVisibility);

const listeners = new Set<Partial<WorkbookListener>>();
let listening: Promise<void> | undefined;

function pointed(kind: "selected" | "clicked", event: CellsEvent): void {
  turnTo(event.sheetId);
  setHidden(false);
  for (const listener of listeners) listener[kind]?.(event);
}

const TO_EACH: WorkbookListener = {
  selected: (event) => pointed("selected", event),
  clicked: (event) => pointed("clicked", event),
  changed: (event) => listeners.forEach((listener) => listener.changed?.(event)),
  activated(sheetId) {
    turnTo(sheetId);
    listeners.forEach((listener) => listener.activated?.(sheetId));
  },
  deleted: (sheetId) => listeners.forEach((listener) => listener.deleted?.(sheetId)),
};

/** Hears every sheet for the life of the runtime. After a failure, call it again. */
export function listenToWorkbook(
  context: ActionContext,
  ...added: Partial<WorkbookListener>[]
): Promise<void> {
  for (const listener of added) listeners.add(listener);
  listening ??= listen(context, TO_EACH).catch((error: unknown) => {
    listening = undefined;
    throw error;
  });
  return listening;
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
