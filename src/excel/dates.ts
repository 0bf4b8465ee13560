// Excel turns 2/3 into a date as it is typed, and gives a date to an add-in as a number. Only its format tells.
import { type Area, cellCount, partOf } from "./address";
import { codesIn } from "./legible";
import type { CellValue } from "./queries";
import type { Query } from "./roundTrip";
import { SMALL_CELLS } from "./snapshot";

export interface DateCell {
  /** Its index in the area that was read, row by row. */
  readonly cell: number;
  readonly area: Area;
  /** Days since 30 December 1899, as Excel keeps it. */
  readonly serial: number;
  readonly format: string;
  /** As the cell shows it. */
  readonly text: string;
}

export interface DatedValues {
  readonly values: CellValue[][];
  readonly formats: string[][];
  readonly dates: DateCell[];
}

/** Whether a format shows a number as a date or a time, such as `d-mmm`, `m"月"d"日"` or `[h]:mm`. */
export const isDateFormat = (format: string): boolean =>
  format !== "General" && /[ymdhs]/i.test(codesIn(format));

const EPOCH_MS = Date.UTC(1899, 11, 30);
const MS_PER_DAY = 86_400_000;

/** Its UTC fields are the cell's. */
export const dateOf = (serial: number): Date => new Date(EPOCH_MS + serial * MS_PER_DAY);

/** Whether Excel takes a typed 2/3 for 2 March, by the system's settings. */
export const isDayFirst: Query<boolean> = ({ workbook }) => {
  const dates = workbook.application.cultureInfo.datetimeFormat.load("shortDatePattern");
  return () => /d.*m/i.test(dates.shortDatePattern);
};

/** As `valuesIn`, with the cells whose number is a date or a time. No action may take those for numbers. */
export function valuesWithDates(area: Area): Query<DatedValues> {
  const isSmall = cellCount(area) <= SMALL_CELLS;
  return (sheet) => {
    const range = sheet.range(area).load(`values,numberFormat${isSmall ? ",text" : ""}`);
    return () => {
      const values: CellValue[][] = range.values;
      const formats: string[][] = range.numberFormat;
      const dates: DateCell[] = [];
      values.forEach((cells, row) =>
        cells.forEach((serial, column) => {
          const format = formats[row][column];
          if (typeof serial !== "number" || !isDateFormat(format)) return;
          const cell = row * area.columns + column;
          const text = isSmall
            ? range.text[row][column]
            : dateOf(serial).toLocaleDateString([], { timeZone: "UTC" });
          dates.push({ cell, area: partOf(area, row, column), serial, format, text });
        }),
      );
      return { values, formats, dates };
    };
  };
}
