import fc from "fast-check";
import {
  generate,
  generatePuzzle,
  levelsOf,
  rate,
  solve,
  withExtraGivens,
} from "../../../../src/puzzles/sudoku/engine";
import { SYMMETRIES } from "../../../../src/puzzles/sudoku/engine/symmetry";
import { isSolution, plainCount } from "./plainSearch";

const countOf = (givens: number[]) => givens.filter(Boolean).length;
const failure = (code: string, details = {}) =>
  expect.objectContaining({ name: "PuzzleError", code, details: expect.objectContaining(details) });

function isConnected(cells: number[], size: number) {
  const apart = (a, b) =>
    Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size));
  const reached = new Set([cells[0]]);
  for (const cell of reached) for (const other of cells) if (apart(cell, other) === 1) reached.add(other);
  return reached.size === cells.length;
}

function expectWellMade(options) {
  const { size = 9, jigsaw = false, diagonals = false, killer = false, level } = options;
  const puzzle = generatePuzzle(options);
  const { givens, regions, cages } = puzzle;
  expect(JSON.parse(JSON.stringify(puzzle))).toStrictEqual(puzzle);
  expect([givens.length, !!regions, !!puzzle.diagonals, !!cages]).toEqual([
    size ** 2,
    jigsaw,
    diagonals,
    killer,
  ]);
  const { status, solution = [] } = solve(puzzle);
  expect([status, isSolution(puzzle, solution), rate(puzzle).level]).toEqual(["unique", true, level]);
  if (size <= 6) expect(plainCount(puzzle, 2)).toBe(1);
  for (const region of new Set(regions)) {
    const cells = givens.flatMap((_, cell) => (regions?.[cell] === region ? [cell] : []));
    expect(isConnected(cells, size)).toBe(true);
  }
  if (!cages) return;
  expect(cages.flatMap(({ cells }) => cells)).toHaveLength(size ** 2);
  expect(cages.every(({ cells }) => isConnected(cells, size) && cells.length <= 6)).toBe(true);
  expect(cages.filter(({ cells }) => cells.length === 1).length).toBeLessThanOrEqual(
    Math.max(1, size ** 2 / 25),
  );
  if (level !== "easy") expect(countOf(givens)).toBe(0);
}

const mixes = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  jigsaw: (bits & 1) > 0,
  diagonals: (bits & 2) > 0,
  killer: (bits & 4) > 0,
}));

test.each([4, 5, 6, 9])("makes every kind of size %i at its levels", (size) => {
  for (const mix of mixes.filter(({ jigsaw }) => jigsaw || size !== 5)) {
    const levels = levelsOf({ size, ...mix });
    // The hardest level of a small killer takes seconds to come upon.
    if (mix.killer && size < 9 && levels.length > 2) levels.pop();
    for (const level of levels) expectWellMade({ size, ...mix, level, seed: size });
  }
});

test.each([
  { size: 7, jigsaw: true, level: "hard" },
  { size: 8, diagonals: true, level: "expert" },
  { size: 10, killer: true, level: "medium" },
  { size: 11, jigsaw: true, level: "easy" },
  { size: 12, level: "hard" },
  { size: 16, level: "medium" },
  { size: 16, jigsaw: true, diagonals: true, killer: true, level: "easy" },
])("makes %j", (options) => expectWellMade({ ...options, seed: 1 }));

test("a classic puzzle is that of generate, and a seed gives the same puzzle again", () => {
  expect(generatePuzzle({ level: "hard", seed: 3 })).toEqual({
    givens: [...generate({ level: "hard", seed: 3 })],
  });
  const make = (seed) => generatePuzzle({ level: "medium", seed, jigsaw: true, killer: true });
  const [first, second, again] = [1, 2, 1].map(make);
  expect(again).toEqual(first);
  expect(second).not.toEqual(first);
});

test("a size without boxes is a jigsaw unless that is refused", () => {
  expect(generatePuzzle({ level: "easy", seed: 1, size: 5 }).regions).toHaveLength(25);
  expect(() => generatePuzzle({ level: "easy", seed: 1, size: 5, jigsaw: false })).toThrow(
    failure("bad-shape", { fault: "needs-regions" }),
  );
});

test("an impossible pair is refused with the levels that exist", () => {
  expect(() => generatePuzzle({ level: "expert", seed: 1, size: 4 })).toThrow(
    failure("impossible", { fault: "level", levels: "easy" }),
  );
});

test.each([
  { size: 17 },
  { size: "6" },
  { killer: "yes" },
  { level: "tough" },
  { seed: NaN },
  { extraGivens: -1 },
])("refuses %j", (wrong) => {
  const options = { level: "easy", seed: 1, size: 6, ...wrong } as never;
  expect(() => generatePuzzle(options)).toThrow(failure("bad-argument", { argument: Object.keys(wrong)[0] }));
});

test("extra givens are added to the same puzzle, keep its symmetry, and stop at 50 on a 9×9", () => {
  const images = {
    rotational: (cell) => 80 - cell,
    "quarter-turn": (cell) => 9 * (cell % 9) + 8 - Math.floor(cell / 9),
    mirror: (cell) => cell + 8 - 2 * (cell % 9),
    diagonal: (cell) => 9 * (cell % 9) + Math.floor(cell / 9),
    none: (cell) => cell,
  };
  const inputs = [fc.constantFrom(...mixes), fc.constantFrom(...SYMMETRIES), fc.nat(60), fc.nat()] as const;
  fc.assert(
    fc.property(...inputs, (mix, symmetry, extraGivens, seed) => {
      const options = { ...mix, symmetry, seed, level: "medium" as const };
      const plain = generatePuzzle(options);
      const { givens, ...rules } = generatePuzzle({ ...options, extraGivens });
      const wanted = Math.min(countOf(plain.givens) + extraGivens, 50);
      expect(countOf(givens)).toBeGreaterThanOrEqual(Math.min(wanted, 47));
      expect(countOf(givens)).toBeLessThanOrEqual(Math.min(wanted + 3, 50));
      expect(givens.every((digit, cell) => [0, digit].includes(plain.givens[cell]))).toBe(true);
      expect(givens.every((digit, cell) => !digit === !givens[images[symmetry](cell)])).toBe(true);
      expect(solve({ ...rules, givens })).toEqual(solve(plain));
    }),
    { numRuns: 25 },
  );
});

test("extra givens need a puzzle with one solution", () => {
  expect(() => withExtraGivens({ givens: new Array(16).fill(0) }, 2)).toThrow(failure("multiple-solutions"));
});
