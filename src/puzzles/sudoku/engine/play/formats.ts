// How a game is stored, wherever that is.
import * as v from "valibot";
import { digest } from "../../../../common/hash";
import type { Puzzle } from "../puzzle";
import { writePuzzle } from "../text/write";
import type { Game } from "./game";
import { NOTES } from "./position";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const mark = v.object({ cell: count, digit: count });
const score = v.object({ time: count, hints: count });
const tidies = v.optional(v.boolean());

export const entrySchema = v.object({ digit: count, marks: v.array(count) });
export const cellEntrySchema = v.object({ cell: count, ...entrySchema.entries });

export const moveSchema = v.variant("kind", [
  v.object({ kind: v.literal("enter"), ...mark.entries, tidies, at: count }),
  v.object({ kind: v.literal("mark"), ...mark.entries, at: count }),
  v.object({ kind: v.literal("write"), cells: v.array(cellEntrySchema), tidies, at: count }),
  v.object({
    kind: v.literal("eliminate"),
    marks: v.array(mark),
    pencils: v.optional(v.boolean()),
    at: count,
  }),
  v.object({
    kind: v.literal("note"),
    note: v.picklist(NOTES),
    cells: v.array(count),
    digit: count,
    at: count,
  }),
  v.object({ kind: v.literal("fill"), byRules: v.optional(v.boolean()), at: count }),
  v.object({ kind: v.picklist(["undo", "redo", "restart", "hint", "pause", "resume"]), at: count }),
]);

export const startSchema = v.partial(
  v.object({
    entries: v.array(entrySchema),
    ruledOut: v.array(mark),
    corners: v.array(mark),
    colours: v.array(mark),
    ...score.entries,
    isPaused: v.boolean(),
    result: score,
  }),
);

/** Whether its cells and digits suit a puzzle is found by replaying it. */
export const gameSchema: v.GenericSchema<unknown, Game> = v.object({
  start: startSchema,
  moves: v.array(moveSchema),
});

export const puzzleDigest = (puzzle: Puzzle): string => digest(writePuzzle(puzzle));
