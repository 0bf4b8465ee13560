// What the print page can make.
import type * as v from "valibot";
import { bookOrderKind } from "../print/book/order";
import { packOrderKind } from "../print/class/order";
import type { OrderKind } from "../print/order";
import { PUZZLE_ORDERS } from "./lists/orders";
import { PRINTABLES } from "./lists/printables";

const KINDS = [bookOrderKind(PRINTABLES), packOrderKind(PRINTABLES), ...PUZZLE_ORDERS];

export type AnyOrder = v.InferOutput<(typeof KINDS)[number]["schema"]>;

export const ORDER_KINDS: readonly OrderKind<AnyOrder>[] = KINDS;

export const orderKindOf = (order: AnyOrder): OrderKind<AnyOrder> =>
  ORDER_KINDS.find(({ kind }) => kind === order.kind) as OrderKind<AnyOrder>;
