// What the worksheet functions ask of the worker.
import { type ErrorFacts, PuzzleError, factsOf } from "../../../common/errors";
import { conflictIn } from "../engine/conflicts";
import { type Puzzle, requirePuzzle } from "../engine/puzzle";
import { readColumn, readOne } from "../engine/readOne";
import { type PuzzleRules, hasRules, withFurtherRules } from "../engine/rules";
import { shapeOf } from "../engine/shape";
import { GUESS_BUDGET, countWithin } from "../engine/solve";
import { lineOf, readPlainLine } from "../engine/solveLine";
import { attempt } from "../engine/text/faults";
import { candidatesOf, nextStep, rate, walkthrough } from "../engine/tutor/explain";

export type FormulaQuestion = { kind: "solution" | "rating" } | { kind: "count"; limit: number };

/** One row of a formula's result. A single cell goes bare, since an array is slow to pass between threads. */
export type RowAnswer = string | number | (string | number)[] | ErrorFacts | null;

/** Rules for every puzzle of a column. Without `size`, they fit any. */
export interface GivenShape {
  readonly rules: PuzzleRules;
  readonly size?: number;
}

// Each solution takes a guess or two to reach, so a high limit needs a budget to match.
const GUESSES_PER_SOLUTION = 10;
// Room for a drawn grid pasted down a column.
const MOST_ROWS_OF_A_GRID = 100;
const LONGEST_ROW_OF_A_GRID = 64;

const countTo = (puzzle: Puzzle, limit: number, solution?: Uint8Array): number =>
  countWithin(Math.max(GUESS_BUDGET, GUESSES_PER_SOLUTION * limit), puzzle, limit, solution);

function requireClues(puzzle: Puzzle): void {
  const hasClues = puzzle.cages?.length || puzzle.rules?.length || puzzle.candidates;
  if (!hasClues && !Array.from(puzzle.givens).some(Boolean))
    throw new PuzzleError("empty", "The puzzle has no digits");
}

function requireSound(puzzle: Puzzle): void {
  requireClues(puzzle);
  const shape = shapeOf(puzzle);
  const conflict = conflictIn(shape, puzzle.givens);
  if (!conflict) return;
  throw new PuzzleError(conflict.code, conflict.message, {
    cells: conflict.cells,
    details: { ...conflict.details, size: shape.size },
  });
}

function answer(puzzle: Puzzle, question: FormulaQuestion): (string | number)[] {
  requirePuzzle(puzzle);
  // Givens that clash are no error here: they have 0 solutions.
  if (question.kind === "count") return (requireClues(puzzle), [countTo(puzzle, question.limit)]);
  requireSound(puzzle);
  if (question.kind === "rating") {
    const { rating, level } = rate(puzzle);
    return [rating, level];
  }
  const solution = new Uint8Array(puzzle.givens.length);
  if (countTo(puzzle, 1, solution) > 0) return [lineOf(solution)];
  throw new PuzzleError("no-solution", "The puzzle has no solution");
}

const quickSolution = new Uint8Array(81);

/** Nearly every row is a plain line with one solution, and reading one in general costs more than solving it. */
function quickAnswer(line: string, question: FormulaQuestion): RowAnswer | undefined {
  const givens = question.kind !== "rating" && readPlainLine(line);
  if (!givens || countTo({ givens }, 2, quickSolution) !== 1) return undefined;
  return question.kind === "count" ? 1 : lineOf(quickSolution);
}

function orFacts<Result>(work: () => Result): Result | ErrorFacts {
  const result = attempt(work);
  return result instanceof PuzzleError ? factsOf(result) : result;
}

function rowAnswer(line: string, question: FormulaQuestion, { rules, size }: GivenShape): RowAnswer {
  if (line.trim() === "") return null;
  return (
    (!hasRules(rules) && quickAnswer(line, question)) ||
    orFacts(() => {
      const puzzle = readOne(line);
      if (size && puzzle.givens.length !== size * size) {
        const details = { fault: "shape-size", size: Math.sqrt(puzzle.givens.length) };
        throw new PuzzleError("bad-argument", "The shape is of another size", { details });
      }
      return answer(withFurtherRules(puzzle, rules), question);
    })
  );
}

function cellCountOf(read: () => Puzzle | undefined): number {
  const found = orFacts(read);
  return found && "givens" in found ? found.givens.length : 0;
}

/** Whether the cells are the rows of one grid. A row of a 16×16 can pass for a 4×4, so the larger reading wins. */
function isOneGrid(lines: readonly string[]): boolean {
  if (lines.length > MOST_ROWS_OF_A_GRID) return false;
  const together = cellCountOf(() => readColumn(lines));
  const alone = Math.max(...lines.map((line) => cellCountOf(() => readOne(line))));
  return together + alone > 0
    ? together > alone
    : lines.every(({ length }) => length <= LONGEST_ROW_OF_A_GRID);
}

export const formulaJobs = {
  answer,
  /** Gives nothing where the column is one grid. */
  answerColumn: (cells: string[], question: FormulaQuestion, shape: GivenShape) =>
    isOneGrid(cells) ? undefined : cells.map((cell) => rowAnswer(cell, question, shape)),
  candidates: (puzzle: Puzzle) => (requireSound(puzzle), candidatesOf(puzzle)),
  walkthrough: (puzzle: Puzzle) => (requireSound(puzzle), walkthrough(puzzle)),
  firstStep: (puzzle: Puzzle) => (requireSound(puzzle), nextStep(puzzle)),
};
