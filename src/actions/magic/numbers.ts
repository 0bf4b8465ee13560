// Reading the numbers of a square, none of which may be a date.
import { addressOf, listAddresses } from "../../excel/address";
import { readInBands } from "../../excel/bands";
import { type DateCell, type DatedValues, valuesWithDates } from "../../excel/dates";
import type { Visit } from "../../excel/visit";
import type { Offer, Outcome } from "../outcome";
import type { Named } from "./selection";

/** With progress and cancel. */
export async function readNumbers(visit: Visit, { sheet, area }: Named): Promise<DatedValues> {
  const bands: DatedValues[] = [];
  for await (const { band, result } of readInBands(visit, sheet, area, valuesWithDates)) {
    bands.push(result);
    const rows = band.row + band.rows - area.row;
    if (rows < area.rows) visit.task.progress(rows, area.rows);
  }
  return {
    values: bands.flatMap(({ values }) => values),
    formats: bands.flatMap(({ formats }) => formats),
    dates: bands.flatMap(({ dates }) => dates),
  };
}

export function pointAtDates({ words }: Visit, _: Named, dates: DateCell[], again: Offer): Outcome<never> {
  const text = words.magic.errors;
  const message = words.sentences([
    words.excel.dateFound(addressOf(dates[0].area), dates[0].text),
    dates.length > 1 && text.alsoDates(listAddresses(dates.slice(1).map(({ area }) => area))),
    text.typingFractions,
  ]);
  return { tone: "warning", code: "date", message, offers: [again] };
}
