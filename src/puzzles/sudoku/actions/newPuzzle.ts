// The ways for a puzzle to come onto a sheet: new on a new sheet, new on this one, pasted, or typed into an empty grid.
import { PuzzleError } from "../../../common/errors";
import { clashesIn } from "../engine/conflicts";
import type { PuzzleOptions } from "../engine/generatePuzzle";
import type { RatingRange } from "../engine/practice/ratingRange";
import { type Puzzle, sizeOfPuzzle } from "../engine/puzzle";
import { Shape } from "../engine/shape";
import { addressOf } from "../../../excel/address";
import { Refusal } from "../../../excel/refusal";
import { ACTIVE, type Visit } from "../../../excel/visit";
import type { Words } from "../../../common/words";
import { describeError, positionIn } from "../words/errors";
import { frameFor, frameOf, noDigits } from "../sheet/frame";
import { compute } from "../../../common/worker/compute";
import { action, sheetAction } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import { freshSeed } from "../../../common/seed";
import { type SudokuSettings, fitted, recipeOf, sudokuPreferences } from "./preferences";
import { putPuzzle } from "./putPuzzle";
import { addSudokuSheet } from "./report";
import { NEW_SHEET, type Start, stateAt } from "./state";
import { kindWords, sudokuWords } from "../words";

async function onNewSheet(visit: Visit, changes?: Partial<SudokuSettings>): Promise<Outcome> {
  const { start, outcome } = await newPuzzle(visit, changes);
  await addSudokuSheet(visit, stateAt(start, NEW_SHEET), outcome.message);
  return outcome;
}

export const newSudokuSheet = action((visit) => onNewSheet(visit));

/** With another level or kind, which then stays chosen. */
export const newSudokuWith = action((visit, changes: Partial<SudokuSettings>) => onNewSheet(visit, changes));

/** Of the chosen kind. Extra givens would take it out of the range. */
export const newSudokuByRating = action(async (visit, range: RatingRange) => {
  const { start, outcome } = await generated(visit, {
    ...recipeOf(await settingsOf(visit)),
    ...range,
    extraGivens: 0,
  });
  await addSudokuSheet(visit, stateAt(start, NEW_SHEET), outcome.message);
  return outcome;
});

export const newSudokuHere = sheetAction(async (visit) => {
  const { start, outcome } = await newPuzzle(visit);
  return putPuzzle(visit, start, outcome);
});

/** Adds a sheet with an empty grid of the chosen kind, for a puzzle from a newspaper. */
export const newEmptySudoku = action(async (visit) => {
  const { size, jigsaw, diagonals, killer } = recipeOf(await settingsOf(visit));
  const givens = noDigits(size);
  const puzzle = {
    givens,
    regions: jigsaw ? givens.map(() => -1) : undefined,
    diagonals: diagonals || undefined,
    cages: killer ? [] : undefined,
  };
  const { sentences } = visit.words;
const text = sudokuWords(visit.words);
const sudokuKinds = kindWords(visit.words);
  const message = sentences([
    text.emptySheet(addressOf(frameOf(size).grid)),
    jigsaw && sudokuKinds.howToEnterRegions,
    killer && sudokuKinds.howToEnterCages,
  ]);
  await addSudokuSheet(visit, { ...stateAt({ puzzle, source: "typed" }, NEW_SHEET), isDraft: true }, message);
  return { tone: "success", code: "empty-sheet", message, shownOnSheet: true };
});

/** Fills the grid from text. Digits that clash go in too, since the sheet is the best place to mend them. */
export const pasteSudoku = sheetAction(async (visit, text: string) => {
  const { puzzle, level } = await compute(visit.task, "readSudokuToPlay", text).catch(refuse(visit.words));
  return putPuzzle(visit, { puzzle, level, source: "pasted" }, pastedOutcome(visit.words, puzzle));
});

export function pastedOutcome(words: Words, puzzle: Puzzle): Outcome {
const text = sudokuWords(words);
  const { grid, list } = frameFor(puzzle.givens);
  const clashes = clashesIn(new Shape(sizeOfPuzzle(puzzle), puzzle), puzzle.givens);
  return clashes.length > 0
    ? { tone: "warning", code: "conflict", message: text.pastedWithClashes(addressOf(grid), list(clashes)) }
    : {
        tone: "success",
        code: "pasted",
        message: text.pasted(addressOf(grid), Array.from(puzzle.givens).filter(Boolean).length),
      };
}

export const refuse =
  (words: Words) =>
  (error: unknown): never => {
    throw error instanceof PuzzleError
      ? new Refusal(error.code, describeError(words, error, positionIn(words, error)))
      : error;
  };

async function settingsOf(visit: Visit): Promise<SudokuSettings> {
  const { loaded } = await visit.read(ACTIVE, { loaded: sudokuPreferences.query });
  return sudokuPreferences.resolve(visit, loaded);
}

async function newPuzzle(
  visit: Visit,
  asked?: Partial<SudokuSettings>,
): Promise<{ start: Start; outcome: Outcome }> {
  sudokuPreferences.requireAsShown();
  const settings = await settingsOf(visit);
  const changes = asked && fitted(settings, asked);
  const made = await generated(visit, recipeOf({ ...settings, ...changes }));
  if (changes) void sudokuPreferences.change(changes);
  return made;
}

async function generated(
  visit: Visit,
  recipe: Omit<PuzzleOptions, "seed">,
): Promise<{ start: Start; outcome: Outcome }> {
  const making = compute(visit.task, "newSudoku", { ...recipe, seed: freshSeed() });
  const { puzzle, rating, level } = await making.catch(refuse(visit.words));
  const text = sudokuWords(visit.words);
  const message = text.newPuzzle(text.levels[level], rating.toFixed(1));
  return {
    start: { puzzle, level, source: "generated" },
    outcome: { tone: "success", code: "new-puzzle", message, shownOnSheet: true },
  };
}
