// A game is a start and a list of timed moves. The clock, the score, Undo and replay all come from that list.
import { PuzzleError } from "../../../common/errors";
import type { Settings } from "./board";
import { threeBV, type Minefield } from "./minefield";
import {
  chord,
  coveredBoard,
  isOver,
  needsMinefield,
  open,
  OPENED,
  openFirst,
  statusOf,
  takeBack,
  toggleFlag,
  validateBoard,
  type Board,
} from "./rules";

/** Where a game stands. It is plain JSON. Times are in milliseconds, by any one clock. */
export interface GameState extends Board {
  /** The moves that changed the board. */
  readonly clicks: number;
  /** The time played, up to `runningSince`. */
  readonly elapsed: number;
  /** `null` while the clock stands still. */
  readonly runningSince: number | null;
  /** A paused board is hidden, and takes no move until it is resumed. */
  readonly paused: boolean;
  /** Whether a hint or a take-back has helped. */
  readonly assisted: boolean;
}

export type CellMoveKind = "open" | "flag" | "chord";

export type Move = { readonly at: number } & (
  | {
      readonly kind: CellMoveKind;
      readonly cell: number;
      /** The first opening carries the mines, unless the start has them. */
      readonly minefield?: Minefield;
    }
  /** "hint" is any help. "away" stops the clock of a game that is out of sight, until "resume" or the next move. */
  | { readonly kind: "hint" | "take-back" | "pause" | "away" | "resume" }
);

export interface Game {
  /** Any position, with the time and the clicks so far. */
  readonly start: GameState;
  readonly moves: readonly Move[];
}

/** A covered board. Its mines come with the first opening, or are given here: "*" or "." for each cell. */
export function start(settings: Settings & { readonly minefield?: Minefield | null }): GameState {
  if (typeof settings !== "object" || settings === null) throw badArgument("settings", "must be an object");
  const board = { ...coveredBoard(settings), minefield: settings.minefield ?? null };
  validateBoard(board);
  return { ...board, clicks: 0, elapsed: 0, runningSince: null, paused: false, assisted: false };
}

/** The state after `move`, or the same object where the move does nothing. */
export function apply(state: GameState, move: Move): GameState {
  if (typeof state?.cover !== "string") throw badArgument("state", "must come from start or apply");
  if (!Number.isFinite(move?.at)) throw badArgument("move.at", "must be a time in milliseconds");
  const { at } = move;
  const status = statusOf(state);
  switch (move.kind) {
    case "open":
    case "flag":
    case "chord": {
      const board = state.paused ? state : played(state, move.kind, move.cell, move.minefield);
      return board === state ? state : running({ ...state, ...board, clicks: state.clicks + 1 }, at);
    }
    case "hint":
      return state.minefield === null || isOver(state) || state.assisted
        ? state
        : { ...state, assisted: true };
    case "take-back":
      return status === "lost" ? running({ ...state, ...takeBack(state), assisted: true }, at) : state;
    case "pause":
      return status !== "playing" || state.paused ? state : { ...stopped(state, at), paused: true };
    case "away":
      return state.runningSince === null ? state : stopped(state, at);
    case "resume":
      return status === "playing" && state.runningSince === null
        ? running({ ...state, paused: false }, at)
        : state;
    default:
      throw badArgument("move.kind", "is not a kind of move");
  }
}

function played(board: Board, kind: CellMoveKind, cell: number, minefield?: Minefield): Board {
  if (kind === "flag") return toggleFlag(board, cell);
  if (kind === "chord") return chord(board, cell);
  return minefield && needsMinefield(board, cell) ? openFirst(board, cell, minefield) : open(board, cell);
}

// A computer's clock can be set back.
const elapsedAt = ({ elapsed, runningSince }: GameState, at: number): number =>
  elapsed + Math.max(0, at - (runningSince ?? at));

const stopped = (state: GameState, at: number): GameState => ({
  ...state,
  elapsed: elapsedAt(state, at),
  runningSince: null,
});

/** The clock runs from the first opening to the last. */
const running = (state: GameState, at: number): GameState => ({
  ...stopped(state, at),
  runningSince: statusOf(state) === "playing" ? Math.max(at, state.runningSince ?? at) : null,
});

function badArgument(argument: string, fault: string): PuzzleError {
  return new PuzzleError("bad-argument", `${argument} ${fault}`, { details: { argument } });
}

/** What the clock shows at the time `now`. Without it, the time played up to the last move. */
export function secondsOf(state: GameState, now = state.runningSince ?? 0): number {
  return elapsedAt(state, now) / 1000;
}

/** Where the moves lead. */
export const stateOf = (game: Game): GameState => game.moves.reduce(apply, game.start);

/** The start, and the state after each move. */
export function statesOf(game: Game): GameState[] {
  const states = [game.start];
  for (const move of game.moves) states.push(apply(states[states.length - 1], move));
  return states;
}

export interface Score {
  readonly seconds: number;
  readonly threeBV: number;
  /** The part of the 3BV that was cleared: all of it after a win. */
  readonly cleared: number;
  /** Undefined for a game that took no time, being won by its first click. */
  readonly perSecond?: number;
  /** Cleared 3BV for each click; chords can take it above 1. */
  readonly efficiency: number;
}

/** Undefined until the game is over. */
export function scoreOf(state: GameState): Score | undefined {
  const { minefield, cover, clicks } = state;
  if (minefield === null || !isOver(state)) return undefined;
  const seconds = secondsOf(state);
  const cleared = threeBV(state, minefield, (cell) => cover[cell] === OPENED);
  return {
    seconds,
    threeBV: threeBV(state, minefield),
    cleared,
    perSecond: seconds > 0 ? cleared / seconds : undefined,
    efficiency: cleared / Math.max(clicks, 1),
  };
}
