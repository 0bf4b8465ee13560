import * as v from "valibot";
import { type Kind, fittedKind, mostGivens } from "../engine/kinds";
import { FAMILIES } from "../engine/rules/families";
import { SYMMETRIES } from "../engine/symmetry";
import { LEVELS } from "../engine/tutor/levels";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../engine/units";
import { preferences } from "../../../excel/actions/preferences";

const schema = v.object({
  level: v.picklist(LEVELS),
  symmetry: v.picklist(SYMMETRIES),
  size: v.pipe(v.number(), v.integer(), v.minValue(SMALLEST_SIZE), v.maxValue(LARGEST_SIZE)),
  jigsaw: v.boolean(),
  diagonals: v.boolean(),
  killer: v.boolean(),
  rules: v.optional(v.array(v.picklist(FAMILIES))),
  extraGivens: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(mostGivens(LARGEST_SIZE))),
  ratesColumn: v.boolean(),
  // The first release kept a book's settings here, and `loadBookPreferences` starts from them.
  bookPuzzles: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(200)),
  perPage: v.picklist([1, 2, 4, 6]),
});

export type SudokuSettings = v.InferOutput<typeof schema>;

export const sudokuPreferences = preferences<SudokuSettings>("cellPuzzles.sudoku.settings", schema, {
  level: "easy",
  symmetry: "rotational",
  size: 9,
  jigsaw: false,
  diagonals: false,
  killer: false,
  extraGivens: 0,
  ratesColumn: false,
  bookPuzzles: 12,
  perPage: 6,
});

export type Recipe = Required<Kind> & Pick<SudokuSettings, "level" | "symmetry" | "extraGivens" | "rules">;

/** What to generate. */
export function recipeOf({
  size,
  jigsaw,
  diagonals,
  killer,
  level,
  symmetry,
  extraGivens,
  rules,
}: SudokuSettings): Recipe {
  // A level that is asked for and cannot be had is refused, with those that can.
  return { ...fittedKind({ size, jigsaw, diagonals, killer, level, symmetry, extraGivens, rules }), level };
}

/** The level and the extra givens follow a change of kind, so that the settings never ask for what cannot be made. */
export function fitted(settings: SudokuSettings, changes: Partial<SudokuSettings>): Partial<SudokuSettings> {
  const recipe = recipeOf({ ...settings, ...changes });
  return {
    level: fittedKind(recipe).level,
    ...changes,
    extraGivens: Math.min(recipe.extraGivens, mostGivens(recipe.size)),
  };
}
