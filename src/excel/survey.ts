// How `claim` looks at its targets.
import { type Area, areaOf, bounding, cellCount, contains, intersection, listAddresses } from "./address";
import { type ChangeLog, watch } from "./changes";
import { type Properties, ourProperties } from "./properties";
import { type Results, type Sheet, allQueries, each, hasHiddenRows, mergedAreas, usedPart } from "./queries";
import { type Receipts, storedReceipts } from "./receipts";
import { Refusal } from "./refusal";
import { type Query, isFault } from "./roundTrip";
import { SMALL_CELLS, type Snapshot, snapshotInBands, snapshotOf, within } from "./snapshot";
import type { ActionContext } from "./actionContext";

/** What was found in an area. Of a large one, only the part in use is read. */
export interface Found {
  readonly area: Area;
  readonly seen?: Snapshot;
  readonly hasHiddenRows: boolean;
  /** The cells of `seen` whose entry is only a formula's spill, by `keyOf`. */
  readonly spillCells?: ReadonlySet<string>;
}

/** A first look at an area: all of a small one, and of a large one only where there is more to see. */
export interface FirstLook extends Found {
  readonly unread?: Area;
}

function lookAt(area: Area): Query<FirstLook> {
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

export async function lookCloser(
  context: ActionContext,
  sheet: Sheet,
  { unread, ...look }: FirstLook,
): Promise<Found> {
  return unread ? { ...look, seen: await snapshotInBands(context, sheet, unread) } : look;
}

export interface TargetSurvey {
  readonly looks: FirstLook[];
  readonly earlierLooks: FirstLook[];
  readonly receipts: Receipts;
}

/** What an action saw of a sheet on its first look. */
export interface FirstRead {
  readonly sheetId: string;
  readonly seen: Snapshot;
  readonly receipts: Receipts;
}

const glances = new WeakMap<ActionContext, FirstRead>();

/** Add it to an action's first read, and `place` within `area` takes one round trip fewer. */
export function glanceAt(context: ActionContext, area: Area): Query<void> {
  return (sheet) => {
    const collect = allQueries({ seen: snapshotOf(area), receipts: storedReceipts.query })(sheet);
    sheet.worksheet.load("id");
    return () => void glances.set(context, { sheetId: sheet.worksheet.id, ...collect() });
  };
}

/** What `survey` is likely to find, if the context has had a glance at all of it. */
export function forecast(
  context: ActionContext,
  sheet: Sheet,
  areas: readonly Area[],
  earlier: readonly Area[],
): TargetSurvey | undefined {
  const glance = glances.get(context);
  if (glance?.sheetId !== sheet.id) return undefined;
  const { seen, receipts } = glance;
  if (![...areas, ...earlier].every((area) => contains(seen.area, area))) return undefined;
  const look = (area: Area): FirstLook => ({ area, seen: within(seen, area), hasHiddenRows: false });
  return { looks: areas.map(look), earlierLooks: earlier.map(look), receipts };
}

/** One round trip, which looks for merged cells only `withMerges`. */
export function survey(
  context: ActionContext,
  sheet: Sheet,
  areas: readonly Area[],
  earlier: readonly Area[],
  withMerges: boolean,
): Promise<TargetSurvey & { properties: Properties; watch: ChangeLog; merged?: Area[] }> {
  const queries = {
    watch,
    looks: each(areas.map(lookAt)),
    earlierLooks: each(earlier.map(lookAt)),
    receipts: storedReceipts.query,
    properties: ourProperties,
  };
  return withMerges ? readWithMerges(context, sheet, areas, queries) : context.read(sheet, queries);
}

const MOST_MERGED_AREAS = 512;

export async function readWithMerges<Queries extends Record<string, Query<unknown>>>(
  context: ActionContext,
  sheet: Sheet,
  areas: readonly Area[],
  queries: Queries,
): Promise<Results<Queries> & { merged: Area[] }> {
  // Excel finds a merged area only by its top-left cell, so the search starts at A1. It fails on too many of
  // them: then the targets alone are searched, and if that fails too, they are full of merged cells.
  for (const searched of [bounding([areaOf("A1"), ...areas]), bounding(areas)]) {
    try {
      const { asked, merged } = await context.read(sheet, {
        asked: allQueries(queries),
        merged: mergedAreas(searched),
      });
      return { ...asked, merged };
    } catch (error) {
      if (!isFault(error, "excel-error") || cellCount(searched) <= 2 * MOST_MERGED_AREAS) throw error;
    }
  }
  // They could not be listed, and so could not be put back: Replace is not offered.
  throw new Refusal("occupied", context.words.excel.tooManyMerges(listAddresses(areas)));
}
