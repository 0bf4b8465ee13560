// A game as a sheet holds it: the engine's start and moves, the switches, and what the coach has said.
import { PRESETS, type Preset, type Settings } from "../engine/board";
import type { Hint, Odds, Review } from "../engine/coach";
import { type Game, type GameState, type Move, apply, folded, start, stateOf } from "../engine/game";
import type { Minefield } from "../engine/minefield";
import { statusOf } from "../engine/rules";
import { freshSeed } from "../../../common/seed";

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const BOARDS = [...PRESET_NAMES, "custom"] as const;
export type BoardName = (typeof BOARDS)[number];

/** Where the mines come from. A trial is the self-check's. */
export const SOURCES = ["random", "daily", "retry", "imported", "trial"] as const;

/** How a game's mines are laid and hidden. */
export interface Manner {
  readonly board: BoardName;
  readonly noGuess: boolean;
  readonly deep: boolean;
  readonly preventPeeking: boolean;
}

export type Setup = Settings & Manner;

/** Mines that were laid before the first move. */
export interface Laid {
  readonly source: (typeof SOURCES)[number];
  readonly minefield: Minefield | null;
  /** The cell that is marked as a safe place to begin. */
  readonly safeStart: number | null;
  /** The date of a daily board. */
  readonly day: string | null;
}

/** It holds for one position, and is not stored. */
export interface Advice {
  readonly hint?: Hint;
  readonly odds?: Odds;
  readonly review?: Review;
  /** Which step of the hint's or the review's reasoning is shown, from 0. */
  readonly step?: number;
  /** The first click for which no no-guess board was found. */
  readonly tooDenseFrom?: number;
}

export interface SheetGame extends Manner, Omit<Laid, "minefield"> {
  /** A random number that names the game for all its life. */
  readonly id: number;
  readonly game: Game;
  /** Where `game` stands. */
  readonly state: GameState;
  /** The Open/Flag switch. */
  readonly flagging: boolean;
  readonly showsOdds: boolean;
  /** Whether the losing move was a selection with no click behind it. */
  readonly lostUnclicked: boolean;
  /** The id of the game that was given up for this one. */
  readonly givenUp: number | null;
  readonly advice: Advice;
}

const NOT_LAID: Laid = { source: "random", minefield: null, safeStart: null, day: null };

export function freshGame({ width, height, mines, ...manner }: Setup, laid: Partial<Laid> = {}): SheetGame {
  const { minefield, ...origin } = { ...NOT_LAID, ...laid };
  const state = start({ width, height, mines, minefield });
  return {
    ...manner,
    ...origin,
    id: freshSeed(),
    game: { start: state, moves: [] },
    state,
    flagging: false,
    showsOdds: false,
    lostUnclicked: false,
    givenUp: null,
    advice: {},
  };
}

export function setupOf({ state, board, noGuess, deep, preventPeeking }: SheetGame): Setup {
  const { width, height, mines } = state;
  return { width, height, mines, board, noGuess, deep, preventPeeking };
}

export function boardNameOf({ width, height, mines }: Settings): BoardName {
  const fits = (preset: Settings): boolean =>
    preset.width === width && preset.height === height && preset.mines === mines;
  return PRESET_NAMES.find((name) => fits(PRESETS[name])) ?? "custom";
}

/** `next` in the place of `old`, with the way back if `old` is being given up. */
export function succeeding(old: SheetGame, next: SheetGame): SheetGame {
  const status = statusOf(old.state);
  const givenUp = status === "playing" ? old.id : status === "ready" ? old.givenUp : null;
  return { ...next, givenUp: givenUp === next.id ? null : givenUp };
}

/** What the face does: another board of the same kind, unless this one is still untouched. */
export function restarted(old: SheetGame): SheetGame {
  const isUntouched = old.state.minefield === null && old.state.clicks === 0;
  return isUntouched ? old : succeeding(old, freshGame(setupOf(old)));
}

// Every move saves the whole list, and opening a game replays it, so a very long game gives up the start of its replay.
const mostMoves = ({ cover }: GameState): number => Math.min(3000, Math.floor(4_000_000 / cover.length));

// The coach ignores flags and the clock.
const CHANGES_THE_VIEW: readonly Move["kind"][] = ["open", "chord", "take-back"];

/** The game with `move` on its list, or the same object where the move does nothing. */
export function withMove(current: SheetGame, move: Move): SheetGame {
  const state = apply(current.state, move);
  if (state === current.state) return current;
  const game = { start: current.game.start, moves: [...current.game.moves, move] };
  return {
    ...current,
    game: game.moves.length > mostMoves(state) ? folded(game, Math.floor(mostMoves(state) / 2)) : game,
    state,
    ...(CHANGES_THE_VIEW.includes(move.kind) && { advice: {}, lostUnclicked: false }),
  };
}

export const withHelp = (current: SheetGame, at = Date.now()): SheetGame =>
  withMove(current, { kind: "hint", at });

/** For a game that nobody has watched since its last move: one from storage, or one that Undo brings back. */
export const stoppedAtLastMove = (current: SheetGame): SheetGame =>
  withMove(current, { kind: "away", at: current.state.runningSince ?? 0 });

/** The game after its first `count` moves. Whoever has seen beyond that position has had help. */
export function rewound(current: SheetGame, count: number): SheetGame {
  const { start, moves } = current.game;
  if (count === moves.length) return current;
  const kept = { start, moves: moves.slice(0, count) };
  const knowsMines = stateOf(kept).minefield !== null;
  const game = knowsMines ? { ...kept, start: { ...start, assisted: true } } : kept;
  return stoppedAtLastMove({ ...current, game, state: stateOf(game), lostUnclicked: false, advice: {} });
}

export function withFlagging(current: SheetGame, flagging: boolean): SheetGame {
  return current.flagging === flagging ? current : { ...current, flagging };
}

/** Takes back the losing move. The safe move that the coach found stays in view. */
export function takenBack(current: SheetGame, at: number): SheetGame {
  const next = withMove(current, { kind: "take-back", at });
  return next === current ? current : { ...next, advice: { hint: current.advice.review?.best } };
}

/** Takes back the losing move, and flags the mine that it hit. */
export function flaggedInstead(current: SheetGame, at: number): SheetGame {
  const [cell] = current.state.hit;
  if (cell === undefined) return current;
  return withMove(withMove(current, { kind: "take-back", at }), { kind: "flag", cell, at });
}
