// A game as a value: a setup and a log of timed moves. Each function gives a new record, or the same one where
// nothing changes, and keeps any fields that its caller has added.
import { isSameJson } from "../common/sameJson";
import type { GameRules, Timed } from "./rules";

/** What every picture of a game shows alike, although it is no move. */
export interface Switches {
  /** Whether a plain click or key marks a cell, with a flag or in pencil. */
  readonly marking?: boolean;
  /** Which kind of mark that is, from 0, where a game has several. */
  readonly pen?: number;
  readonly odds?: boolean;
  /** The step of the hint that is showing, from 0. The hint itself follows from the position. */
  readonly hint?: number;
}

/** Plain JSON. */
export interface SavedGame<Setup, Move> {
  readonly id: string;
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** How often the log has changed. Folding and rewinding never lower it, so it tells which copy is further on. */
  readonly count: number;
  readonly switches: Switches;
  /** How often a switch has been set. */
  readonly switched: number;
  /** The clock as it was last seen, which may be after the last move. */
  readonly time: number;
  /** The date whose puzzle it is. */
  readonly daily?: string;
  /** Whether the player could have known the answer. Such a game sets no time. */
  readonly known?: boolean;
}

export interface GameRecord<Setup, State, Move> extends SavedGame<Setup, Move> {
  /** Where the moves lead. */
  readonly state: State;
}

/** A puzzle's game may have fields of its own besides these. */
export type AnyGame = GameRecord<unknown, unknown, Timed>;
export type MoveOf<Game extends AnyGame> = Game["moves"][number];
export type RulesOf<Game extends AnyGame> = GameRules<Game["setup"], Game["state"], MoveOf<Game>>;
export type SavedOf<Game extends AnyGame> = SavedGame<Game["setup"], MoveOf<Game>>;

/** All that it takes to begin a game. */
export type NewGame<Setup> = Pick<SavedGame<Setup, never>, "id" | "setup" | "daily" | "known">;

const MOST_MOVES = 500;

/** A game from its id and setup, and whatever else was stored. It throws where the moves do not suit the setup. */
export function openGame<Setup, State, Move extends Timed, Extra = unknown>(
  rules: GameRules<Setup, State, Move>,
  saved: NewGame<Setup> & Partial<SavedGame<Setup, Move>> & Extra,
): GameRecord<Setup, State, Move> & Extra {
  const { setup, moves = [], count = moves.length, switches = {}, switched = 0 } = saved;
  const state = replay(rules, setup, moves);
  const time = Math.max(saved.time ?? 0, clockAfter(rules, state, moves.at(-1)?.at ?? 0));
  return { ...saved, moves, count, switches, switched, time, state };
}

export function toSaved<Game extends { readonly state: unknown }>(game: Game): Omit<Game, "state"> {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  const { state, ...saved } = game;
  return saved;
}

export function play<Game extends AnyGame>(
  rules: RulesOf<NoInfer<Game>>,
  game: Game,
  move: MoveOf<NoInfer<Game>>,
): Game {
  const state = rules.apply(game.state, move);
  if (state === game.state) return game;
  const keepsHint = rules.keepsHint?.(game.state, state);
  const { hint, ...others } = game.switches;
  const next = {
    ...game,
    ...(!keepsHint && rules.resetWithHint),
    moves: [...game.moves, move],
    count: game.count + 1,
    switches: hint === undefined || keepsHint ? game.switches : others,
    time: clockAfter(rules, state, move.at),
    state,
  };
  // Every move saves the whole log, and opening a game replays it.
  const most = rules.mostMoves?.(state) ?? MOST_MOVES;
  return next.moves.length > most ? fold(rules, next, Math.floor(most / 2)) : next;
}

/** The same game with all but its last `kept` moves made part of its setup. Undo then reaches no further back. */
export function fold<Game extends AnyGame>(rules: RulesOf<NoInfer<Game>>, game: Game, kept: number): Game {
  const { setupAt } = rules;
  const cut = game.moves.length - kept;
  if (!setupAt || cut <= 0) return game;
  const moves = game.moves.slice(cut);
  let whole = replay(rules, game.setup, game.moves.slice(0, cut));
  const setup = setupAt(game.setup, whole);
  let state = rules.start(setup);
  for (const move of moves) {
    const [nextWhole, next] = [rules.apply(whole, move), rules.apply(state, move)];
    // An undo among the kept moves has reached into the folded ones.
    if (next === state && nextWhole !== whole) return fold(rules, game, 0);
    [whole, state] = [nextWhole, next];
  }
  return { ...game, setup, moves, state };
}

/** The game after the first `length` moves of its log, as when Excel's own Undo has taken the rest off a sheet. */
export function rewind<Game extends AnyGame>(
  rules: RulesOf<NoInfer<Game>>,
  game: Game,
  length: number,
): Game {
  if (length >= game.moves.length) return game;
  const moves = game.moves.slice(0, length);
  const setup = rules.rewound?.(game.setup, replay(rules, game.setup, moves)) ?? game.setup;
  const switches = { ...game.switches, hint: undefined };
  return openGame(rules, { ...game, setup, moves, switches, count: game.count + 1, time: 0 });
}

export function withSwitches<Game extends SavedGame<unknown, unknown>>(game: Game, change: Switches): Game {
  const switches = { ...game.switches, ...change };
  return isSameJson(switches, game.switches) ? game : { ...game, switches, switched: game.switched + 1 };
}

/** The game of a player who could have the answer. It counts as a switch, so that no older copy takes it back. */
export const withKnownAnswer = <Game extends AnyGame>(game: Game): Game =>
  game.known ? game : { ...game, known: true, switched: game.switched + 1 };

/** Whether `one` has been played further than `other`, a copy of the same game. */
const isAhead = (one: SavedGame<unknown, unknown>, other: SavedGame<unknown, unknown>): boolean =>
  (one.count - other.count || one.switched - other.switched) > 0;

/** `game` after it has taken in a stored copy. The one that is further on stands; between equals, the stored one. */
export function merge<Game extends AnyGame>(
  rules: RulesOf<NoInfer<Game>>,
  game: Game,
  stored: SavedOf<NoInfer<Game>>,
): Game {
  if (stored.id !== game.id || isAhead(game, stored)) return game;
  if (stored.count !== game.count || !isSameJson([stored.setup, stored.moves], [game.setup, game.moves]))
    return { ...game, ...openGame(rules, stored) };
  const { switches, switched, known } = stored;
  const time = Math.max(game.time, stored.time);
  const isSame = time === game.time && switched === game.switched && isSameJson(switches, game.switches);
  return isSame ? game : { ...game, switches, switched, known, time };
}

const replay = <Setup, State, Move extends Timed>(
  rules: GameRules<Setup, State, Move>,
  setup: Setup,
  moves: readonly Move[],
): State => moves.reduce((state, move) => rules.apply(state, move), rules.start(setup));

const clockAfter = <Setup, State, Move extends Timed>(
  rules: GameRules<Setup, State, Move>,
  state: State,
  at: number,
): number => rules.clockAfter?.(state, at) ?? at;
