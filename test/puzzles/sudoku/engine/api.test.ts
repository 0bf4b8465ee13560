import fc from "fast-check";
import * as sudoku from "../../../../src/puzzles/sudoku/engine";

const { explain, generate, PuzzleError, rate, solve } = sudoku;

test("the module exports the public API and nothing else", () => {
  expect(Object.keys(sudoku).sort()).toEqual(
    [
      "PuzzleError",
      "countSolutions",
      "explain",
      "format",
      "fingerprint",
      "generate",
      "generatePuzzle",
      "levelsOf",
      "withExtraGivens",
      "readPuzzles",
      "scanPuzzles",
      "writePuzzle",
      "parse",
      "rate",
      "solve",
      "backtrack",
      "surveyPuzzle",
      "unitsOf",
      "findSteps",
      "walkthrough",
      "nextStep",
      "TECHNIQUES",
      "startGame",
      "apply",
      "replay",
    ].sort(),
  );
});

describe.each([
  ["explain", explain],
  ["rate", rate],
])("%s", (_, call: (grid: any) => unknown) => {
  const puzzle = () => generate({ level: "hard", seed: 1 });
  const failsWith = (grid: unknown, facts: object) =>
    expect(() => call(grid)).toThrow(expect.objectContaining(facts));

  test("leaves its argument alone, and takes a plain array too", () => {
    const grid = puzzle();
    expect(call(grid)).toEqual(call(Object.freeze([...grid])));
    expect(grid).toEqual(puzzle());
  });

  test("refuses a puzzle with several solutions", () =>
    failsWith(new Uint8Array(81), { code: "multiple-solutions" }));

  test("refuses a puzzle with a wrong digit", () => {
    const grid = puzzle();
    const cell = grid.indexOf(0);
    grid[cell] = (solve(grid).solution![cell] % 9) + 1;
    failsWith(grid, { code: "no-solution" });
  });

  test("names the givens that clash", () =>
    failsWith(new Uint8Array(81).fill(5, 0, 2), { code: "no-solution", cells: [0, 1] }));

  test("refuses what is not a grid", () => {
    failsWith(new Uint8Array(80), { code: "wrong-size" });
    failsWith(new Uint8Array(81).fill(10, 3, 4), { code: "bad-cell", cells: [3] });
    fc.assert(fc.property(fc.anything(), (grid) => expect(() => call(grid)).toThrow(PuzzleError)));
  });
});
