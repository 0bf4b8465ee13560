// Draws the layouts of sheet/sudoku/playSheet.ts on a sheet of our own.
import type { Entry } from "../../engines/sudoku/entries";
import { kindOfPuzzle } from "../../engines/sudoku/kinds";
import { sizeOfPuzzle } from "../../engines/sudoku/puzzle";
import { type Area, areaOf, bounding } from "../../excel/address";
import { cellSize, hideGridlines, style } from "../../excel/formatting";
import { type Frame as Box, drawLabels, labelsOf } from "../../excel/labels";
import { drawLook, redrawLines } from "../../excel/layout";
import { type Operations, blockAt } from "../../excel/operations";
import { clearFormats } from "../../excel/ownLook";
import { shrinkToFit } from "../../excel/ownSheet";
import { LANGUAGES, type Words } from "../../i18n";
import { CENTRED } from "../../sheet/plan";
import { type Frame, TITLE, frameFor, placesFor } from "../../sheet/sudoku/frame";
import { GRID_CORNER, playGrid, playSheet, titledGrid } from "../../sheet/sudoku/playSheet";
import { clashRules } from "./clashRules";
import { isPlainTitle } from "./frozenWords";
import { entriesAtStart, entryFonts } from "./gridCells";
import type { Output } from "./output";
import type { SudokuSheet } from "./sheet";
import type { SudokuState } from "./state";

type Look = Pick<SudokuState, "puzzle" | "cellSize">;

// In points.
const CLEAR_OF_BORDER = 0.75;

const CORNER = areaOf("A1");
const LABEL_OWNER = "sudoku";

/** Gives the operations that take off the cages' sums. */
export const cageLabels = labelsOf(LABEL_OWNER);

/** The grid's lines, fills and fonts, in place of any that it had. */
export function gridLook(
  look: Look,
  entries: readonly (Entry | undefined)[] = entriesAtStart(look.puzzle),
  at: Area = frameFor(look.puzzle.givens).grid,
): Operations {
  return [
    redrawLines(playGrid(look.puzzle, look.cellSize), at),
    style(at, CENTRED),
    entryFonts(look, entries, at),
    shrinkToFit(at),
  ];
}

/** The cages' sums. `corner` is where B3 stands, which on a sheet that is yet to be drawn follows from its sizes. */
export function cageSums({ puzzle, cellSize: side }: Look, corner?: Box): Operations {
  const { left, top, width, height } = corner ?? { ...GRID_CORNER, width: side, height: side };
  const size = sizeOfPuzzle(puzzle);
  return drawLabels(
    playGrid(puzzle, side),
    {
      left: left + CLEAR_OF_BORDER,
      top: top + 2 * CLEAR_OF_BORDER,
      width: size * width,
      height: size * height,
    },
    LABEL_OWNER,
  );
}

/** For a sheet that was read with `redraws`, whose old sums and rules come off in the same write. */
export const redrawn = (
  found: SudokuSheet,
  look: Look,
  entries: readonly (Entry | undefined)[],
): Operations => [gridLook(look, entries), cageSums(look, found.corner), clashRules(look.puzzle)];

/** A title's place, and the grid under it. */
export const puzzleLook = (look: Look): Operations => [
  hideGridlines,
  drawLook(titledGrid(placesFor(look.puzzle.givens), look.cellSize), CORNER),
  gridLook(look),
  cageSums(look),
];

/** A whole sheet to play on, with room for `says` in V4. The answer's grid comes with the answer. */
export const sheetLook = (look: Look, says: string, entries?: readonly (Entry | undefined)[]): Operations => [
  hideGridlines,
  drawLook(playSheet(placesFor(look.puzzle.givens), look.cellSize, says), CORNER),
  gridLook(look, entries),
  cageSums(look),
  clashRules(look.puzzle),
];

export function answerLook({ puzzle, cellSize: side }: Look): Operations {
  const { answer, heading } = frameFor(puzzle.givens);
  const plain = { ...puzzle, cages: undefined, candidates: undefined };
  return [
    style(heading, { bold: true, verticalAlign: "Bottom" }),
    cellSize(bounding([heading, answer]), { height: side }),
    gridLook({ puzzle: plain, cellSize: side }, entriesAtStart(plain), answer),
  ];
}

/** An empty grid there would invite entries. */
export const noAnswerLook = ({ answer }: Frame): Operations => clearFormats(answer);

export function titleOf(
  { sudoku, sudokuKinds }: Words,
  { puzzle, level }: Pick<SudokuState, "puzzle" | "level">,
): string {
  return sudokuKinds.title(kindOfPuzzle(puzzle), level && sudoku.levels[level]);
}

export const titleBlock = (words: Words, state: SudokuState): Output => ({
  ...blockAt(TITLE, [[titleOf(words, state)]]),
  kind: "sudoku-title",
});

/** The title for `state`, on a sheet of ours. */
export function titleOn(words: Words, found: SudokuSheet, state: SudokuState): Output | false {
  const isOurs: Output["isOurs"] = ([[title]]) =>
    isPlainTitle(title) ||
    Object.values(LANGUAGES).some((language) => title === titleOf(language, found.state));
  return state.laidOut && { ...titleBlock(words, state), isOurs };
}
