// The sudokus of this browser, and what the next is to be.
import * as v from "valibot";
import type { Upgrade } from "../../../../common/versioned";
import { openGame, toSaved } from "../../../../game/record";
import { gameSchema, moveSchema, puzzleDigest, startSchema } from "../../engine/play/formats";
import { sudokuRules } from "../../engine/play/gameRules";
import { FAMILIES } from "../../engine/rules/families";
import { rulesEntries } from "../../engine/rules/stored";
import { LEVELS } from "../../engine/tutor/levels";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../engine/units";

const numbers = v.array(v.number());
const facts = {
  puzzle: v.object({ givens: numbers, candidates: v.optional(v.array(numbers)), ...rulesEntries }),
  level: v.optional(v.picklist(LEVELS)),
};

const options = v.object({
  level: v.picklist(LEVELS),
  size: v.pipe(v.number(), v.integer(), v.minValue(SMALLEST_SIZE), v.maxValue(LARGEST_SIZE)),
  jigsaw: v.boolean(),
  diagonals: v.boolean(),
  killer: v.boolean(),
  rules: v.optional(v.array(v.picklist(FAMILIES))),
});
export type Options = v.InferOutput<typeof options>;

const version1 = v.object({ ...facts, daily: v.optional(v.string()), game: gameSchema, time: v.number() });

/** Version 1 had the current game and one other, which could be of the same puzzle. */
const fromVersion1: Upgrade = ({ options: chosen, current, left }) => {
  const old = v.parse(v.array(version1), [current, left].filter(Boolean));
  const digests = old.map(({ puzzle }) => puzzleDigest(puzzle));
  const games = old.map(({ puzzle, level, daily, game: { start, moves }, time }, index) => {
    const id = digests[index] + (digests.indexOf(digests[index]) < index ? "-left" : "");
    // A folded log may be empty although the game has been played.
    const count = moves.length + Number(start.entries !== undefined);
    const game = openGame(sudokuRules, { id, setup: { puzzle, level, start }, moves, count, time, daily });
    return { ...toSaved(game), isOver: game.state.status === "finished" };
  });
  return { options: chosen, games };
};

export const SAVED = {
  key: "cellPuzzles.site.sudoku",
  rules: sudokuRules,
  setup: v.object({ ...facts, start: v.optional(startSchema) }),
  move: moveSchema,
  options,
  usualOptions: { level: "easy", size: 9, jigsaw: false, diagonals: false, killer: false } satisfies Options,
  upgrades: [fromVersion1],
};
