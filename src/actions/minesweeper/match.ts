// A game with all that surrounds it: its options, its clock and what the coach has said.
import type { Settings } from "../../engines/minesweeper/board";
import type { Hint, Odds, Review } from "../../engines/minesweeper/coach";
import { type Board as Game, OPENED, isOver, coveredBoard } from "../../engines/minesweeper/rules";
import { threeBV } from "../../engines/minesweeper/minefield";

export interface Setup extends Settings {
  readonly noGuess: boolean;
  readonly preventPeeking: boolean;
}

/** It holds for one position, and is not stored. */
export interface Advice {
  readonly hint?: Hint;
  readonly odds?: Odds;
  readonly review?: Review;
  /** The first click for which no no-guess board was found. */
  readonly tooDenseFrom?: number;
}

export interface Match {
  readonly game: Game;
  readonly noGuess: boolean;
  readonly preventPeeking: boolean;
  /** The Open/Flag switch. */
  readonly flagging: boolean;
  readonly showsOdds: boolean;
  /** Whether a hint, the odds or a take-back has ruled out a best time. */
  readonly assisted: boolean;
  /** The moves that changed the board. */
  readonly clicks: number;
  /** In milliseconds since 1970. */
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly advice: Advice;
}

export function newMatch({ noGuess, preventPeeking, ...settings }: Setup): Match {
  return {
    game: coveredBoard(settings),
    noGuess,
    preventPeeking,
    flagging: false,
    showsOdds: false,
    assisted: false,
    clicks: 0,
    startedAt: null,
    endedAt: null,
    advice: {},
  };
}

export function setupOf({ game: { width, height, mines }, noGuess, preventPeeking }: Match): Setup {
  return { width, height, mines, noGuess, preventPeeking };
}

/** The match after a move, made at time `at`, that led to `game`. Advice outlasts a flag, as the coach ignores flags. */
export function afterMove(match: Match, game: Game, at: number, keepsAdvice = false): Match {
  if (game === match.game) return match;
  return {
    ...match,
    game,
    clicks: match.clicks + 1,
    startedAt: match.startedAt ?? (game.minefield === null ? null : at),
    endedAt: isOver(game) ? at : null,
    advice: keepsAdvice ? match.advice : {},
  };
}

export function withFlagging(match: Match, flagging: boolean): Match {
  return match.flagging === flagging ? match : { ...match, flagging };
}

export function secondsOf({ startedAt, endedAt }: Match, now = Date.now()): number {
  return startedAt === null ? 0 : Math.max(0, (endedAt ?? now) - startedAt) / 1000;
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

export function scoreOf(match: Match): Score | undefined {
  const { game, clicks } = match;
  if (game.minefield === null || !isOver(game)) return undefined;
  const seconds = secondsOf(match);
  const cleared = threeBV(game, game.minefield, (cell) => game.cover[cell] === OPENED);
  return {
    seconds,
    threeBV: threeBV(game, game.minefield),
    cleared,
    perSecond: seconds > 0 ? cleared / seconds : undefined,
    efficiency: cleared / Math.max(clicks, 1),
  };
}
