// Which sudokus can be generated. It is light, so that the pane can offer only those.

import { quoteCell } from "../../../common/cells";
import { PuzzleError, requireInteger } from "../../../common/errors";
import { type Puzzle, sizeOfPuzzle } from "./puzzle";
import type { Rule } from "./rules";
import { type Family, kindsOf, requireFamilies } from "./rules/families";
import type { RuleKind } from "./rules/ruleKind";
import { type Level, LEVELS } from "./tutor/levels";
import { BOXES, LARGEST_SIZE, SMALLEST_SIZE } from "./units";

export interface Kind {
  /** From 4 to 16; 9 unless given. */
  size?: number;
  /** Unless given, only the sizes that have no boxes are jigsaws. */
  jigsaw?: boolean;
  diagonals?: boolean;
  killer?: boolean;
}

export interface KindWithRules extends Kind {
  /** Modern rules, by name: their clues are made to suit the puzzle. With these, a killer has only the cages that it needs. */
  rules?: readonly Family[];
}

/** Checks a kind, and fills in what it leaves out. */
export function completeKind(kind: Kind): Required<Kind> {
  const { size = 9, jigsaw = !BOXES[size], diagonals = false, killer = false }: Kind = kind ?? {};
  requireInteger("size", size, SMALLEST_SIZE, LARGEST_SIZE);
  for (const [argument, value] of Object.entries({ jigsaw, diagonals, killer })) {
    if (typeof value === "boolean") continue;
    throw new PuzzleError("bad-argument", `${argument} must be true or false`, {
      details: { argument, found: quoteCell(value) },
    });
  }
  if (!jigsaw && !BOXES[size]) {
    throw new PuzzleError("bad-shape", `A ${size}×${size} grid has no boxes, so it must be a jigsaw`, {
      details: { fault: "needs-regions", size },
    });
  }
  return { size, jigsaw, diagonals, killer };
}

export const isClassic = ({ size, jigsaw, diagonals, killer }: Required<Kind>): boolean =>
  size === 9 && !jigsaw && !diagonals && !killer;

/**
 * The levels that a kind can reach, easiest first. The smallest grids have no room for the harder techniques, and a
 * size that has no room for a rule has no level.
 */
export function levelsOf(kind: KindWithRules): Level[] {
  const whole = completeKind(kind);
  const rules = kind?.rules ?? [];
  requireFamilies(rules);
  const hardest =
    rules.length > 0 ? kindsOf(rules).map((each) => hardestWith(each, whole.size)) : [hardestLevel(whole)];
  return LEVELS.filter((_, rank) => hardest.every((level) => level && rank <= LEVELS.indexOf(level)));
}

/** What some settings come to: a size with no boxes is a jigsaw, and a small one lacks some rules and the harder levels. */
export function fittedKind<Asked extends KindWithRules & { size: number; level: Level }>(
  asked: Asked,
): Asked {
  const { size } = asked;
  const rules = asked.rules?.filter((family) => levelsOf({ size, rules: [family] }).length > 0);
  const kind = { ...asked, jigsaw: asked.jigsaw || !BOXES[size], rules };
  const levels = levelsOf(kind);
  return { ...kind, level: levels.includes(kind.level) ? kind.level : levels[levels.length - 1] };
}

/** Found by generating. A rule that binds every cell leaves a small grid little to work out. */
function hardestWith({ smallest = 0, preset, completes }: RuleKind<Rule>, size: number): Level | undefined {
  if (size < smallest || preset?.(size).length === 0) return undefined;
  if (!preset && !completes) return size === 4 ? "medium" : "expert";
  if (size < 6) return "easy";
  return size >= 9 ? "expert" : preset ? "hard" : "medium";
}

/** Found by generating: above these, a long search met no puzzle. */
function hardestLevel({ size, jigsaw, diagonals, killer }: Required<Kind>): Level {
  if (size === 4) return jigsaw ? "hard" : killer ? "medium" : "easy";
  return size === 5 && diagonals && !killer ? "hard" : "expert";
}

/** Throws `impossible`, with the levels that exist in `details.levels`, unless the kind can reach the level. */
export function requireReachable(kind: Kind, level: Level): void {
  const levels = levelsOf(kind).join(", ");
  if (levelsOf(kind).includes(level)) return;
  const { size } = completeKind(kind);
  throw new PuzzleError(
    "impossible",
    `No ${size}×${size} of this kind is ${level}. Its levels are: ${levels}`,
    {
      details: { fault: "level", level, levels, size },
    },
  );
}

/** Extra givens stop when the grid has this many: 50 on a 9×9, and the same share of other sizes. */
export const mostGivens = (size: number): number => Math.round((size * size * 50) / 81);

/** What a puzzle is called by. `rules` holds each kind that it has. */
export type PuzzleKind = Required<Kind> & { rules?: string[] };

export const kindOfPuzzle = (puzzle: Puzzle): PuzzleKind => ({
  size: sizeOfPuzzle(puzzle),
  jigsaw: Boolean(puzzle.regions),
  diagonals: Boolean(puzzle.diagonals),
  killer: Boolean(puzzle.cages),
  ...(puzzle.rules?.length && { rules: [...new Set(puzzle.rules.map(({ kind }) => kind))].sort() }),
});
