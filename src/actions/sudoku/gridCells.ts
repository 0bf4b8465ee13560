// Digits and pencil marks in the cells of the grid, and how they look on a sheet of our own.
import { type Entry, writeEntry } from "../../engines/sudoku/entries";
import { openingPosition } from "../../engines/sudoku/play/position";
import type { Puzzle } from "../../engines/sudoku/puzzle";
import { type Area, cellOf, joinNeighbours } from "../../excel/address";
import { type Style, style } from "../../excel/formatting";
import { type Block, type Operations, blockAt } from "../../excel/operations";
import { frameFor } from "./frame";
import type { SudokuState } from "./state";

const DIGIT_TO_CELL = 0.6;
const MARK_TO_CELL = 0.26;
const SMALLEST_FONT = 6;

export const entriesAtStart = (puzzle: Puzzle): readonly Entry[] => openingPosition(puzzle).entries;

export function gridBlock(puzzle: Puzzle): Block {
  const { size, grid } = frameFor(puzzle.givens);
  const cells = entriesAtStart(puzzle).map(writeEntry);
  return blockAt(
    grid,
    Array.from({ length: size }, (_, row) => cells.slice(size * row, size * (row + 1))),
  );
}

/**
 * The fonts for `entries`, which are in `grid`. A cell whose entry is undefined is left alone. Digits shrink to fit
 * rather than wrap, so marks that are typed where the add-in is not running never show as ##.
 */
export function entryFonts(
  { puzzle, cellSize }: Pick<SudokuState, "puzzle" | "cellSize">,
  entries: readonly (Entry | undefined)[],
  grid: Area = frameFor(puzzle.givens).grid,
): Operations {
  const digit = { size: Math.round(cellSize * DIGIT_TO_CELL * (grid.rows > 9 ? 0.85 : 1)), wrap: false };
  const looks = {
    given: { ...digit, color: "#000000", bold: true },
    digit: { ...digit, color: "#0b57b8", bold: false },
    marks: {
      size: Math.max(SMALLEST_FONT, Math.round(cellSize * MARK_TO_CELL)),
      wrap: true,
      color: "#424242",
      bold: false,
    },
  } satisfies Record<string, Style>;
  const lookOf = (entry: Entry, cell: number): Style =>
    puzzle.givens[cell] !== 0 ? looks.given : entry.marks.length > 0 ? looks.marks : looks.digit;
  return Object.values(looks).map((look) => {
    const cells = entries.flatMap((entry, cell) =>
      entry && lookOf(entry, cell) === look ? [cellOf(grid, cell)] : [],
    );
    return cells.length > 0 && style(joinNeighbours(cells), look);
  });
}
