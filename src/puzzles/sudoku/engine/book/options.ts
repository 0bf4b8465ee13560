import { PuzzleError, requireInteger } from "../../../../common/errors";
import { type Kind, requireReachable } from "../kinds";
import type { Puzzle } from "../puzzle";
import type { Symmetry } from "../symmetry";
import { type Level, LEVELS } from "../tutor/levels";
import { BOXES } from "../units";

export const MOST_BOOK_PUZZLES = 1000;
export const MOST_GROUPS = 3;
export const PACKS = ["none", "pupils", "days"] as const;

export interface Section {
  readonly level: Level;
  readonly count: number;
}

/** What goes into a book. */
export interface BookOptions {
  /** In a class pack each is an ability group, and counts pupils or days, who get a page each. */
  readonly sections: readonly Section[];
  readonly pack: (typeof PACKS)[number];
  readonly seed: number;
  readonly size: number;
  readonly jigsaw: boolean;
  readonly diagonals: boolean;
  readonly killer: boolean;
  readonly symmetry?: Symmetry;
  readonly extraGivens: number;
  /** The person's own puzzles. With them, nothing is generated. */
  readonly puzzles?: readonly Puzzle[];
}

/** A size that has no boxes is always a jigsaw. */
export const kindOf = ({ size, jigsaw, diagonals, killer }: Required<Kind>): Required<Kind> => ({
  size,
  jigsaw: jigsaw || !BOXES[size],
  diagonals,
  killer,
});

/** One section for each level that is asked for, easiest first, counted in puzzles. It refuses what is too much. */
export function sectionsOf(options: Omit<BookOptions, "seed">, perPage: number): Section[] {
  const { sections, pack } = options;
  for (const { level, count } of sections) {
    requireInteger("count", count, 0, Number.MAX_SAFE_INTEGER);
    if (!LEVELS.includes(level)) {
      const details = { argument: "level", found: String(level) };
      throw new PuzzleError("bad-argument", `level must be one of ${LEVELS.join(", ")}`, { details });
    }
  }
  const joined = LEVELS.map((level) => ({
    level,
    count: totalOf(sections.filter((section) => section.level === level)) * (pack === "none" ? 1 : perPage),
  })).filter(({ count }) => count > 0);
  requireBookSize(totalOf(joined));
  for (const { level } of joined) requireReachable(kindOf(options), level);
  if (pack !== "none" && joined.length > MOST_GROUPS) {
    const details = { fault: "too-many-groups", most: MOST_GROUPS };
    throw new PuzzleError("too-large", `A class pack has up to ${MOST_GROUPS} groups`, { details });
  }
  return joined;
}

export const totalOf = (sections: readonly Section[]): number =>
  sections.reduce((sum, { count }) => sum + count, 0);

export function requireBookSize(found: number): void {
  if (found === 0)
    throw new PuzzleError("empty", "A book needs a puzzle", { details: { fault: "no-puzzles" } });
  if (found <= MOST_BOOK_PUZZLES) return;
  throw new PuzzleError("too-large", `A book holds up to ${MOST_BOOK_PUZZLES} puzzles, not ${found}`, {
    details: { fault: "too-many-puzzles", found, most: MOST_BOOK_PUZZLES },
  });
}
