import { ExcelError, invalidArgument, itemNotFound, lacking } from "../errors";
import {
  type Area,
  WHOLE_SHEET,
  areaAt,
  corner,
  height,
  holds,
  isUnbounded,
  mapCells,
  overlap,
  size,
  span,
  width,
} from "../model/area";
import { type CellReader, clearContents, enter, merge, readCells, usedPart } from "../model/cells";
import { rowsUnderFilter, visibleParts } from "../model/hidden";
import type { Sheet } from "../model/sheet";
import { common, numberFormatOf, restyle, restyleAll, styleReader, withNumberFormat } from "../model/styles";
import { getCellProperties, setCellProperties } from "./cellProperties";
import { clearConditionalFormats, conditionalFormats } from "./conditionalFormats";
import { valuesAsJson } from "./dataTypes";
import { dataValidation, setValidation } from "./dataValidation";
import { rangeFormat } from "./format";
import { geometry } from "./geometry";
import { ApiObject, type Members, type Property, integer, link, oneOf, readOnly, text } from "./object";

const MOST_CELLS_READ = 5_000_000;
const MOST_MERGED_AREAS = 512;

/** The areas of an argument that is a Range, a RangeAreas or an address. */
export function areasOf(sheet: Sheet, argument: unknown): Area[] {
  return argument instanceof ApiObject ? (argument.traits.subject as Area[]) : sheet.parse(text(argument));
}

export function oneArea(areas: Area[], code = "InvalidArgument"): Area {
  if (areas.length !== 1) throw new ExcelError(code, "A Range is a single area.");
  return areas[0];
}

function requireShape(area: Area, rows: unknown, columns: unknown): void {
  if (rows !== height(area) || columns !== width(area))
    throw invalidArgument("The array's shape is not the range's.");
}

/** What an assignment gives to each cell of `area`: a single value fills it, and an array must have its shape. */
function spread(sheet: Sheet, area: Area, input: unknown): (row: number, column: number) => unknown {
  if (input === null || isUnbounded(area))
    throw invalidArgument("Null, whole rows and whole columns cannot be set.");
  if (!Array.isArray(input)) return () => input;
  const isOneByOne = input.length === 1 && Array.isArray(input[0]) && input[0].length === 1;
  if (isOneByOne && sheet.workbook.switches.oneByOneFills) return () => input[0][0];
  requireShape(area, input.length, width(area));
  for (const row of input) requireShape(area, input.length, Array.isArray(row) && row.length);
  return (row, column) => input[row][column];
}

/** As `spread`, with what a filter does to it. */
function assigned(sheet: Sheet, area: Area, input: unknown): (row: number, column: number) => unknown {
  const valueAt = spread(sheet, area, input);
  const rows = rowsUnderFilter(sheet, area);
  return rows ? (row, column) => (rows[row] === null ? null : valueAt(rows[row], column)) : valueAt;
}

function visibleCells(sheet: Sheet, area: Area, cellType: unknown): ApiObject | null {
  if (cellType !== "Visible") throw lacking(`special cells of type ${cellType}`);
  const parts = visibleParts(sheet, area);
  return parts.length > 0 ? rangeAreas(sheet, parts) : null;
}

function clearFormats(sheet: Sheet, area: Area): void {
  const used = usedPart(sheet, area, false);
  if (used)
    restyleAll(sheet, used, (style) => Object.fromEntries(Object.keys(style).map((key) => [key, null])));
  sheet.setMerges(area, []);
  clearConditionalFormats(sheet, [area]);
}

export function clear(sheet: Sheet, areas: Area[], applyTo: unknown = "All"): void {
  const what = oneOf("All", "Formats", "Contents", "Hyperlinks", "RemoveHyperlinks")(applyTo);
  if (what.endsWith("Hyperlinks")) throw lacking(`Range.clear("${what}")`);
  sheet.requireUnprotected(what === "Formats" ? "allowFormatCells" : "");
  for (const area of areas) {
    if (what === "Contents" && size(sheet.withMerges(area)) > size(area)) {
      throw new ExcelError("InvalidOperation", "Part of a merged cell cannot be changed.");
    }
    if (what !== "Formats") clearContents(sheet, area);
    if (what !== "Contents") clearFormats(sheet, area);
    if (what === "All") setValidation(sheet, [area], undefined);
  }
}

