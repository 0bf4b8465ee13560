// The sudoku of this browser, and what the next is to be.
import * as v from "valibot";
import { deviceStore } from "../../../../common/device/deviceStore";
import { gameSchema } from "../../engine/play/formats";
import { type Game, replay } from "../../engine/play/game";
import type { Puzzle } from "../../engine/puzzle";
import { type Level, LEVELS } from "../../engine/tutor/levels";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../engine/units";

export interface SavedGame {
  readonly puzzle: Puzzle;
  readonly level?: Level;
  /** The date whose puzzle it is. */
  readonly daily?: string;
  readonly game: Game;
  /** The clock, in milliseconds. */
  readonly time: number;
}

const numbers = v.array(v.number());
const savedGame = v.pipe(
  v.object({
    puzzle: v.object({
      givens: numbers,
      regions: v.optional(numbers),
      diagonals: v.optional(v.boolean()),
      cages: v.optional(v.array(v.object({ sum: v.number(), cells: numbers }))),
      candidates: v.optional(v.array(numbers)),
    }),
    level: v.optional(v.picklist(LEVELS)),
    daily: v.optional(v.string()),
    game: gameSchema,
    time: v.number(),
  }),
  // It throws on a game that the rules could not have led to.
  v.check(({ puzzle, game }) => Boolean(replay(puzzle, game))),
);

const options = v.object({
  level: v.picklist(LEVELS),
  size: v.pipe(v.number(), v.integer(), v.minValue(SMALLEST_SIZE), v.maxValue(LARGEST_SIZE)),
  jigsaw: v.boolean(),
  diagonals: v.boolean(),
  killer: v.boolean(),
});
export type Options = v.InferOutput<typeof options>;

export const saved = deviceStore<{ options: Options; current?: SavedGame; left?: SavedGame }>({
  key: "cellPuzzles.site.sudoku",
  schema: v.object({ options, current: v.optional(savedGame), left: v.optional(savedGame) }),
  empty: { options: { level: "easy", size: 9, jigsaw: false, diagonals: false, killer: false } },
});
