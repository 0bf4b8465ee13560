// Our numbers on a person's sheet. Their formatting stays, except where a number could not be read under it.
import { type Area, partOf } from "./address";
import { type FormatFor, disguises, legible } from "./legible";
import { type Operation, operation } from "./operations";
import { each } from "./queries";
import type { Query } from "./roundTrip";

export interface NumberShape {
  /** The characters in the longest number. */
  readonly length: number;
  readonly areWhole: boolean;
}

// General turns a longer whole number into 1E+08 where its column is of the usual width.
const LONGEST_IN_GENERAL = 8;
// A bold digit of DejaVu Sans, the widest font that is likely to stand in for a missing one.
const DIGIT_TO_FONT_SIZE = 0.7;
const PADDING_POINTS = 4;

/** Shrinking instead of ####. Widening the column would change the look of the person's other cells. */
export interface Room {
  readonly make: Operation[];
  readonly undo: Operation[];
}

/** Gives what lets the cells of `area` show numbers of this shape in full. */
export function roomForNumbers(area: Area, shape: NumberShape): Query<Room[]> {
  const columns = Array.from({ length: area.columns }, (_, column) => partOf(area, 0, column, area.rows));
  return each(columns.map((column) => roomIn(column, shape)));
}

function roomIn(column: Area, { length }: NumberShape): Query<Room> {
  const set = (fit: Excel.Interfaces.RangeFormatUpdateData): Operation[] => [
    operation(4, (sheet) => sheet.range(column).format.set(fit)),
  ];
  return (sheet) => {
    const top = sheet.range(partOf(column, 0, 0)).format.load("columnWidth,font/size");
    const whole = sheet.range(column).format.load("wrapText,shrinkToFit");
    return () => {
      const digits = (top.columnWidth - PADDING_POINTS) / (top.font.size * DIGIT_TO_FONT_SIZE);
      if (digits >= length) return { make: [], undo: [] };
      // Excel shrinks only what it does not wrap. Wrapping that differs from cell to cell could not be put back.
      return {
        make: set({ shrinkToFit: true, ...(whole.wrapText && { wrapText: false }) }),
        undo: set({ shrinkToFit: whole.shrinkToFit === true, ...(whole.wrapText && { wrapText: true }) }),
      };
    };
  };
}

/** Long whole numbers need the format 0, and fractions need to be rid of it. */
export function showingAllDigits({ length, areWhole }: NumberShape): FormatFor {
  const areLong = areWhole && length > LONGEST_IN_GENERAL;
  return (entry, format) => {
    if (typeof entry === "string") return legible(entry, format);
    if (areLong) return format === undefined || format === "General" || disguises(format) ? "0" : null;
    return !areWhole && format === "0" ? "General" : legible(entry, format);
  };
}
