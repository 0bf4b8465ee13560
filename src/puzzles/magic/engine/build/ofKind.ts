import { PuzzleError } from "../../../../common/errors";
import type { Square } from "../square";
import { type BuildRequest, buildSquare } from "./buildSquare";

/** A square of a kind, such as pandiagonal, or one that has a name. It throws `impossible` where there is none. */
export function squareOfKind(request: BuildRequest): Square {
  if (typeof request !== "object" || request === null) {
    throw new PuzzleError(
      "bad-argument",
      "squareOfKind takes an object, such as { order: 5, kind: 'bordered' }",
      {
        details: { argument: "options", found: typeof request },
      },
    );
  }
  return buildSquare(request).square;
}
