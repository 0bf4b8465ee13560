// An order in the part of an address after the `#`, which no server sees.
import * as v from "valibot";
import { type StoredFormat, decode, encode } from "../common/versioned";
import type { Order, OrderKind } from "./order";
import { FORMATS, type Format } from "./formats";

export interface OrderLink<Of extends Order = Order> {
  readonly order: Of;
  readonly language: string;
  /** With it, the page makes the file as soon as it opens. */
  readonly format?: Format;
  /** How many of the person's own items the order should have, and lacks. */
  readonly missing?: number;
  /** The order had something that no link carries. */
  readonly withheld?: boolean;
}

type Fields<Of extends Order> = OrderLink<Of> & { own?: number };

const formatOf = <Of extends Order>(kinds: readonly OrderKind<Of>[]): StoredFormat<Fields<Of>> => ({
  upgrades: [
    (fields) => ({
      ...fields,
      order: kinds.reduce((order, { upgrade }) => upgrade?.(order) ?? order, fields.order as Order),
    }),
  ],
  schema: v.object({
    order: v.union(kinds.map(({ schema }) => schema)),
    language: v.string(),
    format: v.optional(v.picklist(FORMATS)),
    own: v.optional(v.number()),
    withheld: v.optional(v.boolean()),
  }) as v.GenericSchema as v.GenericSchema<unknown, Fields<Of>>,
});

/** A person's own items go last and compressed, so that a system that cuts a long address loses only those. */
export async function writeOrderLink<Of extends Order>(
  kind: OrderKind<Of>,
  { order, language, format }: OrderLink<Of>,
  carriesOwn = true,
): Promise<string> {
  const own = kind.own?.of(order);
  const fields = new URLSearchParams({
    order: encode(formatOf([kind]), {
      // Only what the schema names.
      order: v.parse(kind.schema, order),
      withheld: kind.withheld?.isIn(order) || undefined,
      language,
      format,
      own: own?.length,
    }),
  });
  if (own && carriesOwn) {
    const { strFromU8, strToU8, zlibSync } = await import("fflate");
    const json = JSON.stringify(own);
    fields.set("puzzles", btoa(strFromU8(zlibSync(strToU8(json)), true)));
  }
  return `#${fields}`;
}

/** In bytes. A book of 1,000 killers of 16×16 has under 4 million. */
const LARGEST_OWN = 10e6;

export async function readOrderLink<Of extends Order>(
  kinds: readonly OrderKind<Of>[],
  hash: string,
): Promise<OrderLink<Of> | "absent" | "damaged" | "newer"> {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const { status, value } = decode(formatOf(kinds), fields.get("order"));
  if (status !== "ok") return status;
  const { own, ...link } = value;
  const items = kinds.find(({ kind }) => kind === link.order.kind)?.own;
  if (!own || !items) return link;
  const [{ strToU8 }, { inflateText }] = await Promise.all([
    import("fflate"),
    import("../common/files/inflate"),
  ]);
  try {
    const json = inflateText(strToU8(atob(fields.get("puzzles") ?? ""), true), LARGEST_OWN);
    return { ...link, order: items.with(link.order, JSON.parse(json)) };
  } catch {
    return { ...link, missing: own };
  }
}
