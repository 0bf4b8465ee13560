import { requireInteger } from "../../../../common/errors";
import { requirePossible, type SquareKind } from "../kinds";
import type { Square } from "../square";
import { bordered } from "./bordered";
import { mostPerfect, oddPandiagonal } from "./pandiagonal";
import { magic, MAX_ORDER } from "./standard";

/** A normal square of the kind. Throws `impossible`, with an `ImpossibleReason`, where the order has none. */
export function construct(order: number, kind: SquareKind): Square {
  requireInteger("order", order, 1, MAX_ORDER);
  requirePossible(order, kind);
  switch (kind) {
    // The standard square is associative at every order that has such a square.
    case "standard":
    case "associative":
      return magic(order);
    case "pandiagonal":
      return order % 2 === 1 ? oddPandiagonal(order) : mostPerfect(order);
    case "most-perfect":
      return mostPerfect(order);
    case "bordered":
      return bordered(order);
  }
}
