// A page has a title, a line for the pupil's name, the rule, and three shelves of two puzzles. Each puzzle has
// its number above it and the missing numbers below. Columns: margin, grid, gutter, grid, margin.
import { listOf } from "../../engines/magic/square";
import type { FillIn } from "../../engines/magic/worksheets/fillIns";
import type { FillInLevel } from "../../engines/magic/worksheets/pupil";
import { type Area, areaOf, cellOf, joinNeighbours, partOf } from "../../excel/address";
import {
  CENTRED,
  type Line,
  borders,
  cellSize,
  hideGridlines,
  inWholePixels,
  innerLines,
  merge,
  outline,
  style,
} from "../../excel/formatting";
import { printAsPages } from "../../excel/printing";
import { type Operations, values } from "../../excel/operations";
import type { Words } from "../../i18n";

const ACROSS = 2;
const SHELVES = 3;
export const PUZZLES_PER_PAGE = ACROSS * SHELVES;

// In points. A page comes to 486 by 681 at most, which `PAGE` has room for.
const GRID = 144;
const MARGIN = 54;
const GUTTER = 90;
const HEADING_HEIGHTS = [30, 27, 48];
const LABEL_HEIGHT = 18;
const BANK_HEIGHT = 30;
// Two bold digits must fit with room to spare, or Excel shows ##.
const DIGITS_TO_CELL = 0.47;

const THIN: Line = { weight: "Thin", color: "#595959" };
const FRAME: Line = { weight: "Medium", color: "#000000" };

export function worksheetPages(words: Words, fillIns: readonly FillIn[], level: FillInLevel): Operations {
  const order = fillIns[0].answer.length;
  const pageCount = Math.ceil(fillIns.length / PUZZLES_PER_PAGE);
  const pageRows = HEADING_HEIGHTS.length + SHELVES * (order + 2);
  const all = partOf(areaOf("A1"), 0, 0, 2 * pageCount * pageRows, ACROSS * (order + 1) + 1);
  const pageAt = (index: number): Area => partOf(all, index * pageRows, 0, pageRows, all.columns);
  const gridOf = (index: number, firstPage: number): Area =>
    gridAt(pageAt(firstPage + Math.floor(index / PUZZLES_PER_PAGE)), index % PUZZLES_PER_PAGE, order);
  const text = words.magic.worksheets;
  const subject = text.subject(order, text.levels[level]);
  const rule = text.rule(order * order, fillIns[0].sum);
  return [
    hideGridlines,
    // Paper is white whatever Office's theme is.
    style(all, { fill: "#FFFFFF", color: "#000000" }),
    columnWidths(all, order),
    listOf(2 * pageCount, (index) => rowHeights(pageAt(index), order)),
    listOf(pageCount, (index) => [
      pageHeading(pageAt(index), text.title(subject), rule),
      nameAndDate(words, pageAt(index), order),
      pageHeading(pageAt(pageCount + index), text.answersTitle(subject), text.answersNote(fillIns[0].sum)),
    ]),
    fillIns.map((fillIn, index) => [
      puzzle(words, gridOf(index, 0), index + 1, fillIn),
      answer(words, gridOf(index, pageCount), index + 1, fillIn),
    ]),
    printAsPages(all, pageRows),
  ];
}

function gridAt(page: Area, place: number, order: number): Area {
  const row = HEADING_HEIGHTS.length + Math.floor(place / ACROSS) * (order + 2) + 1;
  return partOf(page, row, 1 + (place % ACROSS) * (order + 1), order, order);
}

const cellPoints = (order: number): number => inWholePixels(GRID / order);

function columnWidths(all: Area, order: number): Operations {
  return [
    cellSize(all, { width: cellPoints(order), height: cellPoints(order) }),
    [MARGIN, GUTTER, MARGIN].map((width, index) => cellSize(partOf(all, 0, index * (order + 1)), { width })),
  ];
}

function rowHeights(page: Area, order: number): Operations {
  return [
    HEADING_HEIGHTS.map((height, row) => cellSize(partOf(page, row, 0), { height })),
    listOf(SHELVES, (shelf) => gridAt(page, shelf * ACROSS, order)).map((grid) => [
      cellSize(partOf(grid, -1, 0), { height: LABEL_HEIGHT }),
      cellSize(partOf(grid, order, 0), { height: BANK_HEIGHT }),
    ]),
  ];
}

function pageHeading(page: Area, title: string, note: string): Operations {
  const [titleRow, noteRow] = [0, 2].map((row) => partOf(page, row, 0, 1, page.columns));
  return [
    merge(titleRow),
    merge(noteRow),
    style(titleRow, { ...CENTRED, size: 18, bold: true }),
    style(noteRow, { align: "Left", verticalAlign: "Center", size: 12, wrap: true }),
    values(page, [[title], [null], [note]]),
  ];
}

function nameAndDate(words: Words, page: Area, order: number): Operations {
  const { name, date } = words.magic.worksheets;
  const fields = [partOf(page, 1, 0, 1, order + 1), partOf(page, 1, order + 2, 1, order + 1)];
  return fields.map((field, index) => [
    borders(field, ["EdgeBottom"], THIN),
    values(field, [[[name, date][index]]]),
  ]);
}

function frame(words: Words, grid: Area, number: number): Operations {
  const label = partOf(grid, -1, 0);
  return [
    style(label, { bold: true }),
    values(label, [[words.magic.numbered(number)]]),
    style(grid, { ...CENTRED, size: Math.floor(cellPoints(grid.rows) * DIGITS_TO_CELL) }),
    innerLines(grid, THIN),
    outline(grid, FRAME),
  ];
}

const blanksOf = ({ puzzle }: FillIn): number[] =>
  puzzle.flat().flatMap((given, cell) => (given === null ? [cell] : []));

function puzzle(words: Words, grid: Area, number: number, fillIn: FillIn): Operations {
  const numbers = fillIn.answer.flat();
  const missing = blanksOf(fillIn).map((cell) => numbers[cell]);
  // It runs on into the space beside the grid, so that most lists take one line.
  const bank = partOf(grid, grid.rows, 0, 1, grid.columns + 1);
  return [
    frame(words, grid, number),
    values(grid, fillIn.puzzle),
    merge(bank),
    style(bank, { align: "Left", verticalAlign: "Center", size: 9, wrap: true }),
    values(bank, [[words.magic.worksheets.missing(missing.sort((a, b) => a - b))]]),
  ];
}

function answer(words: Words, grid: Area, number: number, fillIn: FillIn): Operations {
  const found = joinNeighbours(blanksOf(fillIn).map((cell) => cellOf(grid, cell)));
  return [
    frame(words, grid, number),
    values(grid, fillIn.answer),
    style(found, { bold: true, fill: "#E7E7E7", color: "#000000" }),
  ];
}
