// What people do to the workbook after we have looked at it, as far as Excel's events tell.
import { type Area, WHOLE_SHEET, parseAreas } from "./address";
import type { CellValue } from "./queries";
import type { Query } from "./roundTrip";

export interface SheetEdit {
  readonly sheetId: string;
  readonly areas: readonly Area[];
  /** Excel tells it only for a single cell, and of a formula only the result. */
  readonly value?: CellValue;
}

/** Rows, columns or cells were inserted or deleted, so that any cell of `area` may have moved. */
export interface Shift {
  readonly sheetId: string;
  readonly area: Area;
}

export interface ChangeLog {
  /** The sheets' ids by the names that they had, in lower case. */
  readonly sheetIds: ReadonlyMap<string, string>;
  /** The latest, oldest first. Ours are left out. */
  edits(): SheetEdit[];
  shifts(): Shift[];
}

// Only those of the last few round trips are ever asked for.
const MOST_EDITS = 200;

let edits: (SheetEdit & { readonly number: number })[] = [];
let editCount = 0;
const shifts: Shift[] = [];
let isListening = false;

/** An event that is noted twice does no harm. */
export function noteChange(event: Excel.WorksheetChangedEventArgs): void {
  const { worksheetId: sheetId, changeType, details } = event;
  const areas = parseAreas(event.address);
  if (/Inserted|Deleted/.test(changeType)) {
    for (const { row, column } of areas) {
      const area = { row, column, rows: WHOLE_SHEET.rows - row, columns: WHOLE_SHEET.columns - column };
      shifts.push({ sheetId, area });
    }
  } else if (event.triggerSource !== "ThisLocalAddin") {
    edits = [
      ...edits.slice(1 - MOST_EDITS),
      { sheetId, areas, value: details?.valueAfter, number: ++editCount },
    ];
  }
}

/** For a caller that is listening already. It knows no sheet by name. */
export function watchFromNow(): ChangeLog {
  const [editsBefore, shiftsBefore] = [editCount, shifts.length];
  return {
    sheetIds: new Map(),
    edits: () => edits.filter(({ number }) => number > editsBefore),
    shifts: () => shifts.slice(shiftsBefore),
  };
}

/** Starts a watch, in the round trip of a read. */
export const watch: Query<ChangeLog> = ({ workbook }) => {
  if (!isListening) workbook.worksheets.onChanged.add(async (event) => noteChange(event));
  const sheets = workbook.worksheets.load("items/id,items/name");
  const started = watchFromNow();
  return () => {
    isListening = true;
    return { ...started, sheetIds: new Map(sheets.items.map(({ id, name }) => [name.toLowerCase(), id])) };
  };
};
