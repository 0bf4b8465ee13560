import type { Grid } from "../../engines/sudoku/grid";
import { parse } from "../../engines/sudoku/parse";
import { partOf } from "../../excel/address";
import type { Visit } from "../../excel/visit";
import { place } from "../../excel/place";
import { numberFormat, values } from "../../excel/operations";
import { compute } from "../../worker/compute";
import type { Outcome } from "../outcome";
import { ANSWER, NO_DIGITS, TIMING, isSolution, rowsOf } from "./cells";
import { givensStyle } from "./drawing";
import { answerBlock, holdsOnlyAnAnswer, timingBlock, verdictBlock } from "./output";
import { type SudokuSheet, addSudokuSheet, inputFault, readSudokuSheet, sheetAction, tell } from "./sheet";
import { shownHint } from "./shownHint";
import { givensOf } from "./state";

const TONES = { unique: "success", multiple: "warning", none: "warning" } as const;

/** Solves B3:J11 into B13:J21, in three round trips: the puzzle, what is in the way, and the writes. */
export const solveSudoku = sheetAction(solveStory);

export async function solveStory(visit: Visit): Promise<Outcome> {
  const found = await readSudokuSheet(visit);
  let puzzle: Grid;
  try {
    puzzle = parse(found.cells);
  } catch (error) {
    return explainFault(visit, found, error);
  }

  const { status, solution, seconds } = await compute(visit.task, "solveSudokuTimed", puzzle);
  const givens = givensWithin(found, puzzle);
  const { verdicts } = visit.words.sudoku;
  const message = verdicts[status === "none" && givens !== puzzle ? "noneWithEntries" : status];
  const outcome: Outcome = { tone: TONES[status], code: status, message, shownOnSheet: true };
  const answer = answerBlock(solution);
  const timing = timingBlock(visit.words, seconds);
  const timingFormat = numberFormat(partOf(TIMING, 0, 1), "0.000000");

  if (visit.choice === "new-sheet") {
    const results = [answer, timing].map(({ area, rows }) => values(area, rows));
    await addSudokuSheet(visit, puzzle, message, [results, timingFormat, givensStyle(puzzle, ANSWER)]);
    return outcome;
  }
  // With no solution to write, whatever else stands in the answer's place is not in the way.
  const blocks = [
    ...(solution || holdsOnlyAnAnswer(found.answer) ? [answer] : []),
    timing,
    verdictBlock(message),
  ];
  await place(visit, found.sheet, blocks, {
    before: found.unhighlight,
    after: [timingFormat, found.laidOut && givensStyle(solution ? givens : NO_DIGITS, ANSWER)],
  });
  shownHint.set(undefined);
  return { ...outcome, shownOnSheet: found.laidOut || status === "unique" };
}

/** The sheet's remembered givens where `grid` is those and a player's entries; otherwise `grid` itself. */
function givensWithin({ state }: SudokuSheet, grid: Grid): Grid {
  const givens = state.value ? givensOf(state.value) : grid;
  const hasEntries = grid.some((digit, cell) => digit !== givens[cell]);
  const keepsGivens = givens.every((digit, cell) => digit === 0 || digit === grid[cell]);
  return hasEntries && keepsGivens ? givens : grid;
}

function explainFault(visit: Visit, found: SudokuSheet, error: unknown): Promise<Outcome> {
  const { outcome, selection } = inputFault(visit.words, found, error);
  // Givens that clash have no solution, so an earlier puzzle's must not stand under them.
  const isStale = outcome.code === "conflict" && isSolution(found.answer.entries);
  const clearing = isStale && [
    values(ANSWER, rowsOf(NO_DIGITS)),
    found.laidOut && givensStyle(NO_DIGITS, ANSWER),
  ];
  return tell(visit, found, outcome, [found.unhighlight, clearing, selection]);
}
