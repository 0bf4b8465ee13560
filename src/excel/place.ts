// The one guarded way to put output on a sheet that may hold a person's work.
import { type Area, contains } from "./address";
import type { ChangeLog } from "./changes";
import { type ClaimOptions, type Target, claimToWrite } from "./claim";
import { type RichCell, richCellsIn } from "./dataTypes";
import { mergeCells, unmerge } from "./formatting";
import { guardedWrite } from "./guardedWrite";
import type { Block, Operations } from "./operations";
import type { Output } from "./output";
import { type Input, intoPieces } from "./pieces";
import { type Properties, ourProperties, restoreProperties } from "./properties";
import { type CellValue, type Sheet, allQueries, constant } from "./queries";
import { recordReceipts } from "./receipts";
import type { Query } from "./roundTrip";
import type { Found } from "./survey";
import type { ActionContext } from "./actionContext";

export { type Target, claim, requireOnSheet, requireUnreserved, requireUsable } from "./claim";

export interface PlaceOptions extends ClaimOptions {
  /** These two go in the same sync as the blocks, and must not change what a cell holds. */
  readonly before?: Operations;
  readonly after?: Operations;
  /** Gives what takes back the looks that `before` and `after` change. Number formats and records need no help. */
  readonly undo?: Query<Operations>;
  /** Nothing stays beside, or on the strength of, an input that has changed. */
  readonly inputs?: readonly Input[];
}

/** What it takes to put back the data that a person agreed to replace. */
export interface Replaced {
  readonly sheet: Sheet;
  /** Those that held the person's data. */
  readonly areas: readonly Area[];
  readonly changes: readonly { readonly written: Block; readonly found: Found }[];
  readonly merged: readonly Area[];
  /** Gives what takes back the looks and the records. */
  readonly undo: Query<Operations>;
  /** Tells whether cells have moved since. */
  readonly watch: ChangeLog;
  readonly richCells?: readonly RichCell[];
  /** For cells that we go on changing, such as a board's. */
  readonly isOurs?: (entry: CellValue) => boolean;
}

const replacements = new WeakMap<ActionContext, Replaced[]>();

/** The data that the person has agreed to lose to this action, for Put it back. */
export function replacedBy(context: ActionContext): Replaced[] {
  const list = replacements.get(context) ?? [];
  replacements.set(context, list);
  return list;
}

/**
 * Writes `blocks` if `claimToWrite` allows it. Otherwise it writes nothing and throws `Occupied`. If the cells or the inputs
 * change before the write, it restores them and starts the action again, or once that is too late, refuses.
 */
export async function place(
  context: ActionContext,
  sheet: Sheet,
  blocks: readonly (Output & Target)[],
  { before, after, inputs = [], ...options }: PlaceOptions = {},
): Promise<void> {
  const { found, leftovers, replaced, merged, receipts, properties, watch } = await claimToWrite(
    context,
    sheet,
    blocks,
    options,
  );
  const changes = [
    ...leftovers.map((leftover) => ({ written: clearing(leftover.area, blocks), found: leftover })),
    ...blocks.map((block, index) => ({ written: block, found: found[index] })),
  ];
  const undo = (more: Operations): Query<Operations> => undoing(options.undo, properties, more);
  if (replaced.length > 0) {
    const rich: RichCell[][] = [];
    for (const { area, seen } of found)
      if (seen && replaced.some((own) => contains(own, area)))
        rich.push(await richCellsIn(context, sheet, seen));
    replacedBy(context).push({
      sheet,
      areas: replaced,
      changes,
      merged,
      undo: undo([]),
      watch,
      richCells: rich.flat(),
    });
  }

  const operations = [
    before,
    merged.map(unmerge),
    // First, so that what arrives of a batch that fails halfway is known as ours.
    recordReceipts(receipts, blocks),
    changes.map(({ written, found }) => intoPieces(written, found, inputs)),
    after,
  ];
  await guardedWrite(context, sheet, operations, { inputs, watch, undo: undo(merged.map(mergeCells)) });
}

/** Empties the cells of `area` that none of `blocks` covers, and leaves their formats. */
function clearing(area: Area, blocks: readonly Block[]): Output {
  const rows = Array.from({ length: area.rows }, (_, row) =>
    Array.from({ length: area.columns }, (_, column) => {
      const cell = { row: area.row + row, column: area.column + column, rows: 1, columns: 1 };
      return blocks.some((block) => contains(block.area, cell)) ? null : "";
    }),
  );
  return { area, rows, formatFor: () => null };
}

function undoing(
  looks: Query<Operations> | undefined,
  former: Properties,
  more: Operations,
): Query<Operations> {
  return (sheet) => {
    const collect = allQueries({ looks: looks ?? constant(undefined), now: ourProperties })(sheet);
    return () => {
      const { looks, now } = collect();
      return [looks, restoreProperties(now, former), more];
    };
  };
}
