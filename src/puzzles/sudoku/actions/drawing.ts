// Draws the layouts of sheet/sudoku/playSheet.ts on a sheet of our own.
import type { Entry } from "../engine/entries";
import { kindOfPuzzle } from "../engine/kinds";
import { type Area, areaOf, bounding } from "../../../excel/address";
import { cellSize, hideGridlines, style } from "../../../excel/formatting";
import { type Sizes, drawLabels, sizesThrough } from "../../../excel/labels";
import { drawLook, redrawLines } from "../../../excel/layout";
import { type Operations, blockAt } from "../../../excel/operations";
import { clearFormats } from "../../../excel/ownLook";
import { shrinkToFit } from "../../../excel/ownSheet";
import type { Sheet } from "../../../excel/queries";
import type { ActionContext } from "../../../excel/actionContext";
import { write } from "../../../excel/write";
import { LANGUAGES, type Words } from "../../../common/words";
import { CENTRED } from "../../../print/layout/ranges";
import { type Frame, TITLE, areSame, frameFor, placesFor } from "../sheet/frame";
import { playGrid, playSheet, titledGrid } from "../sheet/playSheet";
import { clashRules } from "./clashRules";
import { isPlainTitle } from "./frozenWords";
import { entriesAtStart, entryFonts } from "./gridCells";
import type { SudokuOutput } from "./output";
import type { SudokuSheet } from "./sheet";
import type { SudokuState } from "./state";
import { kindWords, sudokuWords } from "../words";
import { LABEL_OWNER, cageLabels } from "./cageLabels";

export type GridLook = Pick<SudokuState, "puzzle" | "cellSize">;

const CORNER = areaOf("A1");

/** The grid's lines, fills and fonts, in place of any that it had. */
export function gridLook(
  look: GridLook,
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

const sizesAsked = ({ puzzle, cellSize: side }: GridLook): Sizes =>
  titledGrid(placesFor(puzzle.givens), side);

/** The cages' sums. A sheet that is yet to be drawn has only the sizes that we ask for. */
export function cageSums(look: GridLook, sizes = sizesAsked(look)): Operations {
  const { puzzle, cellSize: side } = look;
  return drawLabels(playGrid(puzzle, side), frameFor(puzzle.givens).grid, sizes, LABEL_OWNER);
}

/** Moves the sums on a sheet that has just been drawn, if Excel has not kept to the sizes that we asked for. */
export async function alignCageSums(context: ActionContext, sheet: Sheet, look: GridLook): Promise<void> {
  if (!look.puzzle.cages?.length) return;
  const { grid } = frameFor(look.puzzle.givens);
  const { sizes, removal } = await context.read(sheet, { sizes: sizesThrough(grid), removal: cageLabels });
  const asked = sizesAsked(look);
  if (areSame(sizes.columns, asked.columns) && areSame(sizes.rows, asked.rows)) return;
  await write(context, sheet, [removal, cageSums(look, sizes)]);
}

/** For a sheet that was read with `redraws`, whose old sums and rules come off in the same write. */
export const redrawn = (
  found: SudokuSheet,
  look: GridLook,
  entries: readonly (Entry | undefined)[],
): Operations => [gridLook(look, entries), cageSums(look, found.sizes), clashRules(look.puzzle)];

/** A title's place, and the grid under it. */
export const puzzleLook = (look: GridLook): Operations => [
  hideGridlines,
  drawLook(titledGrid(placesFor(look.puzzle.givens), look.cellSize), CORNER),
  gridLook(look),
  cageSums(look),
];

/** A whole sheet to play on, with room for `says` in V4. The answer's grid comes with the answer. */
export const sheetLook = (
  look: GridLook,
  says: string,
  entries?: readonly (Entry | undefined)[],
): Operations => [
  hideGridlines,
  drawLook(playSheet(placesFor(look.puzzle.givens), look.cellSize, says), CORNER),
  gridLook(look, entries),
  cageSums(look),
  clashRules(look.puzzle),
];

export function answerLook({ puzzle, cellSize: side }: GridLook): Operations {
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

export function titleOf(words: Words, { puzzle, level }: Pick<SudokuState, "puzzle" | "level">): string {
  const sudoku = sudokuWords(words);
  const sudokuKinds = kindWords(words);
  return sudokuKinds.title(kindOfPuzzle(puzzle), level && sudoku.levels[level]);
}

export const titleBlock = (words: Words, state: SudokuState): SudokuOutput => ({
  ...blockAt(TITLE, [[titleOf(words, state)]]),
  kind: "sudoku-title",
});

/** The title for `state`, on a sheet of ours. */
export function titleOn(words: Words, found: SudokuSheet, state: SudokuState): SudokuOutput | false {
  const isOurs: SudokuOutput["isOurs"] = ([[title]]) =>
    isPlainTitle(title) ||
    Object.values(LANGUAGES).some((language) => title === titleOf(language, found.state));
  return state.laidOut && { ...titleBlock(words, state), isOurs };
}
