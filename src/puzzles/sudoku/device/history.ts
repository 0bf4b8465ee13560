import * as v from "valibot";
import type { Upgrade } from "../../../common/versioned";
import { amount, type History, historyStore, type Totals, totalsOf } from "../../../game/history";
import { kindOfPuzzle } from "../engine/kinds";
import { puzzleDigest } from "../engine/play/formats";
import { type SudokuSetup, type SudokuRecord, sudokuRules } from "../engine/play/gameRules";
import { LEVELS } from "../engine/tutor/levels";

const kindSchema = v.object({
  size: amount,
  jigsaw: v.boolean(),
  diagonals: v.boolean(),
  killer: v.boolean(),
  rules: v.optional(v.array(v.string())),
  level: v.optional(v.picklist(LEVELS)),
});
export type RatedKind = v.InferOutput<typeof kindSchema>;

const version1 = v.object({ finishes: v.array(v.looseObject({ kind: v.looseObject({}) })) });

const fromVersion1: Upgrade = (fields) => {
  const { finishes } = v.parse(version1, fields);
  return {
    results: finishes.map((old) => ({
      ...old,
      id: old.puzzle,
      kind: { ...old.kind, level: old.level },
      won: true,
    })),
    days: [...new Set(finishes.flatMap(({ daily }) => daily ?? []))],
  };
};

export const ratedKindOf = ({ puzzle, level }: SudokuSetup): RatedKind => ({
  ...kindOfPuzzle(puzzle),
  killer: Boolean(puzzle.cages?.length),
  level,
});

/** It keeps each puzzle's first finish, unless the player had the answer. */
export const sudokuHistory = historyStore<SudokuRecord, RatedKind>({
  key: "cellPuzzles.sudoku.history",
  kind: kindSchema,
  upgrades: [fromVersion1],
  rules: sudokuRules,
  resultOf: ({ setup, known, state: { result } }) =>
    result && !known
      ? {
          id: puzzleDigest(setup.puzzle),
          kind: ratedKindOf(setup),
          seconds: Math.floor(result.time / 1000),
          hints: result.hints,
        }
      : undefined,
});

function rankOf({ size, jigsaw, diagonals, killer, rules, level }: RatedKind): number {
  const traits = (rules ? 8 : 0) + 4 * Number(killer) + 2 * Number(jigsaw) + Number(diagonals);
  return (traits * 20 + (size === 9 ? 0 : size)) * 10 + (level ? LEVELS.indexOf(level) : LEVELS.length);
}

/** Plainer kinds first, and easier levels. */
export const summaries = (history: History<RatedKind>): Totals<RatedKind>[] =>
  [...totalsOf(history)].sort((one, other) => rankOf(one.kind) - rankOf(other.kind));
