import { rowsOf } from "../actions/sudoku/cells";
import { describeError, positionIn } from "../actions/sudoku/errors";
import type { PuzzleError } from "../engines/errors";
import { columnOf, format, rowOf } from "../engines/sudoku/grid";
import { parse, readGrid } from "../engines/sudoku/parse";
import { words } from "../officeLanguage";
import { compute } from "../worker/compute";
import { countIn, withBlanksAs } from "./arguments";
import { type Cell, type Invocation, badInput, call, noAnswer } from "./call";

const DEFAULT_LIMIT = 1_000;
const HIGHEST_LIMIT = 1_000_000;
// Room for a drawn grid pasted down a column, and none for the whole column.
const MOST_ROWS = 100;

const describe = (error: PuzzleError): string => describeError(words(), error, positionIn(words()));

/** Text or a single cell arrives as a range of one cell. */
function inputOf(puzzle: Cell[][]): string | unknown[][] {
  if (puzzle.length > MOST_ROWS) throw badInput(words().sudoku.errors.wrongRows(puzzle.length));
  const cells = withBlanksAs("", puzzle);
  return cells.length === 1 && cells[0].length === 1 ? String(cells[0][0]) : cells;
}

export function solution(puzzle: Cell[][], invocation: Invocation): Promise<Cell[][]> {
  return call(invocation, describe, async (watcher) => {
    const input = inputOf(puzzle);
    const found = await compute(watcher, "solveSudoku", parse(input));
    if (!found.solution) throw noAnswer(words().sudoku.verdicts.none);
    return typeof input === "string" ? [[format(found.solution)]] : rowsOf(found.solution);
  });
}

/** Givens that clash are no error here: they have 0 solutions. */
export function count(puzzle: Cell[][], limit: Cell, invocation: Invocation): Promise<number> {
  return call(invocation, describe, (watcher) =>
    compute(
      watcher,
      "countSudoku",
      readGrid(inputOf(puzzle)),
      countIn("limit", limit, HIGHEST_LIMIT, DEFAULT_LIMIT),
    ),
  );
}

/** The level is not translated, so that a formula that tests it gives the same in every language. */
export function rating(puzzle: Cell[][], invocation: Invocation): Promise<Cell[][]> {
  return call(invocation, describe, async (watcher) => {
    const found = await compute(watcher, "rateSudoku", parse(inputOf(puzzle)));
    return [[found.rating, found.level]];
  });
}

export function hint(puzzle: Cell[][], invocation: Invocation): Promise<string> {
  return call(invocation, describe, async (watcher) => {
    const { step } = await compute(watcher, "sudokuHint", parse(inputOf(puzzle)), []);
    const { sudoku, sudokuSteps } = words();
    // Not addresses: the result must depend on the puzzle alone, wherever it stands.
    const nameCell = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
    return step
      ? sudoku.reasoning(sudokuSteps.name(step), sudokuSteps.reason(step, nameCell))
      : sudoku.solved;
  });
}
