import * as v from "valibot";
import type { Numbering } from "../engine/build/buildSquare";
import { SQUARE_KINDS } from "../engine/kinds";
import type { Words } from "../../../common/words";
import { written } from "../words/answers";
import { preferences } from "../../../excel/actions/preferences";
import { magicWords } from "../words";

export const MAX_INSERT_ORDER = 1000;
export const INSERT_KINDS = [...SQUARE_KINDS, "random"] as const;
export const NUMBERINGS = ["normal", "steps", "sum"] as const;

const finite = v.pipe(v.number(), v.finite());
const schema = v.object({
  order: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_INSERT_ORDER)),
  kind: v.picklist(INSERT_KINDS),
  numbering: v.picklist(NUMBERINGS),
  start: finite,
  step: finite,
  sum: finite,
  liveSums: v.boolean(),
  colourScale: v.boolean(),
  drawsGrid: v.boolean(),
});
export type MagicSettings = v.InferOutput<typeof schema>;

/** The options with which Insert gives Octave's `magic(n)` and nothing else. */
export const PLAIN = {
  kind: "standard",
  numbering: "normal",
  liveSums: false,
  colourScale: false,
  drawsGrid: false,
} as const;

export const magicPreferences = preferences<MagicSettings>("cellPuzzles.magic", schema, {
  ...PLAIN,
  order: 4,
  start: 1,
  step: 1,
  // Consecutive whole numbers reach it at orders 3, 4 and 5.
  sum: 150,
});

export function numberingOf({ numbering, start, step, sum }: MagicSettings): Numbering | undefined {
  if (numbering === "normal") return undefined;
  return numbering === "sum" ? { sum } : { start, step };
}

/** Names each option that is not as in `PLAIN`, so that none acts unseen. Undefined where there is none. */
export function describeOptions(words: Words, settings: MagicSettings): string | undefined {
  const { kinds, options } = magicWords(words);
  const shown = (value: number): string => written(value, "decimal");
  const names = [
    settings.kind !== "standard" && kinds[settings.kind],
    settings.numbering === "steps" && options.steps(shown(settings.start), shown(settings.step)),
    settings.numbering === "sum" && options.sum(shown(settings.sum)),
    settings.liveSums && options.liveSums,
    settings.colourScale && options.colourScale,
    settings.drawsGrid && options.drawsGrid,
  ].filter((name) => name !== false);
  return names.length > 0 ? options.inUse(names) : undefined;
}
