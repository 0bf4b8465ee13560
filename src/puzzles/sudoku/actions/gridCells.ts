// Digits and pencil marks in the cells of the grid, and how they look on a sheet of our own.
import { type Entry, writeEntry } from "../engine/entries";
import { openingPosition } from "../engine/play/position";
import type { Puzzle } from "../engine/puzzle";
import { type Area, cellOf, joinNeighbours } from "../../../excel/address";
import { type RangeStyle, style } from "../../../excel/formatting";
import { type Block, type Operations, blockAt } from "../../../excel/operations";
import { frameFor } from "../sheet/frame";
import { digitSize, marksSize } from "../sheet/playSheet";
import type { SudokuState } from "./state";
import type { Style } from "../../../print/layout/layout";

export const entriesAtStart = (puzzle: Puzzle): readonly Entry[] => openingPosition(puzzle).entries;

export function gridBlock(puzzle: Puzzle): Block {
  const { size, grid } = frameFor(puzzle.givens);
  const cells = entriesAtStart(puzzle).map(writeEntry);
  return blockAt(
    grid,
    Array.from({ length: size }, (_, row) => cells.slice(size * row, size * (row + 1))),
  );
}

type Look = Pick<SudokuState, "puzzle" | "cellSize">;

/** Digits shrink to fit rather than wrap, so marks that are typed where the add-in is not running never show as ##. */
export function entryFont({ puzzle, cellSize }: Look, entry: Entry, cell: number): Style {
  const digit = { size: digitSize(cellSize, Math.sqrt(puzzle.givens.length)), wrap: false };
  if (puzzle.givens[cell] !== 0) return { ...digit, color: "#000000", bold: true };
  // A cage's sum stands at the top of its first cell, so marks keep to the bottom there.
  const hasSum = puzzle.cages?.some(({ sum, cells }) => sum > 0 && Math.min(...cells) === cell);
  const place: RangeStyle = hasSum ? { verticalAlign: entry.marks.length > 0 ? "Bottom" : "Center" } : {};
  if (entry.marks.length === 0) return { ...digit, ...place, color: "#0b57b8", bold: false };
  const size = marksSize(String(writeEntry(entry)), cellSize, hasSum);
  return { size, ...place, wrap: true, color: "#424242", bold: false };
}

/** The fonts for `entries`, which are in `grid`. A cell whose entry is undefined is left alone. */
export function entryFonts(
  state: Look,
  entries: readonly (Entry | undefined)[],
  grid: Area = frameFor(state.puzzle.givens).grid,
): Operations {
  const groups = new Map<string, { look: Style; cells: Area[] }>();
  entries.forEach((entry, cell) => {
    if (!entry) return;
    const look = entryFont(state, entry, cell);
    const key = JSON.stringify(look);
    const group = groups.get(key) ?? { look, cells: [] };
    group.cells.push(cellOf(grid, cell));
    groups.set(key, group);
  });
  return [...groups.values()].map(({ look, cells }) => style(joinNeighbours(cells), look));
}
