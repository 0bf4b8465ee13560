// A worksheet function gets an empty cell as 0 on the desktop, and a date as a number. Its cells tell which is which.
import pTimeout from "p-timeout";
import { parseAreas } from "../../../excel/address";
import { type DatedValues, FIRST_TYPED_DATE, valuesWithDates } from "../../../excel/dates";
import { Refusal } from "../../../excel/refusal";
import { deadlineMs } from "../../../excel/roundTrip";
import { ActionContext } from "../../../excel/actionContext";
import { environment } from "../../../excel/actions/environment";

const SHEET = /^(?:'((?:[^']|'')+)'|([^'!]+))!/;

export const mayBeDate = (cell: unknown): boolean => typeof cell === "number" && cell >= FIRST_TYPED_DATE;

// Excel has been known to hold a batch until the calculation ends, which waits for the function that sent it.
const SHARE_OF_DEADLINE = 0.2;
/** Reads that are late and still out. While there is one, a column of formulas does not wait for each in turn. */
let overdue = 0;

function promptly<Result>(read: Promise<Result>): Promise<Result | undefined> {
  return pTimeout(read, {
    milliseconds: deadlineMs(0, SHARE_OF_DEADLINE),
    fallback() {
      overdue++;
      void Promise.allSettled([read]).then(() => overdue--);
      return undefined;
    },
  });
}

/** The cells at an argument's address, or undefined where they cannot be read, as in another workbook. */
export async function cellsAt(address: string, signal: AbortSignal): Promise<DatedValues | undefined> {
  const [, quoted, plain] = SHEET.exec(address) ?? [];
  const name = quoted?.replaceAll("''", "'") ?? plain;
  if (!name || overdue > 0) return undefined;
  const context = new ActionContext(
    { signal, progress: () => undefined, waitingForEdit: () => undefined },
    environment(),
  );
  context.commit();
  try {
    const query = valuesWithDates(parseAreas(address)[0]);
    return await context.retryAfterEdit(() =>
      promptly(context.send((sheets) => sheets.getItem(name), query)),
    );
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
