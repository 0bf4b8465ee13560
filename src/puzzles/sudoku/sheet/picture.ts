import { requireOneOf } from "../../../common/errors";
import { type Language, LANGUAGES } from "../../../common/words";
import { withBands, withMargin } from "../../../print/layout/compose";
import { withFigures } from "../../../print/layout/figures";
import { oneLine } from "../../../print/layout/text";
import { PLAIN_DESIGN, answerLook, textBandsOf, puzzleLook } from "../../../print/puzzles/design";
import { svgOf } from "../../../print/svg";
import type { Grid } from "../engine/grid";
import { onlySolution } from "../engine/onlySolution";
import { type Puzzle, asPuzzle, requirePuzzle, sizeOfPuzzle } from "../engine/puzzle";
import { statedRules } from "../words/ruleTexts";
import { OUTSIDE, hasCluesOutside } from "./decorations";
import { sudokuGrid } from "./grid";

export interface SvgOptions {
  /** Fills in the one solution, with the givens shaded. */
  answer?: boolean;
  /** Shapes in place of the digits of a 4×4 or a 6×6. */
  shapes?: boolean;
  /** What a screen reader calls it; "Sudoku" unless given. */
  title?: string;
  /** That of the sentences under a puzzle with `rules`; "en" unless given. */
  language?: Language;
}

const CELL = 36;

/** A picture of a puzzle, as a book has it. */
export function toSvg(input: Grid | Puzzle, options?: SvgOptions): string {
  // `puzzles.map(toSvg)` passes an index here, which has none of the options.
  const { answer, shapes, title = "Sudoku", language = "en" } = options ?? {};
  requirePuzzle(input);
  requireOneOf("language", language, Object.keys(LANGUAGES));
  const puzzle = asPuzzle(input);
  const size = sizeOfPuzzle(puzzle);
  if (shapes) requireOneOf("size", String(size), ["4", "6"]);
  const needs = { cell: CELL, digits: String(size).length, hasLabels: Boolean(puzzle.cages?.length) };
  const look = puzzleLook(PLAIN_DESIGN, CELL, needs);
  const { given, entry } = answerLook(PLAIN_DESIGN, CELL, needs);
  const sized = { given: { ...given, size: look.given.size }, entry: { ...entry, size: look.given.size } };
  const grid = answer
    ? sudokuGrid(puzzle, { ...look, ...sized }, onlySolution(puzzle))
    : sudokuGrid(puzzle, look);
  const framed = withMargin(
    shapes ? withFigures(grid) : grid,
    hasCluesOutside(size, puzzle) ? OUTSIDE * CELL : 0,
  );
  const rules = statedRules(LANGUAGES[language], size, puzzle);
  const below = rules ? textBandsOf(rules, size * CELL, { size: 10, align: "Left" }, 1.8) : [];
  return svgOf(withBands(framed, [], below), oneLine(String(title)));
}
