// `cell-puzzles/sudoku`: the engine, and its steps in words, which an engine may not know.

import { quoteCell } from "../../common/cells";
import { PuzzleError, requireOneOf } from "../../common/errors";
import type { Grid, Puzzle, Step } from "./engine";
import { plainShape, shapeOf } from "./engine/shape";
import { innerSteps } from "./engine/tutor/nested/tree";
import { TECHNIQUES } from "./engine/tutor/techniques";
import { sudokuSteps as en } from "./words/en/steps";
import { sudokuSteps as ja } from "./words/ja/steps";
import type { Language, NameCell } from "../../common/words/parts";
import { CELL_NAMINGS, type CellNaming, cellNamer } from "./words/cells";

export { writeFPuzzlesLink, writeSudokuPadLink } from "./engine/text/formats/fPuzzles/write";
export * from "./engine";
export { type SvgOptions, toSvg } from "./sheet/picture";

export interface WordingOptions {
  /** The puzzle that the step is for. A classic one need not be given. */
  puzzle?: Grid | Puzzle;
  /** `en` unless given. */
  language?: Language;
  /** `r1c1` unless given. `excel` gives the addresses of a grid that starts at B3. */
  cells?: CellNaming | NameCell;
}

export interface StepInWords {
  /** Where to look, without giving the step away. */
  where: string;
  name: string;
  reason: string;
  /** For a nested chain: the steps that `reason` refers to, from inner step 1 on. */
  inner?: StepInWords[];
}

export function describeStep(step: Step, options?: WordingOptions): StepInWords {
  // `steps.map(describeStep)` passes an index here, which has none of the options.
  const { puzzle, language = "en", cells = "r1c1" } = options ?? {};
  if (!step?.proof || ![...TECHNIQUES, "trial"].includes(step.technique)) {
    throw new PuzzleError("bad-argument", "step must be one that explain or findSteps gave", {
      details: { argument: "step", found: quoteCell(step) },
    });
  }
  requireOneOf("language", language, ["en", "ja"]);
  if (typeof cells !== "function") requireOneOf("cells", cells, CELL_NAMINGS);
  const shape = puzzle === undefined ? plainShape() : shapeOf(puzzle);
  if ([...step.units, ...step.focus.units].some((unit) => unit >= shape.units.length)) {
    throw new PuzzleError("bad-argument", "puzzle must be the one that the step is for", {
      details: { argument: "puzzle", found: quoteCell(puzzle) },
    });
  }
  const nameCell = typeof cells === "function" ? cells : cellNamer(cells, shape.size);
  const words = { en, ja }[language];
  const inWords = (each: Step): StepInWords => {
    const inner = innerSteps(each).map((below) => inWords(below.step));
    return {
      where: words.where(each, nameCell, shape),
      name: words.name(each),
      reason: words.reason(each, nameCell, shape),
      ...(inner.length > 0 && { inner }),
    };
  };
  return inWords(step);
}
