// One puzzle, or one answer, of a book: a grid under its caption.
import type { BookPuzzle } from "../engine/book/contents";
import { sizeOfPuzzle } from "../engine/puzzle";
import type { BookWords } from "../../../print/words";
import { type Band, withBands } from "../../../print/layout/compose";
import { space, textBand } from "../../../print/layout/headings";
import { type Layout, type Style, inWholePixels } from "../../../print/layout/layout";
import type { Size } from "../../../print/layout/paper";
import { sudokuExercise } from "./exercise";
import { type GridLook, sudokuGrid } from "./grid";

const LARGEST_CELL = 72;
// Two digits must fit with room to spare, or Excel shows ##.
const digitSize = (cell: number, size: number): number => Math.round(2 * cell * (size > 9 ? 0.5 : 0.62)) / 2;

const PUZZLE_BANDS = { caption: 18, verdict: 15 };
const ANSWER_BANDS = { caption: 13.5, gap: 6 };

const cellIn = ({ width, height }: Size, size: number, bands: number): number =>
  inWholePixels(Math.min(LARGEST_CELL, width / size, (height - bands) / size));

export const puzzleCellIn = (slot: Size, size: number): number =>
  cellIn(slot, size, PUZZLE_BANDS.caption + PUZZLE_BANDS.verdict);

export const answerCellIn = (slot: Size, size: number): number =>
  cellIn(slot, size, ANSWER_BANDS.caption + ANSWER_BANDS.gap);

// Or a digit would touch the sum in its corner.
const ROOM_IN_A_CAGE = 0.84;

export function puzzleLook(cell: number, size: number, isCaged = false): GridLook {
  const digit = digitSize(isCaged ? cell * ROOM_IN_A_CAGE : cell, size);
  return {
    cell,
    given: { size: digit },
    entry: { size: digit, color: "#0b57b8" },
    thin: { width: 0.5, color: "#595959" },
    heavy: { width: cell < 30 ? 1.5 : cell < 40 ? 2 : 2.5, color: "#000000" },
  };
}

export function answerLook(cell: number, size: number): GridLook {
  return {
    cell,
    given: { size: digitSize(cell, size), bold: true, fill: "#e3e3e3" },
    entry: { size: digitSize(cell, size) },
    thin: { width: 0.35, color: "#737373" },
    heavy: { width: cell < 20 ? 1 : 1.5, color: "#000000" },
  };
}

export interface Caption {
  readonly name: string;
  /** On the right, such as the level. */
  readonly note: string;
}

function captionIn(size: number, height: number): (caption: Caption) => Band {
  const left: Style = { size, bold: true, align: "Left", verticalAlign: "Bottom" };
  const right: Style = { size: size - 1, color: "#404040", align: "Right", verticalAlign: "Bottom" };
  return ({ name, note }) => ({
    height,
    fields: [
      { text: name, style: left, to: note ? 0.45 : 1 },
      ...(note ? [{ text: note, style: right, from: 0.45 }] : []),
    ],
  });
}

const puzzleCaption = captionIn(11, PUZZLE_BANDS.caption);
const answerCaption = captionIn(8, ANSWER_BANDS.caption);
const VERDICT = textBand("", PUZZLE_BANDS.verdict, { size: 10, bold: true, color: "#0b57b8" });

/** Only a workbook needs `text`, which makes the puzzle check itself. */
export function puzzleTile(
  { puzzle }: BookPuzzle,
  look: GridLook,
  caption: Caption,
  text?: BookWords,
): Layout {
  const tile = withBands(sudokuGrid(puzzle, look), [puzzleCaption(caption)], [VERDICT]);
  if (!text) return tile;
  const size = sizeOfPuzzle(puzzle);
  const grid = { row: 1, column: 0, rows: size, columns: size };
  return { ...tile, exercises: [sudokuExercise(text, puzzle, grid, { ...grid, row: size + 1, rows: 1 })] };
}

/** Cages are left out: at this size they would hide the digits. */
export function answerTile({ puzzle, solution }: BookPuzzle, look: GridLook, caption: Caption): Layout {
  const grid = sudokuGrid({ ...puzzle, cages: undefined }, look, solution);
  return withBands(grid, [answerCaption(caption)], [space(ANSWER_BANDS.gap)]);
}
