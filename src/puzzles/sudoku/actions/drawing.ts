// Draws the layouts of sheet/sudoku/playSheet.ts on a sheet of our own.
import type { Entry } from "../engine/entries";
import { kindOfPuzzle } from "../engine/kinds";
import { type Puzzle, sizeOfPuzzle } from "../engine/puzzle";
import { type Area, areaOf, bounding, partOf } from "../../../excel/address";
import { cellSize, hideGridlines, style } from "../../../excel/formatting";
import { type Sizes, drawLabels, drawNote, sizesThrough } from "../../../excel/labels";
import { drawLook, redrawLines } from "../../../excel/layout";
import { type Operations, blockAt } from "../../../excel/operations";
import { clearFormats } from "../../../excel/ownLook";
import { shrinkToFit } from "../../../excel/ownSheet";
import { drawShapes } from "../../../excel/shapes";
import type { Sheet } from "../../../excel/queries";
import type { ActionContext } from "../../../excel/actionContext";
import { write } from "../../../excel/write";
import { LANGUAGES, type Words } from "../../../common/words";
import { CENTRED } from "../../../print/layout/ranges";
import { type SudokuFrame, TITLE, areSame, frameFor, placesFor } from "../sheet/frame";
import { type Margins, RULES_SIZE, marginsOf, playGrid, playSheet, titledGrid } from "../sheet/playSheet";
import { clashRules } from "./clashRules";
import { isPlainTitle } from "./frozenWords";
import { entriesAtStart, entryFonts } from "./gridCells";
import type { SudokuOutput } from "./output";
import type { SudokuSheet } from "./sheet";
import type { SudokuState } from "./state";
import { kindWords, sudokuWords } from "../words";
import { statedRules } from "../words/ruleTexts";
import { LABEL_OWNER, cageLabels } from "./cageLabels";

export type SheetLook = Pick<SudokuState, "puzzle" | "cellSize">;

const CORNER = areaOf("A1");

/** The grid's lines, fills and fonts, in place of any that it had. */
export function gridLook(
  look: SheetLook,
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

/** A sheet to play on states its rules above the grid, with room for either language. */
const playMargins = ({ puzzle, cellSize: side }: SheetLook): Margins =>
  marginsOf(
    puzzle,
    side,
    Object.values(LANGUAGES).map((words) => statedRules(words, sizeOfPuzzle(puzzle), puzzle)),
  );

/** With `words`, it is a sheet to play on. */
const marginsFor = (look: SheetLook, words?: Words): Margins =>
  words ? playMargins(look) : marginsOf(look.puzzle, look.cellSize);

const sizesAsked = (look: SheetLook, words?: Words): Sizes =>
  titledGrid(placesFor(look.puzzle.givens), look.cellSize, marginsFor(look, words));

/**
 * All that floats over the cells: the cages' sums, the clues and, with `words`, the rules. A sheet that is yet to be
 * drawn has only the sizes that we ask for.
 */
function overlays(look: SheetLook, words?: Words, sizes = sizesAsked(look, words)): Operations {
  const { puzzle, cellSize: side } = look;
  const { size, grid } = frameFor(puzzle.givens);
  const layout = playGrid(puzzle, side);
  const rules = words && statedRules(words, size, puzzle);
  return [
    drawShapes(layout, grid, sizes, LABEL_OWNER),
    drawLabels(layout, grid, sizes, LABEL_OWNER),
    !!rules && drawNote(rules, playMargins(look).rules, RULES_SIZE, LABEL_OWNER),
  ];
}

/** Moves them on a sheet that has just been drawn, if Excel has not kept to the sizes that we asked for. */
export async function alignOverlays(
  context: ActionContext,
  sheet: Sheet,
  look: SheetLook,
  words?: Words,
): Promise<void> {
  if (!look.puzzle.cages?.length && !look.puzzle.rules?.length) return;
  const { grid } = frameFor(look.puzzle.givens);
  const { sizes, removal } = await context.read(sheet, { sizes: sizesThrough(grid), removal: cageLabels });
  const asked = sizesAsked(look, words);
  if (areSame(sizes.columns, asked.columns) && areSame(sizes.rows, asked.rows)) return;
  await write(context, sheet, [removal, overlays(look, words, sizes)]);
}

/** The row under the grid holds the answer's heading, and any clues above that. */
const roomBelow = (look: SheetLook): Operations =>
  playMargins(look).bottom > 0 &&
  cellSize(frameFor(look.puzzle.givens).heading, { height: 1.5 * look.cellSize });

/**
 * For a sheet that was read with `redraws`, whose old overlays and formats come off in the same write. `replaced` is
 * the puzzle that it has until then.
 */
export function redrawn(
  words: Words,
  found: SudokuSheet,
  look: SheetLook,
  entries: readonly (Entry | undefined)[],
  replaced: Puzzle = found.state.puzzle,
): Operations {
  const drawing = (sizes?: Sizes): Operations => [
    gridLook(look, entries),
    overlays(look, words, sizes),
    clashRules(look.puzzle),
  ];
  if (!look.puzzle.rules?.length && !replaced.rules?.length) return drawing(found.sizes);
  const { grid } = frameFor(look.puzzle.givens);
  const { left, top, right } = playMargins(look);
  const { columns, rows } = found.sizes ?? sizesAsked(look, words);
  return [
    cellSize(partOf(grid, -1, -1), { width: left, height: top }),
    cellSize(partOf(grid, 0, grid.columns), { width: right }),
    roomBelow(look),
    drawing({ columns: [left, ...columns.slice(1)], rows: [rows[0], top, ...rows.slice(2)] }),
  ];
}

/** A title's place, and the grid under it. */
export const formatPuzzle = (look: SheetLook): Operations => [
  hideGridlines,
  drawLook(titledGrid(placesFor(look.puzzle.givens), look.cellSize, marginsFor(look)), CORNER),
  gridLook(look),
  overlays(look),
];

/** A whole sheet to play on, with room for `says` in V4. The answer's grid comes with the answer. */
export const sheetLook = (
  words: Words,
  look: SheetLook,
  says: string,
  entries?: readonly (Entry | undefined)[],
): Operations => [
  hideGridlines,
  drawLook(playSheet(placesFor(look.puzzle.givens), look.cellSize, playMargins(look), says), CORNER),
  roomBelow(look),
  gridLook(look, entries),
  overlays(look, words),
  clashRules(look.puzzle),
];

export function formatAnswer(look: SheetLook): Operations {
  const { puzzle, cellSize: side } = look;
  const { answer, heading } = frameFor(puzzle.givens);
  const plain = { ...puzzle, cages: undefined, rules: undefined, candidates: undefined };
  const hasRoom = playMargins(look).bottom > 0;
  return [
    style(heading, { bold: true, verticalAlign: "Bottom" }),
    cellSize(hasRoom ? answer : bounding([heading, answer]), { height: side }),
    gridLook({ puzzle: plain, cellSize: side }, entriesAtStart(plain), answer),
  ];
}

/** An empty grid there would invite entries. */
export const noAnswerLook = ({ answer }: SudokuFrame): Operations => clearFormats(answer);

export function titleOf(words: Words, { puzzle, level }: Pick<SudokuState, "puzzle" | "level">): string {
  return kindWords(words).title(kindOfPuzzle(puzzle), level && sudokuWords(words).levels[level]);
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
