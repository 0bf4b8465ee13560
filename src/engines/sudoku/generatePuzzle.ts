import { PuzzleError, requireOneOf } from "../errors";
import { seededRandom } from "../random";
import { withExtraGivens } from "./extraGivens";
import { generate, type GenerateOptions } from "./generate";
import { completeKind, type Kind, requireReachable } from "./kinds";
import { attemptPuzzle } from "./making/attempt";
import type { Puzzle } from "./puzzle";
import { SYMMETRIES } from "./symmetry";
import { LEVELS } from "./tutor/levels";

export interface PuzzleOptions extends GenerateOptions, Kind {
  /** Givens to add once the puzzle is made, as `withExtraGivens` does. They can bring it below its level. */
  extraGivens?: number;
}

export type NewPuzzle = Puzzle & { givens: number[] };

/** Some symmetries leave a small grid too few patterns of givens to reach its hardest level. */
const SYMMETRIC_ATTEMPTS = 100;

/** A puzzle of any kind, with one solution and a rating within the level. */
export function generatePuzzle(options: PuzzleOptions): NewPuzzle {
  const puzzle = generateAtLevel(options ?? {});
  const { extraGivens = 0, seed, symmetry } = options;
  return extraGivens === 0 ? puzzle : withExtraGivens(puzzle, extraGivens, { seed, symmetry });
}

function generateAtLevel(options: PuzzleOptions): NewPuzzle {
  const { level, seed, symmetry = "rotational" } = options;
  requireOneOf("level", level, LEVELS);
  requireOneOf("symmetry", symmetry, SYMMETRIES);
  const kind = completeKind(options);
  requireReachable(kind, level);
  if (kind.size === 9 && !kind.jigsaw && !kind.diagonals && !kind.killer) {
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
