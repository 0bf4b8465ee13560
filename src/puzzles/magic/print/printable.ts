// Magic squares to fill in, for books and class packs.
import { cellOf } from "../../../print/layout/area";
import { plainGrid } from "../../../print/layout/grid";
import type { Printable } from "../../../print/printable";
import { squareFingerprint } from "../../../print/puzzles/fingerprint";
import { PuzzleError } from "../../../common/errors";
import { complete } from "../engine/complete/complete";
import { linesOfSquare, sumOf, toRows } from "../engine/square";
import { drawIndexes } from "../engine/worksheets/pool";
import { FILL_IN_LEVELS, type FillInLevel } from "../engine/worksheets/pupil";
import { withBlanks } from "../engine/worksheets/tasks";
import { WORKSHEET_ORDERS } from "../engine/worksheets/worksheets";
import { printWords } from "../words/print";
import { worksheetWords } from "../words/worksheets";

export interface FillIn {
  /** Row by row. */
  readonly cells: readonly (number | null)[];
  /** Those of the blanks, in rising order. */
  readonly missing: readonly number[];
}

const LARGEST_NUMBER = { usual: 40, varied: 99 };
const rising = (numbers: readonly number[]): number[] => [...numbers].sort((a, b) => a - b);
const orderOf = ({ cells }: FillIn): number => Math.sqrt(cells.length);
const numbersOf = ({ cells, missing }: FillIn): number[] =>
  rising([...cells.filter((cell) => cell !== null), ...missing]);
const magicSumOf = (puzzle: FillIn): number => sumOf(numbersOf(puzzle)) / orderOf(puzzle);

export const magicPrintable: Printable<FillIn> = {
  id: "magic",
  sizes: WORKSHEET_ORDERS,
  usualSize: 3,
  variantsOf: () => [""],
  levelsOf: () => FILL_IN_LEVELS,
  name: (words) => worksheetWords(words).titles.fill,
  instructions(words) {
    const { rules, tips, example } = printWords(words);
    const puzzle = { cells: [2, null, 6, null, 5, null, 4, null, null], missing: [1, 3, 7, 8, 9] };
    const kind = { puzzle: "magic", size: 3, variant: "" };
    return {
      rules,
      tips,
      example: { kind, puzzle, solution: [2, 7, 6, 9, 5, 1, 4, 3, 8], cell: 1, text: example },
    };
  },

  make(kind, level, random, isScarce) {
    for (;;) {
      const solution = drawIndexes(kind.size, LARGEST_NUMBER[isScarce ? "varied" : "usual"], random).map(
        (index) => index + 1,
      );
      const cells = withBlanks(solution, level as FillInLevel, false, random);
      if (!cells) continue;
      const puzzle = { cells, missing: rising(solution.filter((_, cell) => cells[cell] === null)) };
      // Within a level, larger numbers are harder to add.
      const rating = FILL_IN_LEVELS.indexOf(level as FillInLevel) + magicSumOf(puzzle) / 1000;
      return {
        kind,
        puzzle,
        solution,
        level,
        rating,
        fingerprint: squareFingerprint(
          solution.map((number, cell) => (cells[cell] === null ? -number : number)),
        ),
      };
    }
  },

  needs: ({ size }) => ({ cell: 30, digits: 2, noteLines: size - 1 }),
  draw: ({ puzzle, solution }, look, isAnswer) =>
    plainGrid(puzzle.cells, look, isAnswer ? solution : undefined),
  note: (words, { puzzle }) => printWords(words).note(magicSumOf(puzzle), puzzle.missing),
  exercise(words, { size }, puzzle, grid) {
    const square = puzzle.cells.map((_, cell) => cellOf(grid, cell));
    const sum = magicSumOf(puzzle);
    return {
      blanks: square.filter((_, cell) => puzzle.cells[cell] === null),
      accepts: { kind: "whole", min: 1, max: LARGEST_NUMBER.varied },
      rules: [
        ...linesOfSquare(size).map(
          (line) => ({ kind: "sum", cells: line.map((cell) => square[cell]), sum }) as const,
        ),
        { kind: "numbers", cells: square, numbers: numbersOf(puzzle) },
      ],
      refused: printWords(words).refused(LARGEST_NUMBER.varied),
    };
  },
  solve(puzzle) {
    const rows = toRows(orderOf(puzzle), puzzle.cells as number[]);
    const { square } = complete({ rows, numbers: numbersOf(puzzle) });
    if (!square) throw new PuzzleError("no-solution", "It has no solution");
    return { givens: puzzle.cells, solution: square.flat() };
  },
};
