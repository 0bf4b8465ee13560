import fc from "fast-check";
import { type Random, seededRandom } from "../../../../src/common/random";
import { countSolutions, parse, PuzzleError, solve } from "../../../../src/puzzles/sudoku/engine";
import { blockRegions, tradeCells } from "../../../../src/puzzles/sudoku/engine/making/regions";
import type { Cage, Puzzle } from "../../../../src/puzzles/sudoku/engine/puzzle";
import { countWithin } from "../../../../src/puzzles/sudoku/engine/solve";
import { dataLines, testWithShared } from "../../../support/shared";
import { isSolution, plainCount } from "./plainSearch";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const empty = (size: number) => new Array<number>(size * size).fill(0);
const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

for (const [file, count] of [
  ["variants.jsonl", 162],
  ["hard-killers.jsonl", 42],
] as const) {
  testWithShared(`proves all of ${file} unique, with the published solutions`, () => {
    const cases = dataLines(`sudoku/${file}`).map((line) => JSON.parse(line));
    expect(cases).toHaveLength(count);
    for (const { puzzle, solution } of cases) {
      expect(solve(puzzle)).toEqual({ status: "unique", solution: Uint8Array.from(solution) });
    }
  });
}

/** Rules that a full grid obeys, unless diagonals or a nudged sum or given spoil it. Nothing need be connected. */
function randomPuzzle(size: number, random: Random): Puzzle {
  const sometimes = (chance: number) => random.fraction() < chance;
  const cells = upTo(size * size);
  const boxed = [4, 6, 8, 9, 10, 12, 16].includes(size);
  const diagonals = sometimes(0.3);
  const plain = boxed && solve({ givens: empty(size), diagonals }).solution;
  const relabelled = random.shuffle(upTo(size));
  const grid = cells.map(
    (cell) => 1 + relabelled[plain ? plain[cell] - 1 : (cell + 2 * Math.floor(cell / size)) % size],
  );
  const puzzle: Puzzle = { givens: [], diagonals };
  if (!boxed || sometimes(0.4)) {
    const regions = cells.map((cell) => Math.floor(cell / size));
    for (let swaps = 0; swaps < size ** 3; swaps++) {
      const [one, other] = [random.below(cells.length), random.below(cells.length)];
      if (grid[one] === grid[other]) [regions[one], regions[other]] = [regions[other], regions[one]];
    }
    puzzle.regions = regions;
  }
  if (sometimes(0.7)) {
    const cages: Cage[] = cells.map((cell) => ({ sum: grid[cell], cells: [cell] }));
    for (let joins = random.below(2 * cells.length); joins > 0; joins--) {
      const cell = random.below(cells.length);
      const next = (cell + [1, size, size + 1][random.below(3)]) % cells.length;
      const [one, other] = [cell, next].map(
        (each) => cages.find((cage) => cage.cells.includes(each)) as Cage,
      );
      const joined = [...one.cells, ...other.cells];
      if (new Set(joined.map((each) => grid[each])).size < joined.length) continue;
      Object.assign(one, { sum: one.sum + other.sum, cells: joined });
      cages.splice(cages.indexOf(other), 1);
    }
    const share = sometimes(0.5) ? 1 : 0.6;
    puzzle.cages = cages.filter((cage) => sometimes(cage.cells.length > 1 ? share : share ** 4));
    for (const cage of puzzle.cages) if (sometimes(0.02)) cage.sum = sometimes(0.5) ? 0 : cage.sum + 1;
  }
  const blanks = new Set(random.shuffle([...cells]).slice(0, 10 + random.below(size <= 6 ? 20 : 4 * size)));
  puzzle.givens = cells.map((cell) => (blanks.has(cell) ? 0 : sometimes(0.002) ? 1 : grid[cell]));
  if (sometimes(0.3))
    puzzle.candidates = cells.map(() => upTo(size).flatMap((n) => (sometimes(0.97) ? n + 1 : [])));
  return puzzle;
}

test("counts as a plain search does, on random shapes", () => {
  const seen = new Set<string>();
  const sizes = fc.constantFrom(4, 4, 4, 5, 5, 6, 6, 6, 7, 8, 9, 9, 10, 11, 12, 16);
  fc.assert(
    fc.property(sizes, fc.integer(), (size, seed) => {
      const puzzle = randomPuzzle(size, seededRandom(seed));
      const expected = plainCount(puzzle, 40);
      let result;
      try {
        result = solve(puzzle);
      } catch (error) {
        // Sums that cannot be made are refused, and so must have no solution.
        expect([(error as PuzzleError).code, expected]).toEqual(["bad-shape", 0]);
        return;
      }
      expect(countSolutions(puzzle, 40)).toBe(expected);
      expect(result.status).toBe(["none", "unique"][expected] ?? "multiple");
      if (expected > 0) expect(isSolution(puzzle, result.solution)).toBe(true);
      seen.add(result.status);
    }),
    { numRuns: Number(process.env.FC_RUNS ?? 400) },
  );
  expect(seen.size).toBe(3);
});

test("counts the known numbers of 4×4 grids", () => {
  expect(countSolutions({ givens: empty(4) }, Infinity)).toBe(288);
  expect(countSolutions({ givens: empty(4), diagonals: true }, Infinity)).toBe(48);
});

test.each([4, 6, 8, 9, 10, 12, 16])("finds many solutions of an empty grid of size %i", (size) => {
  for (const diagonals of [false, true]) {
    const puzzle = { givens: empty(size), diagonals };
    const { status, solution = [] } = solve(puzzle);
    expect([status, isSolution(puzzle, solution)]).toEqual(["multiple", true]);
  }
});

test("finds solutions of large, empty jigsaws, where one search from the top is lost", () => {
  const random = seededRandom(1);
  for (const size of [13, 14, 15]) {
    const regions = blockRegions(size, random);
    tradeCells(regions, 100 * size * size, random);
    expect(countWithin(20_000, { givens: empty(size), regions }, 2)).toBe(2);
  }
});

test("a classic puzzle obeys its candidates", () => {
  const givens = parse(CLASSIC);
  const { solution = [] } = solve(givens);
  const candidates = upTo(81).map((cell) => (givens[cell] ? [] : [1, 2, 3, 4, 5, 6, 7, 8, 9]));
  expect(solve({ givens, candidates })).toEqual({ status: "unique", solution });
  candidates[2] = candidates[2].filter((digit) => digit !== solution[2]);
  expect(solve({ givens, candidates })).toEqual({ status: "none" });
  expect(solve({ givens: empty(9), candidates: Array.from(solution, (digit) => [digit]) }).status).toBe(
    "unique",
  );
});

test("solve can be mapped over grids and puzzles", () => {
  expect([parse(CLASSIC), { givens: empty(4) }].map(solve).map(({ status }) => status)).toEqual([
    "unique",
    "multiple",
  ]);
});

test("a search that runs out of budget gives no verdict, and spoils no later one", () => {
  expect(() => countWithin(50, { givens: empty(6) }, Infinity)).toThrow(
    expect.objectContaining({ name: "PuzzleError", code: "over-budget" }),
  );
  expect(countSolutions({ givens: empty(4) }, Infinity)).toBe(288);
});

test("sees without a guess that eight innies cannot make a total near their greatest", () => {
  // Two cells in each of the first four rows are left 69, and can make 68 at most.
  const cages = [16, 16, 16, 16, 16, 16, 15].map((sum, column) => ({
    sum,
    cells: [2, 10, 18, 28].map((cell) => cell + column),
  }));
  expect(countWithin(0, { givens: new Array(81).fill(0), cages }, 2)).toBe(0);
});
