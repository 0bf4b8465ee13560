// After a write stops, finds out what reached the sheet. Whether Excel rolls a failed batch back is not
// documented, so the cells are read and not assumed.
import { joinNeighbours, listAddresses } from "./address";
import type { ActionContext } from "./actionContext";
import { type CellValue, type Sheet, allQueries, contentsOf, each, sheetFacts } from "./queries";
import { Refusal } from "./refusal";
import { ExcelFault, type FindSheet, isFault } from "./roundTrip";
import type { Block, Operation } from "./operations";
import { isEntry } from "./snapshot";

export interface StoppedWrite {
  readonly find: FindSheet;
  readonly bands: readonly (readonly Operation[])[];
  /** The band at which it stopped. */
  readonly at: number;
  /** The name of the sheet, if this write adds it. */
  readonly newSheet?: string;
}

// With several workbooks open these can fail for want of focus. They end a write, and lose nothing.
const NEEDS_FOCUS = /\.(select|activate)$/;

/** Throws a refusal that says what was and was not written, unless all that failed was moving the selection. */
export async function recoverOrExplain(
  context: ActionContext,
  error: unknown,
  stopped: StoppedWrite,
): Promise<Sheet> {
  if (!(error instanceof Refusal) || isFault(error, "sheet-gone")) throw error;
  const { bands, at, newSheet } = stopped;
  const current = blocksOf([bands[at]]);
  const later = blocksOf(bands.slice(at + 1));
  const wasSent = error instanceof ExcelFault;
  // A batch that never answered may still arrive, so reading back would settle nothing.
  const found =
    wasSent && error.code !== "timeout" ? await readBack(context, stopped.find, current) : undefined;
  const unknown = wasSent && !found ? current : [];
  const arrived = found?.arrived ?? [];
  const missing = [
    ...current.filter((block) => !arrived.includes(block) && !unknown.includes(block)),
    ...later,
  ];

  const lostFocus = error instanceof ExcelFault && NEEDS_FOCUS.test(error.location);
  if (lostFocus && found?.sheet && missing.length === 0 && at === bands.length - 1) return found.sheet;

  const text = context.words.excel;
  const written = [...blocksOf(bands.slice(0, at)), ...arrived];
  const sheetExists = at > 0 || found?.sheet !== undefined;
  const report = [
    error.message,
    newSheet && sheetExists && text.sheetUnfinished(newSheet),
    written.length > 0 && text.written(named(written)),
    unknown.length > 0 && text.perhapsWritten(named(unknown)),
    missing.length > 0 && text.notWritten(named(missing)),
  ];
  throw new Refusal(error.code, context.words.sentences(report));
}

const blocksOf = (bands: StoppedWrite["bands"]): Block[] =>
  bands.flat().flatMap((operation) => operation.block ?? []);

const named = (blocks: Block[]): string => listAddresses(joinNeighbours(blocks.map((block) => block.area)));

async function readBack(
  context: ActionContext,
  find: FindSheet,
  blocks: Block[],
): Promise<{ sheet?: Sheet; arrived: Block[] } | undefined> {
  try {
    const contents = each(blocks.map((block) => contentsOf(block.area)));
    const { sheet, found } = await context.send(find, allQueries({ sheet: sheetFacts, found: contents }));
    return { sheet, arrived: blocks.filter((block, index) => holds(found[index].entries, block)) };
  } catch (error) {
    return isFault(error, "sheet-gone") ? { arrived: [] } : undefined;
  }
}

function holds(entries: CellValue[][], { rows }: Block): boolean {
  return rows.every((cells, row) =>
    cells.every((cell, column) => cell === null || isEntry(cell, entries[row][column])),
  );
}
