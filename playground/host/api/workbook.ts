import { ExcelError } from "../errors";
import type { Workbook } from "../model/workbook";
import type { Sheet } from "../model/sheet";
import { type Events, WORKBOOK } from "../protocol/events";
import { ApiObject, collection, flag, link, property, readOnly, text } from "./object";
import { workbookProtection } from "./protection";
import { oneArea, range, rangeAreas } from "./range";
import { settings } from "./stored";
import { worksheet } from "./worksheet";

function activeWorksheet(workbook: Workbook): Sheet {
  if (workbook.inFront === "chart sheet") throw new ExcelError("UnsupportedSheet", "It is a chart sheet.");
  return workbook.activeSheet;
}

function worksheets(workbook: Workbook, events: Events): ApiObject {
  const item = (sheet: Sheet): ApiObject => worksheet(workbook, sheet, events);
  const listed = (visibleOnly: unknown): Sheet[] =>
    workbook.sheets.filter((sheet) => !visibleOnly || sheet.isVisible);
  const find = (key: unknown): ApiObject | null => {
    const sheet = workbook.find(text(key));
    return sheet ? item(sheet) : null;
  };
  return collection("WorksheetCollection", () => workbook.sheets.map(item), find, {
    ...events.registrations(WORKBOOK),
    getActiveWorksheet: () => item(activeWorksheet(workbook)),
    getCount: (visibleOnly) => listed(visibleOnly).length,
    getFirst: (visibleOnly) => item(listed(visibleOnly)[0]),
    getLast: (visibleOnly) => item(listed(visibleOnly).at(-1)!),
    add(name) {
      workbook.requireFocus();
      return item(workbook.addSheet(name === undefined ? undefined : text(name)));
    },
  });
}

function cultureInfo({ switches }: Workbook): ApiObject {
  const dates = new ApiObject("DatetimeFormatInfo", {
    shortDatePattern: readOnly(() => switches.shortDatePattern),
  });
  return new ApiObject("CultureInfo", { datetimeFormat: link(() => dates) });
}

export function workbookObject(workbook: Workbook, events: Events, focus: () => void): ApiObject {
  const focused = (): Sheet => {
    workbook.requireFocus("InvalidSelection");
    if (workbook.inFront === "chart") throw new ExcelError("InvalidSelection", "A chart is selected.");
    return activeWorksheet(workbook);
  };
  // A batch runs in one go here, so the screen is never drawn during it anyway.
  const application = new ApiObject("Application", {
    suspendScreenUpdatingUntilNextSync: () => undefined,
    cultureInfo: link(() => cultureInfo(workbook)),
  });
  const enableEvents = property(
    flag,
    () => events.enabled,
    (enabled) => (events.enabled = enabled),
  );
  return new ApiObject("Workbook", {
    name: readOnly(() => workbook.model.getSnapshot().name),
    worksheets: link(() => worksheets(workbook, events)),
    settings: link(() => settings(workbook)),
    protection: link(() => workbookProtection(workbook)),
    application: link(() => application),
    _Runtime: link(() => new ApiObject("Runtime", { enableEvents })),
    focus,
    getActiveCell: () => range(focused(), focused().activeCell),
    getSelectedRange: () => range(focused(), oneArea(focused().selection, "InvalidSelection")),
    getSelectedRanges: () => rangeAreas(focused(), focused().selection),
  });
}
