// The sheet that Explain all writes, and what it stores to find its steps again.
import * as v from "valibot";
import type { Path } from "../../engine/tutor/path";
import type { Step } from "../../engine/tutor/step";
import { drawOnSheet } from "../../../../excel/layout";
import { type Operations, values } from "../../../../excel/operations";
import { digestOf } from "../../../../excel/receipts";
import { stored } from "../../../../excel/stored";
import type { Words } from "../../../../common/words";
import { CELL_NAMINGS, type CellNaming } from "../../words/cells";
import { frameFor } from "../../sheet/frame";
import { cellSizeFor, stepsHead, stepsTable } from "../../sheet/stepsSheet";
import { type SheetLook, formatPuzzle } from "../drawing";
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

export const stepsLook = ({ puzzle }: Path): SheetLook => ({
  puzzle: { ...puzzle, givens: Array.from(puzzle.givens) },
  cellSize: cellSizeFor(frameFor(puzzle.givens).size),
});

export function stepsSheet(words: Words, path: Path, title: string, naming: CellNaming): Operations {
  const look = stepsLook(path);
  const { puzzle } = look;
  const { area, rows } = gridBlock(puzzle);
  return [
    formatPuzzle(look),
    values(area, rows),
    drawOnSheet(stepsHead(words, path, title)),
    drawOnSheet(stepsTable(words, path, naming)),
    storedSteps.save({ puzzle, naming, digest: digestOfSteps(path.steps) }),
  ];
}
