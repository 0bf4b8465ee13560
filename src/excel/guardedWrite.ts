// A batch cannot test and then write. So each band reads, just before its own writes, the cells that it overwrites,
// the inputs beside them and the last row of the band before. If any is not as expected, the band is taken back.
import { quoteCell } from "../common/cells";
import { type Area, WHOLE_SHEET, addressOf, joinNeighbours, listAddresses, partOf } from "./address";
import type { ChangeLog } from "./changes";
import { type Block, type Operation, type Operations, flatten } from "./operations";
import { former, sliceRows } from "./output";
import { type Input, type WritePiece, inputsBetween, isPiece } from "./pieces";
import { type CellValue, type Sheet, allQueries, each, valuesIn } from "./queries";
import { Refusal } from "./refusal";
import { rescueEntries } from "./rescue";
import { type Query, isFault } from "./roundTrip";
import { type Snapshot, entryAt, isEntry, isFormula, mapWritten, snapshotOf, writtenWhere } from "./snapshot";
import { type Swap, swap } from "./takeBack";
import type { ActionContext } from "./actionContext";
import { askAndApply, write } from "./write";

export interface Guard {
  readonly inputs: readonly Input[];
  /** Gives what takes back all that is not a cell's entry or number format. */
  readonly undo: Query<Operations>;
  readonly watch: ChangeLog;
}

interface Band {
  readonly pieces: WritePiece[];
  readonly inputs: Input[];
  /** The last row that the band before wrote. If rows or columns have moved, it is no longer there. */
  readonly seam: Block[];
}

interface ReadBack {
  readonly overwritten: Snapshot[];
  readonly inputs: CellValue[][][];
  readonly seam: Snapshot[];
}

/** As `write`, for operations whose cells are all in pieces. */
export async function guardedWrite(
  context: ActionContext,
  sheet: Sheet,
  operations: Operations,
  guard: Guard,
): Promise<void> {
  const lastPiece = flatten(operations).filter(isPiece).at(-1);
  const done: Band[] = [];
  let checkedRows = 0;

  const deliver = async (operations: readonly Operation[]): Promise<void> => {
    const pieces = operations.filter(isPiece);
    const bottoms = pieces.map(({ block: { area } }) => area.row + area.rows);
    const bottom = pieces.at(-1) === lastPiece ? WHOLE_SHEET.rows : Math.max(checkedRows, ...bottoms);
    const before = done.at(-1)?.pieces.slice(-1) ?? [];
    const seam = before.map(({ block }) => sliceRows(block, block.area.rows - 1, 1));
    const band = { pieces, inputs: inputsBetween(guard.inputs, checkedRows, bottom), seam };

    const readBack = await send(context, sheet, band, operations, guard.watch);
    const changed = surprises(band, readBack);
    if (changed.length > 0) {
      await takeBack(context, sheet, band, readBack, done.length === 0 ? guard.undo : undefined);
      const stale = await clearStale(context, sheet, done);
      const text = context.words.excel;
      const message = [
        text.changedMeanwhile(listed(changed)),
        stale.length > 0 && text.staleCleared(listed(stale)),
      ];
      context.startAgainOr(new Refusal("changed-meanwhile", context.words.sentences(message)));
    }
    done.push(band);
    checkedRows = bottom;
  };

  await write(context, sheet, operations, deliver);
  const stale = await clearStale(context, sheet, done.slice(0, -1));
  if (stale.length > 0)
    throw new Refusal("changed-meanwhile", context.words.excel.staleCleared(listed(stale)));
}

const listed = (cells: Area[]): string => listAddresses(joinNeighbours(cells));

async function send(
  context: ActionContext,
  sheet: Sheet,
  band: Band,
  operations: readonly Operation[],
  watch: ChangeLog,
): Promise<ReadBack> {
  const look = allQueries({
    overwritten: each(band.pieces.map(({ block }) => snapshotOf(block.area))),
    inputs: each(band.inputs.map(({ area }) => valuesIn(area))),
    seam: each(band.seam.map(({ area }) => snapshotOf(area))),
  });
  // A batch that was given up may still arrive, long after the person went back to work in those cells.
  let isGivenUp = false;
  const lookEvenLate: Query<ReadBack> = (proxy) => {
    const collect = look(proxy);
    return () => {
      const readBack = collect();
      if (isGivenUp && surprises(band, readBack).length > 0)
        takeBack(context, sheet, band, readBack).catch(console.error);
      return readBack;
    };
  };
  try {
    return await askAndApply(context, sheet, lookEvenLate, operations);
  } catch (error) {
    isGivenUp = isFault(error, "timeout");
    if (isFault(error, "excel-error", "protected", "too-large", "timeout"))
      await rescueEntries(context, sheet, band.pieces, watch, !isGivenUp);
    throw error;
  }
}

