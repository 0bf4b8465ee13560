// Replace, for a caller that writes its own sheet through `exchange` and has found a person's entries there.
import { type Area, isSameArea, joinNeighbours, listAddresses } from "./address";
import { watchFromNow } from "./changes";
import type { CellContent } from "./exchange";
import { type Replaced, replacedBy } from "./place";
import { type CellValue, type Sheet, constant } from "./queries";
import { digestOf } from "./receipts";
import { Occupied } from "./refusal";
import type { ActionContext } from "./actionContext";

export interface TypedCell extends CellContent {
  readonly area: Area;
}

/** Those of `cells` that the person has not agreed to lose, as they now stand. */
export function unagreed<Cell extends Pick<TypedCell, "area" | "value">>(
  context: ActionContext,
  cells: readonly Cell[],
): Cell[] {
  const agreed = typeof context.choice === "object" ? context.choice.replace : [];
  return cells.filter(
    ({ area, value }) =>
      !agreed.some((old) => isSameArea(old.area, area) && old.digest === digestOf([[value]])),
  );
}

const joined = (cells: readonly { area: Area }[]): Area[] =>
  joinNeighbours(joinNeighbours(cells.map(({ area }) => area)));

/** The refusal that offers to replace `cells`. */
export function occupiedBy(
  { words }: ActionContext,
  cells: readonly Pick<TypedCell, "area" | "value">[],
): Occupied {
  const shown = cells.map(({ area, value }) => ({ area, digest: digestOf([[value]]) }));
  return new Occupied(words.excel.occupied(listAddresses(joined(cells))), shown);
}

/** Has the outcome offer to put `cells` back, over anything that `isOurs`. */
export function offerToPutBack(
  context: ActionContext,
  sheet: Sheet,
  cells: readonly TypedCell[],
  isOurs: (entry: CellValue) => boolean,
): void {
  if (cells.length === 0) return;
  const changes = cells.map(({ area, value, format }): Replaced["changes"][number] => {
    const plain = {
      lookalikes: new Set<string>(),
      spilled: false,
      mayListSpill: false,
      hasHiddenRows: false,
    };
    const seen = { ...plain, area, entries: [[value]], formats: [[format]] };
    return { written: { area, rows: [[""]] }, found: { area, seen, hasHiddenRows: false } };
  });
  replacedBy(context).push({
    sheet,
    areas: joined(cells),
    changes,
    merged: [],
    undo: constant(undefined),
    watch: watchFromNow(),
    isOurs,
  });
}
