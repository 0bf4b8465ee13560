// The sheet that Explain all writes: the puzzle and a summary, which stay in sight, over a table of the steps.
import * as v from "valibot";
import { shapeOf } from "../../../engines/sudoku/shape";
import type { Path } from "../../../engines/sudoku/tutor/path";
import type { Step } from "../../../engines/sudoku/tutor/step";
import { type Area, partOf } from "../../../excel/address";
import { borders, cellSize, merge, style } from "../../../excel/formatting";
import { type Operations, numberFormat, values } from "../../../excel/operations";
import { freezeRows, shrinkToFit } from "../../../excel/ownSheet";
import { digestOf } from "../../../excel/receipts";
import { stored } from "../../../excel/stored";
import type { Words } from "../../../i18n";
import { CELL_NAMINGS, type CellNaming, cellNamer } from "../../../i18n/sudokuCells";
import { pathOverview, reasonInFull, studyWords } from "../../../i18n/sudokuStudy";
import {
  type FontSizes,
  USUAL_FONT_SIZE,
  heightFor,
  inPieces,
  sizeToFit,
  widthFor,
} from "../../../sheet/fit";
import { puzzleLook } from "../drawing";
import { TITLE, frameFor } from "../frame";
import { gridBlock } from "../gridCells";
import { setupSchema } from "../state";

/** The steps are too many to store, and are found again. `digest` tells whether they came out the same. */
export const storedSteps = stored({
  home: "sheet",
  key: "cellPuzzles.sudoku.steps",
  schema: v.object({
    puzzle: setupSchema.entries.puzzle,
    naming: v.picklist(CELL_NAMINGS),
    digest: v.number(),
  }),
});

export const digestOfSteps = (steps: readonly Step[]): number =>
  digestOf(
    steps.map(({ technique, placements, eliminations }) => [
      technique,
      JSON.stringify([placements, eliminations]),
    ]),
  );

// In points. Excel's tallest row is 409.
const REASON_WIDTH = 420;
const ROW_PADDING = 4;
const REASON_BOX = { width: REASON_WIDTH, height: 409 - ROW_PADDING };
const FONT_SIZES: FontSizes = { most: USUAL_FONT_SIZE, least: 7 };
/** The grid is frozen, so it must leave room for the steps on a laptop's screen. */
const cellSizeFor = (size: number): number => (size > 9 ? 15 : 21);
/** For a technique's name, which runs across the grid's columns. */
const FEWEST_COLUMNS = 9;

/** The heading of the table's first column, which holds each step's number. */
export const tableCorner = (digits: ArrayLike<number>): Area => partOf(frameFor(digits).answer, 0, 0);

/** The table goes under a copy of the puzzle, so that the addresses in the steps mean the same on both sheets. */
export function stepsSheet(
  words: Words,
  { puzzle, steps }: Path,
  title: string,
  naming: CellNaming,
): Operations {
  const { size, grid, heading } = frameFor(puzzle.givens);
  const plain = { ...puzzle, givens: Array.from(puzzle.givens) };
  const side = cellSizeFor(size);
  const across = Math.max(size, FEWEST_COLUMNS);
  const overview = partOf(grid, 0, across + 1, size, 1);
  const { area, rows } = gridBlock(puzzle);
  const corner = tableCorner(puzzle.givens);
  const summary = [...pathOverview(words, steps), studyWords(words).path.select].join("\n");
  const summarySize = sizeToFit(summary, { width: REASON_WIDTH, height: size * side }, FONT_SIZES);
  return [
    puzzleLook({ puzzle: plain, cellSize: side }),
    cellSize({ ...grid, columns: across }, { width: side }),
    cellSize(heading, { height: 6 }),
    values(TITLE, [[title]]),
    values(area, rows),
    values(partOf(overview, 0, 0), [[summary]]),
    merge(overview),
    style(overview, { size: summarySize, wrap: true, verticalAlign: "Top" }),
    table(words, { puzzle, steps }, corner, across, naming),
    freezeRows(corner.row + 1),
    storedSteps.save({ puzzle: plain, naming, digest: digestOfSteps(steps) }),
  ];
}

/** A long reason gets a smaller font. What is too long for the tallest row even so goes on in the next columns. */
function fitted(reason: string): { pieces: string[]; size: number; height: number } {
  const size = sizeToFit(reason, REASON_BOX, FONT_SIZES);
  const height = ROW_PADDING + Math.min(REASON_BOX.height, heightFor(reason, REASON_WIDTH, size));
  return { pieces: inPieces(reason, REASON_BOX, size), size, height };
}

function table(
  words: Words,
  { puzzle, steps }: Pick<Path, "puzzle" | "steps">,
  corner: Area,
  across: number,
  naming: CellNaming,
): Operations {
  const { sudoku, sudokuSteps } = words;
  const shape = shapeOf(puzzle);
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
  return [
    [NUMBER, TECHNIQUE, RATING].map((offset, index) =>
      values(
        column(offset),
        rows.map((row) => [row[index]]),
      ),
    ),
    values(
      reasonCells,
      reasons.map(({ pieces }) => Array.from({ length: mostPieces }, (_, index) => pieces[index] ?? null)),
    ),
    cellSize(column(RATING), { width: 48 }),
    cellSize(reasonCells, { width: REASON_WIDTH }),
    // Whether Excel fits a row to text that an add-in wraps is unconfirmed.
    reasons.map(({ height, size }, row) => [
      cellSize(partOf(header, row, 0), { height }),
      size < USUAL_FONT_SIZE && style(partOf(reasonCells, row, 0, 1, mostPieces), { size }),
    ]),
    numberFormat(column(RATING), "0.0"),
    style(whole, { verticalAlign: "Top" }),
    style([column(NUMBER), column(RATING)], { align: "Center" }),
    style(column(NUMBER), { size: shape.size > 9 ? 7 : 9 }),
    shrinkToFit(column(NUMBER)),
    style(column(TECHNIQUE), { size: nameSize }),
    style(reasonCells, { wrap: true }),
    style(header, { bold: true, fill: "#ececec", color: "#000000" }),
    borders(whole, ["InsideHorizontal", "EdgeBottom"], { weight: "Thin", color: "#d0d0d0" }),
  ];
}
