// Whether cells may be written: they are empty, hold our own unchanged output of the same kind at the same anchor,
// or still hold what the person was shown when they agreed to lose it.
import type { Words } from "../common/words";
import {
  type Area,
  WHOLE_SHEET,
  addressOf,
  areaOf,
  contains,
  intersection,
  isSameArea,
  partOf,
} from "./address";
import type { ChangeLog } from "./changes";
import { areasOf, isAgreed, question } from "./consent";
import type { Rows } from "./operations";
import type { Properties } from "./properties";
import type { CellValue, Sheet } from "./queries";
import { type Receipt, type Receipts, digestInBands, digestOf, isOfKind } from "./receipts";
import { type Consent, Refusal } from "./refusal";
import { type Snapshot, entryAt, spillIn } from "./snapshot";
import { noteIfUnreadable } from "./stored";
import {
  type Found,
  type FirstLook,
  type TargetSurvey,
  forecast,
  lookCloser,
  readWithMerges,
  survey,
} from "./survey";
import type { ActionContext } from "./actionContext";
import { requireUnprotected } from "./write";

export interface Target {
  readonly area: Area;
  /** Where a cell of these is `null`, it will be left alone, and so is not in the way. */
  readonly rows?: Rows;
  /** What sort of output it is. A receipt vouches only for the same kind, with the same top-left cell. With no kind, there is no receipt. */
  readonly kind?: string;
  /** For a part of an output that starts elsewhere. Its own top-left cell vouches for nothing: see `supersedes`. */
  readonly isPart?: boolean;
  /** Recognises output that has no receipt of its kind, such as the original macro's. */
  readonly isOurs?: (entries: CellValue[][]) => boolean;
  /** For a single cell: a merged area that starts there is not in the way, since writing there fills it. */
  readonly mayStartMerge?: boolean;
}

export interface ClaimOptions {
  /** On a sheet that we laid out, merged cells need not be looked for. */
  readonly laidOut?: boolean;
  readonly evenIfReserved?: boolean;
  /** The parts of the earlier output whose place this takes. Each that its receipt still vouches for is free. */
  readonly supersedes?: readonly Area[];
  /** Recognises such a part by its entries alone, as on a copied sheet, which has no receipts. */
  readonly isSuperseded?: (area: Area, entries: CellValue[][]) => boolean;
}

export interface Claim {
  /** For each target. */
  readonly found: Found[];
  /** The unchanged parts of `supersedes` that no target covers whole. */
  readonly leftovers: Found[];
  /** The targets in which the person agreed to lose their data. */
  readonly replaced: Area[];
  /** Merged areas that the person agreed to lose. */
  readonly merged: Area[];
  readonly receipts: Receipts;
  readonly properties: Properties;
  /** Tells what has happened since the cells were looked at. */
  readonly watch: ChangeLog;
}

export function requireOnSheet(words: Words, area: Area): void {
  if (!contains(WHOLE_SHEET, area))
    throw new Refusal("off-sheet", words.excel.offSheet(addressOf(partOf(area, 0, 0))));
}

/** Refuses a sheet on which nothing can be placed. */
export function requireUsable(context: ActionContext, sheet: Sheet): void {
  requireUnreserved(context, sheet);
  requireUnprotected(context.words, sheet);
}

export function requireUnreserved(context: ActionContext, sheet: Sheet): void {
  const reservation = context.reservation(sheet);
  if (reservation) throw reservation;
}

/**
 * The check that `place` makes. Looking for merged cells can clear Excel's Undo list, so it waits until nothing else
 * stands in the way of the write.
 */
export async function claimToWrite(
  context: ActionContext,
  sheet: Sheet,
  targets: readonly Target[],
  options: ClaimOptions = {},
): Promise<Claim> {
  for (const { area } of targets) requireOnSheet(context.words, area);
  if (!options.evenIfReserved) requireUnreserved(context, sheet);
  requireUnprotected(context.words, sheet);

  const areas = targets.map(({ area }) => area);
  const earlier = options.supersedes?.filter((area) => contains(WHOLE_SHEET, area)) ?? [];
  const needsMerges = !options.laidOut && areas.length > 0;
  const likely = needsMerges && forecast(context, sheet, areas, earlier);
  const seemsFree =
    !!likely && isAgreed(context, (await judge(context, sheet, targets, likely, options)).inTheWay);
  const surveyed = await survey(context, sheet, areas, earlier, seemsFree);
  const { receipts, properties, watch } = surveyed;
  noteIfUnreadable(context, receipts, context.words.excel.receipts);

  const { found, leftovers, inTheWay } = await judge(context, sheet, targets, surveyed, options);
  if (!isAgreed(context, inTheWay)) throw question(context, inTheWay, [], leftovers);

  const near = needsMerges
    ? (surveyed.merged ?? (await readWithMerges(context, sheet, areas, {})).merged)
    : [];
  const merged = near.filter(
    (merge) =>
      areas.some((area) => intersection(merge, area)) &&
      !targets.some((target) => target.mayStartMerge && contains(target.area, partOf(merge, 0, 0))),
  );
  // Those within the cells that the person was asked about go with them.
  const unasked = merged.filter((merge) => !inTheWay.some(({ area }) => contains(area, merge)));
  const overMerges = areas.flatMap((area) => {
    const merges = unasked.filter((merge) => intersection(merge, area));
    return merges.length > 0 ? { area, digest: digestOf([merges.map(addressOf)]) } : [];
  });
  const consents = [...inTheWay, ...overMerges];
  if (!isAgreed(context, overMerges)) throw question(context, consents, unasked, leftovers);

  for (const [index, { seen }] of found.entries()) {
    if (seen?.mayListSpill)
      found[index] = { ...found[index], spillCells: await spillIn(context, sheet, seen) };
  }
  return { found, leftovers, replaced: areasOf(consents), merged, receipts, properties, watch };
}

