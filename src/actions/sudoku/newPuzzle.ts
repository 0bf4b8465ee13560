// The ways for a puzzle to come onto a sheet: new on a new sheet, new on this one, or pasted.
import { PuzzleError } from "../../engines/errors";
import { type Grid, findConflicts, format } from "../../engines/sudoku/grid";
import { readGrid } from "../../engines/sudoku/parse";
import { ACTIVE, type Visit } from "../../excel/visit";
import { place } from "../../excel/place";
import type { CellValue } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { blockAt, select } from "../../excel/operations";
import { isUnreadable } from "../../excel/stored";
import { compute } from "../../worker/compute";
import { action } from "../action";
import type { Outcome } from "../outcome";
import { freshSeed } from "../seed";
import { ANSWER, NO_DIGITS, PUZZLE, firstBlank, isSolution, listCells, rowsOf } from "./cells";
import { givensStyle } from "./drawing";
import { describeError, positionIn } from "./errors";
import { answerBlock, holdsOnlyAnAnswer, isTiming, timingBlock, verdictBlock } from "./output";
import { sudokuPreferences } from "./preferences";
import { addSudokuSheet, readSudokuSheet, sheetAction } from "./sheet";
import { shownHint } from "./shownHint";
import { savePuzzle } from "./state";

export const newSudokuSheet = action(async (visit) => {
  const { puzzle, outcome } = await newPuzzle(visit);
  await addSudokuSheet(visit, puzzle, outcome.message);
  return outcome;
});

export const newSudokuHere = sheetAction(async (visit) => {
  const { puzzle, outcome } = await newPuzzle(visit);
  return putPuzzle(visit, puzzle, outcome);
});

/** Fills B3:J11 from text. Digits that clash go in too, since the sheet is the best place to mend them. */
export const pasteSudoku = sheetAction(async (visit, text: string, sheetId?: string) => {
  visit.origin.sheetId ??= sheetId;
  const puzzle = await compute(visit.task, "readSudoku", text).catch((error: unknown) => {
    throw error instanceof PuzzleError
      ? new Refusal(error.code, describeError(visit.words, error, positionIn(visit.words)))
      : error;
  });
  const clashes = findConflicts(puzzle);
  const { pasted, pastedWithClashes } = visit.words.sudoku;
  return putPuzzle(
    visit,
    puzzle,
    clashes.length > 0
      ? { tone: "warning", code: "conflict", message: pastedWithClashes(listCells(clashes)) }
      : { tone: "success", code: "pasted", message: pasted(puzzle.filter(Boolean).length) },
  );
});

async function newPuzzle(visit: Visit): Promise<{ puzzle: Grid; outcome: Outcome }> {
  const { loaded } = await visit.read(ACTIVE, { loaded: sudokuPreferences.query });
  const { level, symmetry } = sudokuPreferences.resolve(visit, loaded);
  const [{ puzzle, rating }] = await compute(visit.task, "generateSudokus", [
    { level, symmetry, seed: freshSeed() },
  ]);
  const message = visit.words.sudoku.newPuzzle(visit.words.sudoku.levels[level], rating.toFixed(1));
  return { puzzle, outcome: { tone: "success", code: "new-puzzle", message, shownOnSheet: true } };
}

async function putPuzzle(visit: Visit, puzzle: Grid, outcome: Outcome): Promise<Outcome> {
  if (visit.choice === "new-sheet") {
    await addSudokuSheet(visit, puzzle, outcome.message);
    return outcome;
  }
  const found = await readSudokuSheet(visit);
  const { sheet, state, laidOut } = found;
  // Nothing is lost with the same puzzle, an untouched one of ours, or a finished game.
  const dispensable = [format(puzzle), state.value?.inferred === false && state.value.givens];
  const isOurs = (entries: CellValue[][]): boolean =>
    dispensable.includes(lineOf(entries)) || (laidOut && isSolution(entries));
  const lastResults =
    laidOut || isTiming(found.timing)
      ? [
          ...(holdsOnlyAnAnswer(found.answer) ? [answerBlock()] : []),
          timingBlock(visit.words),
          verdictBlock(outcome.message),
        ]
      : [];
  await place(visit, sheet, [{ ...blockAt(PUZZLE, rowsOf(puzzle)), isOurs }, ...lastResults], {
    before: found.unhighlight,
    after: [
      !isUnreadable(state) && savePuzzle(puzzle, laidOut),
      laidOut && [givensStyle(puzzle), givensStyle(NO_DIGITS, ANSWER)],
      select([firstBlank(puzzle)]),
    ],
  });
  shownHint.set(undefined);
  return outcome;
}

/** The puzzle in the cells, or "" where they hold anything else. */
function lineOf(entries: CellValue[][]): string {
  try {
    return format(readGrid(entries));
  } catch {
    return "";
  }
}
