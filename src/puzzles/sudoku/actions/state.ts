import * as v from "valibot";
import type { Puzzle } from "../engine/puzzle";
import { hasOwnClues } from "../engine/rules";
import { rulesEntries } from "../engine/rules/stored";
import { LEVELS, type Level } from "../engine/tutor/levels";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../engine/units";
import type { StoredFormat } from "../../../common/versioned";
import { stored } from "../../../excel/stored";
import { SUDOKU_KEY } from "../sheet/key";

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const cell = between(0, LARGEST_SIZE ** 2 - 1);
const digit = between(1, LARGEST_SIZE);

/** While a shape is being entered, a cell's region may be -1, and the cages need not add up. */
const puzzleSchema = v.pipe(
  v.object({
    givens: v.array(between(0, LARGEST_SIZE)),
    regions: v.optional(v.array(between(-1, LARGEST_SIZE - 1))),
    diagonals: v.optional(v.boolean()),
    cages: v.optional(
      v.array(v.object({ sum: between(0, 999), cells: v.pipe(v.array(cell), v.nonEmpty()) })),
    ),
    rules: rulesEntries.rules,
    candidates: v.optional(v.array(v.array(digit))),
  }),
  v.check(({ givens, regions = givens, candidates = givens, cages = [] }) => {
    const size = Math.sqrt(givens.length);
    const isSized = v.is(between(SMALLEST_SIZE, LARGEST_SIZE), size);
    const areInGrid = cages.every(({ cells }) => Math.max(...cells) < givens.length);
    const areWhole = regions.length === givens.length && candidates.length === givens.length;
    return isSized && areInGrid && areWhole && Math.max(...givens) <= size;
  }),
);

/** What stays the same while a puzzle is played. */
export const setupSchema = v.object({
  /** Without the player's entries. */
  puzzle: puzzleSchema,
  /** The givens of a typed puzzle are what stood in the grid when its entering ended. */
  source: v.picklist(["generated", "pasted", "typed"]),
  level: v.optional(v.picklist(LEVELS)),
  /** Whether we laid the sheet out, and so may restyle its grid and use V4 for every message. */
  laidOut: v.boolean(),
  /** The side of a cell where we did, in points. */
  cellSize: between(1, 409),
});

const schema = v.object({
  ...setupSchema.entries,
  /** Whether the person has said that several digits in a cell of a sheet of their own are pencil marks. */
  readsMarks: v.optional(v.boolean()),
  /** Set on an Empty sheet until its puzzle has been entered. A killer may have no givens by which to tell. */
  isDraft: v.optional(v.boolean()),
  /** The candidates that hints had ruled out in version 1. The game starts without them. */
  eliminated: v.array(v.object({ cell, digit })),
});

export type SudokuState = v.InferOutput<typeof schema>;
export type StoredPuzzle = SudokuState["puzzle"];

export const CELL_SIZE = 30;
export const VERSION_1_CELL_SIZE = 21;

const version1 = v.looseObject({
  givens: v.pipe(v.string(), v.regex(/^[1-9.]{81}$/)),
  inferred: v.boolean(),
});

const format: StoredFormat<SudokuState> = {
  schema,
  upgrades: [
    (fields) => {
      const { givens, inferred, ...rest } = v.parse(version1, fields);
      const puzzle = { givens: Array.from(givens, (mark) => Number(mark) || 0) };
      return { ...rest, puzzle, source: inferred ? "typed" : "generated", cellSize: VERSION_1_CELL_SIZE };
    },
  ],
};

export const storedSudoku = stored({ home: "sheet", key: SUDOKU_KEY, ...format });

/** A puzzle and where it came from. */
export interface SheetStart {
  readonly puzzle: Puzzle;
  readonly source: SudokuState["source"];
  readonly level?: Level;
}

/** The state of a sheet as a puzzle comes onto it. Nothing of an earlier puzzle's play is kept. */
export function stateAt(
  { puzzle, source, level }: SheetStart,
  { laidOut, cellSize, readsMarks }: Pick<SudokuState, "laidOut" | "cellSize" | "readsMarks">,
): SudokuState {
  const givens = Array.from(puzzle.givens);
  return { puzzle: { ...puzzle, givens }, source, level, laidOut, cellSize, readsMarks, eliminated: [] };
}

/** Whether the puzzle is still being entered, so that the digits in the grid are its givens to be. */
export const isDraft = ({ isDraft, puzzle }: SudokuState): boolean =>
  isDraft ?? !(puzzle.givens.some(Boolean) || hasOwnClues(puzzle) || puzzle.candidates);

export const NEW_SHEET = { laidOut: true, cellSize: CELL_SIZE };
export const PLAIN_SHEET = { laidOut: false, cellSize: CELL_SIZE };
