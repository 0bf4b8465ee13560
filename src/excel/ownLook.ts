// Looks that only a sheet of our own is given, or is known by.
import type { Area } from "./address";
import { type Operation, operation } from "./operations";
import type { Query } from "./roundTrip";

export function hideColumns(area: Area): Operation {
  return operation(2, (sheet) => void (sheet.range(area).columnHidden = true));
}

/** Leaves what the cells hold, and their sizes. */
export function clearFormats(area: Area): Operation {
  return operation(2, (sheet) => sheet.range(area).clear("Formats"));
}

/** Row by row. */
export function boldIn(area: Area): Query<boolean[]> {
  return (sheet) => {
    const cells = sheet.range(area).getCellProperties({ format: { font: { bold: true } } });
    return () => cells.value.flat().map(({ format }) => format?.font?.bold === true);
  };
}

/** In points; 0 for a hidden column. */
export function widthOf(column: Area): Query<number> {
  return (sheet) => {
    const format = sheet.range(column).format.load("columnWidth");
    return () => format.columnWidth;
  };
}
