// How a sudoku looks on a sheet of our own.
import type { Entry } from "../../engines/sudoku/entries";
import { kindOfPuzzle } from "../../engines/sudoku/kinds";
import { type Puzzle, sizeOfPuzzle } from "../../engines/sudoku/puzzle";
import { type Area, areaOf, bounding, partOf } from "../../excel/address";
import { CENTRED, cellSize, hideGridlines, merge, style } from "../../excel/formatting";
import { type Frame as Box, drawLabels, labelsOf } from "../../excel/labels";
import { redrawLines } from "../../excel/layout";
import { type Operations, blockAt } from "../../excel/operations";
import { clearFormats, hideColumns } from "../../excel/ownLook";
import { shrinkToFit } from "../../excel/ownSheet";
import { LANGUAGES, type Words } from "../../i18n";
import type { Layout } from "../../sheet/layout";
import { sudokuGrid } from "../../sheet/sudoku/grid";
import { clashRules } from "./clashRules";
import { type Frame, TIMING, TITLE, VERDICT_BOX, frameFor } from "./frame";
import { isPlainTitle } from "./frozenWords";
import { entriesAtStart, entryFonts } from "./gridCells";
import type { Output } from "./output";
import type { SudokuSheet } from "./sheet";
import type { SudokuState } from "./state";

type Look = Pick<SudokuState, "puzzle" | "cellSize">;

// In points.
const MARGIN = 12;
const TITLE_HEIGHT = 27;
const GAP_HEIGHT = 6;
const CLEAR_OF_BORDER = 0.75;

const LABEL_OWNER = "sudoku";

/** Gives the operations that take off the cages' sums. */
export const cageLabels = labelsOf(LABEL_OWNER);

function layoutOf(puzzle: Puzzle, cell: number): Layout {
  return sudokuGrid(puzzle, {
    cell,
    given: { size: cell, fill: "#ececec" },
    entry: { size: cell, fill: "#ffffff" },
    thin: { width: 0.5, color: "#9a9a9a" },
    heavy: { width: 1.5, color: "#000000" },
  });
}

/** The grid's lines, fills and fonts, in place of any that it had. */
export function gridLook(
  look: Look,
  entries: readonly (Entry | undefined)[] = entriesAtStart(look.puzzle),
  at: Area = frameFor(look.puzzle.givens).grid,
): Operations {
  return [
    redrawLines(layoutOf(look.puzzle, look.cellSize), at),
    style(at, CENTRED),
    entryFonts(look, entries, at),
    shrinkToFit(at),
  ];
}

/** The cages' sums. `corner` is where B3 stands, which on a sheet that is yet to be drawn follows from its sizes. */
export function cageSums({ puzzle, cellSize: side }: Look, corner?: Box): Operations {
  const { left, top, width, height } = corner ?? {
    left: MARGIN,
    top: TITLE_HEIGHT + GAP_HEIGHT,
    width: side,
    height: side,
  };
  const size = sizeOfPuzzle(puzzle);
  return drawLabels(
    layoutOf(puzzle, side),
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
export function puzzleLook(look: Look, entries?: readonly (Entry | undefined)[]): Operations {
  const { grid } = frameFor(look.puzzle.givens);
  return [
    hideGridlines,
    cellSize(areaOf("A1"), { width: MARGIN, height: TITLE_HEIGHT }),
    cellSize(areaOf("A2"), { height: GAP_HEIGHT }),
    style(TITLE, { bold: true, size: 14, verticalAlign: "Bottom" }),
    cellSize(grid, { width: look.cellSize, height: look.cellSize }),
    gridLook(look, entries),
    cageSums(look),
  ];
}

/** A whole sheet to play on. The answer's grid comes with the answer. */
export function sheetLook(look: Look, entries?: readonly (Entry | undefined)[]): Operations {
  const { size, grid } = frameFor(look.puzzle.givens);
  const gap = partOf(grid, 0, size);
  return [
    puzzleLook(look, entries),
    clashRules(look.puzzle),
    // This brings the timing and the verdict in column V onto the screen.
    cellSize(gap, { width: MARGIN }),
    hideColumns(bounding([partOf(gap, 0, 1), partOf(TIMING, 0, -1)])),
    cellSize(partOf(TIMING, 0, 0), { width: 72 }),
    cellSize(partOf(TIMING, 0, 1), { width: 60 }),
    cellSize(partOf(TIMING, 0, 2), { width: 72 }),
    style(TIMING, { verticalAlign: "Center" }),
    merge(VERDICT_BOX),
    style(VERDICT_BOX, { wrap: true, align: "Left", verticalAlign: "Top" }),
  ];
}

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
