// A link may draw or tell a rule that it has no field for. That shows: without it the puzzle is not the setter's.
import { PuzzleError } from "../../../../../common/errors";
import type { Puzzle } from "../../puzzle";
import type { Cage, Rule } from "../../rules";
import { solve } from "../../solve";

export interface LinkedPuzzle {
  readonly puzzle: Puzzle;
  /** Whether it has drawings or words that may state a further rule. */
  readonly saysMore: boolean;
  /** The setter's, if the link has it. */
  readonly solution?: unknown;
}

/** A cage without a sum is a region if it overlaps another, which ours may not, or has every digit, which hints can use. */
export function cagesAndRegions(all: readonly Cage[], size: number): { cages: Cage[]; extraRegions: Rule[] } {
  const isRegion = (cage: Cage): boolean =>
    cage.sum === 0 &&
    (cage.cells.length === size ||
      all.some((other) => other !== cage && other.cells.some((cell) => cage.cells.includes(cell))));
  return {
    cages: all.filter((cage) => !isRegion(cage)),
    extraRegions: all.filter(isRegion).map(({ cells }) => ({ kind: "region", cells })),
  };
}

export const onlyDrawn = (format: string): PuzzleError =>
  new PuzzleError("bad-format", `This ${format} link has rules only as drawings or words`, {
    details: { fault: "drawn-rules", format },
  });

/** From a list or a text. It is empty unless there is a cell for each, and anything but a number gives NaN. */
export function statedDigits(solution: unknown, count: number): number[] {
  const cells = typeof solution === "string" ? solution.split(solution.includes(",") ? "," : "") : solution;
  return Array.isArray(cells) && cells.length === count ? cells.map(Number) : [];
}

export function settersOwn(format: string, { puzzle, saysMore, solution }: LinkedPuzzle): Puzzle {
  if (!saysMore) return puzzle;
  const found = solve(puzzle);
  const stated = statedDigits(solution, puzzle.givens.length);
  const differs = stated.some((digit, cell) => digit > 0 && digit !== found.solution?.[cell]);
  if (found.status !== "unique" || differs) throw onlyDrawn(format);
  return puzzle;
}
