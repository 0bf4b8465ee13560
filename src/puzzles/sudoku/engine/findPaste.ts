// Text that is pasted into a grid's first cell runs down that column, over whatever was there. This finds its end.
import { type ErrorFacts, PuzzleError, factsOf } from "../../../common/errors";
import { readDigit, readEntry } from "./entries";
import type { Puzzle } from "./puzzle";
import { readColumn } from "./readOne";
import { LARGEST_SIZE, SMALLEST_SIZE } from "./units";

/** `lines` counts the cells that it fills. */
export type Paste = { lines: number } & ({ puzzle: Puzzle } | { error: ErrorFacts });

// Anything less is more likely a slip in one cell, or pencil marks.
const SHORTEST_PUZZLE = 27;
const FEWEST_LINES = 3;

/** `isAlone` says that the rest of the grid is empty. Otherwise the lines must be clearly no pencil marks. */
export function findPaste(column: readonly unknown[], isAlone: boolean): Paste | undefined {
  const isLine = column.map((value) => readDigit(value, LARGEST_SIZE) === undefined);
  // A row of blanks reads as a blank or a digit too, so the paste can go on past such a cell.
  const ends = [...column.keys()].filter((row) => isLine[row] && !isLine[row + 1]).map((row) => row + 1);
  const withLastRow = ends.flatMap((lines) => ((column[lines] ?? "") === "" ? [lines] : [lines, lines + 1]));
  const attempts = withLastRow.flatMap((lines) => attempt(column.slice(0, lines)));

  // The first rows of a large puzzle may pass for a small one.
  const cellsIn = (paste: Paste): number => ("puzzle" in paste ? paste.puzzle.givens.length : 0);
  const [best] = [...attempts].sort((one, other) => cellsIn(other) - cellsIn(one));
  if (!best || isAlone) return best;
  const lines = column.slice(0, best.lines);
  const shortest = "puzzle" in best ? SMALLEST_SIZE ** 2 : SHORTEST_PUZZLE;
  const isLong = typeof lines[0] === "number" ? lines[0] >= 1e15 : String(lines[0]).length >= shortest;
  const rows = lines.filter(isUnlikeMarks).length;
  return (isLong && isUnlikeMarks(lines[0])) || rows >= FEWEST_LINES ? best : undefined;
}

/** A row of a puzzle has signs for its blanks, where pencil marks have at most one sign between two digits. */
const isUnlikeMarks = (value: unknown): boolean =>
  !readEntry(value, LARGEST_SIZE) ||
  (readDigit(value, LARGEST_SIZE) === undefined && /^\.|\.[\s.]|\.$|--|\||\d0\d|00/.test(String(value)));

function attempt(lines: readonly unknown[]): Paste[] {
  try {
    const puzzle = readColumn(lines);
    return puzzle ? [{ lines: lines.length, puzzle }] : [];
  } catch (error) {
    if (error instanceof PuzzleError) return [{ lines: lines.length, error: factsOf(error) }];
    throw error;
  }
}
