import fc from "fast-check";
import { explain, format, generate, type Grid, solve } from "../../../../src/puzzles/sudoku/engine";
import { SYMMETRIES } from "../../../../src/puzzles/sudoku/engine/symmetry";
import { PencilMarks } from "./tutorChecker";

const RATINGS = { easy: [1, 1.5], medium: [1.7, 2.8], hard: [3, 4.4], expert: [4.5, 9.9] };
const LEVELS = Object.keys(RATINGS) as (keyof typeof RATINGS)[];

const IMAGES = {
  rotational: (row: number, column: number) => [8 - row, 8 - column],
  "quarter-turn": (row: number, column: number) => [8 - column, row],
  mirror: (row: number, column: number) => [row, 8 - column],
  diagonal: (row: number, column: number) => [column, row],
  none: (row: number, column: number) => [row, column],
};

/** Plain backtracking, so that uniqueness does not rest on the solver that the generator uses. */
function countByBacktracking(grid: Grid): number {
  const options = new PencilMarks(grid).candidates.map((digits, cell) => ({ digits, cell }));
  const [fewest] = options
    .filter(({ cell }) => grid[cell] === 0)
    .sort((a, b) => a.digits.length - b.digits.length);
  if (!fewest) return 1;
  const filled = (digit: number) => grid.map((held, cell) => (cell === fewest.cell ? digit : held));
  return fewest.digits.reduce((sum, digit) => sum + countByBacktracking(filled(digit)), 0);
}

describe.each(LEVELS)("a new %s puzzle", (level) => {
  test.each(SYMMETRIES)("with symmetry %s is unique, on its level and laid out as asked", (symmetry) => {
    fc.assert(
      fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (seed) => {
        const puzzle = generate({ level, seed, symmetry });
        expect(solve(puzzle).status).toBe("unique");
        const hardest = Math.max(...explain(puzzle).map(({ rating }) => rating));
        expect(hardest).toBeGreaterThanOrEqual(RATINGS[level][0]);
        expect(hardest).toBeLessThanOrEqual(RATINGS[level][1]);
        const moved = puzzle.map((_, cell) => {
          const [row, column] = IMAGES[symmetry](Math.floor(cell / 9), cell % 9);
          return puzzle[9 * row + column];
        });
        expect(moved.map(Math.sign)).toEqual(puzzle.map(Math.sign));
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  test("has one solution by plain backtracking too", () => {
    expect(countByBacktracking(generate({ level, seed: 7 }))).toBe(1);
  });

  test("is the same for one seed and different for others", () => {
    const puzzles = [0, 1, 2, 3, 0.5, -1, 2 ** 40].map((seed) => format(generate({ level, seed })));
    expect(new Set(puzzles).size).toBe(puzzles.length);
    expect(format(generate({ level, seed: 0, symmetry: "rotational" }))).toBe(puzzles[0]);
  });
});

test("an easy puzzle keeps at least 34 givens", () => {
  for (const symmetry of SYMMETRIES) {
    expect(generate({ level: "easy", seed: 1, symmetry }).filter(Boolean).length).toBeGreaterThanOrEqual(34);
  }
});

test("every digit turns up in every cell of the solutions", () => {
  const seen = new Set<number>();
  for (let seed = 0; seed < 150; seed++) {
    solve(generate({ level: "easy", seed })).solution!.forEach((digit, cell) => seen.add(9 * cell + digit));
  }
  expect(seen.size).toBe(81 * 9);
});

test.each([
  [undefined, "level"],
  [null, "level"],
  ["easy", "level"],
  [{ level: "toString", seed: 1 }, "level"],
  [{ level: "easy" }, "seed"],
  [{ level: "easy", seed: NaN }, "seed"],
  [{ level: "easy", seed: "1" }, "seed"],
  [{ level: "easy", seed: 1, symmetry: "spiral" }, "symmetry"],
])("%j is refused for its %s", (options: any, argument) => {
  expect(() => generate(options)).toThrow(
    expect.objectContaining({ code: "bad-argument", details: expect.objectContaining({ argument }) }),
  );
});