/** Call it before long work, so that a refusal comes at once. Merged cells are left to `place`. */
export async function claim(
  context: ActionContext,
  sheet: Sheet,
  targets: readonly Target[],
  options: ClaimOptions = {},
): Promise<void> {
  await claimToWrite(context, sheet, targets, { ...options, laidOut: true });
}

async function judge(
  context: ActionContext,
  sheet: Sheet,
  targets: readonly Target[],
  { looks, earlierLooks, receipts }: TargetSurvey,
  { isSuperseded }: ClaimOptions,
): Promise<{ found: Found[]; leftovers: Found[]; inTheWay: Consent[] }> {
  const known = receipts.value?.receipts ?? [];

  // The earlier output is often just where the new one goes, and a large area is worth reading only once.
  const read = new Map<string, Found>();
  const lookOnce = async (look: FirstLook): Promise<Found> => {
    const found = read.get(addressOf(look.area)) ?? (await lookCloser(context, sheet, look));
    read.set(addressOf(look.area), found);
    return found;
  };

  const intact: Found[] = [];
  for (const look of earlierLooks) {
    const own = known.filter(({ address }) => address === addressOf(look.area));
    if (own.length === 0 && !look.seen) continue;
    const found = await lookOnce(look);
    const entries = entriesOver(look.area, found.seen);
    const digest = digestOf(entries);
    if (own.some((receipt) => receipt.digest === digest) || isSuperseded?.(look.area, entries))
      intact.push(found);
  }

  const found: Found[] = [];
  const inTheWay: Consent[] = [];
  for (const [index, target] of targets.entries()) {
    const { seen } = (found[index] = await lookOnce(looks[index]));
    if (!seen || (await isFree(context, sheet, target, seen, known, intact))) continue;
    inTheWay.push({ area: target.area, digest: digestOf(seen.entries, digestOf([[addressOf(seen.area)]])) });
  }

  const leftovers = intact.filter(({ area }) => !targets.some((target) => contains(target.area, area)));
  return { found, leftovers, inTheWay };
}

function entriesOver(area: Area, seen: Snapshot | undefined): CellValue[][] {
  if (seen && isSameArea(seen.area, area)) return seen.entries;
  return Array.from({ length: area.rows }, (_, row) =>
    Array.from({ length: area.columns }, (_, column) => entryAt(seen, area.row + row, area.column + column)),
  );
}

async function digestAt(
  context: ActionContext,
  sheet: Sheet,
  area: Area,
  seen?: Snapshot,
): Promise<number | undefined> {
  return seen && contains(seen.area, area)
    ? digestOf(entriesOver(area, seen))
    : digestInBands(context, sheet, area);
}

async function isFree(
  context: ActionContext,
  sheet: Sheet,
  target: Target,
  seen: Snapshot,
  receipts: readonly Receipt[],
  superseded: readonly Found[],
): Promise<boolean> {
  if (seen.spilled) return false;
  const { area, rows, kind } = target;
  const ours = superseded.map((found) => found.area);
  const firstStranger = (): Area | undefined => {
    if (ours.some((own) => contains(own, seen.area))) return undefined;
    for (let row = 0; row < seen.area.rows; row++) {
      for (let column = 0; column < seen.area.columns; column++) {
        if (seen.entries[row][column] === "") continue;
        const cell = partOf(seen.area, row, column);
        if (rows?.[cell.row - area.row][cell.column - area.column] === null) continue;
        if (!ours.some((own) => contains(own, cell))) return cell;
      }
    }
    return undefined;
  };

  let stranger = firstStranger();
  if (!stranger) return true;

  const corner = entryAt(seen, area.row, area.column);
  const vouching = receipts.filter((receipt) => {
    const { row, column } = areaOf(receipt.address);
    return !target.isPart && row === area.row && column === area.column && isOfKind(receipt, kind, corner);
  });
  const hasNoReceipt = vouching.every((receipt) => receipt.kind === undefined);
  if (hasNoReceipt && target.isOurs?.(entriesOver(area, seen))) return true;

  for (const address of new Set(vouching.map((receipt) => receipt.address).reverse())) {
    if (!contains(areaOf(address), stranger)) continue;
    const digest = await digestAt(context, sheet, areaOf(address), seen);
    if (!vouching.some((receipt) => receipt.address === address && receipt.digest === digest)) continue;
    ours.push(areaOf(address));
    stranger = firstStranger();
    if (!stranger) return true;
  }
  return false;
}
