import { lacking } from "../errors";
import { type Area, mapCells, size } from "../model/area";
import { dataTypeAt, enterDataType, readCells } from "../model/cells";
import type { Sheet } from "../model/sheet";
import { type Property, record } from "./object";

/** `Range.valuesAsJson`, of ExcelApi 1.16. */
export function valuesAsJson(sheet: Sheet, area: Area): Property {
  return {
    get() {
      const { type, value } = readCells(sheet);
      return mapCells(area, (row, column) => {
        const basicType = type(row, column);
        return (
          dataTypeAt(sheet, row, column) ?? { type: basicType, basicType, basicValue: value(row, column) }
        );
      });
    },
    set(rows) {
      if (size(area) > 1) throw lacking("setting valuesAsJson of several cells");
      sheet.requireUnprotected();
      enterDataType(sheet, area, record(Array.isArray(rows) && rows[0]?.[0]));
    },
  };
}
