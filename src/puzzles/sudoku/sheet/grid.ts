// A sudoku of any kind as a layout, with its top left cell at the origin.
import type { Puzzle } from "../engine/puzzle";
import { boxRegions } from "../engine/units";
import { type Area, cellOf } from "../../../print/layout/area";
import { linesBetweenGroups } from "../../../print/layout/edges";
import type { GridLook } from "../../../print/layout/grid";
import {
  type Cell,
  EMPTY,
  type Layout,
  type Line,
  type Stroke,
  type Style,
} from "../../../print/layout/layout";
import { ruleShapes, tintsOf } from "./decorations";

const DIAGONAL: Stroke = { width: 0.75, color: "#a0a0a0" };
const LABEL_TO_CELL = 0.27;
const LABEL_SIZES = { least: 4, most: 11 };

/** `entries` fills the cells that have no given, as a solution does. Clues may lie outside its columns and rows. */
export function sudokuGrid(puzzle: Puzzle, look: GridLook, entries?: ArrayLike<number>): Layout {
  const { givens, cages = [] } = puzzle;
  const size = Math.sqrt(givens.length);
  const grid: Area = { row: 0, column: 0, rows: size, columns: size };
  // In a spreadsheet, fills tell cages apart.
  const hasCages = cages.length > 0;
  const tints = tintsOf(size, hasCages ? {} : puzzle);
  const cells: Cell[] = [];
  for (let cell = 0; cell < givens.length; cell++) {
    const value = givens[cell] || entries?.[cell] || "";
    const [style, fill]: [Style, string?] = [givens[cell] ? look.given : look.entry, tints.get(cell)];
    cells.push({ area: cellOf(grid, cell), value, style: fill ? { ...style, fill } : style });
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
      ...(puzzle.regions ? linesBetweenGroups(size, puzzle.regions, look.heavy) : boxLines(size, look.heavy)),
      { area: grid, side: "around", pen: look.heavy },
    ],
    shapes: ruleShapes(size, puzzle, { area: grid, cell: look.cell, hasTints: hasCages }),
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

// A book has a thousand grids with the same boxes.
let latestBoxes: { size: number; pen: Stroke; lines: Line[] } | undefined;

function boxLines(size: number, pen: Stroke): Line[] {
  if (latestBoxes?.size !== size || latestBoxes.pen !== pen)
    latestBoxes = { size, pen, lines: linesBetweenGroups(size, boxRegions(size), pen) };
  return latestBoxes.lines;
}

function diagonalsOf(grid: Area): Line[] {
  return Array.from({ length: grid.rows }, (_, row): Line[] => [
    { area: cellOf(grid, row * (grid.rows + 1)), side: "falling", pen: DIAGONAL },
    { area: cellOf(grid, (row + 1) * (grid.rows - 1)), side: "rising", pen: DIAGONAL },
  ]).flat();
}
