// Looking into our workbooks, and filling them in as a pupil would.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readXlsx } from "hucre/xlsx";
import { addressOf } from "../../src/print/layout/area";

export const SHEET = "xl/worksheets/sheet1.xml";

export const partOf = (bytes: Uint8Array, path: string) => strFromU8(unzipSync(bytes)[path]);

export const withPart = (bytes: Uint8Array, path: string, change: (xml: string) => string) =>
  zipSync({ ...unzipSync(bytes), [path]: strToU8(change(partOf(bytes, path))) });

/** The first sheet's cells, row by row. A merge is one cell, `columns` wide. */
export async function cellsOf(bytes: Uint8Array) {
  const [{ cells, merges = [] }] = (await readXlsx(bytes, { readStyles: true })).sheets;
  return [...cells!].flatMap(([place, { value, formula, style }]) => {
    const [row, column] = place.split(",").map(Number);
    const merge = merges.find(
      ({ startRow, endRow, startCol, endCol }) =>
        startRow <= row && row <= endRow && startCol <= column && column <= endCol,
    );
    if (merge && (merge.startRow !== row || merge.startCol !== column)) return [];
    const address = addressOf({ row, column, rows: 1, columns: 1 });
    const columns = merge ? merge.endCol - column + 1 : 1;
    return [{ row, column, columns, address, value, formula, isOpen: style?.protection?.locked === false }];
  });
}

/** Puts entries into a sheet's XML, so that all else in it is as we wrote it. */
export const typedInto = (bytes: Uint8Array, entries: Map<string, number | string>, sheet = SHEET) =>
  withPart(bytes, sheet, (xml) =>
    xml.replace(/<c r="(\w+)"( s="\d+")(?:\/>|><v>\d+<\/v><\/c>)/g, (whole, address, style) => {
      const entry = entries.get(address);
      if (entry === undefined) return whole;
      return typeof entry === "number"
        ? `<c r="${address}"${style}><v>${entry}</v></c>`
        : `<c r="${address}"${style} t="inlineStr"><is><t>${entry}</t></is></c>`;
    }),
  );
