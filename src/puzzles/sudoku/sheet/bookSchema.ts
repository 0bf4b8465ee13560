// A book's settings as a workbook stores them and as a link carries them.
import * as v from "valibot";
import { MOST_BOOK_PUZZLES, PACKS } from "../engine/book/options";
import { SYMMETRIES } from "../engine/symmetry";
import { LEVELS } from "../engine/tutor/levels";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../engine/units";
import { PAPER_NAMES } from "../../../print/layout/paper";
import { ANSWERS_PER_PAGE, ANSWER_PLACES, LEVEL_MARKS, PUZZLES_PER_PAGE } from "./bookSettings";

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const bookSettingsSchema = v.object({
  sections: v.array(v.object({ level: v.picklist(LEVELS), count: between(0, MOST_BOOK_PUZZLES) })),
  pack: v.picklist(PACKS),
  size: between(SMALLEST_SIZE, LARGEST_SIZE),
  jigsaw: v.boolean(),
  diagonals: v.boolean(),
  killer: v.boolean(),
  symmetry: v.optional(v.picklist(SYMMETRIES)),
  extraGivens: between(0, LARGEST_SIZE ** 2),
  paper: v.picklist(PAPER_NAMES),
  perPage: v.picklist(PUZZLES_PER_PAGE),
  title: v.string(),
  rules: v.boolean(),
  nameLine: v.boolean(),
  levelMark: v.picklist(LEVEL_MARKS),
  answers: v.picklist(ANSWER_PLACES),
  answersPerPage: v.picklist(ANSWERS_PER_PAGE),
});
