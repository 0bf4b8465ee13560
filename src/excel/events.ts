import { type Area, parseAreas } from "./address";
import { noteChange } from "./changes";
import type { ActionContext } from "./actionContext";
import type { CellValue } from "./queries";
import { withDeadline } from "./roundTrip";

export interface CellsEvent {
  readonly sheetId: string;
  readonly areas: readonly Area[];
}

export interface ChangeEvent extends CellsEvent {
  /** Whether this add-in's own write raised it. */
  readonly isOwn: boolean;
  /** Whether rows, columns or cells were inserted or deleted, which moves other cells. */
  readonly isStructural: boolean;
  readonly isRemote: boolean;
  /** What a single cell now shows. It is left out where Excel is too old to say whose change it was. */
  readonly value?: CellValue;
}

/** Excel does not wait for one call before it makes the next, and it can repeat, reorder or drop them. */
export interface WorkbookListener {
  selected(event: CellsEvent): void;
  clicked(event: CellsEvent): void;
  changed(event: ChangeEvent): void;
  activated(sheetId: string): void;
  deleted(sheetId: string): void;
}

// An attempt that failed or timed out may have left handlers behind, so only the newest attempt's are heard.
const newest = new Map<string, symbol>();

let selectedOn: string | undefined;

/** The sheet of the last selection event that Excel sent. */
export const lastSelectedSheetId = (): string | undefined => selectedOn;

/** Listens to every sheet for the life of the runtime, since removing a handler can throw. It replaces any earlier listener of the same `owner`. */
export async function listen(
  context: ActionContext,
  listener: Partial<WorkbookListener>,
  owner = "",
): Promise<void> {
  const cells = (event: { worksheetId: string; address: string }): CellsEvent => ({
    sheetId: event.worksheetId,
    areas: parseAreas(event.address),
  });
  const register = (): Promise<void> => {
    const attempt = Symbol();
    newest.set(owner, attempt);
    const handler =
      <Event>(handle: (event: Event) => void) =>
      async (event: Event): Promise<void> => {
        if (attempt === newest.get(owner)) handle(event);
      };
    return Excel.run(async (request) => {
      const sheets = request.workbook.worksheets;
      if (listener.selected)
        sheets.onSelectionChanged.add(
          handler((event) => {
            selectedOn = event.worksheetId;
            listener.selected?.(cells(event));
          }),
        );
      if (listener.clicked) sheets.onSingleClicked.add(handler((event) => listener.clicked?.(cells(event))));
      sheets.onActivated.add(handler((event) => listener.activated?.(event.worksheetId)));
      sheets.onDeleted.add(handler((event) => listener.deleted?.(event.worksheetId)));
      sheets.onChanged.add(
        handler((event) => {
          noteChange(event);
          listener.changed?.({
            ...cells(event),
            isOwn: event.triggerSource === "ThisLocalAddin",
            isStructural: /Inserted|Deleted/.test(event.changeType),
            isRemote: event.source === "Remote",
            value: event.triggerSource ? event.details?.valueAfter : undefined,
          });
        }),
      );
      await request.sync();
    });
  };
  await context.retryAfterEdit(() => withDeadline(context.words, register()));
}
