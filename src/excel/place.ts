// The one guarded way to put output on a sheet that may hold a person's work.
import type { Words } from "../i18n";
import {
  type Area,
  WHOLE_SHEET,
  addressOf,
  areaOf,
  bounding,
  cellCount,
  contains,
  intersection,
  isSameArea,
  listAddresses,
  partOf,
} from "./address";
import { readInBands } from "./bands";
import type { Visit } from "./visit";
import { unmerge } from "./formatting";
import { legibleFormats } from "./legible";
import {
  type CellValue,
  type Contents,
  type Sheet,
  all,
  contentsOf,
  each,
  mergedAreas,
  numberFormatsIn,
  usedPart,
} from "./queries";
import {
  type Receipt,
  type Receipts,
  digestInBands,
  digestOf,
  recordReceipts,
  storedReceipts,
} from "./receipts";
import { Occupied, Refusal } from "./refusal";
import { type Query, isFault } from "./roundTrip";
import { type Block, type Operation, type Operations, entryOf, values } from "./operations";
import { noteIfUnreadable } from "./stored";
import { requireUnprotected, write } from "./write";

export interface Target {
  readonly area: Area;
  /** Recognises output that has no receipt, such as the original macro's. For small areas only. */
  readonly isOurs?: (entries: CellValue[][]) => boolean;
  /** For a single cell: a merged area that starts there is not in the way, since writing there fills it. */
  readonly mayStartMerge?: boolean;
}

/**
 * Writes `blocks` if each one's cells are empty, hold only our earlier output, or are what the person agreed to
 * replace. Otherwise it writes nothing and throws `Occupied`. Operations `before` and `after` go in the same sync.
 */
export async function place(
  visit: Visit,
  sheet: Sheet,
  blocks: readonly (Block & Target)[],
  { before, after, ...options }: { before?: Operations; after?: Operations } & ClaimOptions = {},
): Promise<void> {
  // Sizing a large block and digesting it are a pass each; a round trip between them lets the pane answer.
  const contents = blocks.map(({ area, rows }) => values(area, rows));
  const { merged, receipts, wasEmpty, formats } = await claim(visit, sheet, blocks, options);
  const unrecognised = blocks.filter(
    ({ isOurs, rows }) => !isOurs?.(rows.map((cells) => cells.map((cell) => entryOf(cell) ?? ""))),
  );
  const operations = [
    merged.map(unmerge),
    blocks.map((block, index) => legibleFormats(block, formats[index])),
    before,
    contents,
    unrecognised.length > 0 && recordReceipts(receipts, unrecognised),
    after,
  ];
  await write(
    visit,
    sheet,
    operations,
    wasEmpty ? (band) => requireStillEmpty(visit, sheet, band) : undefined,
  );
}

export function requireOnSheet(words: Words, area: Area): void {
  if (!contains(WHOLE_SHEET, area))
    throw new Refusal("off-sheet", words.excel.offSheet(addressOf(partOf(area, 0, 0))));
}

/** Refuses a sheet on which nothing can be placed. */
export function requireUsable(visit: Visit, sheet: Sheet): void {
  requireUnreserved(visit, sheet);
  requireUnprotected(visit.words, sheet);
}

export function requireUnreserved(visit: Visit, sheet: Sheet): void {
  const refusal = visit.reservation(sheet);
  if (refusal) throw refusal;
}

interface ClaimOptions {
  /** On a sheet that we laid out, merged cells need not be looked for. Looking has been seen to clear Undo. */
  readonly laidOut?: boolean;
}

interface Claim {
  /** Merged areas that the person agreed to lose. */
  readonly merged: Area[];
  readonly receipts: Receipts;
  readonly wasEmpty: boolean;
  /** For each target, its number formats, if it is small enough for them to be read. */
  readonly formats: (string[][] | undefined)[];
}

/** The check that `place` makes. Call it alone before long work, so that a refusal comes at once. */
export async function claim(
  visit: Visit,
  sheet: Sheet,
  targets: readonly Target[],
  { laidOut }: ClaimOptions = {},
): Promise<Claim> {
  for (const { area } of targets) requireOnSheet(visit.words, area);
  requireUsable(visit, sheet);

  const { looks, merged: allMerged, receipts } = await survey(visit, sheet, targets, !laidOut);
  const merged = allMerged.filter(
    (area) => !targets.some((target) => target.mayStartMerge && contains(target.area, partOf(area, 0, 0))),
  );
  noteIfUnreadable(visit, receipts, visit.words.excel.receipts);

  const agreed = typeof visit.choice === "object" ? visit.choice.replace : [];
  const occupied: Area[] = [];
  for (const [index, target] of targets.entries()) {
    const isMerged = merged.some((area) => intersection(area, target.area));
    const isAgreed = agreed.some((area) => contains(area, target.area));
    if (isAgreed) continue;
    if (isMerged || !(await isFree(visit, sheet, target, looks[index], receipts.value?.receipts ?? []))) {
      occupied.push(target.area);
    }
  }
  if (occupied.length > 0) throw new Occupied(visit.words, occupied);
  return {
    merged: merged.filter((area) => targets.some((target) => intersection(area, target.area))),
    receipts,
    wasEmpty: agreed.length === 0 && looks.every((look) => !look.filled),
    formats: looks.map((look) => look.formats),
  };
}

