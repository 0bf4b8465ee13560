// Linked data types, pictures and the like, which `formulas` gives only as text or an error.
import { type Area, cellOf } from "./address";
import { readInBands } from "./bands";
import { type Operation, operation, textBytes } from "./operations";
import type { Sheet } from "./queries";
import type { Query } from "./roundTrip";
import { type Snapshot, entryAt, isFormula } from "./snapshot";
import type { ActionContext } from "./actionContext";

export interface RichCell {
  readonly area: Area;
  readonly value: Excel.CellValue;
}

const PLAIN: readonly unknown[] = ["Empty", "String", "Double", "Boolean", "Error"];

// A local copy of office.js can be older than the Excel that it runs in.
const hasDataTypes = (): boolean =>
  Office.context.requirements.isSetSupported("ExcelApi", "1.16") && "valuesAsJson" in Excel.Range.prototype;

function valuesAsJson(area: Area): Query<Excel.CellValue[]> {
  return (sheet) => {
    const range = sheet.range(area).load("valuesAsJson");
    return () => range.valuesAsJson.flat();
  };
}

/** The constants of `seen` that are more than their entries. Before ExcelApi 1.16 it finds none, and asks nothing. */
export async function richCellsIn(context: ActionContext, sheet: Sheet, seen: Snapshot): Promise<RichCell[]> {
  const cells: RichCell[] = [];
  if (!hasDataTypes()) return cells;
  for await (const { band, result } of readInBands(context, sheet, seen.area, valuesAsJson)) {
    result.forEach((value, index) => {
      if (PLAIN.includes(value.type) && !("properties" in value)) return;
      const area = cellOf(band, index);
      const entry = entryAt(seen, area.row, area.column);
      if (entry !== "" && !isFormula(entry)) cells.push({ area, value });
    });
  }
  return cells;
}

export function richValue({ area, value }: RichCell): Operation {
  return operation(
    2,
    (sheet) => void (sheet.range(area).valuesAsJson = [[value]]),
    textBytes(JSON.stringify(value)),
  );
}