/** What Range and RangeAreas have in common. */
function sharedMembers(sheet: Sheet, areas: Area[]): Members {
  const cells = areas.reduce((sum, area) => sum + size(area), 0);
  return {
    address: readOnly(() => sheet.fullAddress(areas)),
    cellCount: readOnly(() => (cells < 2 ** 31 ? cells : -1)),
    format: link(() => rangeFormat(sheet, areas)),
    conditionalFormats: link(() => conditionalFormats(sheet, areas)),
    dataValidation: link(() => dataValidation(sheet, areas)),
    clear: (applyTo) => clear(sheet, areas, applyTo),
  };
}

/** `addressed` is what its own `address` gives. */
export function rangeAreas(sheet: Sheet, areas: Area[], addressed = areas): ApiObject {
  const items = (): ApiObject[] => areas.map((area) => range(sheet, area));
  const getItemAt = (index: unknown): ApiObject => items()[integer(index)] ?? itemNotFound(`area ${index}`);
  const members: Members = {
    ...sharedMembers(sheet, areas),
    address: readOnly(() => sheet.fullAddress(addressed)),
    areaCount: readOnly(() => areas.length),
    areas: link(
      () => new ApiObject("RangeCollection", { getItemAt, getCount: () => areas.length }, { items }),
    ),
  };
  return new ApiObject("RangeAreas", members, { subject: areas });
}

export function usedRange(sheet: Sheet, area: Area, valuesOnly: unknown): ApiObject | null {
  const used = usedPart(
    sheet,
    sheet.workbook.switches.looseUsedRange ? WHOLE_SHEET : area,
    valuesOnly === true,
  );
  const part = used && overlap(used, area);
  return part ? range(sheet, part) : null;
}

function mergedAreas(sheet: Sheet, area: Area): ApiObject | null {
  const { findsMergesFromOutside, cutsMergeAddresses, mergedAreasClearUndo } = sheet.workbook.switches;
  if (mergedAreasClearUndo) sheet.workbook.history.cannotUndo();
  const found = sheet
    .mergesIn(area)
    .filter((merged) => findsMergesFromOutside || holds(area, merged.startRow, merged.startColumn));
  if (found.length > MOST_MERGED_AREAS) throw new ExcelError("GeneralException", "Over 512 merged areas.");
  const addressed = found.map((merged) =>
    cutsMergeAddresses && !holds(area, merged.endRow, merged.endColumn) ? corner(merged) : merged,
  );
  return found.length > 0 ? rangeAreas(sheet, found, addressed) : null;
}

/** Grows `area` until no cell that touches it, even at a corner, has content. */
function surroundingRegion(sheet: Sheet, area: Area): Area {
  for (;;) {
    const around = overlap(WHOLE_SHEET, {
      startRow: area.startRow - 1,
      startColumn: area.startColumn - 1,
      endRow: area.endRow + 1,
      endColumn: area.endColumn + 1,
    })!;
    const grown = span(area, usedPart(sheet, around, true) ?? area);
    if (size(grown) === size(area)) return area;
    area = grown;
  }
}

