// Reading a person's own puzzles for a book.

import { PuzzleError } from "../../../../common/errors";
import type { ReportProgress } from "../../../../common/progress";
import type { Puzzle } from "../puzzle";
import type { Entry } from "../text/entries";
import { isWords } from "../text/read";
import { onlySolution } from "./contents";
import { requireBookSize } from "./options";

/** Each is proved to have one solution. The first fault is thrown, with its line in `details.line`. */
export function bookPuzzlesIn(entries: readonly Entry[], report?: ReportProgress): Puzzle[] {
  const found = entries.filter((entry) => !isWords(entry));
  requireBookSize(found.length);
  return found.map(({ line, address, puzzle, error }, index) => {
    report?.(index, found.length);
    try {
      if (error) throw error;
      onlySolution(puzzle, index + 1);
      return puzzle;
    } catch (fault) {
      if (!(fault instanceof PuzzleError)) throw fault;
      throw new PuzzleError(fault.code, fault.message, {
        cells: fault.cells,
        details: { ...fault.details, line, ...(address && { address }) },
      });
    }
  });
}
