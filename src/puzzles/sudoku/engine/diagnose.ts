// Where to look when a puzzle has no solution, or several.
import { type Puzzle, sizeOfPuzzle } from "./puzzle";
import { hasRules } from "./rules";
import { countSolutions, solve } from "./solve";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const filledCells = ({ givens }: Puzzle): number[] =>
  upTo(givens.length).filter((cell) => givens[cell] !== 0);

function withDigit(puzzle: Puzzle, cell: number, digit: number): Puzzle {
  const givens = Array.from(puzzle.givens);
  givens[cell] = digit;
  return { ...puzzle, givens };
}

/**
 * The givens of an impossible puzzle whose change to another digit leaves exactly one solution, likeliest first.
 * A setter takes away the givens that are not needed, while a puzzle that is unique by accident has many to spare.
 * So the likeliest change is the one after which the most givens are needed.
 */
export function suspectGivens(puzzle: Puzzle): number[] {
  const digits = upTo(sizeOfPuzzle(puzzle)).map((index) => index + 1);
  const suspects = filledCells(puzzle)
    .filter((cell) => countSolutions(withDigit(puzzle, cell, 0), 1) > 0)
    .map((cell) => ({
      cell,
      mended: digits
        .map((digit) => withDigit(puzzle, cell, digit))
        .filter((one) => countSolutions(one, 2) === 1),
    }))
    .filter(({ mended }) => mended.length > 0);
  if (suspects.length < 2) return suspects.map(({ cell }) => cell);
  return suspects
    .map(({ cell, mended }) => ({ cell, needed: Math.max(...mended.map(neededGivens)), ways: mended.length }))
    .sort((one, other) => other.needed - one.needed || other.ways - one.ways)
    .map(({ cell }) => cell);
}

const neededGivens = (puzzle: Puzzle): number =>
  filledCells(puzzle).filter((cell) => countSolutions(withDigit(puzzle, cell, 0), 2) > 1).length;

/** Whether a plain puzzle that has several solutions has exactly one with diagonals, as when their shading is lost. Many a 4×4 has by chance. */
export const needsDiagonals = (puzzle: Puzzle): boolean =>
  !hasRules(puzzle) && sizeOfPuzzle(puzzle) > 4 && countSolutions({ ...puzzle, diagonals: true }, 2) === 1;

/** The cells in which the puzzle's solutions differ. */
export function cellsInDoubt(puzzle: Puzzle): number[] {
  const first = solve(puzzle).solution;
  if (!first) return [];
  const cells = upTo(first.length);
  const digits = upTo(sizeOfPuzzle(puzzle)).map((index) => index + 1);
  const allowed = puzzle.candidates ?? cells.map(() => digits);
  const inDoubt = new Set<number>();
  for (const cell of cells) {
    if (puzzle.givens[cell] !== 0 || inDoubt.has(cell)) continue;
    const candidates = [...allowed];
    candidates[cell] = allowed[cell].filter((digit) => digit !== first[cell]);
    const other = solve({ ...puzzle, candidates }).solution;
    if (other) for (const at of cells) if (other[at] !== first[at]) inDoubt.add(at);
  }
  return cells.filter((cell) => inDoubt.has(cell));
}
