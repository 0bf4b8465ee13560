// Reading a person's own puzzles for a book.

import { PuzzleError } from "../../../common/errors";
import type { ReportProgress } from "../../../common/progress";
import type { Puzzle } from "../engine/puzzle";
import type { Entry } from "../engine/text/entries";
import { isWords } from "../engine/text/read";
import { onlySolution } from "../engine/onlySolution";
import { withPuzzleNumber } from "../../../print/book/contents";
import { requireBookSize } from "../../../print/book/settings";

/** Each is proved to have one solution. The first fault is thrown, with its line in `details.line`. */
export function bookPuzzlesIn(entries: readonly Entry[], report?: ReportProgress): Puzzle[] {
  const found = entries.filter((entry) => !isWords(entry));
  requireBookSize(found.length);
  return found.map(({ line, address, puzzle, error }, index) => {
    report?.(index, found.length);
    try {
      if (error) throw error;
      withPuzzleNumber(index + 1, () => onlySolution(puzzle));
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
