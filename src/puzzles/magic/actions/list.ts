import type { SquareKind } from "../engine/kinds";
import { normalSum } from "../engine/square";
import { hideGridlines } from "../../../excel/formatting";
import { drawOnSheet } from "../../../excel/layout";
import { addSheet, requireOpenStructure } from "../../../excel/write";
import { gallery, heading } from "../sheet/gallery";
import { action } from "../../../excel/actions/action";
import { computeOrRefuse } from "./compute";
import { magicWords } from "../words";

export const LIST_ORDERS = [3, 4, 5] as const;
/** More than order 4 has, so only order 5 is ever cut short. */
export const MOST_LISTED = 10_000;

export interface ListChoice {
  readonly order: number;
  readonly kind?: SquareKind;
  /** Leaves out rotations and reflections. */
  readonly frenicle?: boolean;
  readonly limit?: number;
}

export const listMagicSquares = action(async (context, choice: ListChoice) => {
  const { order, kind = "standard", frenicle = false, limit = MOST_LISTED } = choice;
  await requireOpenStructure(context);
  context.commit();
  const request = { order, kind, frenicle, limit: Math.min(limit, MOST_LISTED) };
  const { squares, exhausted } = await computeOrRefuse(context, "magic.list", request);

  const { search, kinds, sheetNames } = magicWords(context.words);
  const title = search.title(squares.length, exhausted, order, kind === "standard" ? "" : kinds[kind]);
  const symmetry = frenicle ? search.withoutTurns : search.withTurns;
  const subtitle = context.words.sentences([search.eachSum(normalSum(order)), symmetry]);
  const sheet = await addSheet(context, sheetNames.list(order), [
    hideGridlines,
    drawOnSheet(heading(title, subtitle)),
    drawOnSheet(gallery(context.words, squares)),
  ]);
  return {
    tone: "success",
    code: "listed",
    message: context.words.sentences([search.listed(title, sheet.name), symmetry]),
    data: { count: squares.length, exhausted },
  };
});
