// A puzzle and a summary, which stay in sight, over a table of its steps.
import { shapeOf } from "../engine/shape";
import type { Path } from "../engine/tutor/path";
import type { Words } from "../../../common/words";
import { type CellNaming, cellNamer } from "../words/cells";
import { pathOverview, reasonInFull, studyWords } from "../words/study";
import { type Area, partOf } from "../../../print/layout/area";
import {
  type FontSizes,
  USUAL_FONT_SIZE,
  heightFor,
  inPieces,
  sizeToFit,
  widthFor,
} from "../../../print/layout/fit";
import { EMPTY, type Layout, type Stroke } from "../../../print/layout/layout";
import { statedRules } from "../words/ruleTexts";
import { sidesWithClues } from "./decorations";
import { TITLE, frameFor } from "./frame";
import { stepWords, sudokuWords } from "../words";

// In points. Excel's tallest row is 409.
const REASON_WIDTH = 420;
const ROW_PADDING = 4;
const REASON_BOX = { width: REASON_WIDTH, height: 409 - ROW_PADDING };
const FONT_SIZES: FontSizes = { most: USUAL_FONT_SIZE, least: 7 };
/** The grid is frozen, so it must leave room for the steps on a laptop's screen. */
export const cellSizeFor = (size: number): number => (size > 9 ? 15 : 21);
/** For a technique's name, which runs across the grid's columns. */
const FEWEST_COLUMNS = 9;

const RULE: Stroke = { width: 0.5, color: "#d0d0d0" };

/** The heading of the table's first column, which holds each step's number. */
export const tableCorner = (digits: ArrayLike<number>): Area => partOf(frameFor(digits).answer, 0, 0);

/** The title over the grid, and the summary beside it. */
export function stepsHead(words: Words, { puzzle, steps }: Path, title: string): Layout {
  const { size, grid, heading } = frameFor(puzzle.givens);
  const side = cellSizeFor(size);
  const across = Math.max(size, FEWEST_COLUMNS);
  const overview = partOf(grid, 0, across + 1, size, 1);
  const summary = [
    statedRules(words, size, puzzle),
    ...pathOverview(words, steps),
    studyWords(words).path.select,
  ]
    .filter(Boolean)
    .join("\n");
  const summarySize = sizeToFit(summary, { width: REASON_WIDTH, height: size * side }, FONT_SIZES);
  return {
    ...EMPTY,
    sizes: [
      { area: { ...grid, columns: across }, width: side },
      { area: heading, height: sidesWithClues(size, puzzle).bottom ? side : 6 },
    ],
    merges: [overview],
    looks: [{ areas: [overview], size: summarySize, wrap: true, verticalAlign: "Top" }],
    contents: [
      { at: TITLE, rows: [[title]] },
      { at: overview, rows: [[summary]] },
    ],
  };
}

/** A long reason gets a smaller font. What is too long for the tallest row even so goes on in the next columns. */
function fitted(reason: string): { pieces: string[]; size: number; height: number } {
  const size = sizeToFit(reason, REASON_BOX, FONT_SIZES);
  const height = ROW_PADDING + Math.min(REASON_BOX.height, heightFor(reason, REASON_WIDTH, size));
  return { pieces: inPieces(reason, REASON_BOX, size), size, height };
}

/** It goes under a copy of the puzzle, so that the addresses in the steps mean the same on both sheets. */
export function stepsTable(words: Words, { puzzle, steps }: Path, naming: CellNaming): Layout {
  const sudoku = sudokuWords(words);
  const sudokuSteps = stepWords(words);
  const shape = shapeOf(puzzle);
  const corner = tableCorner(puzzle.givens);
  const across = Math.max(shape.size, FEWEST_COLUMNS);
  const nameCell = cellNamer(naming, shape.size);
  const [NUMBER, TECHNIQUE, RATING, REASON] = [0, 1, across, across + 1];
  const rows = [
    sudoku.stepColumns,
    ...steps.map((step, index) => [
      index + 1,
      sudokuSteps.name(step),
      step.rating,
      reasonInFull(words, step, nameCell, shape),
    ]),
  ];
  const reasons = rows.map((row) => fitted(String(row[3])));
  const mostPieces = Math.max(...reasons.map(({ pieces }) => pieces.length));
  const header = partOf(corner, 0, 0, 1, REASON + mostPieces);
  const nameWidth = (across - TECHNIQUE) * cellSizeFor(shape.size);
  const nameSize =
    [USUAL_FONT_SIZE, 10, 9, 8].find((size) =>
      rows.every((row) => widthFor(String(row[1]), size) <= nameWidth),
    ) ?? FONT_SIZES.least;
  const whole = { ...header, rows: rows.length };
  const column = (offset: number): Area => partOf(whole, 0, offset, rows.length);
  const reasonCells = { ...column(REASON), columns: mostPieces };
  const rowAt = (row: number): Area => ({ ...header, row: header.row + row });
  return {
    ...EMPTY,
    sizes: [
      { area: column(RATING), width: 48 },
      { area: reasonCells, width: REASON_WIDTH },
      // Whether Excel fits a row to text that an add-in wraps is unconfirmed.
      ...reasons.map(({ height }, row) => ({ area: rowAt(row), height })),
    ],
    looks: [
      { areas: [whole], verticalAlign: "Top" },
      { areas: [column(NUMBER)], align: "Center", size: shape.size > 9 ? 7 : 9, shrinks: true },
      { areas: [column(TECHNIQUE)], size: nameSize },
      { areas: [column(RATING)], align: "Center", format: "0.0" },
      { areas: [reasonCells], wrap: true },
      ...reasons.flatMap(({ size }, row) =>
        size < USUAL_FONT_SIZE ? [{ areas: [partOf(reasonCells, row, 0, 1, mostPieces)], size }] : [],
      ),
      { areas: [header], bold: true, fill: "#ececec", color: "#000000" },
    ],
    lines: rows.map((_, row) => ({ area: rowAt(row), side: "bottom", pen: RULE })),
    contents: [
      ...[NUMBER, TECHNIQUE, RATING].map((offset, index) => ({
        at: column(offset),
        rows: rows.map((row) => [row[index]]),
      })),
      {
        at: reasonCells,
        rows: reasons.map(({ pieces }) =>
          Array.from({ length: mostPieces }, (_, index) => pieces[index] ?? null),
        ),
      },
    ],
    frozenRows: corner.row + 1,
  };
}
