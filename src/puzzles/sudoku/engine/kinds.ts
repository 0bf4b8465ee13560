// Which sudokus can be generated. It is light, so that the pane can offer only those.

import { quoteCell } from "../../../common/cells";
import { PuzzleError, requireInteger } from "../../../common/errors";
import { type Puzzle, sizeOfPuzzle } from "./puzzle";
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

/** The levels that a kind can reach, easiest first. The smallest grids have no room for the harder techniques. */
export function levelsOf(kind: Kind): Level[] {
  return LEVELS.slice(0, LEVELS.indexOf(hardestLevel(completeKind(kind))) + 1);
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

export const kindOfPuzzle = (puzzle: Puzzle): Required<Kind> => ({
  size: sizeOfPuzzle(puzzle),
  jigsaw: Boolean(puzzle.regions),
  diagonals: Boolean(puzzle.diagonals),
  killer: Boolean(puzzle.cages),
});
