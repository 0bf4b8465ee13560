// The sheet that Explain all writes: the puzzle and a summary, which stay in sight, over a table of the steps.
import * as v from "valibot";
import { shapeOf } from "../../../engines/sudoku/shape";
import type { Path } from "../../../engines/sudoku/tutor/path";
import type { Step } from "../../../engines/sudoku/tutor/step";
import { type Area, partOf } from "../../../excel/address";
import { borders, cellSize, merge, style } from "../../../excel/formatting";
import { type Operations, numberFormat, values } from "../../../excel/operations";
import { freezeRows } from "../../../excel/ownSheet";
import { digestOf } from "../../../excel/receipts";
import { stored } from "../../../excel/stored";
import type { Words } from "../../../i18n";
import { CELL_NAMINGS, type CellNaming, cellNamer } from "../../../i18n/sudokuCells";
import { pathOverview, reasonInFull, studyWords } from "../../../i18n/sudokuStudy";
import { estimatedWidth, wrapped } from "../../../sheet/text";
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

// In points, erring towards a spare line.
const REASON_WIDTH = 420;
const FONT_SIZE = 11.5;
const LINE_HEIGHT = 15;
const TALLEST_ROW = 409;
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
  return [
    puzzleLook({ puzzle: plain, cellSize: side }),
    cellSize({ ...grid, columns: across }, { width: side }),
    cellSize(heading, { height: 6 }),
    values(TITLE, [[title]]),
    values(area, rows),
    values(partOf(overview, 0, 0), [
      [[...pathOverview(words, steps), studyWords(words).path.select].join("\n")],
    ]),
    merge(overview),
    style(overview, { wrap: true, verticalAlign: "Top" }),
    table(words, { puzzle, steps }, corner, across, naming),
    freezeRows(corner.row + 1),
    storedSteps.save({ puzzle: plain, naming, digest: digestOfSteps(steps) }),
  ];
}

// A cell holds 32,767 characters.
const LONGEST_REASON = 32_000;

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
  const header = partOf(corner, 0, 0, 1, REASON + 1);
  const reasonOf = (step: Step): string => {
    const reason = reasonInFull(words, step, nameCell, shape);
    return reason.length > LONGEST_REASON ? `${reason.slice(0, LONGEST_REASON)}…` : reason;
  };
  const rows = [
    sudoku.stepColumns,
    ...steps.map((step, index) => [index + 1, sudokuSteps.name(step), step.rating, reasonOf(step)]),
  ];
  const whole = { ...header, rows: rows.length };
  const column = (offset: number): Area => partOf(whole, 0, offset, rows.length);
  return [
    [NUMBER, TECHNIQUE, RATING, REASON].map((offset, index) =>
      values(
        column(offset),
        rows.map((row) => [row[index]]),
      ),
    ),
    cellSize(column(RATING), { width: 45 }),
    cellSize(column(REASON), { width: REASON_WIDTH }),
    // Whether Excel fits a row to text that an add-in wraps is unconfirmed.
    rows.map((row, index) => cellSize(partOf(header, index, 0), { height: heightFor(String(row[3])) })),
    numberFormat(column(RATING), "0.0"),
    style(whole, { verticalAlign: "Top" }),
    style([column(NUMBER), column(RATING)], { align: "Center" }),
    style(column(NUMBER), { size: shape.size > 9 ? 7 : 9 }),
    style(column(REASON), { wrap: true }),
    style(header, { bold: true, fill: "#ececec", color: "#000000" }),
    borders(whole, ["InsideHorizontal", "EdgeBottom"], { weight: "Thin", color: "#d0d0d0" }),
  ];
}

const heightFor = (reason: string): number =>
  Math.min(TALLEST_ROW, 3 + LINE_HEIGHT * wrapped(reason, REASON_WIDTH / FONT_SIZE, estimatedWidth).length);
