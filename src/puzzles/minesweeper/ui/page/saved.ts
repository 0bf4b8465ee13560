// The minesweeper game of this browser, and how the next is set up.
import * as v from "valibot";
import type { Laying } from "../board/firstOpening";
import { deviceStore } from "../../../../common/device/deviceStore";
import { type Preset, PRESETS, type Settings } from "../../engine/board";
import { type Game, type GameState, stateOf } from "../../engine/game";
import { validateBoard } from "../../engine/rules";

export interface SavedGame {
  readonly id: string;
  readonly game: Game;
  readonly laying: Laying;
  /** On a board whose mines were laid beforehand. */
  readonly safeStart?: number;
  readonly known?: boolean;
  readonly daily?: boolean;
}

export interface Options extends Settings {
  readonly board: Preset | "custom";
  readonly laying: Laying;
}

export const BOARDS = [...(Object.keys(PRESETS) as Preset[]), "custom"] as const;
export const LAYINGS = ["basic", "deep", "random"] as const;

const states = new WeakMap<Game, GameState>();

/** Pass the state where it is known, so that a move need not replay the game. */
export function stateOfSaved({ game }: SavedGame, known?: GameState): GameState {
  const state = states.get(game) ?? known ?? stateOf(game);
  states.set(game, state);
  return state;
}

const settings = { width: v.number(), height: v.number(), mines: v.number() };
const move = v.variant("kind", [
  v.object({
    kind: v.picklist(["open", "flag", "chord"]),
    cell: v.number(),
    minefield: v.optional(v.string()),
    at: v.number(),
  }),
  v.object({ kind: v.picklist(["hint", "take-back", "pause", "away", "resume"]), at: v.number() }),
]);
const start = v.object({
  ...settings,
  minefield: v.nullable(v.string()),
  cover: v.string(),
  hit: v.array(v.number()),
  clicks: v.number(),
  elapsed: v.number(),
  runningSince: v.nullable(v.number()),
  paused: v.boolean(),
  assisted: v.boolean(),
});
const savedGame = v.pipe(
  v.object({
    id: v.string(),
    game: v.object({ start, moves: v.array(move) }),
    laying: v.picklist(LAYINGS),
    safeStart: v.optional(v.number()),
    known: v.optional(v.boolean()),
    daily: v.optional(v.boolean()),
  }),
  v.transform((saved): SavedGame => {
    // Both throw on a game that the rules could not have led to.
    validateBoard(saved.game.start);
    stateOfSaved(saved);
    return saved;
  }),
);

export const saved = deviceStore<{ options: Options; current?: SavedGame; left?: SavedGame }>({
  key: "cellPuzzles.site.minesweeper",
  schema: v.object({
    options: v.object({ ...settings, board: v.picklist(BOARDS), laying: v.picklist(LAYINGS) }),
    current: v.optional(savedGame),
    left: v.optional(savedGame),
  }),
  empty: { options: { board: "beginner", laying: "basic", width: 20, height: 12, mines: 40 } },
});
