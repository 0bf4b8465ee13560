import type { Puzzle } from "../../engines/sudoku/puzzle";
import { shapeOf } from "../../engines/sudoku/shape";
import type { Step } from "../../engines/sudoku/tutor/step";
import { partOf } from "../../excel/address";
import { borders, cellSize, style } from "../../excel/formatting";
import { type Operations, numberFormat, values } from "../../excel/operations";
import { addSheet } from "../../excel/write";
import type { Words } from "../../i18n";
import { compute } from "../../worker/compute";
import { sheetAction } from "../action";
import { puzzleLook } from "./drawing";
import { TITLE, frameFor } from "./frame";
import { gridBlock } from "./gridCells";
import { fromPosition, proving } from "./position";
import { CELL_SIZE } from "./state";

// In points, erring towards a spare line.
const REASON_WIDTH = 420;
const LETTER_WIDTH = 5.8;
const LINE_HEIGHT = 15;
const TALLEST_ROW = 409;

/** Writes the whole path from the givens to the solution on a new sheet. */
export const explainSudoku = sheetAction((visit) =>
  fromPosition(visit, async ({ state: { puzzle } }) => {
    const text = visit.words.sudoku;
    const { steps, rating, level } = await proving(visit, compute(visit.task, "explainSudoku", puzzle));
    if (steps.length === 0) return { tone: "info", code: "solved", message: text.nothingToExplain };

    const summary = text.pathSummary(steps.length, text.levels[level], rating.toFixed(1));
    const { area, rows } = gridBlock(puzzle);
    const sheet = await addSheet(visit, text.stepsSheetName, [
      puzzleLook({ puzzle, cellSize: CELL_SIZE }),
      values(TITLE, [[summary]]),
      values(area, rows),
      table(visit.words, puzzle, steps),
    ]);
    return { tone: "success", code: "explained", message: text.explained(sheet.name, summary) };
  }),
);

/** It goes under a copy of the puzzle, so that the addresses in the steps mean the same on both sheets. */
function table(words: Words, puzzle: Puzzle, steps: Step[]): Operations {
  const { sudoku, sudokuSteps } = words;
  const { size, answer, nameCell } = frameFor(puzzle.givens);
  const shape = shapeOf(puzzle);
  // A technique's name runs across the grid's columns.
  const across = Math.max(size, 9);
  const [NUMBER, TECHNIQUE, RATING, REASON] = [0, 1, across, across + 1];
  const header = partOf(answer, 0, 0, 1, REASON + 1);
  const rows = [
    sudoku.stepColumns,
    ...steps.map((step, index) => [
      index + 1,
      sudokuSteps.name(step),
      step.rating,
      sudokuSteps.reason(step, nameCell, shape),
    ]),
  ];
  const whole = { ...header, rows: rows.length };
  const column = (offset: number): typeof whole => partOf(whole, 0, offset, rows.length);
  return [
    [NUMBER, TECHNIQUE, RATING, REASON].map((offset, index) =>
      values(
        column(offset),
        rows.map((row) => [row[index]]),
      ),
    ),
    cellSize({ ...header, columns: across }, { width: CELL_SIZE }),
    cellSize(column(RATING), { width: 45 }),
    cellSize(column(REASON), { width: REASON_WIDTH }),
    // Whether Excel fits a row to text that an add-in wraps is unconfirmed.
    rows.map((row, index) => cellSize(partOf(header, index, 0), { height: heightFor(String(row[3])) })),
    numberFormat(column(RATING), "0.0"),
    style(whole, { verticalAlign: "Top" }),
    style([column(NUMBER), column(RATING)], { align: "Center" }),
    style(column(NUMBER), { size: 9 }),
    style(column(REASON), { wrap: true }),
    style(header, { bold: true, fill: "#ececec", color: "#000000" }),
    borders(whole, ["InsideHorizontal", "EdgeBottom"], { weight: "Thin", color: "#d0d0d0" }),
  ];
}

function heightFor(reason: string): number {
  const letters = reason.length + (reason.match(/[^ -\u2fff]/g)?.length ?? 0);
  return Math.min(TALLEST_ROW, 3 + LINE_HEIGHT * Math.ceil((letters * LETTER_WIDTH) / REASON_WIDTH));
}
