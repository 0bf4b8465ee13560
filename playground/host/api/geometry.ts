// Where a range lies on its sheet, and which of its rows and columns show.
import { lacking } from "../errors";
import { type Area, mapCells } from "../model/area";
import { type Axis, isHidden, runsOf, setHidden } from "../model/hidden";
import type { Sheet } from "../model/sheet";
import { common } from "../model/styles";
import { type Members, type Property, flag, property, readOnly, record } from "./object";

/** The size in points of the rows or columns from `first` to `last`. Hidden ones have none. */
export function extentOf(sheet: Sheet, axis: Axis, first: number, last: number): number {
  const { model } = sheet;
  let pixels = 0;
  for (let index = first; index <= last; index++) {
    if (isHidden(sheet, axis, index)) continue;
    pixels += axis === "Row" ? model.getRowHeight(index) : model.getColumnWidth(index);
  }
  return pixels * 0.75;
}

function rowProperties(sheet: Sheet, area: Area, wanted: unknown): object[] {
  const names = Object.entries(record(wanted)).flatMap(([name, isWanted]) => (isWanted ? [name] : []));
  return mapCells({ ...area, endColumn: area.startColumn }, (rowIndex) => {
    const all: Record<string, unknown> = { rowIndex, rowHidden: isHidden(sheet, "Row", rowIndex) };
    const unknown = names.find((name) => !(name in all));
    if (unknown) throw lacking(`"${unknown}" in Range.getRowProperties`);
    return Object.fromEntries(names.map((name) => [name, all[name]]));
  }).flat();
}

export function geometry(sheet: Sheet, area: Area): Members {
  const allHidden = (axis: Axis): boolean | null =>
    common(runsOf(sheet, area, axis).map((run) => run.hidden));
  const hidden = (axis: Axis): Property =>
    property(
      flag,
      () => allHidden(axis),
      (value) => {
        sheet.requireUnprotected(`allowFormat${axis}s`);
        setHidden(sheet, area, axis, value);
      },
    );
  return {
    left: readOnly(() => extentOf(sheet, "Column", 0, area.startColumn - 1)),
    top: readOnly(() => extentOf(sheet, "Row", 0, area.startRow - 1)),
    width: readOnly(() => extentOf(sheet, "Column", area.startColumn, area.endColumn)),
    height: readOnly(() => extentOf(sheet, "Row", area.startRow, area.endRow)),
    rowHidden: hidden("Row"),
    columnHidden: hidden("Column"),
    hidden: readOnly(() => {
      const both = [allHidden("Row"), allHidden("Column")];
      return both.includes(true) || (both.includes(null) ? null : false);
    }),
    getRowProperties: (wanted) => rowProperties(sheet, area, wanted),
  };
}
