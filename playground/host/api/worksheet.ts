import {
  SetFrozenMutation,
  SetTabColorMutation,
  SetWorksheetHideMutation,
  SetWorksheetOrderMutation,
  SetWorksheetRowCountMutation,
  ToggleGridlinesMutation,
} from "@univerjs/sheets";
import { ExcelError, invalidArgument, lacking } from "../errors";
import { type Area, WHOLE_SHEET, areaAt } from "../model/area";
import { assignment } from "../model/history";
import type { Sheet } from "../model/sheet";
import type { Workbook } from "../model/workbook";
import type { Events } from "../protocol/events";
import {
  ApiObject,
  type Members,
  between,
  colour,
  flag,
  integer,
  link,
  oneOf,
  property,
  readOnly,
  text,
} from "./object";
import { pageBreaks, pageLayout } from "./pageLayout";
import { sheetProtection } from "./protection";
import { areasOf, oneArea, range, rangeAreas, usedRange } from "./range";
import { charts } from "./charts";
import { shapes } from "./shapes";
import { customProperties } from "./stored";

// In the order of Univer's own codes.
const VISIBILITIES = ["Visible", "Hidden", "VeryHidden"];

function freezePanes(sheet: Sheet): ApiObject {
  const freeze = (ySplit: number, xSplit: number): void =>
    sheet.mutate(SetFrozenMutation, sheet.model.getConfig().freeze, {
      xSplit,
      ySplit,
      startRow: ySplit || -1,
      startColumn: xSplit || -1,
    });
  return new ApiObject("WorksheetFreezePanes", {
    freezeRows: (count = 1) => freeze(integer(count), 0),
    freezeColumns: (count = 1) => freeze(0, integer(count)),
    freezeAt(where) {
      const { endRow, endColumn } = oneArea(areasOf(sheet, where));
      freeze(endRow + 1, endColumn + 1);
    },
    unfreeze: () => freeze(0, 0),
  });
}

/** How the sheet and its tab look. */
function appearance(workbook: Workbook, sheet: Sheet): Members {
  const config = (): ReturnType<Sheet["model"]["getConfig"]> => sheet.model.getConfig();
  const changeStructure = (): void => {
    workbook.requireOpenStructure();
    if (workbook.profile === "desktop") workbook.history.cannotUndo();
  };
  const hasHeadings = (): boolean => !config().rowHeader.hidden;
  const setHeadings = (shown: boolean): void => {
    config().rowHeader = { ...config().rowHeader, hidden: shown ? 0 : 1 };
    config().columnHeader = { ...config().columnHeader, hidden: shown ? 0 : 1 };
    // Univer has no mutation for headings; this one makes it lay the sheet out again.
    sheet.run(SetWorksheetRowCountMutation, { rowCount: config().rowCount });
  };
  return {
    name: property(
      text,
      () => sheet.name,
      (name) => {
        sheet.rename(name);
        changeStructure();
      },
    ),
    position: property(
      integer,
      () => sheet.position,
      (position) => {
        const [from, to] = [sheet.position, between(0, workbook.sheets.length - 1)(position)];
        changeStructure();
        sheet.mutate(
          SetWorksheetOrderMutation,
          { fromOrder: to, toOrder: from },
          { fromOrder: from, toOrder: to },
        );
      },
    ),
    visibility: property(
      oneOf(...VISIBILITIES),
      () => VISIBILITIES[config().hidden],
      (name) => {
        changeStructure();
        if (name !== "Visible") workbook.leave(sheet);
        sheet.mutate(
          SetWorksheetHideMutation,
          { hidden: config().hidden },
          { hidden: VISIBILITIES.indexOf(name) },
        );
      },
    ),
    tabColor: property(
      text,
      () => (sheet.isVisible ? (config().tabColor ?? "") : null),
      (name) => {
        workbook.requireOpenStructure();
        sheet.mutate(SetTabColorMutation, { color: config().tabColor }, { color: name && colour(name) });
      },
    ),
    showGridlines: property(
      flag,
      () => config().showGridlines !== 0,
      (shown) => {
        workbook.requireFocus();
        sheet.mutate(
          ToggleGridlinesMutation,
          { showGridlines: config().showGridlines },
          { showGridlines: Number(shown) },
        );
      },
    ),
    showHeadings: property(flag, hasHeadings, (shown) => {
      workbook.requireFocus();
      workbook.history.apply(assignment(hasHeadings, setHeadings, shown));
    }),
  };
}

function listedAreas(sheet: Sheet, address: string): Area[] {
  const { listSeparator } = sheet.workbook.switches;
  const separators = address.replace(/'[^']*'/g, "").match(/[,;]/g) ?? [];
  if (separators.some((separator) => separator !== listSeparator))
    throw invalidArgument(`Areas are separated by "${listSeparator}".`);
  return sheet.parse(address);
}

export function worksheet(workbook: Workbook, sheet: Sheet, events: Events): ApiObject {
  const isFiltered = readOnly(() => sheet.extras.isFiltered);
  const members: Members = {
    ...appearance(workbook, sheet),
    ...events.registrations(sheet.id),
    id: readOnly(() => sheet.id),
    protection: link(() => sheetProtection(sheet)),
    customProperties: link(() => customProperties(sheet)),
    pageLayout: link(() => pageLayout(sheet)),
    horizontalPageBreaks: link(() => pageBreaks(sheet, "horizontalPageBreaks")),
    verticalPageBreaks: link(() => pageBreaks(sheet, "verticalPageBreaks")),
    charts: link(() => charts(sheet)),
    shapes: link(() => shapes(sheet)),
    autoFilter: link(() => new ApiObject("AutoFilter", { enabled: isFiltered, isDataFiltered: isFiltered })),
    freezePanes: link(() => freezePanes(sheet)),

    getRange: (address) =>
      range(sheet, address === undefined ? WHOLE_SHEET : oneArea(sheet.parse(text(address)))),
    getRanges: (address) =>
      rangeAreas(sheet, address === undefined ? [WHOLE_SHEET] : listedAreas(sheet, text(address))),
    getCell: (row, column) => range(sheet, areaAt(integer(row), integer(column))),
    getRangeByIndexes: (row, column, rows, columns) =>
      range(sheet, areaAt(integer(row), integer(column), integer(rows), integer(columns))),
    getUsedRange: (valuesOnly) => usedRange(sheet, WHOLE_SHEET, valuesOnly) ?? range(sheet, areaAt(0, 0)),
    getUsedRangeOrNullObject: (valuesOnly) => usedRange(sheet, WHOLE_SHEET, valuesOnly),

    activate() {
      workbook.requireFocus();
      if (!sheet.isVisible) throw new ExcelError("InvalidOperation", "The sheet is hidden.");
      sheet.activate();
    },
    copy(position, relativeTo) {
      if (position !== "After" || !(relativeTo instanceof ApiObject))
        throw lacking("Worksheet.copy to anywhere but after the original");
      return worksheet(workbook, workbook.copySheet(sheet), events);
    },
    delete: () => workbook.deleteSheet(sheet),
  };
  return new ApiObject("Worksheet", members, { identity: () => ({ Id: sheet.id }) });
}
