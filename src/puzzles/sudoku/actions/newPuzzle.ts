// The ways for a puzzle to come onto a sheet: new on a new sheet, new on this one, pasted, or typed into an empty grid.
import { PuzzleError } from "../../../common/errors";
import { cellsAtFault } from "../engine/conflicts";
import type { PuzzleOptions } from "../engine/generatePuzzle";
import type { RatingRange } from "../engine/practice/ratingRange";
import { type Puzzle, sizeOfPuzzle } from "../engine/puzzle";
import type { Rule } from "../engine/rules";
import { type Family, kindsOf } from "../engine/rules/families";
import { familyName } from "../words/ruleTexts";
import { Shape } from "../engine/shape";
import { addressOf } from "../../../excel/address";
import { Refusal } from "../../../excel/refusal";
import { ACTIVE, type ActionContext } from "../../../excel/actionContext";
import type { Words } from "../../../common/words";
import { describeError, positionIn } from "../words/errors";
import { frameFor, frameOf, blankDigits } from "../sheet/frame";
import { compute } from "../../../common/worker/compute";
import { action, sheetAction } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import { freshSeed } from "../../../common/seed";
import { type SudokuSettings, fitted, recipeOf, sudokuPreferences } from "./preferences";
import { putPuzzle } from "./putPuzzle";
import { addSudokuSheet } from "./report";
import { NEW_SHEET, type SheetStart, stateAt } from "./state";
import { kindWords, sudokuWords } from "../words";

async function onNewSheet(context: ActionContext, changes?: Partial<SudokuSettings>): Promise<Outcome> {
  const { start, outcome } = await newPuzzle(context, changes);
  await addSudokuSheet(context, stateAt(start, NEW_SHEET), outcome.message);
  return outcome;
}

export const newSudokuSheet = action((context) => onNewSheet(context));

/** With another level or kind, which then stays chosen. */
export const newSudokuWith = action((context, changes: Partial<SudokuSettings>) =>
  onNewSheet(context, changes),
);

/** Of the chosen kind. Extra givens would take it out of the range. */
export const newSudokuByRating = action(async (context, range: RatingRange) => {
  const { start, outcome } = await generated(context, {
    ...recipeOf(await settingsOf(context)),
    ...range,
    extraGivens: 0,
  });
  await addSudokuSheet(context, stateAt(start, NEW_SHEET), outcome.message);
  return outcome;
});

export const newSudokuHere = sheetAction(async (context) => {
  const { start, outcome } = await newPuzzle(context);
  return putPuzzle(context, start, outcome);
});

/** Adds a sheet with an empty grid of the chosen kind, for a puzzle from a newspaper. */
export const newEmptySudoku = action(async (context) => {
  const { size, jigsaw, diagonals, killer, rules: families = [] } = recipeOf(await settingsOf(context));
  const presetsOf = (family: Family): Rule[] =>
    kindsOf([family]).flatMap(({ preset }) => preset?.(size) ?? []);
  const rules = families.flatMap(presetsOf);
  const givens = blankDigits(size);
  const puzzle = {
    givens,
    regions: jigsaw ? givens.map(() => -1) : undefined,
    diagonals: diagonals || undefined,
    cages: killer ? [] : undefined,
    rules: rules.length > 0 ? rules : undefined,
  };
  const { sentences } = context.words;
  const text = sudokuWords(context.words);
  const sudokuKinds = kindWords(context.words);
  const message = sentences([
    text.emptySheet(addressOf(frameOf(size).grid)),
    jigsaw && sudokuKinds.howToEnterRegions,
    killer && sudokuKinds.howToEnterCages,
    ...families
      .filter((family) => presetsOf(family).length === 0)
      .map((family) => sudokuKinds.cluesNotInCells(familyName(context.words, family))),
  ]);
  await addSudokuSheet(
    context,
    { ...stateAt({ puzzle, source: "typed" }, NEW_SHEET), isDraft: true },
    message,
  );
  return { tone: "success", code: "empty-sheet", message, shownOnSheet: true };
});

/** Fills the grid from text. Digits that clash go in too, since the sheet is the best place to mend them. */
export const pasteSudoku = sheetAction(async (context, text: string) => {
  const { puzzle, level } = await compute(context.task, "sudoku.readToPlay", text).catch(
    refuse(context.words),
  );
  return putPuzzle(context, { puzzle, level, source: "pasted" }, pastedOutcome(context.words, puzzle));
});

export function pastedOutcome(words: Words, puzzle: Puzzle): Outcome {
  const text = sudokuWords(words);
  const { grid, list } = frameFor(puzzle.givens);
  const clashes = cellsAtFault(new Shape(sizeOfPuzzle(puzzle), puzzle), puzzle.givens);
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

async function settingsOf(context: ActionContext): Promise<SudokuSettings> {
  const { loaded } = await context.read(ACTIVE, { loaded: sudokuPreferences.query });
  return sudokuPreferences.resolve(context, loaded);
}

async function newPuzzle(
  context: ActionContext,
  asked?: Partial<SudokuSettings>,
): Promise<{ start: SheetStart; outcome: Outcome }> {
  sudokuPreferences.requireAsShown();
  const settings = await settingsOf(context);
  const changes = asked && fitted(settings, asked);
  const made = await generated(context, recipeOf({ ...settings, ...changes }));
  if (changes) void sudokuPreferences.change(changes);
  return made;
}

async function generated(
  context: ActionContext,
  recipe: Omit<PuzzleOptions, "seed">,
): Promise<{ start: SheetStart; outcome: Outcome }> {
  const making = compute(context.task, "sudoku.generate", { ...recipe, seed: freshSeed() });
  const { puzzle, rating, level } = await making.catch(refuse(context.words));
  const text = sudokuWords(context.words);
  const message = text.newPuzzle(text.levels[level], rating.toFixed(1));
  return {
    start: { puzzle, level, source: "generated" },
    outcome: { tone: "success", code: "new-puzzle", message, shownOnSheet: true },
  };
}
