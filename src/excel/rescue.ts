// A batch that fails gives no answer, so what it overwrote is known only from Excel's change events.
import { quoteCell } from "../common/cells";
import { type Area, addressOf, cellCount, contains, intersection, listAddresses } from "./address";
import type { ChangeLog } from "./changes";
import type { CellInput } from "./operations";
import type { WritePiece } from "./pieces";
import { type CellValue, type Sheet, each } from "./queries";
import { Refusal } from "./refusal";
import { entryAt, isEntry, snapshotOf, writtenWhere } from "./snapshot";
import { swap } from "./takeBack";
import type { ActionContext } from "./actionContext";

interface Overwritten {
  readonly area: Area;
  readonly ours: CellInput;
  /** What was entered, if Excel told. */
  readonly value?: CellValue;
}

const MOST_QUOTED = 20;

/** Enters again what was typed under `pieces` since the check, and notes what it could not. */
export async function rescueEntries(
  context: ActionContext,
  sheet: Sheet,
  pieces: readonly WritePiece[],
  watch: ChangeLog,
  isAnswering: boolean,
): Promise<void> {
  const text = context.words.excel;
  // This round trip also gives the last events time to arrive.
  const looks = each(pieces.map(({ block }) => snapshotOf(block.area)));
  const now = isAnswering ? await unlessRefused(context.send(context.finder(sheet), looks)) : undefined;
  const cells = pieces.flatMap((piece, index) =>
    enteredUnder(piece, sheet, watch).filter(
      ({ area, ours }) => !now || isEntry(ours, entryAt(now[index], area.row, area.column)),
    ),
  );

  const known = now ? cells.filter(({ value }) => value !== undefined) : [];
  const swaps = known.map(({ area, ours, value = "" }) => ({
    written: { area, rows: [[ours]] },
    wanted: {
      area,
      rows: [[typeof value === "boolean" ? { formula: `${value}` } : value]],
      formatFor: () => null,
    },
    rowByRow: false,
  }));
  const isKept = known.length > 0 && (await unlessRefused(swap(context, sheet, swaps).then(() => true)));
  if (isKept) context.notes.add(text.valuesKept(listAddresses(known.map(({ area }) => area))));

  const lost = cells.filter((cell) => !isKept || cell.value === undefined).slice(0, MOST_QUOTED);
  const named = lost.map(
    ({ area, value }) => addressOf(area) + (value === undefined ? "" : `: ${quoteCell(value)}`),
  );
  if (lost.length > 0) context.notes.add(text.perhapsOverwritten(named.join(", ")));
}

const unlessRefused = <Result>(attempt: Promise<Result>): Promise<Result | undefined> =>
  attempt.catch((error: unknown) => (error instanceof Refusal ? undefined : Promise.reject(error)));

function enteredUnder({ block, found }: WritePiece, sheet: Sheet, watch: ChangeLog): Overwritten[] {
  const edits = watch
    .edits()
    .filter(
      ({ sheetId, areas }) => sheetId === sheet.id && areas.some((area) => intersection(area, block.area)),
    )
    .reverse();
  if (edits.length === 0) return [];
  return writtenWhere(block, () => true).flatMap((area) => {
    const last = edits.find(({ areas }) => areas.some((edited) => contains(edited, area)));
    if (!last) return [];
    const value = last.areas.length === 1 && cellCount(last.areas[0]) === 1 ? last.value : undefined;
    const ours = block.rows[area.row - block.area.row][area.column - block.area.column];
    // An event may be late, and tell of what the check has seen.
    const isNothingNew = value === "" || value === entryAt(found.seen, area.row, area.column);
    return isNothingNew ? [] : { area, ours, value };
  });
}
