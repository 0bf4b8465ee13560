import fc from "fast-check";
import { type Random, seededRandom } from "../../../../src/common/random";
import { generatePuzzle, parse, type Puzzle, solve } from "../../../../src/puzzles/sudoku/engine";
import { fingerprint } from "../../../../src/puzzles/sudoku/engine/fingerprint";
import { dataLines, testWithShared } from "../../../support/shared";

function disguise({ givens, regions, diagonals, cages }: Puzzle, random: Random): Puzzle {
  const straight = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const lines = () =>
    diagonals
      ? straight.map(random.below(2) ? (line) => line : (line) => 8 - line)
      : random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle([first, first + 1, first + 2]));
  const [rows, columns, turned] = [lines(), lines(), random.below(2)];
  const source = Array.from(givens, (_, cell) => {
    const [row, column] = [rows[Math.floor(cell / 9)], columns[cell % 9]];
    return turned ? 9 * column + row : 9 * row + column;
  });
  const names = cages ? straight.map((digit) => 8 - digit) : random.shuffle([...straight]);
  return {
    givens: source.map((cell) => givens[cell] && 1 + names[givens[cell] - 1]),
    regions: regions && source.map((cell) => names[regions[cell]]),
    diagonals,
    cages: cages?.map(({ sum, cells }) => ({
      sum: 10 * cells.length - sum,
      cells: cells.map((cell) => source.indexOf(cell)),
    })),
  };
}

test("is the same in every disguise, and differs with one more given", () => {
  const kinds = fc.record({ jigsaw: fc.boolean(), diagonals: fc.boolean(), killer: fc.boolean() });
  fc.assert(
    fc.property(kinds, fc.nat(), (kind, seed) => {
      const puzzle = generatePuzzle({ ...kind, level: "easy", seed });
      const other = disguise(puzzle, seededRandom(seed));
      expect(fingerprint(other)).toBe(fingerprint(puzzle));
      const { solution = [] } = solve(puzzle);
      const blank = puzzle.givens.indexOf(0);
      const givens = puzzle.givens.map((digit, cell) => (cell === blank ? solution[cell] : digit));
      expect(fingerprint({ ...puzzle, givens })).not.toBe(fingerprint(puzzle));
    }),
    { numRuns: 40 },
  );
});

testWithShared("tells apart 17-clue puzzles that are known to differ", () => {
  const lines = dataLines("sudoku/17-clue.txt").slice(0, 1500);
  expect(new Set(lines.map((line) => fingerprint(parse(line)))).size).toBe(lines.length);
});
