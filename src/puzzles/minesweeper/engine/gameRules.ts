// Minesweeper, as the runner plays it.
import type { GameRecord } from "../../../game/record";
import type { GameRules } from "../../../game/rules";
import { dailyBoard } from "./daily";
import { apply, start, type Game, type GameState, type Move } from "./game";
import type { Logic } from "./generate/noGuess";
import { type KnownBoard, boardDigest, boardOfGame } from "./knownBoard";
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

const logs = new WeakMap<readonly Move[], Game>();

/** The same object until the next move, so that a replay of it is not started again. */
export function logOf({ setup: { start }, moves }: MinesweeperRecord): Game {
  const known = logs.get(moves);
  const log = known?.start === start ? known : { start, moves };
  logs.set(moves, log);
  return log;
}

export const setupOn = (board: KnownBoard): MinesweeperSetup => ({
  start: start(board),
  safeStart: board.start,
});

/** The same board, covered, with its first opening marked. Undefined until its mines are laid. */
export function setupForRetry(game: MinesweeperRecord): MinesweeperSetup | undefined {
  const board = boardOfGame(logOf(game));
  return board && { ...game.setup, ...setupOn({ ...board, start: game.setup.safeStart ?? board.start }) };
}

/** The coach ignores flags and the clock. */
const openedIn = ({ cover, hit }: GameState): string => cover.replaceAll(FLAGGED, COVERED) + hit.join();

export const minesweeperRules: GameRules<MinesweeperSetup, GameState, Move> = {
  start: ({ start }) => start,
  apply,
  status: statusOf,
  daily: (date) => setupOn(dailyBoard(date)),
  puzzleId: ({ start }) => (start.minefield === null ? undefined : boardDigest(start)),
  setupAt: (setup, start) => ({ ...setup, start }),
  positionOf: ({ minefield, cover, hit }) => [minefield, cover, hit],
  isPaused: ({ paused }) => paused,
  clockAfter: ({ runningSince }, at) => Math.max(at, runningSince ?? 0),
  keepsHint: (before, after) => openedIn(before) === openedIn(after),
  rewound: (setup, { minefield }) =>
    minefield === null ? setup : { ...setup, start: { ...setup.start, assisted: true } },
  mostMoves: ({ cover }) => Math.min(3000, Math.floor(4_000_000 / cover.length)),
};
