// Sudoku, as the runner plays it.
import type { GameRecord } from "../../../../game/record";
import type { GameRules } from "../../../../game/rules";
import type { Puzzle } from "../puzzle";
import type { Level } from "../tutor/levels";
import { type DailyLevel, dailyPuzzle, DAILY_LEVELS } from "./daily";
import { apply, type Game, type GameState, type Move, type Start, startGame } from "./game";
import { puzzleDigest } from "./formats";
import { writeEntry } from "../entries";

export interface SudokuSetup {
  readonly puzzle: Puzzle;
  readonly level?: Level;
  readonly start?: Start;
}

export type SudokuRecord = GameRecord<SudokuSetup, GameState, Move>;

export const logOf = ({ setup, moves }: SudokuRecord): Game => ({ start: setup.start ?? {}, moves });

export const sudokuRules: GameRules<SudokuSetup, GameState, Move> = {
  start: ({ puzzle, start }) => startGame(puzzle, start),
  apply,
  // Looking at the givens is already solving, so the clock does not wait for a move.
  status: ({ status }) => (status === "finished" ? "won" : "playing"),
  daily: (date, level = "medium") => dailyPuzzle(date, level as DailyLevel),
  dailyLevels: DAILY_LEVELS,
  levelOf: ({ level }) => level,
  puzzleId: ({ puzzle }) => puzzleDigest(puzzle),
  setupAt: (setup, { position, time, hints, result, status }) => ({
    ...setup,
    start: { ...position, time, hints, result, isPaused: status === "paused" },
  }),
  positionOf: ({ position: { entries, ruledOut, corners = [], colours = [] } }) => [
    entries.map(writeEntry),
    ruledOut,
    corners,
    colours,
  ],
  isPaused: ({ status }) => status === "paused",
  clockAfter: ({ time }) => time,
  keepsHint: (before, after) => before.position === after.position,
};
