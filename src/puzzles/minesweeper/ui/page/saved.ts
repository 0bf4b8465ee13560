// The minesweeper games of this browser, and how the next is set up.
import * as v from "valibot";
import type { Upgrade } from "../../../../common/versioned";
import { openGame, toSaved } from "../../../../game/record";
import { BOARD_NAMES } from "../../engine/board";
import { type GameState, secondsOf, statesOf } from "../../engine/game";
import { minesweeperRules } from "../../engine/gameRules";
import { isOver, statusOf, validateBoard } from "../../engine/rules";

export const LAYINGS = ["basic", "deep", "random"] as const;

const settings = { width: v.number(), height: v.number(), mines: v.number() };
const laying = v.picklist(LAYINGS);
const options = v.object({
  ...settings,
  board: v.picklist(BOARD_NAMES),
  laying,
  oneClickChord: v.optional(v.boolean(), true),
});
export type Options = v.InferOutput<typeof options>;

const move = v.variant("kind", [
  v.object({
    kind: v.picklist(["open", "flag", "chord"]),
    cell: v.number(),
    minefield: v.optional(v.string()),
    at: v.number(),
  }),
  v.object({ kind: v.picklist(["hint", "take-back", "pause", "away", "resume"]), at: v.number() }),
]);
const start = v.pipe(
  v.object({
    ...settings,
    minefield: v.nullable(v.string()),
    cover: v.string(),
    hit: v.array(v.number()),
    clicks: v.number(),
    elapsed: v.number(),
    runningSince: v.nullable(v.number()),
    paused: v.boolean(),
    assisted: v.boolean(),
  }),
  // It throws on a board that the rules could not have led to.
  v.check((board) => (validateBoard(board), true)),
);
const facts = { laying: v.optional(laying), safeStart: v.optional(v.number()) };

const version1 = v.object({
  ...facts,
  id: v.string(),
  game: v.object({ start, moves: v.array(move) }),
  known: v.optional(v.boolean()),
  daily: v.optional(v.boolean()),
});

/** Version 1 had the current game and one other. Their moves were timed by the computer's clock, not the game's. */
const fromVersion1: Upgrade = ({ options: chosen, current, left }) => ({
  options: chosen,
  games: v
    .parse(v.array(version1), [current, left].filter(Boolean))
    .map(({ id, game, known, daily, ...rest }) => {
      const clock = (state: GameState, at?: number): number => Math.round(1000 * secondsOf(state, at));
      const states = statesOf(game);
      const runs = statusOf(game.start) === "playing" && !game.start.paused;
      const opened = openGame(minesweeperRules, {
        id,
        setup: { ...rest, start: { ...game.start, runningSince: runs ? game.start.elapsed : null } },
        moves: game.moves
          .map((each, index) => ({ ...each, at: clock(states[index], each.at) }))
          .filter(({ kind }) => kind !== "away"),
        time: clock(states[game.moves.length]),
        known,
        daily: daily ? id.slice("daily-".length) : undefined,
      });
      return { ...toSaved(opened), isOver: isOver(opened.state) };
    }),
});

export const SAVED = {
  key: "cellPuzzles.site.minesweeper",
  rules: minesweeperRules,
  setup: v.object({ ...facts, start }),
  move,
  options,
  usualOptions: {
    board: "beginner",
    laying: "basic",
    width: 20,
    height: 12,
    mines: 40,
    oneClickChord: true,
  } satisfies Options,
  upgrades: [fromVersion1],
};
