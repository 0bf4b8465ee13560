// What the coach shows: the odds or a hint while they are switched on, and the review of a loss.
import { compute, type JobWatcher } from "../../../common/worker/compute";
import type { Hint, Odds, Review } from "../engine/coach";
import type { MinesweeperRecord } from "../engine/gameRules";
import { viewOf } from "../engine/picture";
import { statusOf } from "../engine/rules";

/** It follows from the position and the switches, so it is not stored. */
export interface Coaching {
  readonly hint?: Hint;
  readonly odds?: Odds;
  readonly review?: Review;
  /** The first click for which no no-guess board was found. */
  readonly tooDenseFrom?: number;
}

/** Adds to `known`, which is for the same position, what the game now asks for. Gives `known` itself if that is nothing. */
export async function coachingFor(
  watcher: JobWatcher,
  { state, switches }: MinesweeperRecord,
  known: Coaching,
): Promise<Coaching> {
  const status = statusOf(state);
  if (status === "lost" && !known.review)
    return { review: await compute(watcher, "minesweeper.review", viewOf(state), state.mines, state.hit[0]) };
  let coaching = known;
  if (status === "playing" && switches.hint !== undefined && !known.hint)
    coaching = { ...coaching, hint: await compute(watcher, "minesweeper.hint", viewOf(state), state.mines) };
  if (status === "playing" && switches.odds && !known.odds)
    coaching = { ...coaching, odds: await compute(watcher, "minesweeper.odds", viewOf(state), state.mines) };
  return coaching;
}
