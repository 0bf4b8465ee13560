// The games of the sheets that have been seen, and the one that is in front.
import { PuzzleError } from "../../../../common/errors";
import { puzzleDigest } from "../../engine/play/formats";
import { requirePuzzle } from "../../engine/puzzle";
import { noteIfUnreadable } from "../../../../excel/stored";
import type { ActionContext } from "../../../../excel/actionContext";
import { latestOutcome } from "../../../../excel/actions/activity";
import { observable } from "../../../../common/observable";
import type { SudokuSheet } from "../sheet";
import { isDraft } from "../state";
import { celebrate } from "./finish";
import { readGameGrid } from "./gridReading";
import { SheetGame } from "./sheetGame";
import { playWords } from "../../words";

/** By sheet id. */
export const games = observable<ReadonlyMap<string, SheetGame>>(new Map());

/** The game of the active sheet, which the board shows. */
export const activeGame = observable<SheetGame | undefined>(undefined);

export function setGame(sheetId: string, game: SheetGame | undefined): void {
  if (games.get().get(sheetId) === game) return;
  const others = [...games.get()].filter(([id]) => id !== sheetId);
  games.set(new Map(game ? [...others, [sheetId, game]] : others));
}

/** The sheet's game, with what has been typed into the sheet. There is none while a shape is still being entered. */
export function gameOn(
  context: ActionContext,
  found: SudokuSheet,
): { game: SheetGame; typed: number[] } | undefined {
  const { sheet, state } = found;
  const known = games.get().get(sheet.id);
  const game = unlessFaulty(() => {
    requirePuzzle(state.puzzle);
    return known?.digest === puzzleDigest(state.puzzle) ? known : open(context, found);
  });
  if (game) game.state = state;
  game?.isDraft.set(isDraft(state));
  const typed = game?.absorb(readGameGrid(found));
  setGame(sheet.id, game);
  return game && typed && { game, typed };
}

function unlessFaulty<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

function open(context: ActionContext, { sheet, state, played }: SudokuSheet): SheetGame {
  noteIfUnreadable(context, played, playWords(context.words).storedName);
  const record = played.value?.puzzle === puzzleDigest(state.puzzle) ? played.value : undefined;
  // Without its moves, a game is still all there in the cells.
  const game =
    unlessFaulty(() => new SheetGame(sheet.id, state, record)) ?? new SheetGame(sheet.id, state, undefined);
  let before = game.runner.view;
  game.runner.subscribe((move) => {
    const { state: now, hint } = game.runner.view;
    const wasFinished = before.state.status === "finished";
    const isStale = (before.hint && !hint) || (wasFinished && now.status !== "finished");
    before = game.runner.view;
    if (isStale && /^(hint-|wrong-entries|solved)/.test(latestOutcome.get()?.code ?? ""))
      latestOutcome.set(undefined);
    if (move && !wasFinished && now.status === "finished") celebrate(game, move);
  });
  return game;
}

/** Takes off the board what the last hint or check put there. */
export function unmarkBoard(sheetId: string): void {
  const runner = games.get().get(sheetId)?.runner;
  runner?.closeHint();
  runner?.markWrong([]);
}

/** The board's counterpart of `highlightWrong`. */
export function markWrongOnBoard(
  context: ActionContext,
  found: SudokuSheet,
  cells: readonly number[],
  digits: readonly number[],
): void {
  if (cells.length === 0) return;
  gameOn(context, found)?.game.runner.markWrong(cells.map((cell) => ({ cell, digit: digits[cell] })));
}
