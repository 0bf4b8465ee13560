// What the print page can make. It is a program of its own, which must not bundle the add-in.
import type * as v from "valibot";
import { bookOrderKind } from "../print/book/order";
import { packOrderKind } from "../print/class/order";
import type { OrderKind } from "../print/order";
import { WORKSHEETS_ORDER } from "./magic/print/orders";
import { PRINTABLES } from "./printables";
import { STEPS_ORDER, upgradeBookOrder } from "./sudoku/print/orders";

const KINDS = [
  STEPS_ORDER,
  { ...bookOrderKind(PRINTABLES), upgrade: upgradeBookOrder },
  packOrderKind(PRINTABLES),
  WORKSHEETS_ORDER,
];

export type AnyOrder = v.InferOutput<(typeof KINDS)[number]["schema"]>;

export const ORDER_KINDS: readonly OrderKind<AnyOrder>[] = KINDS;

export const orderKindOf = (order: AnyOrder): OrderKind<AnyOrder> =>
  ORDER_KINDS.find(({ kind }) => kind === order.kind) as OrderKind<AnyOrder>;
