// An order in the part of an address after the `#`, which no server sees.
import * as v from "valibot";
import type { Puzzle } from "../puzzles/sudoku/engine/puzzle";
import { decode, encode } from "../common/versioned";
import { type Order, orderSchema } from "./order";
import { FORMATS, type Format } from "./formats";

export interface Link {
  readonly order: Order;
  readonly language: string;
  /** With it, the page makes the file as soon as it opens. */
  readonly format?: Format;
  /** How many of the person's own puzzles the order should have, and lacks. */
  readonly missing?: number;
}

const FORMAT = {
  schema: v.object({
    order: orderSchema,
    language: v.string(),
    format: v.optional(v.picklist(FORMATS)),
    own: v.optional(v.number()),
  }),
};

// The engine checks each puzzle when it solves it.
const puzzlesSchema = v.array(v.looseObject({ givens: v.array(v.number()) }));

const ownOf = (order: Order): readonly Puzzle[] | undefined =>
  order.kind === "sudoku" ? order.book.puzzles : undefined;

const withOwn = (order: Order, puzzles?: readonly Puzzle[]): Order =>
  order.kind === "sudoku" ? { ...order, book: { ...order.book, puzzles } } : order;

/** A person's own puzzles go last and compressed, so that a system that cuts a long address loses only those. */
export async function writeLink({ order, language, format }: Link, carriesOwn = true): Promise<string> {
  const own = ownOf(order);
  const fields = new URLSearchParams({
    order: encode(FORMAT, { order: withOwn(order), language, format, own: own?.length }),
  });
  if (own && carriesOwn) {
    const { strFromU8, strToU8, zlibSync } = await import("fflate");
    const json = JSON.stringify(
      own.map((puzzle) => ({ ...puzzle, givens: Array.from(puzzle.givens), candidates: undefined })),
    );
    fields.set("puzzles", btoa(strFromU8(zlibSync(strToU8(json)), true)));
  }
  return `#${fields}`;
}

export async function readLink(hash: string): Promise<Link | "absent" | "damaged" | "newer"> {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const { status, value } = decode(FORMAT, fields.get("order"));
  if (status !== "ok") return status;
  const { own, ...link } = value;
  if (!own) return link;
  const { strFromU8, strToU8, unzlibSync } = await import("fflate");
  try {
    const json = strFromU8(unzlibSync(strToU8(atob(fields.get("puzzles") ?? ""), true)));
    return { ...link, order: withOwn(link.order, v.parse(puzzlesSchema, JSON.parse(json))) };
  } catch {
    return { ...link, missing: own };
  }
}
