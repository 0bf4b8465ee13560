// How the add-in knows its own earlier output: each sheet keeps the area, kind and digest of what was placed on it.
// Once a person changes any of those cells, the digest no longer matches and the whole area counts as theirs.
import * as v from "valibot";
import { FNV_OFFSET, fnvStep } from "../common/hash";
import { type Area, addressOf } from "./address";
import { readInBands } from "./bands";
import type { ActionContext } from "./actionContext";
import { type CellValue, type Sheet, contentsOf } from "./queries";
import { type Block, type CellInput, type Operation, entryOf } from "./operations";
import { type Loaded, isUnreadable, stored } from "./stored";

export const addressSchema = v.pipe(
  v.string(),
  v.regex(/^[A-Z]{1,3}[1-9]\d{0,6}(:[A-Z]{1,3}[1-9]\d{0,6})?$/),
);

const receiptSchema = v.object({
  address: addressSchema,
  digest: v.number(),
  /** Version 1 stored none. */
  kind: v.optional(v.string()),
});
export type Receipt = v.InferOutput<typeof receiptSchema>;
export type Receipts = Loaded<{ receipts: Receipt[] }>;

export const storedReceipts = stored({
  home: "sheet",
  key: "cellPuzzles.receipts",
  schema: v.object({ receipts: v.array(receiptSchema) }),
  upgrades: [(fields) => fields],
});

/** `corner` is what the receipt's top-left cell holds, which tells apart the four kinds that version 1 recorded. */
export function isOfKind(receipt: Receipt, kind: string | undefined, corner: CellValue): boolean {
  if (receipt.kind !== undefined) return receipt.kind === kind;
  if (typeof corner !== "string") return kind === "magic-square";
  if (corner.startsWith("=")) return false;
  return kind === (receipt.address.includes(":") ? "sudoku-column" : "sudoku-verdict");
}

// Older receipts for the same cells stay for a while, because Undo can bring their contents back.
const MOST_AT_ONE_ADDRESS = 12;
// Counted for each kind, so that many outputs of one kind never push out another's.
const MOST_OF_ONE_KIND = 200;

/** The operation that records the blocks that have a kind; none where the stored receipts are unreadable. */
export function recordReceipts(
  earlier: Receipts,
  blocks: readonly (Block & { readonly kind?: string })[],
): Operation | undefined {
  const added = blocks.flatMap(({ area, rows, kind }) =>
    kind === undefined ? [] : { address: addressOf(area), digest: digestOf(rows), kind },
  );
  if (added.length === 0 || isUnreadable(earlier)) return undefined;
  const all: Receipt[] = [...(earlier.value?.receipts ?? []), ...added];
  const distinct = newest(all, 1, ({ kind, address, digest }) => `${kind} ${address} ${digest}`);
  const recent = newest(distinct, MOST_AT_ONE_ADDRESS, ({ kind, address }) => `${kind} ${address}`);
  return storedReceipts.save({ receipts: newest(recent, MOST_OF_ONE_KIND, ({ kind }) => `${kind}`) });
}

/** The last `most` receipts of each group, in their order. */
function newest(receipts: Receipt[], most: number, groupOf: (receipt: Receipt) => string): Receipt[] {
  const counts = new Map<string, number>();
  const isKept = (receipt: Receipt): boolean => {
    const count = (counts.get(groupOf(receipt)) ?? 0) + 1;
    counts.set(groupOf(receipt), count);
    return count <= most;
  };
  return [...receipts].reverse().filter(isKept).reverse();
}

function mix(digest: number, word: number): number {
  const product = fnvStep(digest, word);
  return product ^ (product >>> 15);
}

function mixText(digest: number, text: string): number {
  let mixed = digest | 0;
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index));
  return mix(mixed, -1);
}

/** FNV-1a over the cells, row by row. To digest an area in bands, pass on the digest of the bands before. */
export function digestOf(rows: readonly (readonly (CellInput | CellValue)[])[], digest = FNV_OFFSET): number {
  for (const row of rows) {
    for (const cell of row) {
      if (typeof cell === "number" && cell === (cell | 0)) {
        digest = mix(digest, cell);
      } else {
        // Excel keeps 15 digits.
        const text =
          typeof cell === "number"
            ? cell.toPrecision(15)
            : String(typeof cell === "boolean" ? cell : entryOf(cell));
        digest = mixText(digest, text);
      }
    }
  }
  return digest;
}

export async function digestInBands(
  context: ActionContext,
  sheet: Sheet,
  area: Area,
): Promise<number | undefined> {
  let digest: number | undefined;
  for await (const { result } of readInBands(context, sheet, area, contentsOf)) {
    digest = digestOf(result.entries, digest);
  }
  return digest;
}
