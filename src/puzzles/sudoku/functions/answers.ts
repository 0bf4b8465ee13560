import { readStamp } from "../actions/stamp";
import { PuzzleError } from "../../../common/errors";
import { conflictIn } from "../engine/conflicts";
import { type Puzzle, requirePuzzle, sizeOfPuzzle } from "../engine/puzzle";
import { rulesOf } from "../engine/rules";
import { type Rules, shapeOf } from "../engine/shape";
import { describeError, positionIn } from "../words/errors";
import { words } from "../../../excel/actions/officeLanguage";
import { rowsOf } from "../sheet/frame";
import { type JobWatcher, compute } from "../../../common/worker/compute";
import { countIn, withBlanksAs } from "../../../excel/functions/arguments";
import { type FunctionValue, type Invocation, badInput, call, noAnswer } from "../../../excel/functions/call";
import { kindWords, stepWords, sudokuWords } from "../words";

const DEFAULT_LIMIT = 1_000;
const HIGHEST_LIMIT = 1_000_000;
// Room for a drawn grid pasted down a column, and none for the whole column.
const MOST_ROWS = 100;

/** Text or a single cell arrives as a range of one cell, and an argument that is left out as null. */
type Range = FunctionValue[][];
type ShapeArgument = Range | null;

function inputOf(range: Range): string | unknown[][] {
  if (range.length > MOST_ROWS) throw badInput(sudokuWords(words()).errors.wrongRows(range.length, 9));
  const cells = withBlanksAs("", range);
  return cells.length === 1 && cells[0].length === 1 ? String(cells[0][0]) : cells;
}

/** The rules that a range of digits cannot show. */
async function rulesIn(watcher: JobWatcher, shape: Range, size: number): Promise<Rules> {
  const input = inputOf(shape);
  if (input === "" || input === "false") return {};
  if (typeof input === "string" && /^(true|x|diagonals?)$/i.test(input)) return { diagonals: true };
  if (typeof input === "string") {
    const puzzle = readStamp(input)?.puzzle ?? (await compute(watcher, "readSudoku", input));
    if (puzzle.givens.length === size * size) return rulesOf(puzzle);
  } else if (input.length === size && input[0].length === size) {
    const names = input.flat().map(String);
    const distinct = [...new Set(names)];
    return { regions: names.map((name) => distinct.indexOf(name)) };
  }
  throw badInput(kindWords(words()).badShapeArgument(size));
}

/** As `rulesIn`, and what is wrong with them is laid to the shape, not to the puzzle. */
async function soundRulesIn(watcher: JobWatcher, shape: Range, size: number): Promise<Rules> {
  const expected = kindWords(words()).badShapeArgument(size);
  if (shape.length > MOST_ROWS) throw badInput(expected);
  try {
    const rules = await rulesIn(watcher, shape, size);
    requirePuzzle({ givens: new Array<number>(size * size).fill(0), ...rules });
    return rules;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const fault = shape.length > 1 && describeError(words(), error, positionIn(words(), error, size));
    throw badInput(words().sentences([expected, fault]));
  }
}

/** Runs `work` on the puzzle that the arguments give. */
function withPuzzle<Result>(
  [range, shape, invocation]: [Range, ShapeArgument, Invocation],
  work: (watcher: JobWatcher, puzzle: Puzzle) => Promise<Result>,
): Promise<Result> {
  let size: number | undefined;
  const describe = (error: PuzzleError): string =>
    describeError(words(), error, positionIn(words(), error, size));
  return call(invocation, describe, async (watcher) => {
    const puzzle = await compute(watcher, "readSudoku", inputOf(range));
    size = sizeOfPuzzle(puzzle);
    const whole = { ...puzzle, ...(shape && (await soundRulesIn(watcher, shape, size))) };
    const isEmpty =
      !whole.cages?.length &&
      !whole.rules?.length &&
      !whole.candidates &&
      !Array.from(whole.givens).some(Boolean);
    if (isEmpty) throw new PuzzleError("empty", "The puzzle has no digits");
    return work(watcher, whole);
  });
}

function withoutClash(puzzle: Puzzle): Puzzle {
  const conflict = conflictIn(shapeOf(puzzle), puzzle.givens);
  if (conflict) throw conflict;
  return puzzle;
}

export function solution(
  range: Range,
  shape: ShapeArgument,
  invocation: Invocation,
): Promise<FunctionValue[][]> {
  return withPuzzle([range, shape, invocation], async (watcher, puzzle) => {
    const found = await compute(watcher, "solveSudoku", withoutClash(puzzle));
    if (!found) throw noAnswer(sudokuWords(words()).verdicts.none);
    return typeof inputOf(range) === "string" ? [[found.line]] : rowsOf(found.solution);
  });
}

/** Givens that clash are no error here: they have 0 solutions. */
export function count(
  range: Range,
  limit: FunctionValue,
  shape: ShapeArgument,
  invocation: Invocation,
): Promise<number> {
  return withPuzzle([range, shape, invocation], (watcher, puzzle) =>
    compute(watcher, "countSudoku", puzzle, countIn("limit", limit, HIGHEST_LIMIT, DEFAULT_LIMIT)),
  );
}

/** The level is not translated, so that a formula that tests it gives the same in every language. */
export function rating(
  range: Range,
  shape: ShapeArgument,
  invocation: Invocation,
): Promise<FunctionValue[][]> {
  return withPuzzle([range, shape, invocation], async (watcher, puzzle) => {
    const found = await compute(watcher, "rateSudoku", withoutClash(puzzle));
    return [[found.rating, found.level]];
  });
}

export function hint(range: Range, shape: ShapeArgument, invocation: Invocation): Promise<string> {
  return withPuzzle([range, shape, invocation], async (watcher, puzzle) => {
    const { step } = await compute(watcher, "sudokuHint", withoutClash(puzzle), []);
    const sudoku = sudokuWords(words());
    const sudokuSteps = stepWords(words());
    const size = sizeOfPuzzle(puzzle);
    // Not addresses: the result must depend on the puzzle alone, wherever it stands.
    const nameCell = (cell: number): string => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
    return step
      ? sudoku.reasoning(sudokuSteps.name(step), sudokuSteps.reason(step, nameCell, shapeOf(puzzle)))
      : sudoku.solved;
  });
}
