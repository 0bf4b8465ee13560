// Excel 2021 and 2024 cannot undo an add-in's writes, so Replace has an undo of its own.
import { type Area, cellCount, contains, intersection, listAddresses, partOf } from "./address";
import { type ChangeLog, watch } from "./changes";
import type { Target } from "./claim";
import { richValue } from "./dataTypes";
import { mergeCells } from "./formatting";
import { type Output, former, writeOutput } from "./output";
import { type Replaced, place } from "./place";
import { type Sheet, contentsOf, each } from "./queries";
import { type Reference, referencesIn } from "./references";
import { Refusal } from "./refusal";
import { entryAt, isEntry, cellKey, mapWritten, writtenWhere } from "./snapshot";
import type { ActionContext } from "./actionContext";
import { addSheet, write } from "./write";

export interface PutBack {
  /** Where the cells are now. */
  readonly sheet: Sheet;
  /** Whether that is a new sheet though the person did not ask for one, since the cells have moved. */
  readonly hasMoved?: boolean;
  /** Formulas that would have pointed at other cells, and so came back as text. */
  readonly asText: readonly Area[];
}

type Block = Output & Target;

/** Restores entries, number formats and merges. Whatever has changed since is a person's data, as anywhere. */
export async function putBack(context: ActionContext, replaced: Replaced): Promise<PutBack> {
  const { sheet, undo, underMerges, now } = await context.read(replaced.sheet, {
    undo: replaced.undo,
    underMerges: each(replaced.merged.map(contentsOf)),
    now: watch,
  });
  const isIntact = (reference: Reference): boolean => meansTheSame(reference, replaced, now);
  if (context.choice === "new-sheet") return onNewSheet(context, replaced, isIntact);
  if (![...replaced.areas, ...replaced.merged].every((area) => isIntact({ area })))
    return { ...(await onNewSheet(context, replaced, isIntact)), hasMoved: true };

  // Of our own earlier output, what has moved is not worth putting in the wrong place.
  const unmoved = formerBlocks(replaced).filter(({ area }) => isIntact({ area }));
  const { blocks, asText } = withSafeFormulas(unmoved, isIntact);
  // Merging keeps one entry only, and cells beyond the blocks may have been filled since.
  const merges = replaced.merged.filter((area, index) => {
    const filled = writtenWhere(
      { area, rows: underMerges[index].entries.map((row) => row.map(String)) },
      Boolean,
    );
    const isKept = (cell: Area): boolean => contains(partOf(area, 0, 0), cell);
    return filled.every((cell) => isKept(cell) || blocks.some((block) => contains(block.area, cell)));
  });
  await place(context, sheet, blocks, { evenIfReserved: true, before: undo, after: merges.map(mergeCells) });
  await restoreDataTypes(context, sheet, replaced, blocks);
  return { sheet, asText };
}

/** At the same addresses, so that formulas among the cells still fit together. */
async function onNewSheet(
  context: ActionContext,
  replaced: Replaced,
  isIntact: (reference: Reference) => boolean,
): Promise<PutBack> {
  const own = formerBlocks(replaced).filter(({ area }) => replaced.areas.some((one) => contains(one, area)));
  const whole = own.filter(({ rows }) => rows.every((cells) => !cells.includes(null)));
  const { blocks, asText } = withSafeFormulas(own, (reference) =>
    reference.sheetName === undefined
      ? whole.some(({ area }) => contains(area, reference.area))
      : isIntact(reference),
  );
  const sheet = await addSheet(context, context.words.excel.putBackSheetName, [
    blocks.map((block) => writeOutput(block, undefined, false)),
    replaced.merged.map(mergeCells),
  ]);
  await restoreDataTypes(context, sheet, replaced, blocks);
  return { sheet, asText };
}

/** Excel can repeat an event, so how far cells have moved is not known: only which of them have not. */
function meansTheSame(
  { sheetName, area }: Reference,
  { sheet, watch: then }: Replaced,
  now: ChangeLog,
): boolean {
  const id = sheetName === undefined ? sheet.id : then.sheetIds.get(sheetName);
  if (sheetName !== undefined && id !== now.sheetIds.get(sheetName)) return false;
  // A name that was no sheet's is another workbook's, or that of a run of sheets.
  return !then
    .shifts()
    .some((shift) => (id ?? shift.sheetId) === shift.sheetId && intersection(shift.area, area));
}

function withSafeFormulas(
  blocks: readonly Block[],
  isSafe: (reference: Reference) => boolean,
): { blocks: Block[]; asText: Area[] } {
  const asText: Area[] = [];
  const safe = blocks.map((block) => ({
    ...block,
    rows: mapWritten(block, (input, row, column) => {
      if (typeof input !== "object" || !input || referencesIn(input.formula).every(isSafe)) return input;
      asText.push({ row, column, rows: 1, columns: 1 });
      return input.formula;
    }),
  }));
  return { blocks: safe, asText };
}

/** In a batch of its own, so that a data type that Excel refuses does not hold back the other cells. */
async function restoreDataTypes(
  context: ActionContext,
  sheet: Sheet,
  { richCells = [] }: Replaced,
  blocks: readonly Block[],
): Promise<void> {
  const cells = richCells.filter(({ area: cell }) =>
    blocks.some(
      ({ area, rows }) =>
        contains(area, cell) && rows[cell.row - area.row][cell.column - area.column] !== null,
    ),
  );
  try {
    await write(context, sheet, cells.map(richValue));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const told = context.words.excel.dataTypesNotBack(listAddresses(cells.map(({ area }) => area)));
    throw new Refusal(error.code, context.words.sentences([error.message, told]));
  }
}

function formerBlocks({ changes, isOurs }: Replaced): Block[] {
  return changes.map(({ written, found: { seen, spillCells } }) => {
    const { area } = written;
    const block = former(written, seen);
    return {
      ...block,
      // A formula fills its spill again by itself, and constants there would block it.
      rows: mapWritten(block, (input, row, column) => (spillCells?.has(cellKey(row, column)) ? "" : input)),
      mayStartMerge: cellCount(area) === 1,
      // A write that stopped halfway leaves some cells as they were.
      isOurs: (entries) =>
        writtenWhere(written, (ours, row, column) => {
          const entry = entries[row - area.row][column - area.column];
          return !isEntry(ours, entry) && entry !== entryAt(seen, row, column) && !isOurs?.(entry);
        }).length === 0,
    };
  });
}
