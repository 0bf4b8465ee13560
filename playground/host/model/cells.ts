// Reading and writing what cells hold.
import { CellValueType, type ICellData, type IObjectMatrixPrimitiveType } from "@univerjs/core";
import { SetRangeValuesMutation } from "@univerjs/sheets";
import { type Area, areaAt, eachCell, holds, isUnbounded, overlap, size, span, width } from "./area";
import { dateOffset } from "./dates";
import { shownAs } from "./display";
import type { Change } from "./history";
import type { Sheet } from "./sheet";
import { numberFormatOf, restyle, styleReader, withNumberFormat } from "./styles";
import { type Content, ERROR, typed } from "./typing";

export type CellValue = string | number | boolean;
type Read<Value> = (row: number, column: number) => Value;

function valueOf(cell: ICellData | undefined): CellValue {
  if (cell?.p?.body) return cell.p.body.dataStream.replace(/\r\n$/, "").replaceAll("\r", "\n");
  if (cell?.v === undefined || cell.v === null) return "";
  return cell.t === CellValueType.BOOLEAN ? Boolean(cell.v) : cell.v;
}

const hasContent = (cell: ICellData | undefined): boolean =>
  Boolean(cell && ((cell.v !== undefined && cell.v !== null) || cell.f || cell.si || cell.p));

export interface CellReader {
  value: Read<CellValue>;
  formula: Read<CellValue>;
  type: Read<string>;
  /** What the cell shows, under its own number format or under `format`. */
  text(row: number, column: number, format?: string): string;
  hasSpill: Read<boolean>;
}

export function readCells(sheet: Sheet): CellReader {
  const { calculation, switches } = sheet.workbook;
  const cells = sheet.model.getCellMatrix().getMatrix() as IObjectMatrixPrimitiveType<ICellData | undefined>;
  const spills = calculation.spilled(sheet.id);
  const style = styleReader(sheet);
  const spill: Read<ICellData | undefined> = (row, column) => spills?.[row]?.[column] || undefined;
  const shown: Read<ICellData | undefined> = (row, column) => spill(row, column) ?? cells[row]?.[column];

  const type: Read<string> = (row, column) => {
    const cell = shown(row, column);
    if (!hasContent(cell)) return "Empty";
    const value = valueOf(cell);
    if (typeof value !== "string") return typeof value === "number" ? "Double" : "Boolean";
    return ERROR.test(value) && cell?.t !== CellValueType.FORCE_STRING ? "Error" : "String";
  };
  return {
    type,
    value: (row, column) => valueOf(shown(row, column)),
    formula(row, column) {
      const cell = cells[row]?.[column];
      const formula = cell?.f || (cell?.si && calculation.sharedFormula(sheet.id, row, column));
      return formula || valueOf(switches.spillsShowInFormulas ? shown(row, column) : cell);
    },
    text(row, column, format = numberFormatOf(style(row, column))) {
      const value = valueOf(shown(row, column));
      if (typeof value === "number") return shownAs(format, value + dateOffset(switches, format));
      return value === "" || type(row, column) === "Error" ? String(value) : shownAs(format, value);
    },
    hasSpill(row, column) {
      if (!spill(row, column)) return false;
      // Univer lists a formula whose spill is blocked, too.
      return valueOf(shown(row, column)) !== "#SPILL!";
    },
  };
}

/** The smallest area that holds the cells of `area` that have content or, unless `valuesOnly`, a format. */
export function usedPart(sheet: Sheet, area: Area, valuesOnly: boolean): Area | undefined {
  const { emptyFormulaIsUsed } = sheet.workbook.switches;
  const isUsed = (cell: ICellData): boolean =>
    valuesOnly
      ? hasContent(cell) && (emptyFormulaIsUsed || valueOf(cell) !== "")
      : hasContent(cell) || !!cell.s;
  const within = overlap(area, sheet.extent);
  if (!within) return undefined;
  let used: Area | undefined;
  for (const cells of [
    sheet.model.getCellMatrix().getMatrix(),
    sheet.workbook.calculation.spilled(sheet.id) ?? {},
  ]) {
    for (let row = within.startRow; row <= within.endRow; row++) {
      const line = cells[row];
      if (!line) continue;
      const isFree = (column: number): boolean => !line[column] || !isUsed(line[column]);
      let [first, last] = [within.startColumn, within.endColumn];
      while (first <= last && isFree(first)) first++;
      while (last > first && isFree(last)) last--;
      if (first > last) continue;
      const found = areaAt(row, first, 1, last - first + 1);
      used = used ? span(used, found) : found;
    }
  }
  const merges = valuesOnly ? [] : sheet.mergesIn(area).map((merge) => overlap(merge, area)!);
  return used || merges.length > 0 ? merges.reduce(span, used ?? merges[0]) : undefined;
}

