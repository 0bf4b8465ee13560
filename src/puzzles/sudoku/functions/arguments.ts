// A function's `puzzle` and `shape`.
import { PuzzleError } from "../../../common/errors";
import { type JobWatcher, compute } from "../../../common/worker/compute";
import { words } from "../../../excel/actions/officeLanguage";
import { withBlanksAs } from "../../../excel/functions/arguments";
import { type FunctionValue, badInput } from "../../../excel/functions/call";
import { readStamp } from "../actions/stamp";
import { type Puzzle, requirePuzzle, sizeOfPuzzle } from "../engine/puzzle";
import { rulesOf, withFurtherRules } from "../engine/rules";
import { regionsBy } from "../engine/text/formats/format";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../engine/units";
import type { GivenShape } from "../jobs/formulas";
import { kindWords, sudokuWords } from "../words";
import { describeError, positionIn } from "../words/errors";

// Room for a drawn grid pasted down a column, and none for the whole column.
const MOST_ROWS = 100;

/** Text or a single cell arrives as a range of one cell. */
export type Range = FunctionValue[][];

export const isOneCell = (range: Range): boolean => range.length === 1 && range[0].length === 1;

function inputOf(range: Range): string | unknown[][] {
  if (range.length > MOST_ROWS) throw badInput(sudokuWords(words()).errors.wrongRows(range.length, 9));
  const cells = withBlanksAs("", range);
  return isOneCell(range) ? String(cells[0][0]) : cells;
}

export const badShape = (size: number): string => kindWords(words()).badShapeArgument(size);

async function readShape(watcher: JobWatcher, shape: Range): Promise<GivenShape | undefined> {
  const input = inputOf(shape);
  if (input === "" || input === "false") return { rules: {} };
  if (typeof input === "string") {
    if (/^(true|x|diagonals?)$/i.test(input)) return { rules: { diagonals: true } };
    const puzzle = readStamp(input)?.puzzle ?? (await compute(watcher, "sudoku.read", input));
    return { rules: rulesOf(puzzle), size: sizeOfPuzzle(puzzle) };
  }
  const size = input.length;
  if (input[0].length !== size || size < SMALLEST_SIZE || size > LARGEST_SIZE) return undefined;
  return { rules: { regions: regionsBy(input.flat().map(String)) }, size };
}

/** The rules that digits cannot show. What is wrong with them is laid to the shape, not to the puzzle. */
export async function shapeIn(watcher: JobWatcher, shape: Range | null, size?: number): Promise<GivenShape> {
  if (!shape) return { rules: {} };
  const expected = badShape(size ?? 9);
  try {
    const found = shape.length <= MOST_ROWS && (await readShape(watcher, shape));
    if (!found || (size && found.size && found.size !== size)) throw badInput(expected);
    requirePuzzle({ givens: new Array<number>((found.size ?? size ?? 9) ** 2).fill(0), ...found.rules });
    return found;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const fault = shape.length > 1 && describeError(words(), error, positionIn(words(), error, shape.length));
    throw badInput(words().sentences([expected, fault]));
  }
}

export async function puzzleIn(watcher: JobWatcher, range: Range, shape: Range | null): Promise<Puzzle> {
  const puzzle = await compute(watcher, "sudoku.read", inputOf(range));
  return withFurtherRules(puzzle, (await shapeIn(watcher, shape, sizeOfPuzzle(puzzle))).rules);
}
