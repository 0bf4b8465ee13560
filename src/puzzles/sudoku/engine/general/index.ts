import { type Puzzle, sizeOfPuzzle } from "../puzzle";
import { constraintsOf } from "../rules";
import { createGeneralSearch, type GeneralSearch } from "./search";

// Made on first use, so that importing costs nothing.
let shared: GeneralSearch | undefined;

/** The one general search, set to the rules of a valid puzzle until the next call. */
export function searchFor(puzzle: Puzzle): GeneralSearch {
  const size = sizeOfPuzzle(puzzle);
  shared ??= createGeneralSearch();
  shared.use(size, constraintsOf(size, puzzle));
  return shared;
}
