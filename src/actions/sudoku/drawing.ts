// How a sudoku looks on a sheet of our own.
import { CELLS, type Grid, UNITS } from "../../engines/sudoku/grid";
import {
  type Area,
  absolute,
  addressOf,
  areaOf,
  bounding,
  cellOf,
  joinNeighbours,
  partOf,
} from "../../excel/address";
import {
  CENTRED,
  type Line,
  type Style,
  cellSize,
  hideGridlines,
  innerLines,
  merge,
  outline,
  style,
} from "../../excel/formatting";
import { type HighlightStyle, highlightWhere } from "../../excel/highlights";
import { type Operations, values } from "../../excel/operations";
import type { Words } from "../../i18n";
import { ANSWER, PUZZLE, TIMING, VERDICT_BOX, areasOf, rowsOf } from "./cells";
import { savePuzzle } from "./state";

// In points. Both grids then fit a laptop's screen.
const CELL_SIZE = 21;
const DIGIT_SIZE = 13;

const THIN: Line = { weight: "Thin", color: "#9a9a9a" };
const BOLD: Line = { weight: "Medium", color: "#000000" };

const ENTRY: Style = { fill: "#ffffff", color: "#0b57b8", bold: false };
const GIVEN: Style = { fill: "#ececec", color: "#000000", bold: true };
const CLASH: HighlightStyle = { fill: "#ffd2d2", color: "#a80000", bold: true };

/** The lines of a 9 × 9 grid. Two crossing strips give the boxes in a third of the calls that nine would take. */
export function gridLines(grid: Area): Operations {
  const outlined = [grid, partOf(grid, 3, 0, 3, 9), partOf(grid, 0, 3, 9, 3)];
  return [innerLines(grid, THIN), outlined.map((area) => outline(area, BOLD))];
}

export function givensStyle(givens: Grid, grid = PUZZLE): Operations {
  const cells = CELLS.filter((cell) => givens[cell] !== 0).map((cell) => cellOf(grid, cell));
  return [style(grid, ENTRY), style(joinNeighbours(cells), GIVEN)];
}

/** A title, and the puzzle in B3:J11. */
export function puzzleGrid(words: Words, title: string, grid: Grid): Operations {
  return [
    hideGridlines,
    cellSize(areaOf("A1"), { width: 12 }),
    values(areaOf("B1"), [[title], [words.sudoku.puzzleLabel]]),
    style(areaOf("B1"), { bold: true, size: 14 }),
    cellSize(partOf(PUZZLE, -2, 0, 11, 9), { width: CELL_SIZE, height: CELL_SIZE }),
    style(areaOf("B2"), { verticalAlign: "Bottom" }),
    values(PUZZLE, rowsOf(grid)),
    style(PUZZLE, { ...CENTRED, size: DIGIT_SIZE }),
    givensStyle(grid),
    gridLines(PUZZLE),
  ];
}

/** A whole sheet to play on, without its message. */
export function sudokuSheet(words: Words, grid: Grid): Operations {
  const { sheetName, answerLabel } = words.sudoku;
  return [
    puzzleGrid(words, sheetName, grid),
    clashRules(),
    values(areaOf("B12"), [[answerLabel]]),
    style(areaOf("B12"), { verticalAlign: "Bottom" }),
    cellSize(partOf(ANSWER, -1, 0, 10, 9), { height: CELL_SIZE }),
    style(ANSWER, { ...CENTRED, ...ENTRY, size: DIGIT_SIZE }),
    gridLines(ANSWER),
    // Narrow, so that the timing and the verdict in column V are on the screen.
    cellSize(areaOf("K1:U1"), { width: 1.5 }),
    cellSize(partOf(TIMING, 0, 0), { width: 72 }),
    cellSize(partOf(TIMING, 0, 1), { width: 60 }),
    cellSize(partOf(TIMING, 0, 2), { width: 132 }),
    style(TIMING, { verticalAlign: "Center" }),
    merge(VERDICT_BOX),
    style(VERDICT_BOX, { wrap: true, align: "Left", verticalAlign: "Top" }),
    savePuzzle(grid, true),
  ];
}

/** Excel lights up a clash by itself, add-in or no add-in. A rule for each box needs no volatile function. */
function clashRules(): Operations {
  return UNITS.slice(18).map((cells) => {
    const box = bounding(areasOf(cells));
    const cell = addressOf(partOf(box, 0, 0));
    const [column, row] = [cell[0], box.row + 1];
    const units = [`$B${row}:$J${row}`, `${column}$3:${column}$11`, absolute(box)];
    const repeats = units.map((unit) => `COUNTIF(${unit},${cell})>1`).join(",");
    return highlightWhere([box], `=AND(N(${cell})>0,OR(${repeats}))`, CLASH);
  });
}
