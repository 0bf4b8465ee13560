import fc from "fast-check";
import { cellsInDoubt, suspectGivens } from "../../../../src/puzzles/sudoku/engine/diagnose";
import { checkEntries } from "../../../../src/puzzles/sudoku/engine/review";
import { dataLines, testWithShared } from "../../../support/shared";
import { PUZZLE, SEVERAL, SOLUTION, UNSOLVABLE, digitsOf } from "../../../support/sudoku";
import { plainCount } from "./plainSearch";

const puzzle = { givens: digitsOf(PUZZLE) };
const unknown = { givens: Array(81).fill(0) };
const changed = (givens: number[], cell: number, digit: number) => ({
  givens: givens.map((old, at) => (at === cell ? digit : old)),
});
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

test("with the givens known, exactly the entries that differ from the solution are wrong", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 81, maxLength: 81 }), (entries) => {
      const grid = puzzle.givens.map((digit, cell) => digit || entries[cell]);
      const wrong = [...grid.keys()].filter(
        (cell) => grid[cell] !== 0 && grid[cell] !== Number(SOLUTION[cell]),
      );
      expect(checkEntries(grid, puzzle)).toMatchObject({ status: "judged", puzzle, wrong });
    }),
  );
});

test.each([`7${PUZZLE.slice(1)}`, `.${SOLUTION.slice(1)}`])(
  "a given that is typed over or deleted is named: %s",
  (grid) => {
    expect(checkEntries(digitsOf(grid), puzzle)).toEqual({ status: "givens-changed", cells: [0] });
  },
);

test("another puzzle in the same cells is taken as the puzzle", () => {
  const givens = digitsOf(PUZZLE).reverse();
  expect(checkEntries(givens, puzzle)).toMatchObject({ status: "judged", puzzle: { givens }, wrong: [] });
});

test("without givens it tells several solutions from none", () => {
  expect(checkEntries(digitsOf(SEVERAL), unknown).status).toBe("multiple");
  expect(checkEntries(digitsOf(UNSOLVABLE), unknown)).toEqual({
    status: "none",
    cells: expect.arrayContaining([2]),
  });
});

test("the suspects are exactly the givens whose change gives one solution, by a plain search", () => {
  fc.assert(
    fc.property(fc.nat(80), fc.constantFrom(...DIGITS), (cell, digit) => {
      const { givens } = changed(puzzle.givens, cell, digit);
      fc.pre(plainCount({ givens }, 1) === 0);
      const mends = (at: number) => DIGITS.some((other) => plainCount(changed(givens, at, other), 2) === 1);
      const expected = [...givens.keys()].filter((at) => givens[at] !== 0 && mends(at));
      expect(suspectGivens({ givens }).sort((one, other) => one - other)).toEqual(expected);
    }),
    { numRuns: 4 },
  );
});

test("the cells in doubt are exactly those that can take two digits, by a plain search", () => {
  const givens = digitsOf(PUZZLE.slice(0, 63).padEnd(79, ".") + "79");
  const ways = (cell: number) =>
    DIGITS.filter((digit) => plainCount(changed(givens, cell, digit), 1) > 0).length;
  const expected = [...givens.keys()].filter((cell) => givens[cell] === 0 && ways(cell) > 1);
  expect(expected.length).toBeGreaterThan(3);
  expect(cellsInDoubt({ givens })).toEqual(expected);
});

testWithShared("in published puzzles, the given that was mistyped comes first nine times in ten", () => {
  const firsts = dataLines("sudoku/rated.txt")
    .slice(0, 300)
    .flatMap((line, index) => {
      const givens = digitsOf(line.slice(0, 81));
      const cell = [...givens.keys()].filter((at) => givens[at] !== 0)[index % 17];
      const typed = changed(givens, cell, ((givens[cell] + (index % 8)) % 9) + 1);
      return checkEntries(typed.givens, unknown).status === "none" ? [suspectGivens(typed)[0] === cell] : [];
    });
  expect(firsts.length).toBeGreaterThan(200);
  expect(firsts.filter(Boolean).length / firsts.length).toBeGreaterThan(0.9);
});
