import { PuzzleError, requireOneOf } from "../../../common/errors";
import { type Random, seededRandom } from "../../../common/random";
import { withExtraGivens } from "./extraGivens";
import { generate, type GenerateOptions } from "./generate";
import { completeKind, isClassic, type KindWithRules, requireReachable } from "./kinds";
import { attemptPuzzle } from "./making/attempt";
import { generateWithRules } from "./making/withRules";
import { practicePosition } from "./practice/practice";
import { type RatingRange, withinRatings } from "./practice/ratingRange";
import type { Puzzle } from "./puzzle";
import { requireFamilies } from "./rules/families";
import { SYMMETRIES, type Symmetry } from "./symmetry";
import { requireTechnique } from "./tutor/findSteps";
import { type Level, LEVELS } from "./tutor/levels";
import type { Technique } from "./tutor/step";

export interface PuzzleOptions extends Omit<GenerateOptions, "level">, KindWithRules, RatingRange {
  /** Needed unless a `technique` or a range of ratings takes its place. */
  level?: Level;
  /** Gives a position, with `candidates`, in which this is the easiest step. It brings the cages, regions or rules that it needs. */
  technique?: Technique;
  /** Givens to add once the puzzle is made, as `withExtraGivens` does. They can bring it below its level. */
  extraGivens?: number;
}

export type GeneratedPuzzle = Puzzle & { givens: number[] };

/** Some symmetries leave a small grid too few patterns of givens to reach its hardest level. */
const SYMMETRIC_ATTEMPTS = 100;

/** A puzzle of any kind, with one solution and a rating within the level. */
export function generatePuzzle(options: PuzzleOptions): GeneratedPuzzle {
  const { seed, symmetry, technique, minRating, maxRating, extraGivens = 0 }: PuzzleOptions = options ?? {};
  if (options?.rules !== undefined) requireFamilies(options.rules);
  if (technique !== undefined) {
    requireTechnique(technique);
    const random = seededRandom(seed);
    return practicePosition(
      technique,
      options,
      (kind, level) => anotherPuzzle(kind, level, symmetry, random),
      random,
    );
  }
  const puzzle =
    minRating === undefined && maxRating === undefined
      ? generateAtLevel((options ?? {}) as GenerateOptions)
      : generateInRange(options);
  return extraGivens === 0 ? puzzle : withExtraGivens(puzzle, extraGivens, { seed, symmetry });
}

const anotherPuzzle = (
  kind: KindWithRules,
  level: Level,
  symmetry: Symmetry | undefined,
  random: Random,
): GeneratedPuzzle => generateAtLevel({ ...kind, level, symmetry, seed: random.fraction() });

function generateInRange(options: PuzzleOptions): GeneratedPuzzle {
  const kind = { ...completeKind(options), rules: options.rules };
  const random = seededRandom(options.seed);
  return withinRatings(options, kind, (level) => anotherPuzzle(kind, level, options.symmetry, random));
}

function generateAtLevel(options: GenerateOptions & KindWithRules): GeneratedPuzzle {
  const { level, seed, symmetry = "rotational" } = options;
  requireOneOf("level", level, LEVELS);
  requireOneOf("symmetry", symmetry, SYMMETRIES);
  const kind = completeKind(options);
  if (options.rules?.length)
    return generateWithRules(kind, options.rules, level, symmetry, seededRandom(seed));
  requireReachable(kind, level);
  if (isClassic(kind)) {
    return { givens: Array.from(generate({ level, seed, symmetry })) };
  }
  const random = seededRandom(seed);
  const hasGivens = !kind.killer || level === "easy";
  for (let attempts = 0; ; attempts++) {
    const isSymmetric = !hasGivens || attempts < SYMMETRIC_ATTEMPTS;
    if (!isSymmetric && (options.symmetry ?? "none") !== "none") {
      throw new PuzzleError(
        "impossible",
        `No ${level} puzzle of this kind was found with ${symmetry} symmetry`,
        {
          details: { fault: "symmetry", level, symmetry, size: kind.size },
        },
      );
    }
    const puzzle = attemptPuzzle(kind, level, isSymmetric ? symmetry : "none", random);
    if (puzzle) return puzzle;
  }
}
