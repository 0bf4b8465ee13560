import { requireInteger } from "../../../../common/errors";
import type { ReportProgress } from "../../../../common/progress";
import { requirePossible, type SquareKind, whyImpossible } from "../kinds";
import { type Square, toRows } from "../square";
import { frenicleOrdering } from "../symmetry";
import { DiagonalSearch } from "./diagonalSearch";
import { FamilySearch } from "./familySearch";
import { planSearch } from "./plan";

/** Order 6 has some 10^20 squares, and a search in this order would stall before the first. */
const MAX_SEARCH_ORDER = 5;
const MAX_LIST_LENGTH = 100_000;

export interface ListRequest {
  readonly order: number;
  /** "standard", the default, lists every magic square. */
  readonly kind?: SquareKind;
  /** Leaves out rotations and reflections: of each eight, only the one in Frénicle form is listed. */
  readonly frenicle?: boolean;
  readonly limit: number;
}

export interface SquareList {
  readonly squares: Square[];
  /** False when the limit cut the list short. */
  readonly exhausted: boolean;
}

/**
 * Every normal square of an order up to 5, rotations and reflections included. They ascend by their numbers read
 * in `cellOrder`. The search starts when the first is asked for, and at order 5 it pauses after each.
 */
export function enumerate(order: number): Iterable<Square> {
  requireInteger("order", order, 1, MAX_SEARCH_ORDER);
  return whyImpossible(order, "standard") ? [] : search(order, "standard", false);
}

/** The first squares of a kind, in the order of `enumerate`. Throws `impossible` where the kind has none. */
export function listSquares(request: ListRequest, reportProgress?: ReportProgress): SquareList {
  const { order, kind = "standard", frenicle = false, limit } = request;
  requireInteger("order", order, 1, MAX_SEARCH_ORDER);
  requireInteger("limit", limit, 1, MAX_LIST_LENGTH);
  requirePossible(order, kind);
  const reportEvery = Math.ceil(limit / 200);
  const squares: Square[] = [];
  for (const square of search(order, kind, frenicle)) {
    if (squares.length === limit) return { squares, exhausted: false };
    squares.push(square);
    if (squares.length % reportEvery === 0 || squares.length === limit)
      reportProgress?.(squares.length, limit);
  }
  if (squares.length < limit) reportProgress?.(limit, limit);
  return { squares, exhausted: true };
}

function* search(order: number, kind: SquareKind, frenicle: boolean): Generator<Square> {
  // A single cell leaves no choice, so there is no step to plan.
  if (order === 1) return yield [[1]];
  const ordering = frenicle ? frenicleOrdering(order) : [];
  const squares =
    order < MAX_SEARCH_ORDER || kind === "pandiagonal"
      ? new FamilySearch(order, kind, ordering)
      : new DiagonalSearch(order * order, planSearch(order, kind, ordering));
  while (squares.advance()) yield toRows(order, squares.cells);
}
