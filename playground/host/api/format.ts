import type { IStyleData } from "@univerjs/core";
import {
  SetWorksheetColWidthMutation,
  SetWorksheetRowHeightMutation,
  SetWorksheetRowIsAutoHeightMutation,
} from "@univerjs/sheets";
import { type Area, overlap } from "../model/area";
import type { Sheet } from "../model/sheet";
import { common, commonStyle, restyleAll } from "../model/styles";
import { borders } from "./borders";
import { ApiObject, type Property, between, link, property } from "./object";
import { FILL, FONT, LAYOUT, type StylePart, mapParts } from "./styleParts";

// Excel keeps sizes in whole pixels, so 40 points read back as 39.75.
const toPixels = (points: number): number => Math.round((points * 4) / 3);
const toPoints = (pixels: number): number => pixels * 0.75;

/** For each row or column from `first` to `last`, what `read` gives. */
function byIndex<Value>(first: number, last: number, read: (index: number) => Value): Record<number, Value> {
  return Object.fromEntries(
    Array.from({ length: last - first + 1 }, (_, offset) => [first + offset, read(first + offset)]),
  );
}

function sizes(sheet: Sheet, areas: Area[]): Record<string, Property> {
  const widths = (area: Area): Record<number, number> =>
    byIndex(area.startColumn, area.endColumn, (column) => sheet.model.getColumnWidth(column));
  const heights = (area: Area): Record<number, number> =>
    byIndex(area.startRow, area.endRow, (row) => sheet.model.getRowHeight(row));
  const read = (measure: (area: Area) => Record<number, number>) => (): number | null =>
    common(
      areas.flatMap((area) => Object.values(measure(overlap(area, sheet.extent) ?? area))).map(toPoints),
    );
  return {
    columnWidth: property(between(0, 1_790), read(widths), (points) => {
      sheet.requireUnprotected("allowFormatColumns");
      for (const area of areas) {
        const ranges = [sheet.reach(area)];
        sheet.mutate(
          SetWorksheetColWidthMutation,
          { ranges, colWidth: widths(ranges[0]) },
          { ranges, colWidth: toPixels(points) },
        );
      }
    }),
    rowHeight: property(between(0, 409.5), read(heights), (points) => {
      sheet.requireUnprotected("allowFormatRows");
      for (const area of areas) {
        const ranges = [sheet.reach(area)];
        const rows = sheet.model.getRowManager();
        const autoHeightInfo = byIndex(ranges[0].startRow, ranges[0].endRow, (row) => rows.getRow(row)?.ia);
        sheet.mutate(
          SetWorksheetRowHeightMutation,
          { ranges, rowHeight: heights(ranges[0]) },
          { ranges, rowHeight: toPixels(points) },
        );
        sheet.mutate(
          SetWorksheetRowIsAutoHeightMutation,
          { ranges, autoHeightInfo },
          { ranges, autoHeightInfo: 0 },
        );
      }
    }),
  };
}

export function rangeFormat(sheet: Sheet, areas: Area[]): ApiObject {
  const apply = (patch: IStyleData): void => {
    sheet.requireUnprotected("allowFormatCells");
    for (const area of areas) restyleAll(sheet, area, () => patch);
  };
  const member = ({ read, write }: StylePart): Property => ({
    get: () => commonStyle(sheet, areas, read),
    set: (value) => apply(write(value)),
  });
  return new ApiObject("RangeFormat", {
    ...mapParts(LAYOUT, member),
    ...sizes(sheet, areas),
    fill: link(
      () => new ApiObject("RangeFill", { ...mapParts(FILL, member), clear: () => apply({ bg: null }) }),
    ),
    font: link(() => new ApiObject("RangeFont", mapParts(FONT, member))),
    borders: link(() => borders(sheet, areas)),
  });
}