/** A first look at a target: all of a small one, and of a large one only where there is more to see. */
interface Look {
  readonly contents?: Contents;
  readonly formats?: string[][];
  readonly used?: Area;
  readonly filled?: Area;
}

export const SMALL_CELLS = 2_500;
const MOST_MERGED_AREAS = 512;

function lookAt({ area }: Target): Query<Look> {
  return (sheet) => {
    // Whether a formula that shows nothing counts as a value is unconfirmed, so formatted cells are read too.
    const used = usedPart(area, "formatting")(sheet);
    const filled = usedPart(area)(sheet);
    const small = all({ contents: contentsOf(area), formats: numberFormatsIn(area) });
    const cells = cellCount(area) <= SMALL_CELLS ? small(sheet) : undefined;
    return () => ({ used: used(), filled: filled(), ...cells?.() });
  };
}

async function survey(
  visit: Visit,
  sheet: Sheet,
  targets: readonly Target[],
  findsMerges: boolean,
): Promise<{ looks: Look[]; merged: Area[]; receipts: Receipts }> {
  const areas = targets.map((target) => target.area);
  const queries = { looks: each(targets.map(lookAt)), receipts: storedReceipts.query };
  if (!findsMerges) return { ...(await visit.read(sheet, queries)), merged: [] };
  // Excel finds a merged area only by its top-left cell, so the search starts at A1. It fails on too many of
  // them: then the targets alone are searched, and if that fails too, they are full of merged cells.
  for (const searched of [bounding([areaOf("A1"), ...areas]), bounding(areas)]) {
    try {
      return await visit.read(sheet, { ...queries, merged: mergedAreas(searched) });
    } catch (error) {
      if (!isFault(error, "excel-error") || cellCount(searched) <= 2 * MOST_MERGED_AREAS) throw error;
    }
  }
  return { ...(await visit.read(sheet, queries)), merged: areas };
}

async function isFree(
  visit: Visit,
  sheet: Sheet,
  target: Target,
  look: Look,
  receipts: Receipt[],
): Promise<boolean> {
  const scanned = look.contents ? target.area : look.used && intersection(look.used, target.area);
  if (!scanned) return true;
  const digestAt = async (area: Area): Promise<number | undefined> =>
    look.contents && isSameArea(area, target.area)
      ? digestOf(look.contents.entries)
      : digestInBands(visit, sheet, area);

  const unchecked = new Set(receipts.map((receipt) => receipt.address).reverse());
  const ours: Area[] = [];
  const findReceipt = async (cell: Area): Promise<boolean> => {
    for (const address of unchecked) {
      const area = areaOf(address);
      if (!contains(area, cell)) continue;
      unchecked.delete(address);
      const digest = await digestAt(area);
      if (receipts.some((receipt) => receipt.address === address && receipt.digest === digest)) {
        ours.push(area);
        return true;
      }
    }
    return false;
  };

  const bands = look.contents
    ? [{ band: scanned, result: look.contents }]
    : readInBands(visit, sheet, scanned, contentsOf);
  for await (const { band, result } of bands) {
    if (result.spilled) return false;
    if (look.contents && target.isOurs?.(result.entries)) return true;
    for (let row = 0; row < band.rows; row++) {
      for (let column = 0; column < band.columns; column++) {
        if (result.entries[row][column] === "") continue;
        const cell = partOf(band, row, column);
        if (!ours.some((area) => contains(area, cell)) && !(await findReceipt(cell))) return false;
      }
    }
    if (ours.some((area) => contains(area, scanned))) break;
  }
  return true;
}

/** A long write leaves time to type into the cells that it has yet to reach. */
async function requireStillEmpty(visit: Visit, sheet: Sheet, band: readonly Operation[]): Promise<void> {
  const areas = band.flatMap((operation) => operation.block?.area ?? []);
  if (areas.length === 0) return;
  const found = await visit.send(visit.finder(sheet), each(areas.map((area) => usedPart(area))));
  const filled = found.flatMap((area) => area ?? []);
  if (filled.length > 0)
    throw new Refusal("changed-meanwhile", visit.words.excel.changedMeanwhile(listAddresses(filled)));
}
