// Reading an area of any size without meeting Excel's 5 MB limit on a reply.
import { type Area, WHOLE_SHEET, addressOf, cellCount, intersection, partOf } from "./address";
import type { ActionContext } from "./actionContext";
import { type Sheet, usedPart } from "./queries";
import { Refusal } from "./refusal";
import { type Query, isFault } from "./roundTrip";

const FIRST_BAND_CELLS = 2_500;
const MOST_BAND_CELLS = 100_000;
// A band is sized by the one before it, so this leaves room for cells several times as long.
const BAND_CHARACTERS = 600_000;

/** Yields `query`'s answer for one band of rows after another. */
export async function* readInBands<Result>(
  context: ActionContext,
  sheet: Sheet,
  area: Area,
  query: (band: Area) => Query<Result>,
): AsyncGenerator<{ band: Area; result: Result }> {
  let cells = FIRST_BAND_CELLS;
  for (let done = 0; done < area.rows;) {
    const rows = Math.min(Math.max(1, Math.floor(cells / area.columns)), area.rows - done);
    const band = partOf(area, done, 0, rows, area.columns);
    try {
      const { result } = await context.read(sheet, { result: query(band) });
      done += rows;
      cells = Math.min(MOST_BAND_CELLS, (cellCount(band) * BAND_CHARACTERS) / JSON.stringify(result).length);
      yield { band, result };
    } catch (error) {
      // A cell can hold 32,767 characters, and nothing tells before it is read.
      if (!isFault(error, "too-large") || rows === 1) throw error;
      cells = cellCount(band) / 8;
    }
  }
}

export const isUnbounded = (area: Area): boolean =>
  area.rows === WHOLE_SHEET.rows || area.columns === WHOLE_SHEET.columns;

/** The selection as it is, or for whole rows or columns, the part of them that is in use. No value is loaded. */
export async function cutToUsed(context: ActionContext, sheet: Sheet, selection: Area): Promise<Area> {
  if (!isUnbounded(selection)) return selection;
  const { used } = await context.read(sheet, { used: usedPart(selection) });
  const part = used && intersection(used, selection);
  if (!part) throw new Refusal("empty", context.words.excel.selectionEmpty(addressOf(selection)));
  return part;
}
