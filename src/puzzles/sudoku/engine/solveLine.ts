// One puzzle in, one line of results out: the rule that a column of puzzles and the command line share.
import { PuzzleError, factsOf } from "../../../common/errors";
import { conflictIn } from "./conflicts";
import type { Grid } from "./grid";
import type { LineResult } from "./lineResult";
import { type Puzzle, asPuzzle } from "./puzzle";
import { readOne } from "./readOne";
import { hasRules } from "./rules";
import { shapeOf } from "./shape";
import { countWithin, solve } from "./solve";
import { isWords, scanColumn } from "./text/read";
import { SYMBOLS } from "./text/write";
import { rate } from "./tutor/explain";

const CHARACTERS = Array.from(SYMBOLS, (character) => character.charCodeAt(0));

/** As `symbolsOf`, at a tenth of its cost. */
export function lineOf(digits: ArrayLike<number>): string {
  const codes = new Array<number>(digits.length);
  for (let cell = 0; cell < digits.length; cell++) codes[cell] = CHARACTERS[digits[cell]];
  return String.fromCharCode(...codes);
}

/** Givens that clash are an error, which names them, rather than a puzzle with no solution. */
export function solvePuzzle(puzzle: Grid | Puzzle, withRating = false): LineResult {
  try {
    const { status, solution } = solve(puzzle);
    const conflict = status === "none" && conflictIn(shapeOf(puzzle), asPuzzle(puzzle).givens);
    if (conflict)
      return {
        error: { ...factsOf(conflict), details: { ...conflict.details, size: shapeOf(puzzle).size } },
      };
    const rating = withRating && status === "unique" ? rate(puzzle).rating : undefined;
    return { status, solution: solution && lineOf(solution), rating };
  } catch (error) {
    return failure(error);
  }
}

const quickSolution = new Uint8Array(81);

/** As `solvePuzzle`, for one that a reader has already found sound. A long file spends half its time here. */
export function solveSound(puzzle: Puzzle): LineResult {
  const isUnique =
    puzzle.givens.length === 81 && !hasRules(puzzle) && countWithin(0, puzzle, 2, quickSolution) === 1;
  return isUnique ? { status: "unique", solution: lineOf(quickSolution) } : solvePuzzle(puzzle);
}

export function solveLine(line: string, withRating = false): LineResult {
  const plain = readPlainLine(line);
  const quick = plain && solvePuzzle(plain, withRating);
  // Digits that a spreadsheet has rounded look plain too, but have several solutions or none.
  if (quick && "status" in quick && quick.status === "unique") return quick;
  try {
    return solvePuzzle(readOne(line), withRating);
  } catch (error) {
    return failure(error);
  }
}

/** For a column in which each puzzle takes several lines. A result stands at its puzzle's first line. */
export function solveBlocks(lines: readonly unknown[], withRating = false): (LineResult | null)[] {
  const results = new Array<LineResult | null>(lines.length).fill(null);
  for (const entry of scanColumn(lines)) {
    if (entry.puzzle) results[entry.line - 1] = solvePuzzle(entry.puzzle, withRating);
    else if (!isWords(entry)) results[entry.line - 1] = { error: factsOf(entry.error) };
  }
  return results;
}

function failure(error: unknown): LineResult {
  if (error instanceof PuzzleError) return { error: factsOf(error) };
  throw error;
}

const [DOT, ZERO] = [".".charCodeAt(0), "0".charCodeAt(0)];
const scratch = new Uint8Array(81);

/** Nearly every line of a long list is 81 digits and dots, and reading one in general costs more than solving it. */
export function readPlainLine(line: string): Grid | undefined {
  if (line.length !== 81) return undefined;
  for (let cell = 0; cell < 81; cell++) {
    const code = line.charCodeAt(cell);
    const digit = code === DOT ? 0 : code - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    scratch[cell] = digit;
  }
  return scratch;
}
