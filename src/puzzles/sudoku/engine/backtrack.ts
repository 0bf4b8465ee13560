import { requireInteger, requireOneOf } from "../../../common/errors";
import { BACKTRACK_ORDERS, type BacktrackOrder, BacktrackSearch } from "./backtrackSearch";
import { conflictIn } from "./conflicts";
import type { Grid } from "./grid";
import { type Puzzle, asPuzzle } from "./puzzle";
import { shapeOf } from "./shape";

export interface BacktrackOptions {
  /** `course`, the default, goes down each column in turn. `fewest` takes the blank with the fewest candidates. */
  order?: BacktrackOrder;
  /** Digit i (1 to 9) of a cell is (offset + 4i) mod 9 + 1. Without it, each visit to a cell draws one. */
  offset?: number;
  /** For those draws. 0 unless given. */
  seed?: number;
}

export interface BacktrackEvent {
  /** A `clash` follows the `try` that it rejects. A given is a `skip` on the way in, and again on the way out. */
  kind: "try" | "clash" | "skip" | "back" | "solved";
  cell: number;
  /** What the cell now holds, which is 0 after `back`. */
  digit: number;
  /** The cell's place in the order of the search, from 0. */
  depth: number;
}

/**
 * The original macro's search, try for try. It is lazy, and ends with `solved` at the first solution, or without it if
 * there is none. Givens that clash throw `conflict`, since the search would never compare them.
 */
export function backtrack(
  input: Grid | Puzzle,
  options?: BacktrackOptions,
): IterableIterator<BacktrackEvent> {
  const { order = "course", offset, seed = 0 } = options ?? {};
  const shape = shapeOf(input);
  const puzzle = asPuzzle(input);
  requireOneOf("order", order, BACKTRACK_ORDERS);
  if (offset !== undefined) requireInteger("offset", offset, 0, shape.size);
  const conflict = conflictIn(shape, puzzle.givens);
  if (conflict) throw conflict;
  return eventsOf(new BacktrackSearch({ puzzle, order, offset, seed }));
}

function* eventsOf(search: BacktrackSearch): IterableIterator<BacktrackEvent> {
  const { state } = search;
  while (state.status === "searching") {
    search.step();
    const { event, cell, depth } = state;
    if (event === "fits" || event === "exhausted" || event === "start") continue;
    yield { kind: event === "skip-back" ? "skip" : event, cell, digit: state.digits[cell], depth };
  }
}
