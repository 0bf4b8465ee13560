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
  /** The number in the cell. */
  readonly value: number;
  /** Days since 30 December 1899, in a workbook that counts from 1904 too. In a large area it is just `value`. */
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

// 1 January 1930, counted from 1904. No year that is typed with two digits, or left out, is earlier.
export const FIRST_TYPED_DATE = 9_497;
const DAYS_TO_1904 = 1_462;

/** A format stays when its date is deleted, so a small number under it is that number. A time is a part of a day. */
function isDate(value: number, format: string): boolean {
  if (!isDateFormat(format)) return false;
  return value >= FIRST_TYPED_DATE || (!Number.isInteger(value) && /[hs]/i.test(codesIn(format)));
}

/** ExcelApi does not say which date system a workbook has, but the cell's text shows the date in either. */
function serialOf(value: number, format: string, text: string): number {
  const codes = codesIn(format);
  const isShown = (serial: number): boolean => {
    const date = dateOf(serial);
    const shown = (text.match(/\d+/g) ?? []).map((digits) => Number(digits) % 100);
    const parts = [
      /(^|[^d])dd?(?!d)/i.test(codes) && date.getUTCDate(),
      /(^|[^m])mm?(?!m)/i.test(codes) && date.getUTCMonth() + 1,
      /y/i.test(codes) && date.getUTCFullYear() % 100,
    ].filter((part) => part !== false);
    return parts.every((part) => shown.includes(part) && shown.splice(shown.indexOf(part), 1));
  };
  return !isShown(value) && isShown(value + DAYS_TO_1904) ? value + DAYS_TO_1904 : value;
}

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
        cells.forEach((value, column) => {
          const format = formats[row][column];
          if (typeof value !== "number" || !isDate(value, format)) return;
          const cell = row * area.columns + column;
          const text = isSmall
            ? range.text[row][column]
            : dateOf(value).toLocaleDateString([], { timeZone: "UTC" });
          const serial = isSmall ? serialOf(value, format, text) : value;
          dates.push({ cell, area: partOf(area, row, column), value, serial, format, text });
        }),
      );
      return { values, formats, dates };
    };
  };
}
