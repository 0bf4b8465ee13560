import * as v from "valibot";
import { type Grid, format } from "../../engines/sudoku/grid";
import type { Operation } from "../../excel/operations";
import { stored } from "../../excel/stored";

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const schema = v.object({
  /** The puzzle without the player's entries: 81 characters, with "." for a blank. */
  givens: v.pipe(v.string(), v.regex(/^[1-9.]{81}$/)),
  /** Whether `givens` is only what a hint or a check first found in the grid, and so may be the person's work. */
  inferred: v.boolean(),
  /** The candidates that hints have ruled out. */
  eliminated: v.array(v.object({ cell: between(0, 80), digit: between(1, 9) })),
  /** Whether we laid the sheet out, and so may restyle its grid and use V4 for every message. */
  laidOut: v.boolean(),
});

export type SudokuState = v.InferOutput<typeof schema>;

export const storedSudoku = stored({ home: "sheet", key: "cellPuzzles.sudoku", schema });

export const givensOf = ({ givens }: SudokuState): Grid =>
  Uint8Array.from(givens, (mark) => Number(mark) || 0);

/** Records a puzzle that the add-in itself has put in the grid. */
export const savePuzzle = (givens: Grid, laidOut: boolean): Operation =>
  storedSudoku.save({ givens: format(givens), inferred: false, eliminated: [], laidOut });
