// Empties a random full grid as far as uniqueness allows, and starts again until the rating is on the level.

import { requireOneOf } from "../../../common/errors";
import { type Random, seededRandom } from "../../../common/random";
import { CELL_COUNT, columnOf, type Grid, rowOf, UNITS } from "./grid";
import { countSolutions, hasSolutionWithout, solve } from "./solve";
import { orbitsOf, SYMMETRIES, type Symmetry } from "./symmetry";
import { candidateGridOf, roughRating } from "./tutor/ladder";
import { HIGHEST_RATING, type Level, levelOf, LEVELS } from "./tutor/levels";

export interface GenerateOptions {
  level: Level;
  /** Any finite number. It gives the same puzzle within one release. */
  seed: number;
  /** `rotational` unless given. */
  symmetry?: Symmetry;
}

const FIRST_BOX = 18;

/** A sparse grid can need nothing but singles and still be a long search for a beginner. */
const FEWEST_EASY_GIVENS = 34;

/** A puzzle with one solution and a rating within the level. */
export function generate(options: GenerateOptions): Grid {
  const { level, seed, symmetry = "rotational" }: GenerateOptions = options ?? {};
  requireOneOf("level", level, LEVELS);
  requireOneOf("symmetry", symmetry, SYMMETRIES);
  const random = seededRandom(seed);
  const orbits = orbitsOf(symmetry, 9);
  // To tell an expert puzzle it is enough to see the hard techniques fail.
  const ceiling = Math.min(HIGHEST_RATING[level], HIGHEST_RATING.hard);
  for (;;) {
    const solution = randomClassicSolution(random);
    const puzzle = thinOut(solution, random.shuffle(orbits), level === "easy" ? FEWEST_EASY_GIVENS : 0);
    if (levelOf(roughRating(candidateGridOf(puzzle), solution, ceiling)) === level) return puzzle;
  }
}

export function randomClassicSolution(random: Random): Grid {
  const shuffledDigits = (): number[] => random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const shuffledLines = (): number[] =>
    random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle([first, first + 1, first + 2]));

  // The boxes of a diagonal share no line, and can be completed however they are filled.
  const start = new Uint8Array(CELL_COUNT);
  for (const box of [0, 4, 8]) {
    shuffledDigits().forEach((digit, place) => (start[UNITS[FIRST_BOX + box][place]] = digit));
  }
  const solution = solve(start).solution as Grid;
  // The solver favours low digits in early cells, which shuffling hides.
  const [digits, rows, columns] = [shuffledDigits(), shuffledLines(), shuffledLines()];
  return solution.map((_, cell) => digits[solution[9 * rows[rowOf(cell)] + columns[columnOf(cell)]] - 1]);
}

/** Blanks each orbit in turn, unless that would allow a second solution or leave too few givens. */
function thinOut(solution: Grid, orbits: number[][], fewestGivens: number): Grid {
  const puzzle = solution.slice();
  let givens = CELL_COUNT;
  for (const orbit of orbits) {
    if (givens - orbit.length < fewestGivens) continue;
    for (const cell of orbit) puzzle[cell] = 0;
    const ambiguous =
      orbit.length === 1
        ? hasSolutionWithout(puzzle, orbit[0], solution[orbit[0]])
        : countSolutions(puzzle, 2) > 1;
    if (ambiguous) for (const cell of orbit) puzzle[cell] = solution[cell];
    else givens -= orbit.length;
  }
  return puzzle;
}
