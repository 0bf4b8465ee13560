import { type Area, isSameArea } from "../../../excel/address";
import type { FindChecks, GridCheck } from "../../../excel/formulas/checks";
import type { Puzzle } from "../engine/puzzle";
import { BOXES } from "../engine/units";
import { sudokuExercise } from "../sheet/exercise";
import { frameFor, blankDigits } from "../sheet/frame";
import { isDraft, storedSudoku } from "./state";

/** The sheet's own puzzle, and each grid that a formula takes with rules that can be told from its text. */
export const findSudokuChecks: FindChecks = async (context, sheet, calls) => {
  const checks: GridCheck[] = [];
  const add = (puzzle: Puzzle, grid: Area): void => {
    if (checks.some((check) => isSameArea(check.grid, grid))) return;
    checks.push({ grid, rules: sudokuExercise(puzzle, grid).rules });
  };
  const { value: state } = (await context.read(sheet, { state: storedSudoku.query })).state;
  if (state && !isDraft(state)) add(state.puzzle, frameFor(state.puzzle.givens).grid);
  for (const { name, range, rest } of calls) {
    const size = range.rows;
    if (!name.startsWith("SUDOKU") || !rest || range.columns !== size) continue;
    const shape = rest[name === "SUDOKU.COUNT" ? 1 : 0] ?? "";
    const diagonals = /^(true|"(x|diagonals?)")$/i.test(shape);
    if (BOXES[size] && (diagonals || shape === "")) add({ givens: blankDigits(size), diagonals }, range);
  }
  return checks;
};
