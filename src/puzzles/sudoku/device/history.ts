import * as v from "valibot";
import { today } from "../../../common/device/today";
import type { Upgrade } from "../../../common/versioned";
import { amount, type History, historyStore, type Totals, totalsOf } from "../../../game/history";
import { dailyLike } from "../engine/play/daily";
import { puzzleDigest } from "../engine/play/formats";
import type { GameState } from "../engine/play/game";
import type { SudokuSetup } from "../engine/play/gameRules";
import { type Level, LEVELS } from "../engine/tutor/levels";

const kindSchema = v.object({
  size: amount,
  jigsaw: v.boolean(),
  diagonals: v.boolean(),
  killer: v.boolean(),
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

export const sudokuHistory = historyStore("cellPuzzles.sudoku.history", kindSchema, [fromVersion1]);

export const ratedKindOf = ({ puzzle, level }: SudokuSetup): RatedKind => ({
  size: Math.sqrt(puzzle.givens.length),
  jigsaw: Boolean(puzzle.regions),
  diagonals: Boolean(puzzle.diagonals),
  killer: Boolean(puzzle.cages?.length),
  level,
});

/** Adds a puzzle's first finish to the history, and says whether it beat an earlier time. */
export function recordSudoku(
  { puzzle, result }: GameState,
  about: { readonly level?: Level; readonly daily?: string },
): boolean {
  if (!result) return false;
  const { level, daily } = about.daily ? about : (dailyLike(puzzle, today()) ?? about);
  const standing = sudokuHistory.add({
    id: puzzleDigest(puzzle),
    date: today(),
    kind: ratedKindOf({ puzzle, level }),
    won: true,
    seconds: Math.floor(result.time / 1000),
    hints: result.hints,
    daily,
  });
  return standing === "best";
}

function rankOf({ size, jigsaw, diagonals, killer, level }: RatedKind): number {
  const rules = 4 * Number(killer) + 2 * Number(jigsaw) + Number(diagonals);
  return (rules * 20 + (size === 9 ? 0 : size)) * 10 + (level ? LEVELS.indexOf(level) : LEVELS.length);
}

/** Plainer kinds first, and easier levels. */
export const summaries = (history: History<RatedKind>): Totals<RatedKind>[] =>
  [...totalsOf(history)].sort((one, other) => rankOf(one.kind) - rankOf(other.kind));