function surprises({ pieces, inputs, seam }: Band, readBack: ReadBack): Area[] {
  const inTargets = pieces.flatMap((piece, index) => {
    const now = readBack.overwritten[index];
    const typed = typedIn(piece, now);
    const isAltered = isNewlyFiltered(piece, now) || (now.spilled && !piece.found.seen?.spilled);
    return typed.length === 0 && isAltered ? [piece.block.area] : typed;
  });
  const inInputs = inputs.flatMap((input, index) => changedIn(input, readBack.inputs[index]));
  // Excel may respell a formula, so only constants tell.
  const moved = seam.flatMap((block, index) =>
    writtenWhere(
      block,
      (ours, row, column) =>
        typeof ours !== "object" && !isEntry(ours, entryAt(readBack.seam[index], row, column)),
    ),
  );
  return [...inTargets, ...inInputs, ...moved];
}

function typedIn({ block, found: { seen } }: WritePiece, now: Snapshot): Area[] {
  return writtenWhere(block, (_, row, column) => entryAt(now, row, column) !== entryAt(seen, row, column));
}

function isNewlyFiltered({ block, found }: WritePiece, now: Snapshot): boolean {
  return block.area.rows > 1 && now.hasHiddenRows && !found.hasHiddenRows;
}

function changedIn({ area, values }: Input, now: CellValue[][]): Area[] {
  const changed: Area[] = [];
  values.forEach((cells, row) => {
    for (let column = 0; column < cells.length; column++)
      if (cells[column] !== now[row][column]) changed.push(partOf(area, row, column));
  });
  return changed;
}

async function takeBack(
  context: ActionContext,
  sheet: Sheet,
  { pieces }: Band,
  { overwritten }: ReadBack,
  undo?: Query<Operations>,
): Promise<void> {
  try {
    await swap(
      context,
      sheet,
      pieces.map((piece, index) => reversal(piece, overwritten[index])),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // All that is left is to tell them what they had typed.
    const lost = pieces.flatMap((piece, index) =>
      typedIn(piece, overwritten[index]).map(
        (cell) => `${addressOf(cell)}: ${quoteCell(entryAt(overwritten[index], cell.row, cell.column))}`,
      ),
    );
    const told = lost.length > 0 && context.words.excel.notRestored(lost.slice(0, MOST_QUOTED).join(", "));
    throw new Refusal(error.code, context.words.sentences([error.message, told]));
  }
  if (!undo) return;
  const rest = await context.retryUncancellable(() => context.send(context.finder(sheet), undo));
  if (flatten(rest).length > 0) await swap(context, sheet, [], rest);
}

const MOST_QUOTED = 20;

function reversal(piece: WritePiece, was: Snapshot): Swap {
  const { block, found } = piece;
  if (isNewlyFiltered(piece, was)) {
    // The rows went astray, so any cell may hold any of them.
    const everyCell = { area: block.area, rows: block.rows.map((cells) => cells.map(() => "")) };
    return { wanted: former(everyCell, was), rowByRow: true };
  }
  const wanted = former(block, was);
  // A formula fills its spill again by itself, and constants there would block it.
  const rows = mapWritten(wanted, (input, row, column) => {
    const entry = entryAt(was, row, column);
    const isSpill = was.mayListSpill && !isFormula(entry) && entry !== entryAt(found.seen, row, column);
    return isSpill ? "" : input;
  });
  return { written: block, wanted: { ...wanted, rows }, rowByRow: was.hasHiddenRows };
}

/** Clears the results of `bands` that stand beside an input that has changed since. It gives those inputs' cells. */
async function clearStale(context: ActionContext, sheet: Sheet, bands: readonly Band[]): Promise<Area[]> {
  const read = <Result>(query: Query<Result>): Promise<Result> =>
    context.retryUncancellable(() => context.send(context.finder(sheet), query));
  const stale: Area[] = [];
  for (const { pieces, inputs } of bands.filter((band) => band.inputs.length > 0)) {
    const now = await read(each(inputs.map(({ area }) => valuesIn(area))));
    const changed = inputs.flatMap((input, index) => changedIn(input, now[index]));
    if (changed.length === 0) continue;

    const found = await read(each(pieces.map(({ block }) => snapshotOf(block.area))));
    const changedRows = new Set(changed.map(({ row }) => row));
    const cleared = new Set<number>();
    const swaps = pieces.map(({ block }, index): Swap => {
      // Results that moved along with their whole row are still right.
      const others = writtenWhere(
        block,
        (ours, row, column) => !isEntry(ours, entryAt(found[index], row, column)),
      );
      const movedRows = new Set(others.map(({ row }) => row));
      const isStale = (row: number): boolean => changedRows.has(row) && !movedRows.has(row);
      const written = {
        area: block.area,
        rows: mapWritten(block, (ours, row) => (isStale(row) ? ours : null)),
      };
      for (const { row } of writtenWhere(written, () => true)) cleared.add(row);
      const wanted = { area: block.area, rows: mapWritten(written, () => ""), formatFor: () => null };
      return { written, wanted, rowByRow: found[index].hasHiddenRows };
    });
    const cells = changed.filter(({ row }) => cleared.has(row));
    if (cells.length > 0) await swap(context, sheet, swaps);
    for (const cell of cells) stale.push(cell);
  }
  return stale;
}