/** Puts `contents`, row by row, into `area`. An undefined one leaves its cell alone. */
function contentChange(sheet: Sheet, area: Area, contents: (Content | undefined)[]): Change {
  return () => {
    const cells = sheet.model.getCellMatrix().getMatrix();
    const before = new Array<Content | undefined>(contents.length);
    const cellValue: IObjectMatrixPrimitiveType<ICellData> = {};
    eachCell(area, (row, column, index) => {
      const content = contents[index];
      if (content === undefined) return;
      const old = cells[row]?.[column] || undefined;
      before[index] =
        old && hasContent(old)
          ? { v: old.v, t: old.t, f: old.f, si: old.si, p: old.p, custom: old.custom }
          : null;
      const patch: ICellData = { v: content?.v ?? null, t: content?.t };
      for (const key of ["f", "si", "p", "custom"] as const) {
        if (content?.[key] || old?.[key]) Object.assign(patch, { [key]: content?.[key] ?? null });
      }
      (cellValue[row] ??= {})[column] = patch;
    });
    const write = (): void => sheet.run(SetRangeValuesMutation, { cellValue });
    if (contents.some((content) => content?.f || content?.si)) write();
    else sheet.workbook.calculation.calculateIfNeeded(write);
    return contentChange(sheet, area, before);
  };
}

/** Enters into each cell what `input` gives for it, as if typed. `null` leaves the cell alone. */
export function enter(sheet: Sheet, area: Area, input: Read<unknown>): void {
  const style = styleReader(sheet);
  const merges = sheet.mergesIn(area);
  const contents = new Array<Content | undefined>(size(area));
  const formats = new Map<number, string>();
  eachCell(area, (row, column, index) => {
    const value = input(row - area.startRow, column - area.startColumn);
    const merge = merges.find((candidate) => holds(candidate, row, column));
    if (value === null || (merge && (merge.startRow !== row || merge.startColumn !== column))) return;
    const own = typeof value === "string" ? numberFormatOf(style(row, column)) : "";
    const { content, format } = typed(value, own === "@");
    const offset = dateOffset(sheet.workbook.switches, format);
    contents[index] = offset ? { ...content, v: Number(content?.v) - offset } : content;
    if (format && own === "General") formats.set(index, format);
  });
  if (contents.every((content) => content === undefined)) return;
  sheet.reach(area);
  sheet.workbook.history.apply(contentChange(sheet, area, contents));
  if (formats.size > 0)
    restyle(sheet, area, withNumberFormat, (row, column) => formats.get(row * width(area) + column));
}

/** The data type that a cell holds, such as a linked entity, as `valuesAsJson` gives it. */
export const dataTypeAt = (sheet: Sheet, row: number, column: number): object | undefined =>
  sheet.model.getCellRaw(row, column)?.custom?.dataType;

/** To members older than `valuesAsJson`, the cell holds #VALUE!. */
export function enterDataType(sheet: Sheet, cell: Area, dataType: object): void {
  const content = { v: "#VALUE!", t: CellValueType.STRING, custom: { dataType } };
  sheet.workbook.history.apply(contentChange(sheet, sheet.reach(cell), [content]));
}

export function clearContents(sheet: Sheet, area: Area): void {
  const used =
    isUnbounded(area) || size(area) > 10_000 ? usedPart(sheet, area, false) : overlap(area, sheet.extent);
  if (used) sheet.workbook.history.apply(contentChange(sheet, used, new Array(size(used)).fill(null)));
}

/** Merges the cells. As in Excel, only the first content found is kept, and it moves to the top-left cell. */
export function merge(sheet: Sheet, wanted: Area): void {
  const area = sheet.reach(sheet.withMerges(wanted));
  if (size(area) === 1) return;
  const cells = sheet.model.getCellMatrix().getMatrix();
  const found: ICellData[] = [];
  eachCell(area, (row, column) => {
    const cell = cells[row]?.[column];
    if (cell && hasContent(cell)) found.push({ ...cell });
  });
  if (found.length > 0) {
    const contents = new Array<Content>(size(area)).fill(null).fill(found[0], 0, 1);
    sheet.workbook.history.apply(contentChange(sheet, area, contents));
  }
  sheet.setMerges(area, [area]);
}
