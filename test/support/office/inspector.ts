// Looking at the workbook without going through office.js, so that it counts as no round trip and cannot fail.
import type { IStyleData } from "@univerjs/core";
import { ConditionalFormattingService } from "@univerjs/sheets-conditional-formatting";
import { type Edge, lineOf } from "../../../playground/host/api/borders";
import { criteriaOf, rulesOf, typeOf } from "../../../playground/host/api/conditionalFormats";
import { validationsOf } from "../../../playground/host/api/dataValidation";
import { extentOf } from "../../../playground/host/api/geometry";
import { FILL, FONT, LAYOUT, mapParts } from "../../../playground/host/api/styleParts";
import {
  type Area,
  WHOLE_SHEET,
  addressOf,
  areaAt,
  eachCell,
  mapCells,
} from "../../../playground/host/model/area";
import { readCells, usedPart } from "../../../playground/host/model/cells";
import type { Sheet } from "../../../playground/host/model/sheet";
import { numberFormatOf, styleReader } from "../../../playground/host/model/styles";
import { pause } from "../../../playground/host/signal";
import type { Headless } from "./headless";
import { locate, sheetIn } from "./locate";

// Microsoft's KB 214394: a column of 64 pixels on screen measures 69 on the page.
const PRINTED_PER_SHOWN = 69 / 64;

const addresses = (areas: Area[]) => areas.map((area) => addressOf(area)).join(",");
const byKey = (pairs: { key: string; value: any }[]) =>
  Object.fromEntries(pairs.map(({ key, value }) => [key, value]));

/** A style by the names of Office.js, made flat. `color` is the font's; a missing fill or border is undefined. */
function describe(style: IStyleData): Record<string, any> {
  const line = (edge: Edge) => (style.bd?.[edge] ? lineOf(style.bd[edge]) : undefined);
  return {
    numberFormat: numberFormatOf(style),
    fill: style.bg ? FILL.color.read(style) : undefined,
    ...mapParts({ ...FONT, ...LAYOUT }, (part) => part.read(style)),
    borders: {
      top: line("t"),
      bottom: line("b"),
      left: line("l"),
      right: line("r"),
      diagonalDown: line("tl_br"),
      diagonalUp: line("bl_tr"),
    },
  };
}

const PLAIN = describe({});
const knownDifferences = new Map<string, Record<string, any>>();

function differences(style: IStyleData): Record<string, any> {
  const key = JSON.stringify(style);
  if (!knownDifferences.has(key)) {
    const differing = Object.entries(describe(style)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(PLAIN[name]),
    );
    knownDifferences.set(key, Object.fromEntries(differing));
  }
  return knownDifferences.get(key)!;
}

const conditionalFormatsOf = (sheet: Sheet) =>
  rulesOf(sheet).map((each) => {
    const { value: formula, style, config }: any = each.rule;
    return {
      address: addresses(each.ranges),
      type: typeOf(each),
      formula,
      format: style && differences(style),
      criteria: config && criteriaOf(each.rule as any),
    };
  });

const validationsIn = (sheet: Sheet) =>
  validationsOf(sheet).map(({ ranges, type, operator, formula1, formula2, error, errorTitle }) => ({
    address: addresses(ranges),
    type,
    operator,
    formula1,
    formula2,
    message: error,
    title: errorTitle,
  }));

function factsOf(sheet: Sheet) {
  const { hidden, showGridlines, rowHeader, tabColor, freeze } = sheet.model.getConfig();
  const used = usedPart(sheet, WHOLE_SHEET, true);
  return {
    id: sheet.id,
    name: sheet.name,
    visible: !hidden,
    protected: !!sheet.extras.protection,
    showGridlines: showGridlines !== 0,
    showHeadings: !rowHeader.hidden,
    tabColor: tabColor || undefined,
    frozenRows: freeze.ySplit,
    frozenColumns: freeze.xSplit,
    /** The address of the cells with content, if there are any. */
    used: used && addressOf(used),
    merged: sheet
      .mergesIn(WHOLE_SHEET)
      .map((area) => addressOf(area))
      .sort(),
  };
}

function pageLayoutOf({
  extras: { pageLayout, horizontalPageBreaks, verticalPageBreaks },
}: Sheet): Record<string, any> {
  return {
    ...pageLayout,
    horizontalPageBreaks: horizontalPageBreaks.map((row) => addressOf(areaAt(row, 0))),
    verticalPageBreaks: verticalPageBreaks.map((column) => addressOf(areaAt(0, column))),
  };
}

