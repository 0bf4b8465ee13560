// A worksheet function gets an empty cell as 0 on the desktop, and a date as a number. Its cells tell which is which.
import { parseAreas } from "../../excel/address";
import { type DatedValues, valuesWithDates } from "../../excel/dates";
import { Refusal } from "../../excel/refusal";
import { Visit } from "../../excel/visit";
import { house } from "../house";

const SHEET = /^(?:'((?:[^']|'')+)'|([^'!]+))!/;

/** The cells at an argument's address, or undefined where they cannot be read, as in another workbook. */
export async function cellsAt(address: string, signal: AbortSignal): Promise<DatedValues | undefined> {
  const [, quoted, plain] = SHEET.exec(address) ?? [];
  const name = quoted?.replaceAll("''", "'") ?? plain;
  if (!name) return undefined;
  const visit = new Visit({ signal, progress: () => undefined, waitingForEdit: () => undefined }, house());
  visit.commit();
  try {
    const query = valuesWithDates(parseAreas(address)[0]);
    return await visit.patiently(() => visit.send((sheets) => sheets.getItem(name), query));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
