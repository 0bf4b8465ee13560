import * as v from "valibot";
import { PAPER_NAMES, type PaperName } from "../../../print/layout/paper";
import type { BookOrder } from "../../../print/book/order";
import type { Order, OrderKind } from "../../../print/order";
import { upgradeBook } from "./book";
import { CELL_NAMINGS, type CellNaming } from "../words/cells";
import { describeError, positionIn } from "../words/errors";

/** A puzzle's whole path. The puzzle is as `writePuzzle` gives it, which keeps a link short. */
export interface StepsOrder {
  readonly kind: "steps";
  readonly puzzle: string;
  readonly naming: CellNaming;
  readonly paper: PaperName;
}

export const STEPS_ORDER: OrderKind<StepsOrder> = {
  kind: "steps",
  schema: v.object({
    kind: v.literal("steps"),
    puzzle: v.string(),
    naming: v.picklist(CELL_NAMINGS),
    paper: v.picklist(PAPER_NAMES),
  }),
  // The diagrams are only for paper.
  formats: ["pdf"],
  describeError: (words, error) => describeError(words, error, positionIn(words, error)),
};

/** Version 1 of the link had books of one kind of sudoku. */
const upgradeBookOrder = (order: Order): Order | BookOrder => {
  if (order.kind !== "sudoku") return order;
  const { seed, ...fields } = (order as Order & { book: { seed: number } }).book;
  return { kind: "book", book: { ...upgradeBook(fields), seed } };
};

export const sudokuOrders = [{ ...STEPS_ORDER, upgrade: upgradeBookOrder }];
