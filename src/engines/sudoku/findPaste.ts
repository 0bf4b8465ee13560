// Text that is pasted into a grid's first cell runs down that column, over whatever was there. This finds its end.
import { type ErrorFacts, PuzzleError, factsOf } from "../errors";
import { readDigit, readEntry } from "./entries";
import type { Puzzle } from "./puzzle";
import { readColumn } from "./readOne";
import { LARGEST_SIZE } from "./units";

/** `lines` counts the cells that it fills. */
export type Paste = { lines: number } & ({ puzzle: Puzzle } | { error: ErrorFacts });

// Anything less is more likely a slip in one cell, or pencil marks.
const SHORTEST_PUZZLE = 27;
const FEWEST_LINES = 4;

/** `isAlone` says that the rest of the grid is empty. Otherwise text that is no puzzle must look much like one. */
export function findPaste(column: readonly unknown[], isAlone: boolean): Paste | undefined {
  const isLine = column.map((value) => readDigit(value, LARGEST_SIZE) === undefined);
  // A row of blanks reads as a blank or a digit too, so the paste can go on past such a cell.
  const ends = [...column.keys()].filter((row) => isLine[row] && !isLine[row + 1]).map((row) => row + 1);
  const withLastRow = ends.flatMap((lines) => ((column[lines] ?? "") === "" ? [lines] : [lines, lines + 1]));
  const attempts = withLastRow.flatMap((lines) => attempt(column.slice(0, lines)));

  // The first rows of a large puzzle may pass for a small one.
  const cellsIn = (paste: Paste): number => ("puzzle" in paste ? paste.puzzle.givens.length : 0);
  const [best] = [...attempts].sort((one, other) => cellsIn(other) - cellsIn(one));
  if (!best || "puzzle" in best) return best;
  const texts = column.slice(0, best.lines).filter((value) => !readEntry(value, LARGEST_SIZE));
  const isLong =
    typeof column[0] === "number" ? column[0] >= 1e15 : String(column[0]).length >= SHORTEST_PUZZLE;
  return isAlone || isLong || texts.length >= FEWEST_LINES ? best : undefined;
}

function attempt(lines: readonly unknown[]): Paste[] {
  try {
    const puzzle = readColumn(lines);
    return puzzle ? [{ lines: lines.length, puzzle }] : [];
  } catch (error) {
    if (error instanceof PuzzleError) return [{ lines: lines.length, error: factsOf(error) }];
    throw error;
  }
}
