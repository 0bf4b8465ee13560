// Reading and writing how cells look.
import {
  type ICellData,
  type IObjectMatrixPrimitiveType,
  type IStyleData,
  type Styles,
  isTextFormat,
} from "@univerjs/core";
import { SetRangeValuesMutation } from "@univerjs/sheets";
import { invalidArgument } from "../errors";
import { type Area, eachCell, isUnbounded, size } from "./area";
import type { Change } from "./history";
import type { Sheet } from "./sheet";

const PLAIN: IStyleData = {};
const UNCHANGED: ICellData = {};

export function styleReader(sheet: Sheet): (row: number, column: number) => IStyleData {
  const cells = sheet.model.getCellMatrix().getMatrix();
  const styles = sheet.workbook.model.getStyles();
  return (row, column) => styles.get(cells[row]?.[column]?.s) || PLAIN;
}

export function numberFormatOf({ n }: IStyleData): string {
  return isTextFormat(n?.pattern) ? "@" : n?.pattern || "General";
}

export function withNumberFormat(code: unknown): IStyleData {
  return { n: code === "" || code === "General" ? null : { pattern: String(code) } };
}

/** Writes straight into Univer's cells and then tells it so: its own way copies a whole style for each cell. */
function styleChange(sheet: Sheet, area: Area, styles: ICellData["s"][]): Change {
  return () => {
    const matrix = sheet.model.getCellMatrix();
    const before = new Array<ICellData["s"]>(styles.length);
    const cellValue: IObjectMatrixPrimitiveType<ICellData> = {};
    eachCell(area, (row, column, index) => {
      const s = styles[index];
      if (s === undefined) return;
      const cell = matrix.getValue(row, column);
      before[index] = cell?.s ?? null;
      if (cell && s) cell.s = s;
      else if (cell) delete cell.s;
      else if (s) matrix.setValue(row, column, { s });
      (cellValue[row] ??= {})[column] = UNCHANGED;
    });
    // Without `onlyLocal`, Univer would take this for an edit and drop the cells' formulas.
    sheet.run(SetRangeValuesMutation, { cellValue }, true);
    return styleChange(sheet, area, before);
  };
}

/** With its keys in order, so that equal styles have the same JSON. */
function withoutNulls(style: object): object | undefined {
  let kept: Record<string, unknown> | undefined;
  for (const key of Object.keys(style).sort()) {
    const part: unknown = style[key as keyof typeof style];
    const value = part && typeof part === "object" ? withoutNulls(part) : part;
    if (value !== null && value !== undefined) (kept ??= {})[key] = value;
  }
  return kept;
}

/** Univer's `setValue` compares a new style with each one that it has. */
function idOf(table: Styles, style: IStyleData | undefined): string | null {
  if (!style) return null;
  const json = JSON.stringify(style);
  return table["_cacheMap"].get(json) ?? table.add(style, json);
}

/**
 * Lays `patch(value, style)` over the style of each cell of `area`; a null in the patch removes that part.
 * `valueAt` counts from the area's corner, and skips a cell by giving null or undefined.
 */
export function restyle<Value>(
  sheet: Sheet,
  area: Area,
  patch: (value: Value, style: IStyleData) => IStyleData,
  valueAt: (row: number, column: number) => Value | null | undefined,
): void {
  if (isUnbounded(area)) throw invalidArgument("The cells of whole rows or columns cannot be written.");
  const table = sheet.workbook.model.getStyles();
  const read = styleReader(sheet);
  const known = new Map<Value, Map<IStyleData, string | null>>();
  const styles = new Array<ICellData["s"]>(size(area));
  eachCell(area, (row, column, index) => {
    const value = valueAt(row - area.startRow, column - area.startColumn);
    if (value === null || value === undefined) return;
    const old = read(row, column);
    const results = known.get(value) ?? known.set(value, new Map()).get(value)!;
    if (!results.has(old)) results.set(old, idOf(table, withoutNulls({ ...old, ...patch(value, old) })));
    styles[index] = results.get(old);
  });
  sheet.reach(area);
  sheet.workbook.history.apply(styleChange(sheet, area, styles));
}

export function restyleAll(sheet: Sheet, area: Area, patch: (style: IStyleData) => IStyleData): void {
  restyle(
    sheet,
    area,
    (_, style) => patch(style),
    () => true,
  );
}

/** What `read` gives for every cell of `areas`, or null where they differ. */
export function commonStyle<Value>(
  sheet: Sheet,
  areas: Area[],
  read: (style: IStyleData) => Value,
): Value | null {
  if (areas.some(isUnbounded)) return null;
  const style = styleReader(sheet);
  const styles = new Set<IStyleData>();
  for (const area of areas) eachCell(area, (row, column) => styles.add(style(row, column)));
  return common([...styles].map(read));
}

export const common = <Value>(values: Value[]): Value | null =>
  values.length > 0 && values.every((value) => value === values[0]) ? values[0] : null;
