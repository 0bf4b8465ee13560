import fc from "fast-check";
import { generateNoGuess } from "../../../../src/puzzles/minesweeper/engine";
import { around, clearsByLogic } from "./reference";

const EXPERT = { width: 30, height: 16, mines: 99, start: { row: 3, column: 3 }, seed: 1 };

function expectNoGuessBoard(options: typeof EXPERT) {
  const { width, height, mines, start } = options;
  const rows = generateNoGuess(options);
  expect(rows.map((row) => row.length)).toEqual(new Array(height).fill(width));
  expect(rows.join("").replace(/\./g, "")).toBe("*".repeat(mines));
  expect(clearsByLogic(rows, start.row * width + start.column)).toBe(true);
  return rows;
}

test("the checker itself refuses a fifty-fifty", () => {
  expect(clearsByLogic(["*.", "..", ".."], 5)).toBe(false);
});

test("logic clears boards of any shape from any start, which opens a region", () => {
  const side = fc.integer({ min: 5, max: 24 });
  const share = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(side, side, share, fc.nat(), fc.integer(), (width, height, percent, place, seed) => {
      const cell = place % (width * height);
      const start = { row: Math.floor(cell / width), column: cell % width };
      const mines = Math.ceil((width * height * percent) / 100);
      const text = expectNoGuessBoard({ width, height, mines, start, seed }).join("");
      expect(around(width, height, cell).filter((other) => text[other] === "*")).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

test.each([
  [30, 16, 99, 30],
  [30, 16, 170, 30],
  [30, 16, 240, 3],
  [9, 9, 77, 1],
  [100, 2, 40, 10],
  [2, 100, 40, 10],
  [100, 100, 2500, 1],
  [3, 2, 3, 3],
  [5, 5, 24, 1],
])("logic clears %i×%i with %i mines from a corner", (width, height, mines, boards) => {
  for (let seed = 0; seed < boards; seed++) {
    expectNoGuessBoard({ width, height, mines, start: { row: 0, column: 0 }, seed });
  }
});

test("a seed gives one board, and other seeds give others", () => {
  expect(generateNoGuess(EXPERT)).toEqual(generateNoGuess(EXPERT));
  const boards = Array.from({ length: 50 }, (_, seed) => generateNoGuess({ ...EXPERT, seed }).join(""));
  expect(new Set(boards).size).toBe(50);
});

test("repairs do not sweep the mines away from the start", () => {
  let near = 0;
  for (let seed = 0; seed < 200; seed++) {
    const rows = generateNoGuess({ ...EXPERT, seed });
    near +=
      rows
        .map((row) => row.slice(0, 15))
        .join("")
        .split("*").length - 1;
  }
  expect(Math.abs(near / 200 - (99 * 231) / 471)).toBeLessThan(2);
});

test.each([
  [2, 2, 1],
  [9, 9, 78],
  [2, 100, 41],
])("it gives up on %i×%i with %i mines", (width, height, mines) => {
  expect(() => generateNoGuess({ width, height, mines, start: { row: 1, column: 1 }, seed: 1 })).toThrow(
    expect.objectContaining({ name: "PuzzleError", code: "impossible" }),
  );
});

test.each<any>([
  null,
  undefined,
  { ...EXPERT, width: 101 },
  { ...EXPERT, height: NaN },
  { ...EXPERT, mines: 480 },
  { ...EXPERT, start: null },
  { ...EXPERT, start: { row: 16, column: 0 } },
  { ...EXPERT, start: { row: 0, column: -1 } },
  { ...EXPERT, seed: "1" },
])("it refuses bad options %#", (options) => {
  expect(() => generateNoGuess(options)).toThrow(expect.objectContaining({ code: "bad-argument" }));
});
