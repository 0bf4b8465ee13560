// Minesweeper, as the runner plays it.
import type { GameRecord } from "../../../game/record";
import type { GameRules } from "../../../game/rules";
import { dailyBoard } from "./daily";
import { apply, start, type Game, type GameState, type Move } from "./game";
import type { Logic } from "./generate/noGuess";
import type { KnownBoard } from "./knownBoard";
import { FLAGGED, COVERED, statusOf } from "./rules";

/** How a game's mines are laid: at random, or so that this much logic clears them. */
export type Laying = "random" | Logic;

export interface MinesweeperSetup {
  readonly start: GameState;
  readonly laying?: Laying;
  /** The cell to begin with, on a board whose mines were laid beforehand. */
  readonly safeStart?: number;
}

export type MinesweeperRecord = GameRecord<MinesweeperSetup, GameState, Move>;

export const logOf = ({ setup, moves }: MinesweeperRecord): Game => ({ start: setup.start, moves });

export const setupOn = (board: KnownBoard): MinesweeperSetup => ({
  start: start(board),
  safeStart: board.start,
});

/** The coach ignores flags and the clock. */
const openedIn = ({ cover, hit }: GameState): string => cover.replaceAll(FLAGGED, COVERED) + hit.join();

export const minesweeperRules: GameRules<MinesweeperSetup, GameState, Move> = {
  start: ({ start }) => start,
  apply,
  status: statusOf,
  daily: (date) => setupOn(dailyBoard(date)),
  setupAt: (setup, start) => ({ ...setup, start }),
  isPaused: ({ paused }) => paused,
  clockAfter: ({ runningSince }, at) => Math.max(at, runningSince ?? 0),
  keepsHint: (before, after) => openedIn(before) === openedIn(after),
  rewound: (setup, { minefield }) =>
    minefield === null ? setup : { ...setup, start: { ...setup.start, assisted: true } },
  mostMoves: ({ cover }) => Math.min(3000, Math.floor(4_000_000 / cover.length)),
};

/** Today's board needs no guess only from its marked cell, so its first opening is there, wherever it was aimed. */
export function cellToOpen(state: GameState, cell: number, dailyStart: number | null | undefined): number {
  return statusOf(state) === "ready" ? (dailyStart ?? cell) : cell;
}
