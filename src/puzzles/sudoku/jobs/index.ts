import { PuzzleError } from "../../../common/errors";
import type { ReportProgress } from "../../../common/progress";
import { findPaste } from "../engine/findPaste";
import { type PuzzleOptions, generatePuzzle } from "../engine/generatePuzzle";
import type { Grid } from "../engine/grid";
import { type PuzzleSource, listed, scanSource } from "../engine/listing";
import { findMisplaced, sizeAt } from "../engine/locate";
import type { Puzzle } from "../engine/puzzle";
import { readOne } from "../engine/readOne";
import { checkEntries } from "../engine/review";
import { type SolveResult, countSolutions, solve } from "../engine/solve";
import { lineOf, solveBlocks, solveLine } from "../engine/solveLine";
import { candidatesOf, nextStep, rate } from "../engine/tutor/explain";
import { hardestRating } from "../engine/tutor/ladder";
import { type Level, levelOf } from "../engine/tutor/levels";
import { withProgress } from "../engine/tutor/nested/progress";
import type { Mark } from "../engine/tutor/step";

// A browser's clock ticks every 0.1 or 1 ms, and most puzzles take less.
const SHORTEST_MEASURE_MS = 3;

/** The time is that of one solve, averaged over as many as the clock needs to see. */
function solveTimed(puzzle: Puzzle): SolveResult & { seconds: number } {
  const started = performance.now();
  for (let solves = 1; ; solves++) {
    const result = solve(puzzle);
    const elapsed = performance.now() - started;
    if (elapsed >= SHORTEST_MEASURE_MS) return { ...result, seconds: elapsed / 1000 / solves };
  }
}

// Above it every puzzle is expert, and finding out how far above can take seconds.
const HIGHEST_HARD_RATING = 4.4;

function levelIfAny(puzzle: Puzzle): Level | undefined {
  const solution = onlySolution(puzzle);
  return solution && levelOf(hardestRating(puzzle, solution, HIGHEST_HARD_RATING));
}

function onlySolution(puzzle: Puzzle): Grid | undefined {
  try {
    const { status, solution } = solve(puzzle);
    return status === "unique" ? solution : undefined;
  } catch (error) {
    if (error instanceof PuzzleError && error.code === "over-budget") return undefined;
    throw error;
  }
}

// A report reads the clock, which costs a fifth of what solving a line does.
const LINES_PER_REPORT = 32;

function mapWithProgress<Item, Result>(
  report: ReportProgress,
  items: Item[],
  work: (item: Item) => Result,
  every = 1,
): Result[] {
  return items.map((item, index) => {
    if (index % every === 0) report(index, items.length);
    return work(item);
  });
}

/** A job that reports no progress. */
const quiet =
  <Arguments extends unknown[], Result>(work: (...rest: Arguments) => Result) =>
  (_: ReportProgress, ...rest: Arguments): Result =>
    work(...rest);

export const sudokuJobs = {
  readSudoku: quiet(readOne),
  readSudokuToPlay: quiet((text: string) => {
    const puzzle = readOne(text);
    return { puzzle, level: levelIfAny(puzzle) };
  }),
  listSudokus: quiet((source: PuzzleSource) => scanSource(source, listed)),
  levelsOfSudokus: quiet((lines: (string | undefined)[]) =>
    lines.map((line) => (line ? levelIfAny(readOne(line)) : undefined)),
  ),
  properSudokus: quiet((lines: string[]) => lines.map(readOne).filter((puzzle) => onlySolution(puzzle))),
  findPastedSudoku: quiet(findPaste),
  findMisplacedSudoku: quiet(findMisplaced),
  sizeOfSudoku: quiet(sizeAt),
  solveSudoku: quiet((puzzle: Puzzle) => {
    const { solution } = solve(puzzle);
    return solution && { solution, line: lineOf(solution) };
  }),
  solveSudokuTimed: quiet(solveTimed),
  countSudoku: quiet((puzzle: Puzzle, limit: number) => countSolutions(puzzle, limit)),
  reviewSudoku: quiet(checkEntries),
  sudokuHint: (report: ReportProgress, puzzle: Puzzle, eliminated: readonly Mark[]) => ({
    step: withProgress(report, 1, () => nextStep(puzzle, eliminated)),
    candidates: candidatesOf(puzzle, eliminated),
  }),
  /** Extra givens can make a puzzle easier than the level that was asked for. */
  newSudoku: quiet((options: PuzzleOptions) => {
    const puzzle = generatePuzzle(options);
    return { puzzle, ...rate(puzzle) };
  }),
  solveSudokuBlocks: quiet(solveBlocks),
  /** An empty line gives `null`. */
  solveSudokuLines: (report: ReportProgress, lines: string[], withRating: boolean) =>
    mapWithProgress(
      report,
      lines,
      (line) => (line.trim() === "" ? null : solveLine(line, withRating)),
      withRating ? 1 : LINES_PER_REPORT,
    ),
};
