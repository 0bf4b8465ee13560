// A sudoku of any kind as a layout, with its top left cell at the origin.
import type { Puzzle } from "../engine/puzzle";
import { requireDrawable } from "../engine/rules/drawable";
import { boxRegions } from "../engine/units";
import { type Area, cellOf } from "../../../print/layout/area";
import { linesBetweenGroups } from "../../../print/layout/edges";
import type { GridLook } from "../../../print/layout/grid";
import { type Cell, EMPTY, type Layout, type Line, type Pen } from "../../../print/layout/layout";

const DIAGONAL: Pen = { width: 0.75, color: "#a0a0a0" };
const LABEL_TO_CELL = 0.27;
const LABEL_SIZES = { least: 4, most: 11 };

/** `entries` fills the cells that have no given, as a solution does. */
export function sudokuGrid(puzzle: Puzzle, look: GridLook, entries?: ArrayLike<number>): Layout {
  requireDrawable(puzzle);
  const { givens, cages = [] } = puzzle;
  const size = Math.sqrt(givens.length);
  const grid: Area = { row: 0, column: 0, rows: size, columns: size };
  const cells: Cell[] = [];
  for (let cell = 0; cell < givens.length; cell++) {
    const value = givens[cell] || entries?.[cell] || "";
    cells.push({ area: cellOf(grid, cell), value, style: givens[cell] ? look.given : look.entry });
  }
  const labelSize =
    look.label ??
    Math.min(LABEL_SIZES.most, Math.max(LABEL_SIZES.least, Math.round(look.cell * LABEL_TO_CELL)));
  const sides = new Array<number>(size).fill(look.cell);
  return {
    ...EMPTY,
    columns: sides,
    rows: sides,
    cells,
    lines: [
      ...(puzzle.diagonals ? diagonalsOf(grid) : []),
      { area: grid, side: "between", pen: look.thin },
      ...linesBetweenGroups(size, puzzle.regions ?? boxRegions(size), look.heavy),
      { area: grid, side: "around", pen: look.heavy },
    ],
    outlines: cages.map((cage) => cage.cells.map((cell) => cells[cell].area)),
    labels: cages
      .filter((cage) => cage.sum > 0)
      .map((cage) => ({
        area: cells[Math.min(...cage.cells)].area,
        text: cage.sum,
        size: labelSize,
      })),
  };
}

function diagonalsOf(grid: Area): Line[] {
  return Array.from({ length: grid.rows }, (_, row): Line[] => [
    { area: cellOf(grid, row * (grid.rows + 1)), side: "falling", pen: DIAGONAL },
    { area: cellOf(grid, (row + 1) * (grid.rows - 1)), side: "rising", pen: DIAGONAL },
  ]).flat();
}
