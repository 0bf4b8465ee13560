// The one round trip in which `claim` looks at its targets.
import { type Area, areaOf, bounding, cellCount, intersection, listAddresses } from "./address";
import { type Properties, ourProperties } from "./properties";
import { type Sheet, each, hasHiddenRows, mergedAreas, usedPart } from "./queries";
import { type Receipts, storedReceipts } from "./receipts";
import { Refusal } from "./refusal";
import { type Query, isFault } from "./roundTrip";
import { SMALL_CELLS, type Snapshot, snapshotInBands, snapshotOf } from "./snapshot";
import type { Visit } from "./visit";

/** What was found in an area. Of a large one, only the part in use is read. */
export interface Found {
  readonly area: Area;
  readonly seen?: Snapshot;
  readonly hasHiddenRows: boolean;
  /** The cells of `seen` whose entry is only a formula's spill, by `keyOf`. */
  readonly spillCells?: ReadonlySet<string>;
}

/** A first look at an area: all of a small one, and of a large one only where there is more to see. */
export interface Look extends Found {
  readonly unread?: Area;
}

function lookAt(area: Area): Query<Look> {
  return (sheet) => {
    if (cellCount(area) <= SMALL_CELLS) {
      const snapshot = snapshotOf(area)(sheet);
      return () => {
        const seen = snapshot();
        return { area, seen, hasHiddenRows: seen.hasHiddenRows };
      };
    }
    // Whether a formula that shows nothing counts as a value is unconfirmed, so formatted cells are read too.
    const used = usedPart(area, "formatting")(sheet);
    const hidden = hasHiddenRows(area)(sheet);
    return () => {
      const part = used();
      return { area, unread: part && intersection(part, area), hasHiddenRows: hidden() };
    };
  };
}

export async function lookCloser(visit: Visit, sheet: Sheet, { unread, ...look }: Look): Promise<Found> {
  return unread ? { ...look, seen: await snapshotInBands(visit, sheet, unread) } : look;
}

const MOST_MERGED_AREAS = 512;

interface Survey {
  readonly looks: Look[];
  readonly earlierLooks: Look[];
  readonly merged: Area[];
  readonly receipts: Receipts;
  readonly properties: Properties;
}

export async function survey(
  visit: Visit,
  sheet: Sheet,
  areas: readonly Area[],
  earlier: readonly Area[],
  laidOut?: boolean,
): Promise<Survey> {
  const queries = {
    looks: each(areas.map(lookAt)),
    earlierLooks: each(earlier.map(lookAt)),
    receipts: storedReceipts.query,
    properties: ourProperties,
  };
  if (laidOut || areas.length === 0) return { ...(await visit.read(sheet, queries)), merged: [] };
  // Excel finds a merged area only by its top-left cell, so the search starts at A1. It fails on too many of
  // them: then the targets alone are searched, and if that fails too, they are full of merged cells.
  for (const searched of [bounding([areaOf("A1"), ...areas]), bounding(areas)]) {
    try {
      return await visit.read(sheet, { ...queries, merged: mergedAreas(searched) });
    } catch (error) {
      if (!isFault(error, "excel-error") || cellCount(searched) <= 2 * MOST_MERGED_AREAS) throw error;
    }
  }
  // They could not be listed, and so could not be put back: Replace is not offered.
  throw new Refusal("occupied", visit.words.excel.tooManyMerges(listAddresses(areas)));
}
