// Our numbers on a person's sheet. Their formatting stays, except where a number could not be read under it.
import { type Area, cellCount, joinNeighbours, partOf } from "./address";
import { disguises } from "./legible";
import { SMALL_CELLS } from "./place";
import { all, constant, each, numberFormatsIn } from "./queries";
import type { Query } from "./roundTrip";
import { type Operation, type Operations, numberFormat, numberFormats, operation } from "./operations";

export interface NumberShape {
  /** The characters in the longest number. */
  readonly length: number;
  readonly areWhole: boolean;
}

// General turns a longer whole number into 1E+08 where its column is of the usual width.
const LONGEST_IN_GENERAL = 8;
const DIGIT_TO_FONT_SIZE = 0.56;
const PADDING_POINTS = 4;

/**
 * Gives the operations that let the cells of `area` show numbers of this shape in full. They add to what `place` does
 * for formats that disguise any number, and go in its `before`.
 */
export function roomForNumbers(area: Area, shape: NumberShape): Query<Operations> {
  const columns = Array.from({ length: area.columns }, (_, column) => partOf(area, 0, column, area.rows));
  const query = all({
    digits: each(columns.map(digitsThatFit)),
    formats: cellCount(area) <= SMALL_CELLS ? numberFormatsIn(area) : constant(undefined),
  });
  return (sheet) => {
    const collect = query(sheet);
    return () => {
      const { digits, formats } = collect();
      const narrow = columns.filter((_, column) => digits[column] < shape.length);
      return [showAllDigits(area, shape, formats), joinNeighbours(narrow).map(shrink)];
    };
  };
}

function digitsThatFit(column: Area): Query<number> {
  return (sheet) => {
    const format = sheet.range(partOf(column, 0, 0)).format.load("columnWidth,font/size");
    return () => (format.columnWidth - PADDING_POINTS) / (format.font.size * DIGIT_TO_FONT_SIZE);
  };
}

/** Instead of ####. Widening the column would change the look of the person's other cells. */
function shrink(area: Area): Operation {
  // Excel shrinks only what it does not wrap.
  return operation(4, (sheet) => sheet.range(area).format.set({ wrapText: false, shrinkToFit: true }));
}

/** Long whole numbers need the format 0, and fractions need to be rid of it. Unknown `formats` count as General. */
export function showAllDigits(
  area: Area,
  { length, areWhole }: NumberShape,
  formats?: string[][],
): Operations {
  const areLong = areWhole && length > LONGEST_IN_GENERAL;
  if (!formats) return areLong && numberFormat(area, "0");
  const codeFor = (format: string): string | null => {
    if (areLong) return format === "General" || disguises(format) ? "0" : null;
    return !areWhole && format === "0" ? "General" : null;
  };
  const codes = formats.map((row) => row.map(codeFor));
  return codes.flat().some(Boolean) && numberFormats(area, codes);
}

/** Empties the cells and leaves their formatting. It checks nothing: see `intactOutput`. */
export function removeNumbers(area: Area): Operation {
  return operation(2, (sheet) => sheet.range(area).clear("Contents"));
}
