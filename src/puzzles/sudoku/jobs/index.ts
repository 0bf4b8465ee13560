import { PuzzleError } from "../../../common/errors";
import { advance } from "../../../common/lesson/advance";
import type { Limit, SearchPosition } from "../../../common/lesson/search";
import { seededRandom } from "../../../common/random";
import { report } from "../../../common/worker/report";
import { BacktrackSearch, type BacktrackSetup, type BacktrackState } from "../engine/backtrackSearch";
import { findPaste } from "../engine/findPaste";
import { type PuzzleOptions, generatePuzzle } from "../engine/generatePuzzle";
import type { Grid } from "../engine/grid";
import { type PuzzleSource, listed, scanSource } from "../engine/listing";
import { findMisplaced, sizeAt } from "../engine/locate";
import type { Puzzle } from "../engine/puzzle";
import { randomSolution } from "../engine/randomSolution";
import { readOne } from "../engine/readOne";
import { checkEntries } from "../engine/review";
import { surveyPuzzle } from "../engine/survey";
import { type SolveResult, countSolutions, solve } from "../engine/solve";
import { lineOf, solveBlocks, solveLine } from "../engine/solveLine";
import { scanColumn } from "../engine/text/read";
import { rate } from "../engine/tutor/explain";
import { hardestRating } from "../engine/tutor/ladder";
import { type Level, levelOf } from "../engine/tutor/levels";
import type { PictureToRead } from "../picture/read";
import { bookPuzzlesIn } from "../print/bookPuzzles";
import { formulaJobs } from "./formulas";
import { tutorJobs } from "./tutor";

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

/** An empty line gives `null`. */
const solveLines = (lines: string[], withRating: boolean): (ReturnType<typeof solveLine> | null)[] =>
  lines.map((line, index) => {
    if (withRating || index % LINES_PER_REPORT === 0) report(index, lines.length);
    return line.trim() === "" ? null : solveLine(line, withRating);
  });

export const sudokuJobs = {
  ...formulaJobs,
  ...tutorJobs,
  read: readOne,
  readToPlay(text: string) {
    const puzzle = readOne(text);
    return { puzzle, level: levelIfAny(puzzle) };
  },
  /** From a text or a file, or from the cells of a column. */
  readForBook: async (source: PuzzleSource | unknown[]) =>
    bookPuzzlesIn(
      Array.isArray(source) ? scanColumn(source) : await scanSource(source, (entry) => entry),
      report,
    ),
  // The classifier is of no use to the other jobs, so they start without it.
  readPicture: async (picture: PictureToRead) =>
    (await import(/* webpackChunkName: "picture" */ "../picture/review")).reviewOf(picture),
  list: (source: PuzzleSource) => scanSource(source, listed),
  levels: (lines: (string | undefined)[]) =>
    lines.map((line) => (line ? levelIfAny(readOne(line)) : undefined)),
  keepProper: (lines: string[]) => lines.map(readOne).filter((puzzle) => onlySolution(puzzle)),
  findPaste,
  findMisplaced,
  sizeAt,
  solve(puzzle: Puzzle) {
    const { solution } = solve(puzzle);
    return solution && { solution, line: lineOf(solution) };
  },
  solveTimed,
  solveBlocks,
  solveLines,
  count: (puzzle: Puzzle, limit: number) => countSolutions(puzzle, limit),
  survey: (puzzle: Puzzle) => surveyPuzzle(puzzle, { report }),
  checkEntries,
  /** Extra givens can make a puzzle easier than the level that was asked for. */
  generate(options: PuzzleOptions) {
    const puzzle = generatePuzzle(options);
    return { puzzle, ...rate(puzzle) };
  },
  fill(puzzle: Puzzle, seed: number): { solution?: Grid; seconds: number } {
    const started = performance.now();
    const solution = randomSolution(puzzle, seededRandom(seed));
    return { solution, seconds: (performance.now() - started) / 1000 };
  },
  runLesson: (setup: BacktrackSetup, from: SearchPosition<BacktrackState>, limit: Limit) =>
    advance(new BacktrackSearch(setup, from.state), from, limit),
};
