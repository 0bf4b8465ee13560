// Writing on trust. A batch cannot test and then write, so where there is time for one round trip only, it reads
// what it is about to overwrite. If that turns out not to be what was expected, the caller puts it back.
import pTimeout from "p-timeout";
import type { Area } from "./address";
import type { ActionContext, SheetRef } from "./actionContext";
import type { CellValue } from "./queries";
import { ExcelFault, type Query, deadlineMs } from "./roundTrip";
import { type CellInput, type Operations, flatten, numberFormats, values } from "./operations";

// Others are waiting behind an exchange, so it is given up sooner than other batches.
const SHARE_OF_PATIENCE = 0.25;

/**
 * Answers `query` and then applies `operations`, in one round trip.
 * A batch that was given up may still arrive: `onLate` hears of it.
 */
export function exchange<Result>(
  context: ActionContext,
  sheet: SheetRef,
  query: Query<Result>,
  operations: Operations,
  onLate: () => void,
): Promise<Result> {
  const band = flatten(operations);
  const bytes = band.reduce((sum, { bytes }) => sum + bytes, 0);
  const askAndApply: Query<Result> = (proxy) => {
    const collect = query(proxy);
    for (const { apply } of band) apply(proxy);
    return collect;
  };
  const attempt = (): Promise<Result> => {
    const batch = context.send(context.finder(sheet), askAndApply, bytes);
    const giveUp = (): never => {
      batch.then(onLate, () => undefined);
      throw new ExcelFault("timeout", context.words.excel.timeout);
    };
    return pTimeout(batch, { milliseconds: deadlineMs(bytes, SHARE_OF_PATIENCE), fallback: giveUp });
  };
  return context.retryAfterEdit(attempt);
}

/** A cell's constant or formula, "" where it is empty, and its number format. */
export interface CellContent {
  readonly value: CellValue;
  readonly format: string;
}

/** Row by row. */
export function entriesIn(area: Area): Query<CellContent[]> {
  return (sheet) => {
    const range = sheet.range(area).load("formulas,numberFormat");
    return () => {
      const formats: string[] = range.numberFormat.flat();
      return range.formulas.flat().map((value: CellValue, index) => ({ value, format: formats[index] }));
    };
  };
}

type NewEntry = Pick<CellContent, "value"> & Partial<CellContent>;

/** Writes entries as `entriesIn` gives them, formats first. `undefined` leaves a cell, or its format, alone. */
export function putEntries(area: Area, entries: readonly (NewEntry | undefined)[]): Operations {
  const rows = <Cell>(part: (entry: NewEntry) => Cell): (Cell | null)[][] =>
    Array.from({ length: area.rows }, (_, row) =>
      entries
        .slice(row * area.columns, (row + 1) * area.columns)
        .map((entry) => (entry ? part(entry) : null)),
    );
  const formats = rows(({ format }) => format ?? null);
  return [formats.flat().some(Boolean) && numberFormats(area, formats), values(area, rows(asInput))];
}

function asInput({ value }: NewEntry): CellInput {
  if (typeof value === "boolean") return { formula: value ? "TRUE" : "FALSE" };
  return typeof value === "string" && value.startsWith("=") ? { formula: value } : value;
}
