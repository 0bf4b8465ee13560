// What a teacher chooses for worksheets, in the pane, on the command line or in a link.
import * as v from "valibot";
import type { NumberForm } from "../../../common/fractions";
import type { NumberRange } from "../engine/worksheets/pool";
import { FILL_IN_LEVELS } from "../engine/worksheets/pupil";
import { TASKS, type WorksheetRequest } from "../engine/worksheets/worksheets";
import { PAPER_NAMES } from "../../../print/layout/paper";

export const NUMBER_KINDS = ["range", "multiples", "negatives", "decimals", "fractions", "normal"] as const;
export type NumberKind = (typeof NUMBER_KINDS)[number];
export const SUM_CHOICES = ["stated", "find"] as const;

const finite = v.pipe(v.number(), v.finite());

export const worksheetSettingsSchema = v.object({
  order: finite,
  task: v.picklist(TASKS),
  level: v.picklist(FILL_IN_LEVELS),
  pages: finite,
  /** `normal` is 1 to n². The others are the multiples of `step` from `from` to `to`. */
  numbers: v.picklist(NUMBER_KINDS),
  from: finite,
  to: finite,
  step: finite,
  sum: v.picklist(SUM_CHOICES),
  /** Only easy puzzles have one answer without the list, so the others always have it. */
  listsNumbers: v.boolean(),
  paper: v.picklist(PAPER_NAMES),
});
export type WorksheetSettings = v.InferOutput<typeof worksheetSettingsSchema>;
export type Worksheets = WorksheetSettings & { readonly seed: number };

const PRESETS: Record<NumberKind, NumberRange> = {
  range: { from: 1, to: 40, step: 1 },
  multiples: { from: 5, to: 200, step: 5 },
  negatives: { from: -20, to: 20, step: 1 },
  decimals: { from: 0.1, to: 4, step: 0.1 },
  fractions: { from: 1 / 12, to: 3, step: 1 / 12 },
  normal: { from: 1, to: 40, step: 1 },
};

/** A kind of numbers with a range that is wide enough for every order. */
export const presetOf = (numbers: NumberKind): Pick<WorksheetSettings, "numbers" | keyof NumberRange> => ({
  numbers,
  ...PRESETS[numbers],
});

export const WORKSHEET_DEFAULTS: WorksheetSettings = {
  order: 3,
  task: "fill",
  level: "easy",
  pages: 1,
  ...presetOf("range"),
  sum: "stated",
  listsNumbers: true,
  paper: "a4",
};

export function requestOf({
  order,
  task,
  level,
  pages,
  numbers,
  from,
  to,
  step,
  sum,
  seed,
}: Worksheets): WorksheetRequest {
  const range = numbers === "normal" ? undefined : { from, to, step };
  return { order, task, level, pages, range, statesSum: sum === "stated", seed };
}

export const formOfNumbers = (numbers: NumberKind): NumberForm =>
  numbers === "fractions" ? "fraction" : "decimal";

export const hasList = ({ task, level, listsNumbers }: WorksheetSettings): boolean =>
  task === "fill" && (listsNumbers || level !== "easy");
