// Cells that check a grid by Excel's own formulas, in a copy for someone without the add-in.
import type { WorkbookExercise } from "../../print/layout/exercise";
import { bookWords } from "../../print/words";
import { verdictFormula } from "../../print/xlsx/formulas";
import type { ActionContext } from "../actionContext";
import { type Area, WHOLE_SHEET, addressOf, cellCount, partOf } from "../address";
import { style } from "../formatting";
import { type Operations, numberFormat, values } from "../operations";
import type { Sheet } from "../queries";
import type { Call } from "./calls";
import { sharingWords } from "./words";

export interface GridCheck extends Pick<WorkbookExercise, "rules"> {
  readonly grid: Area;
  /** A cell whose formula gave this verdict as TRUE or FALSE, and goes on doing so. */
  readonly replaces?: Area;
}

/** A puzzle's grids on a sheet, known from what the sheet stores and from the calls in its formulas. */
export type FindChecks = (
  context: ActionContext,
  sheet: Sheet,
  calls: readonly Call[],
) => Promise<GridCheck[]>;

/** `isFree` tells the empty cells, and `used` is the area that holds all the others. Gives the verdicts' cells too. */
export function drawChecks(
  context: ActionContext,
  checks: readonly GridCheck[],
  used: Area,
  isFree: (cell: Area) => boolean,
): { cells: Area[]; operations: Operations } {
  const words = bookWords(context.words);
  const cells: Area[] = [];
  const operations: Operations[] = [];
  const put = (cell: Area, formula: string, format: string): void =>
    void operations.push(numberFormat(cell, format), values(cell, [[{ formula: `=${formula}` }]]));
  let spareRow = used.row + used.rows;
  const spare = (): Area => partOf(WHOLE_SHEET, ++spareRow, 0);
  const spill = (formula: string): string => {
    const cell = spare();
    put(cell, formula, ";;;");
    return addressOf(cell);
  };
  // The words run on over the empty cells to their right.
  const hasRoom = (cell: Area): boolean =>
    [-1, 0, 1, 2].every((offset) => isFree(partOf(cell, 0, offset))) &&
    !cells.some(({ row, column }) => row === cell.row && Math.abs(column - cell.column) < 3);

  for (const { grid, rules, replaces } of checks) {
    const beside = Array.from({ length: 4 }, (_, gap) => partOf(grid, 0, grid.columns + 1 + gap));
    const cell = replaces ?? beside.find(hasRoom) ?? spare();
    const verdict = verdictFormula({ blanks: [grid], rules, words }, spill);
    const isFull = `COUNT(${addressOf(grid)})=${cellCount(grid)}`;
    if (replaces) put(cell, `IF(${isFull},${verdict}="${words.right}",FALSE)`, "General");
    else {
      put(cell, `IF(${isFull},${verdict},"${sharingWords(context.words).fillToCheck}")`, "General");
      operations.push(style(cell, { bold: true, align: "Left", wrap: false }));
    }
    cells.push(cell);
  }
  return { cells, operations };
}
