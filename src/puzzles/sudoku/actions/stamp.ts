// Excel copies a sheet without its custom properties. So A1 of our own sheets repeats the setup, unseen, and a copy
// is taken up again from there.
import * as v from "valibot";
import { readDigit } from "../engine/entries";
import { decode, encode } from "../../../common/versioned";
import { areaOf } from "../../../excel/address";
import { numberFormat } from "../../../excel/operations";
import { boldIn } from "../../../excel/ownLook";
import type { CellValue, Sheet } from "../../../excel/queries";
import { digestOf } from "../../../excel/receipts";
import type { ActionContext } from "../../../excel/actionContext";
import { TITLE, singleCellsOf, frameFor, frameOf } from "../sheet/frame";
import { isAnswerLabel, isPlainTitle, isPuzzleLabel } from "./frozenWords";
import { type SudokuState, VERSION_1_CELL_SIZE, setupSchema, stateAt } from "./state";
import type { Surroundings } from "./surroundings";

export const STAMP = areaOf("A1");
export const hideStamp = numberFormat(STAMP, ";;;");

const PREFIX = "Cell Puzzles sudoku ";

/** `said` is the digest of V4, whose receipt a copy loses too. */
const format = { schema: v.object({ ...setupSchema.entries, said: v.number() }) };
type Stamp = v.InferOutput<typeof format.schema>;

export function stampOf({ puzzle, source, level, laidOut, cellSize }: SudokuState, said: string): string {
  return PREFIX + encode(format, { puzzle, source, level, laidOut, cellSize, said: digestOf([[said]]) });
}

export function readStamp(entry: CellValue): Stamp | undefined {
  const isStamp = typeof entry === "string" && entry.startsWith(PREFIX);
  return isStamp ? decode(format, entry.slice(PREFIX.length)).value : undefined;
}

/** Excel's Undo can bring back an earlier puzzle with its stamp, and leave the later one's record. */
export function stateBeforeUndo(
  cells: Surroundings,
  stored: SudokuState | undefined,
): SudokuState | undefined {
  const stamp = readStamp(cells.entry(STAMP));
  if (!stamp || !stored || JSON.stringify(stamp.puzzle) === JSON.stringify(stored.puzzle)) return undefined;
  const { givens } = stamp.puzzle;
  const stands = singleCellsOf(frameFor(givens).grid).every(
    (at, cell) => givens[cell] === 0 || readDigit(cells.value(at), 16) === givens[cell],
  );
  return stands ? stateAt(stamp, stamp) : undefined;
}

/** The state of a copy of one of our sheets, if the cells show that it is one. */
export async function stateFromCells(
  context: ActionContext,
  sheet: Sheet,
  cells: Surroundings,
): Promise<SudokuState | undefined> {
  const stamp = readStamp(cells.entry(STAMP));
  if (stamp) return stateAt(stamp, stamp);

  // The first release left no stamp, but it did label its grids and make the givens bold.
  const { grid, heading } = frameOf(9);
  const isLabelled =
    isPlainTitle(cells.value(TITLE)) &&
    isPuzzleLabel(cells.value(areaOf("B2"))) &&
    isAnswerLabel(cells.value(heading));
  if (!isLabelled) return undefined;
  const { bold } = await context.read(sheet, { bold: boldIn(grid) });
  const givens = singleCellsOf(grid).map((at, cell) => (bold[cell] && readDigit(cells.value(at), 9)) || 0);
  const fitsItsLook = givens.some(Boolean) && bold.includes(false);
  // A person may have made such a sheet by hand, so its givens are never thrown away unasked.
  return fitsItsLook
    ? stateAt({ puzzle: { givens }, source: "typed" }, { laidOut: true, cellSize: VERSION_1_CELL_SIZE })
    : undefined;
}
