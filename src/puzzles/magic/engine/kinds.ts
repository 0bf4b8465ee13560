import { PuzzleError } from "../../../common/errors";
import { requireChoice } from "./square";

/** The kinds that can be built and listed. In a list, "standard" is any magic square. */
export const SQUARE_KINDS = ["standard", "pandiagonal", "associative", "most-perfect", "bordered"] as const;
export type SquareKind = (typeof SQUARE_KINDS)[number];

/** `details.reason` of an `impossible` error. */
export type ImpossibleReason =
  /** Two lines that share a cell would need the same number in their other cells. */
  | "order-two"
  /** Orders 6, 10, 14 and so on have no pandiagonal or associative square (Planck, 1919). */
  | "singly-even"
  /** The only square of order 3 is not pandiagonal. */
  | "order-three"
  /** Most-perfect squares exist only where 4 divides the order. */
  | "not-multiple-of-four"
  /** A border of order 4 would surround a magic square of order 2. */
  | "core-of-order-two";

/** Why no normal square of this order and kind exists, or undefined where one does. */
export function whyImpossible(order: number, kind: SquareKind): ImpossibleReason | undefined {
  if (order === 2) return "order-two";
  if (kind === "most-perfect" && order % 4 !== 0) return "not-multiple-of-four";
  if (kind === "bordered" && order === 4) return "core-of-order-two";
  if (kind === "pandiagonal" && order === 3) return "order-three";
  if ((kind === "pandiagonal" || kind === "associative") && order % 4 === 2) return "singly-even";
  return undefined;
}

export function requirePossible(order: number, kind: SquareKind): void {
  requireChoice("kind", kind, SQUARE_KINDS);
  const reason = whyImpossible(order, kind);
  if (!reason) return;
  throw new PuzzleError("impossible", `no ${kind} magic square of order ${order} exists`, {
    details: { reason, order, kind },
  });
}
