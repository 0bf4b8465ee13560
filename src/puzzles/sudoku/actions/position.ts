// Hints, Check and Explain all start alike: from the grid as it is now, told apart into givens and entries.
import { PuzzleError } from "../../../common/errors";
import type { Entry } from "../engine/entries";
import type { Puzzle } from "../engine/puzzle";
import type { EntryCheck } from "../engine/review";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import { areSame } from "../sheet/frame";
import { compute } from "../../../common/worker/compute";
import type { Outcome } from "../../../excel/actions/outcome";
import { gridLook } from "./drawing";
import { inputFault } from "./inputFaults";
import { puzzleFault } from "./puzzleFaults";
import { readSheetGrid } from "./reading";
import { type Writing, remark, reportFault } from "./report";
import { type SudokuSheet, readSudokuSheet } from "./sheet";
import { type SudokuState, stateAt } from "./state";
import { sudokuWords } from "../words";

export interface SheetPosition {
  readonly found: SudokuSheet;
  /** The sheet's state, with the givens as they are now known. */
  readonly state: SudokuState;
  readonly entries: readonly Entry[];
  readonly digits: number[];
  readonly solution: readonly number[];
  /** The entries that differ from the solution. */
  readonly wrong: readonly number[];
}

/** Carries on with `action` where the puzzle has one solution, and otherwise says what stands in the way. */
export async function fromPosition(
  context: ActionContext,
  body: (position: SheetPosition) => Promise<Outcome>,
): Promise<Outcome> {
  const found = await readSudokuSheet(context);
  const reading = await readSheetGrid(context, found);
  if (reading.status !== "grid")
    return reportFault(context, found, inputFault(context.words, found, reading), remark);

  const { entries, digits } = reading;
  const review = await reviewOn(context, found, digits);
  if (review.status !== "judged")
    return reportFault(context, found, puzzleFault(context.words, found, digits, review));
  const { puzzle, solution, wrong } = review;
  return body({ found, state: stateWith(found, puzzle), entries, digits, solution, wrong });
}

/** The sheet's state once `puzzle` is known to be what its grid holds. That ends the entering of a puzzle. */
export function stateWith({ state }: SudokuSheet, puzzle: Puzzle): SudokuState {
  const isKnown = !state.isDraft && areSame(puzzle.givens, state.puzzle.givens);
  return isKnown ? state : stateAt({ puzzle, source: "typed" }, state);
}

export function reviewOn(
  context: ActionContext,
  { state }: SudokuSheet,
  digits: number[],
): Promise<EntryCheck> {
  return proving(context, compute(context.task, "sudoku.checkEntries", digits, state.puzzle, state.source));
}

/** Words a search that gave up, which proves nothing about the puzzle. */
export function proving<Result>(context: ActionContext, search: Promise<Result>): Promise<Result> {
  return search.catch((error: unknown) => {
    const gaveUp = error instanceof PuzzleError && error.code === "over-budget";
    throw gaveUp ? new Refusal(error.code, sudokuWords(context.words).errors.overBudget) : error;
  });
}

/** What records the position's state. Digits that were typed into a grid of ours as its puzzle now look like givens. */
export function remembering({
  found,
  state,
  entries,
}: Pick<SheetPosition, "found" | "state" | "entries">): Pick<Writing, "state" | "after"> {
  return { state, after: state.laidOut && state !== found.state && gridLook(state, entries) };
}
