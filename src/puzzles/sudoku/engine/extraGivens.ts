import { PuzzleError, requireInteger, requireOneOf } from "../../../common/errors";
import { seededRandom } from "../../../common/random";
import type { Grid } from "./grid";
import { mostGivens } from "./kinds";
import { asPuzzle, type Puzzle, sizeOfPuzzle } from "./puzzle";
import { solve } from "./solve";
import { orbitsOf, SYMMETRIES, type Symmetry } from "./symmetry";

/**
 * The puzzle with `count` more givens, spread over the rows, columns and digits that have the fewest, up to
 * `mostGivens`. They keep `symmetry`, or else the one that the givens have, which can take up to three more.
 */
export function withExtraGivens(
  input: Grid | Puzzle,
  count: number,
  { seed = 0, symmetry }: { seed?: number; symmetry?: Symmetry } = {},
): Puzzle & { givens: number[] } {
  if (count !== Infinity) requireInteger("extraGivens", count, 0, Number.MAX_SAFE_INTEGER);
  if (symmetry !== undefined) requireOneOf("symmetry", symmetry, SYMMETRIES);
  const { status, solution } = solve(input);
  if (!solution) throw new PuzzleError("no-solution", "The puzzle has no solution");
  if (status === "multiple")
    throw new PuzzleError("multiple-solutions", "The puzzle has more than one solution");

  const puzzle = asPuzzle(input);
  const size = sizeOfPuzzle(puzzle);
  const givens = Array.from(puzzle.givens);
  const filled = givens.flatMap((digit, cell) => (digit === 0 ? [] : [cell]));
  const wanted = filled.length + count;
  const crowding = ([cell]: number[]): number =>
    filled.filter(
      (other) =>
        other % size === cell % size ||
        Math.floor(other / size) === Math.floor(cell / size) ||
        solution[other] === solution[cell],
    ).length;

  const orbits = seededRandom(seed).shuffle(
    symmetry ? orbitsOf(symmetry, size) : symmetricOrbits(givens, size),
  );
  while (filled.length < wanted) {
    const open = orbits.filter(
      (orbit) => givens[orbit[0]] === 0 && filled.length + orbit.length <= mostGivens(size),
    );
    if (open.length === 0) break;
    const crowds = open.map(crowding);
    for (const cell of open[crowds.indexOf(Math.min(...crowds))]) {
      givens[cell] = solution[cell];
      filled.push(cell);
    }
  }
  return { ...puzzle, givens };
}

/** The orbits of the symmetry that the givens have. Without givens, that is the half turn. */
function symmetricOrbits(givens: readonly number[], size: number): number[][] {
  const symmetries = givens.some(Boolean) ? (["quarter-turn", ...SYMMETRIES] as const) : SYMMETRIES;
  const isKept = (orbit: number[]): boolean => orbit.every((cell) => !givens[cell] === !givens[orbit[0]]);
  return symmetries
    .map((symmetry) => orbitsOf(symmetry, size))
    .find((orbits) => orbits.every(isKept)) as number[][];
}