function snapshotOf(sheet: Sheet) {
  const [read, style, used] = [readCells(sheet), styleReader(sheet), usedPart(sheet, WHOLE_SHEET, false)];
  const formats = new Map<IStyleData, object>();
  const cells: Record<string, { value?: unknown; formula?: unknown; [format: string]: unknown }> = {};
  if (used) {
    eachCell(used, (row, column) => {
      const [value, formula, own] = [read.value(row, column), read.formula(row, column), style(row, column)];
      if (!formats.has(own)) formats.set(own, differences(own));
      const cell = {
        ...(read.type(row, column) !== "Empty" && { value }),
        ...(formula !== value && { formula }),
        ...formats.get(own),
      };
      if (Object.keys(cell).length > 0) cells[addressOf(areaAt(row, column))] = cell;
    });
  }
  const { rowData, columnData, defaultRowHeight, defaultColumnWidth } = sheet.model.getConfig();
  const sizes = (lines: object, key: string, usual: number) =>
    Object.fromEntries(
      Object.entries(lines)
        .filter(([, line]) => (line?.[key] ?? usual) !== usual)
        .map(([index, line]) => [index, line[key] * 0.75]),
    );
  return {
    ...factsOf(sheet),
    cells,
    rowHeights: sizes(rowData, "h", defaultRowHeight),
    columnWidths: sizes(columnData, "w", defaultColumnWidth),
    conditionalFormats: conditionalFormatsOf(sheet),
    validations: validationsIn(sheet),
    pageLayout: pageLayoutOf(sheet),
    properties: byKey(sheet.extras.properties),
    shapes: sheet.extras.shapes,
  };
}

export function inspector({ host }: Headless) {
  const { workbook } = host;
  const grid =
    <Value>(reader: (sheet: Sheet) => (row: number, column: number) => Value) =>
    (address: string) => {
      const { sheet, area } = locate(workbook, address);
      return mapCells(area, reader(sheet));
    };
  const first =
    <Value>(read: (address: string) => Value[][]) =>
    (address: string) =>
      read(address)[0][0];
  const styles = <Value>(read: (style: IStyleData) => Value) =>
    grid((sheet) => {
      const style = styleReader(sheet);
      return (row, column) => read(style(row, column));
    });
  const values = grid<any>((sheet) => readCells(sheet).value);
  const formulas = grid<any>((sheet) => readCells(sheet).formula);
  const texts = grid((sheet) => readCells(sheet).text);
  const formats = styles(describe);

  /** As `formats`, with conditional formats laid over them, and the `text` that results. */
  async function looks(address: string) {
    const { sheet, area } = locate(workbook, address);
    const service = workbook.injector.get(ConditionalFormattingService);
    const conditional = (row: number, column: number) =>
      service.composeStyle(workbook.unitId, sheet.id, row, column)?.style;
    // Univer works out a rule only once it has been asked for, and a colour scale in two goes.
    for (let round = 0; round < 3; round++) {
      eachCell(area, conditional);
      await pause(20);
      await workbook.calculation.finished();
    }
    const [style, { text }] = [styleReader(sheet), readCells(sheet)];
    return mapCells(area, (row, column): Record<string, any> => {
      const look = describe({ ...style(row, column), ...conditional(row, column) });
      return { ...look, text: text(row, column, look.numberFormat) };
    });
  }

  return {
    values,
    value: first(values),
    formulas,
    formula: first(formulas),
    /** What the cells show under their own number formats: "" under `;;;`. */
    texts,
    text: first(texts),
    numberFormats: styles(numberFormatOf),
    formats,
    formatOf: first(formats),
    looks,
    look: async (address: string) => (await looks(address))[0][0],
    /** The first cell's, in points. A hidden column has no width. */
    size(address: string) {
      const { sheet, area } = locate(workbook, address);
      return {
        width: sheet.model.getColVisible(area.startColumn)
          ? sheet.model.getColumnWidth(area.startColumn) * 0.75
          : 0,
        height: sheet.model.getRowHeight(area.startRow) * 0.75,
      };
    },
    /** How wide the columns come out on paper, in points. */
    printedWidth(address: string) {
      const { sheet, area } = locate(workbook, address);
      return extentOf(sheet, "Column", area.startColumn, area.endColumn) * PRINTED_PER_SHOWN;
    },
    /** The message that a custom function gave with the cell's error. */
    errorMessage(address: string) {
      const { sheet, area } = locate(workbook, address);
      return host.functions.messageAt({ sheetId: sheet.id, row: area.startRow, column: area.startColumn });
    },

    selection: () => addresses(workbook.activeSheet.selection),
    activeSheet: () => workbook.activeSheet.name,
    sheetNames: () => workbook.sheets.map((sheet) => sheet.name),
    sheet: (name?: string) => factsOf(sheetIn(workbook, name)),
    /** Highest priority first. */
    conditionalFormats: (name?: string) => conditionalFormatsOf(sheetIn(workbook, name)),
    validations: (name?: string) => validationsIn(sheetIn(workbook, name)),
    charts: (name?: string) => sheetIn(workbook, name).extras.charts,
    shapes: (name?: string) => sheetIn(workbook, name).extras.shapes,
    pageLayout: (name?: string) => pageLayoutOf(sheetIn(workbook, name)),
    properties: (name?: string) => byKey(sheetIn(workbook, name).extras.properties),
    settings: () => byKey(workbook.extras.settings),
    focus: () => host.focus,
    paneVisible: () => host.paneVisible,
    /** The addresses that were given to `openBrowserWindow`. */
    browserWindows: () => host.windows.browsed,
    loadsOnOpen: () => host.loadsOnOpen,
    /** All that the workbook holds, but not the selection, for checking that something is unchanged. */
    snapshot: () => ({
      sheets: Object.fromEntries(workbook.sheets.map((sheet) => [sheet.name, snapshotOf(sheet)])),
      order: workbook.sheets.map((sheet) => sheet.name),
      settings: byKey(workbook.extras.settings),
      protected: !!workbook.extras.protection,
    }),
  };
}
