// Highlights as conditional formats: they lie over a person's own formatting and come off without a trace.
import { type Area, joinNeighbours } from "./address";
import type { ActionContext, SheetRef } from "./actionContext";
import { type Results, type Sheet, allQueries } from "./queries";
import { type Fallback, type Query, type SheetProxy, isFault, targetsFor } from "./roundTrip";
import { type Operation, operation } from "./operations";

export interface HighlightStyle {
  readonly fill: string;
  readonly color: string;
  /** With `bold` or `strikethrough`, colour is not the only sign. */
  readonly bold?: boolean;
  readonly strikethrough?: boolean;
}

/** Highlights the cells of `areas` for which `formula`, written for the first cell, holds. */
export function highlightWhere(
  areas: readonly Area[],
  formula: string,
  { fill, ...font }: HighlightStyle,
): Operation {
  const joined = joinNeighbours(areas);
  return operation(
    12 * Math.ceil(joined.length / 300),
    (sheet) => {
      for (const target of targetsFor(sheet, joined)) {
        const { rule, format } = target.conditionalFormats.add("Custom").custom;
        rule.formula = formula;
        format.fill.color = fill;
        format.font.set(font);
      }
    },
    22 * joined.length,
  );
}

// The rule carries its owner's name, so highlights are found again after a reload, an undo or a copy of the sheet.
const tagOf = (owner: string): string => `"cellPuzzles.${owner}"`;

/**
 * Highlights cells until `highlightsOf(owner)` is used to take the highlights off, and only while `condition` holds, if one is
 * given. A later highlight lies over an earlier one.
 */
export function highlight(
  owner: string,
  areas: readonly Area[],
  look: HighlightStyle,
  condition = "TRUE",
): Operation {
  return highlightWhere(areas, `=AND(ISTEXT(${tagOf(owner)}),${condition})`, look);
}

/** Finds the highlights of `owner` that touch `area`, and gives the operations that take them off. Write those first. */
export function findHighlights(owner: string, area: Area): Query<Operation[]> {
  return removalOf([area], (format) => isHighlightOf(owner, format));
}

export function isHighlightOf(owner: string, format: Excel.ConditionalFormat): boolean {
  return format.type === "Custom" && format.customOrNullObject.rule.formula.includes(tagOf(owner));
}

/** The operations that delete the conditional formats that touch `areas` and pass `test`, which may need `more` loaded. */
export function removalOf(
  areas: readonly Area[],
  test: (format: Excel.ConditionalFormat) => boolean,
  more: readonly string[] = [],
): Query<Operation[]> {
  // One collection for all the areas, so that each format is listed once and the ids are of one series.
  const formatsOn = (sheet: SheetProxy): Excel.ConditionalFormatCollection =>
    targetsFor(sheet, areas)[0].conditionalFormats;
  const listing: Query<Excel.ConditionalFormat[]> = (sheet) => {
    const formats = formatsOn(sheet);
    // The library understands "items/" in a string, but not in an array.
    formats.load(["items/id,items/type,items/customOrNullObject/rule/formula", ...more].join());
    return () => formats.items;
  };
  // Excel can refuse to delete a format that overlaps another (office-js issue 5222).
  const withoutDeleting: Fallback = async (send) => {
    const formats = await send(listing);
    await send((sheet) => {
      if (formats.every(test)) formatsOn(sheet).clearAll();
      else for (const format of formats.filter(test)) switchOff(formatsOn(sheet), format);
      return () => undefined;
    });
  };
  const deletion = ({ id }: Excel.ConditionalFormat): Operation =>
    operation(4, (later) =>
      later.deleteFormats(() => formatsOn(later).getItem(id).delete(), withoutDeleting),
    );
  return (sheet) => {
    const formats = listing(sheet);
    // An id may be a position in the collection, so the last goes first.
    return () => formats().filter(test).reverse().map(deletion);
  };
}

const NEVER = "=AND(FALSE,";

/** The rule keeps its owner's name, so that it is deleted once Excel allows it. */
function switchOff(formats: Excel.ConditionalFormatCollection, format: Excel.ConditionalFormat): void {
  if (format.type !== "Custom") return;
  const { formula } = format.customOrNullObject.rule;
  if (!formula.startsWith(NEVER))
    formats.getItem(format.id).custom.rule.formula = `${NEVER}${formula.slice(1)})`;
}

/**
 * As `ActionContext.read`, with the operations that `removal` gives. Excel can fail to load a conditional format, for one after
 * its deletion is undone. Then the old highlights stay, and the action goes on.
 */
export async function readWithHighlights<Queries extends Record<string, Query<unknown>>>(
  context: ActionContext,
  ref: SheetRef,
  queries: Queries,
  removal: Query<Operation[]>,
): Promise<Results<Queries> & { sheet: Sheet; unhighlight: Operation[] }> {
  try {
    const { results, ...rest } = await context.read(ref, {
      results: allQueries(queries),
      unhighlight: removal,
    });
    return { ...results, ...rest };
  } catch (error) {
    if (!isFault(error, "excel-error")) throw error;
    return { ...(await context.read(ref, queries)), unhighlight: [] };
  }
}
