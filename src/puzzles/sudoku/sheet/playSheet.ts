// The sheet on which a sudoku is played. Its cells are blank, since what they hold is written under guard.
import type { Puzzle } from "../engine/puzzle";
import type { Area } from "../../../print/layout/area";
import { type FontSizes, USUAL_FONT_SIZE, inPieces, sizeToFit } from "../../../print/layout/fit";
import { EMPTY, type Layout, type Style, inWholePixels, total } from "../../../print/layout/layout";
import type { Size } from "../../../print/layout/paper";
import { estimatedWidth, wrapped } from "../../../print/layout/text";
import type { Bounds } from "../../../print/layout/shapes";
import { sidesWithClues } from "./decorations";
import { sudokuGrid } from "./grid";

/** Where the parts stand. The grid is under the title and a gap, and the verdict is under the timing. */
export interface PlaySheetAreas {
  readonly title: Area;
  readonly grid: Area;
  readonly timing: Area;
  readonly verdictBox: Area;
}

const MARGIN = 12;
const TITLE_HEIGHT = 27;
const GAP = 6;
export const RULES_SIZE = 10;
export const TIMING_WIDTHS = [78, 69, 57];
const TITLE: Style = { size: 14, bold: true, verticalAlign: "Bottom" };
const TIMING: Style = { size: USUAL_FONT_SIZE, verticalAlign: "Center" };
const VERDICT: Omit<Style, "size"> = { wrap: true, align: "Left", verticalAlign: "Top" };

export const playGrid = (puzzle: Puzzle, cell: number): Layout =>
  sudokuGrid(puzzle, {
    cell,
    given: { size: cell, fill: "#ececec" },
    entry: { size: cell, fill: "#ffffff" },
    thin: { width: 0.5, color: "#9a9a9a" },
    heavy: { width: 1.5, color: "#000000" },
  });

const repeated = (length: number, count: number): number[] => new Array<number>(count).fill(length);

/** The columns and rows around a grid, which hold clues outside it. The row above holds its rules too. */
export interface Margins {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  /** None where that row has no clues. */
  readonly bottom: number;
  /** Where the rules are stated. */
  readonly rules: Bounds;
}

/** They have room for any one of `statements`. */
export function marginsOf(puzzle: Puzzle, cell: number, statements: readonly string[] = []): Margins {
  const size = Math.sqrt(puzzle.givens.length);
  const has = sidesWithClues(size, puzzle);
  const width = size * cell + MARGIN + total(TIMING_WIDTHS);
  const lines = statements.map((text) =>
    text ? wrapped(text, (0.95 * width) / RULES_SIZE, estimatedWidth).length : 0,
  );
  const height = inWholePixels(1.5 * RULES_SIZE * Math.max(0, ...lines));
  const left = has.left ? cell : MARGIN;
  return {
    left,
    top: height + (has.top ? cell : GAP),
    right: has.right ? cell : MARGIN,
    bottom: has.bottom ? cell : 0,
    rules: [left, TITLE_HEIGHT + 1, left + width, TITLE_HEIGHT + 1 + height],
  };
}

/** A title, and room for the grid under it. */
export const titledGrid = (
  { title, grid }: PlaySheetAreas,
  cell: number,
  { left, top }: Margins,
): Layout => ({
  ...EMPTY,
  columns: [left, ...repeated(cell, grid.columns)],
  rows: [TITLE_HEIGHT, top, ...repeated(cell, grid.rows)],
  cells: [{ area: title, value: "", style: TITLE }],
});

/** The columns between the grid and the timing have no width, which brings the timing and the verdict onto the screen. */
export function playSheet(places: PlaySheetAreas, cell: number, margins: Margins, says = ""): Layout {
  const { timing, verdictBox } = places;
  const { columns, rows, cells } = titledGrid(places, cell, margins);
  return {
    ...EMPTY,
    columns: [
      ...columns,
      margins.right,
      ...repeated(0, timing.column - columns.length - 1),
      ...TIMING_WIDTHS,
    ],
    rows,
    cells: [
      ...cells,
      ...TIMING_WIDTHS.map((_, index) => ({
        area: { ...timing, column: timing.column + index, columns: 1 },
        value: "",
        style: TIMING,
      })),
      { area: verdictBox, value: "", style: { ...VERDICT, size: fittedVerdict(says, places, cell).size } },
    ],
  };
}

const VERDICT_SIZES: FontSizes = { most: USUAL_FONT_SIZE, least: 7 };
// The box reaches below a small grid, into rows that have the workbook's own height.
const LEAST_ROW = 13.5;

/** A long message gets a smaller font, and one that is too long for that is cut. */
export function fittedVerdict(
  message: string,
  { grid, verdictBox }: PlaySheetAreas,
  cell: number,
): { text: string; size: number } {
  const besideGrid = Math.min(verdictBox.rows, grid.row + grid.rows - verdictBox.row);
  const box: Size = {
    width: total(TIMING_WIDTHS),
    height: besideGrid * cell + (verdictBox.rows - besideGrid) * LEAST_ROW,
  };
  const size = sizeToFit(message, box, VERDICT_SIZES);
  const [first, ...rest] = inPieces(message, box, size);
  return { text: rest.length > 0 ? `${first}…` : first, size };
}

const DIGIT_TO_CELL = 0.6;
const MARK_TO_CELL = 0.26;
const MARK_SIZES = { usualLeast: 6, least: 3 };

export const digitSize = (cell: number, gridSize: number): number =>
  Math.round(cell * DIGIT_TO_CELL * (gridSize > 9 ? 0.85 : 1));

/** The share of a cell's height that is left under a cage's sum. */
const UNDER_SUM = 0.6;

/** The more pencil marks a cell has, the smaller they are. */
export const marksSize = (marks: string, cell: number, isUnderSum = false): number =>
  sizeToFit(
    marks,
    { width: cell, height: isUnderSum ? UNDER_SUM * cell : cell },
    { most: Math.max(MARK_SIZES.usualLeast, Math.round(cell * MARK_TO_CELL)), least: MARK_SIZES.least },
  );
