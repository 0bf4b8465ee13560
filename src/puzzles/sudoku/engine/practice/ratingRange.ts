// A new puzzle whose rating lies in a range.

import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import { isClassic, type Kind, type KindWithRules, levelsOf } from "../kinds";
import type { Puzzle } from "../puzzle";
import { solve } from "../solve";
import { hardestRating } from "../tutor/ladder";
import {
  HIGHEST_RATING,
  HIGHEST_TO_GENERATE,
  type Level,
  levelOf,
  LEVELS,
  LOWEST_TO_GENERATE,
} from "../tutor/levels";

/** Both ends are included, and either may be left out. */
export interface RatingRange {
  minRating?: number;
  maxRating?: number;
}

const CLASSIC_ATTEMPTS = 5000;
/** Shared out by the number of cells. */
const CELLS_TO_ATTEMPT = 25_000;

/** `make` gives a new puzzle of the kind at a level. */
export function withinRatings<Made extends Puzzle>(
  range: RatingRange,
  kind: Required<Kind> & KindWithRules,
  make: (level: Level) => Made,
): Made {
  const { minRating: min = 0, maxRating: max = Infinity } = range;
  for (const [argument, value] of Object.entries({ minRating: min, maxRating: max })) {
    if (typeof value === "number" && !Number.isNaN(value) && !(min > max)) continue;
    throw new PuzzleError("bad-argument", "minRating and maxRating must be numbers, the first no greater", {
      details: { argument, found: quoteCell(value) },
    });
  }
  const isReachable = min <= HIGHEST_TO_GENERATE && max >= LOWEST_TO_GENERATE;
  const levels = levelsOf(kind).filter(
    (level) =>
      isReachable && min <= HIGHEST_RATING[level] && LEVELS.indexOf(level) <= LEVELS.indexOf(levelOf(max)),
  );
  const attempts =
    isClassic(kind) && !kind.rules?.length ? CLASSIC_ATTEMPTS : CELLS_TO_ATTEMPT / kind.size ** 2;
  for (let attempt = 0; levels.length > 0 && attempt < attempts; attempt++) {
    // The harder levels come first, since a range is asked for to be stretched.
    const puzzle = make(levels[levels.length - 1 - (attempt % levels.length)]);
    const rating = hardestRating(puzzle, solve(puzzle).solution as Uint8Array, max);
    if (rating >= min && rating <= max) return puzzle;
  }
  throw new PuzzleError(
    "impossible",
    `No puzzle of this kind was found with a rating from ${min} to ${max}`,
    {
      details: { fault: "rating", min, max, size: kind.size },
    },
  );
}