export function range(sheet: Sheet, area: Area): ApiObject {
  const part = (row: number, column: number, rows: number, columns: number): ApiObject =>
    range(sheet, areaAt(area.startRow + row, area.startColumn + column, rows, columns));
  const grid = <Value>(read: (row: number, column: number) => Value): Value[][] | null =>
    isUnbounded(area) || size(area) > MOST_CELLS_READ ? null : mapCells(area, read);
  const contents = (name: keyof CellReader): Property => ({
    get: () => grid<unknown>(readCells(sheet)[name]),
    set(input) {
      const valueAt = assigned(sheet, area, input);
      sheet.requireUnprotected();
      enter(sheet, area, valueAt);
    },
  });
  const within = (index: unknown, count: number): number => {
    if (integer(index) < 0 || integer(index) >= count)
      throw invalidArgument(`${index} is outside the range.`);
    return integer(index);
  };

  const members: Members = {
    rowIndex: readOnly(() => area.startRow),
    columnIndex: readOnly(() => area.startColumn),
    rowCount: readOnly(() => height(area)),
    columnCount: readOnly(() => width(area)),
    values: contents("value"),
    formulas: contents("formula"),
    valuesAsJson: valuesAsJson(sheet, area),
    valueTypes: readOnly(contents("type").get),
    text: readOnly(contents("text").get),
    getSpillingToRangeOrNullObject() {
      const spill = sheet.workbook.calculation.spillFrom(sheet.id, area.startRow, area.startColumn);
      return spill && readCells(sheet).hasSpill(area.startRow, area.startColumn) ? range(sheet, spill) : null;
    },
    hasSpill: readOnly(() =>
      common(
        mapCells(
          sheet.workbook.calculation.spilled(sheet.id) ? area : corner(area),
          readCells(sheet).hasSpill,
        ).flat(),
      ),
    ),
    numberFormat: {
      get() {
        const style = styleReader(sheet);
        return grid((row, column) => numberFormatOf(style(row, column)));
      },
      set(input) {
        const valueAt = assigned(sheet, area, input);
        sheet.requireUnprotected("allowFormatCells");
        restyle(sheet, area, withNumberFormat, valueAt);
      },
    },

    getCell: (row, column) => part(integer(row), integer(column), 1, 1),
    getRow: (row) => part(within(row, height(area)), 0, 1, width(area)),
    getColumn: (column) => part(0, within(column, width(area)), height(area), 1),
    getOffsetRange: (rows, columns) => part(integer(rows), integer(columns), height(area), width(area)),
    getResizedRange: (rows, columns) =>
      part(0, 0, height(area) + integer(rows), width(area) + integer(columns)),
    getBoundingRect: (other) => range(sheet, span(area, oneArea(areasOf(sheet, other)))),
    getUsedRange: (valuesOnly) => usedRange(sheet, area, valuesOnly) ?? itemNotFound("used cell"),
    getUsedRangeOrNullObject: (valuesOnly) => usedRange(sheet, area, valuesOnly),
    getSurroundingRegion: () => range(sheet, surroundingRegion(sheet, corner(area))),
    getSpecialCells: (cellType) => visibleCells(sheet, area, cellType) ?? itemNotFound("such cell"),
    getSpecialCellsOrNullObject: (cellType) => visibleCells(sheet, area, cellType),
    getMergedAreasOrNullObject: () => mergedAreas(sheet, area),

    select() {
      sheet.workbook.requireFocus();
      if (!sheet.isVisible) throw new ExcelError("InvalidOperation", "The sheet is hidden.");
      sheet.select([area]);
    },
    merge(across) {
      sheet.requireUnprotected();
      if (!across) return merge(sheet, area);
      for (let row = area.startRow; row <= area.endRow; row++)
        merge(sheet, { ...area, startRow: row, endRow: row });
    },
    unmerge() {
      sheet.requireUnprotected();
      sheet.setMerges(area, []);
    },
    getCellProperties: (wanted) => getCellProperties(sheet, area, wanted),
    setCellProperties(rows) {
      if (!Array.isArray(rows)) throw invalidArgument("Expected an array of rows.");
      setCellProperties(sheet, area, spread(sheet, area, rows));
    },
    _ValidateArraySize: (rows, columns) => requireShape(area, rows, columns),
    // Last, since V8 adds each member that follows a spread one by one, and a batch may make thousands of ranges.
    ...sharedMembers(sheet, [area]),
    ...geometry(sheet, area),
  };
  return new ApiObject("Range", members, { subject: [area] });
}
