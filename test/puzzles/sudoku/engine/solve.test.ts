import fc from "fast-check";
import { countSolutions, hasSolutionWithout, solve } from "../../../../src/puzzles/sudoku/engine/solve";
import { createSearch } from "../../../../src/puzzles/sudoku/engine/solver/search";
import { dataLines, testWithShared } from "../../../support/shared";

const toGrid = (line: string) => Uint8Array.from(line.slice(0, 81), (mark) => Number(mark) || 0);

// The checker and the naive solver share no code with the engine.
const unitsOf = (cell: number) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [row, 9 + column, 18 + 3 * Math.floor(row / 3) + Math.floor(column / 3)];
};
const UNITS_OF = Array.from({ length: 81 }, (_, cell) => unitsOf(cell));

function solves(puzzle: Uint8Array, solution?: Uint8Array) {
  if (solution?.length !== 81) return false;
  const digits = new Array(27).fill(0);
  solution.forEach((digit, cell) => UNITS_OF[cell].forEach((unit) => (digits[unit] |= 1 << digit)));
  return (
    digits.every((set) => set === 0b1111111110) &&
    puzzle.every((given, cell) => !given || given === solution[cell])
  );
}

function naiveSolutions(puzzle: Uint8Array, limit: number) {
  const grid = Uint8Array.from(puzzle);
  const used = new Array(27).fill(0);
  const isFree = (cell: number, digit: number) =>
    UNITS_OF[cell].every((unit) => !((used[unit] >> digit) & 1));
  const toggle = (cell: number, digit: number) =>
    UNITS_OF[cell].forEach((unit) => (used[unit] ^= 1 << digit));
  for (const [cell, digit] of grid.entries()) {
    if (digit && !isFree(cell, digit)) return [];
    if (digit) toggle(cell, digit);
  }
  const found: Uint8Array[] = [];
  const fill = () => {
    const cell = grid.indexOf(0);
    if (cell < 0) return void found.push(grid.slice());
    for (let digit = 1; digit <= 9 && found.length < limit; digit++) {
      if (!isFree(cell, digit)) continue;
      toggle(cell, (grid[cell] = digit));
      fill();
      toggle(cell, digit);
      grid[cell] = 0;
    }
  };
  fill();
  return found;
}

const anyCell = fc.integer({ min: 0, max: 80 });
const anyDigit = fc.integer({ min: 1, max: 9 });
const cellsOf = (minLength: number, maxLength: number) =>
  fc.shuffledSubarray([...UNITS_OF.keys()], { minLength, maxLength });

const anySolution = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 9 }).map((digits) => {
  const start = new Uint8Array(81);
  digits.forEach((digit, index) => (start[(10 * index) % 27] = digit));
  return naiveSolutions(start, 1)[0];
});

/** Part of a full grid, at times with a wrong digit or two: unique, loose, impossible and clashing puzzles. */
const anyPuzzle = fc
  .tuple(anySolution, cellsOf(0, 54), fc.array(fc.tuple(anyCell, anyDigit), { maxLength: 2 }))
  .map(([solution, blanks, typos]) => {
    const puzzle = solution.slice();
    for (const cell of blanks) puzzle[cell] = 0;
    for (const [cell, digit] of typos) puzzle[cell] = digit;
    return puzzle;
  });

describe("solve", () => {
  for (const [file, size] of [
    ["17-clue", 4916],
    ["top1465", 1465],
    ["hardest-1106", 375],
  ] as const) {
    testWithShared(`solves every puzzle of ${file} and proves it unique`, () => {
      const solved = dataLines(`sudoku/${file}.txt`)
        .map(toGrid)
        .filter((puzzle) => {
          const { status, solution } = solve(puzzle);
          return status === "unique" && solves(puzzle, solution);
        });
      expect(solved.length).toBe(size);
    });
  }

  test("agrees with a naive solver and leaves its argument alone", () => {
    fc.assert(
      fc.property(anyPuzzle, (puzzle) => {
        const before = puzzle.join("");
        const count = naiveSolutions(puzzle, 2).length;
        const { status, solution } = solve(puzzle);
        expect(status).toBe(["none", "unique", "multiple"][count]);
        expect(count === 0 ? solution === undefined : solves(puzzle, solution)).toBe(true);
        expect(puzzle.join("")).toBe(before);
      }),
      { numRuns: 400 },
    );
  });

  test("fills an empty grid", () => {
    const { status, solution } = solve(new Uint8Array(81));
    expect(status).toBe("multiple");
    expect(solves(new Uint8Array(81), solution)).toBe(true);
  });

  test("finds no solution for any two givens that clash", () => {
    for (const [first, units] of UNITS_OF.entries()) {
      for (let second = 0; second < first; second++) {
        const puzzle = new Uint8Array(81);
        puzzle[first] = puzzle[second] = 1 + (second % 9);
        const clash = units.some((unit) => UNITS_OF[second].includes(unit));
        expect(solve(puzzle).status).toBe(clash ? "none" : "multiple");
      }
    }
  });

  test.each([
    [undefined, "bad-argument"],
    [".".repeat(81), "bad-argument"],
    [new DataView(new ArrayBuffer(81)), "bad-argument"],
    [new Uint8Array(80), "wrong-size"],
    [new Uint8Array(81).fill(10), "bad-cell"],
    [new Array(81), "bad-cell"],
    [new Array(81).fill("1"), "bad-cell"],
    [new Array(81).fill(1.5), "bad-cell"],
  ])("refuses malformed grid %#", (grid: any, code) => {
    for (const call of [
      () => solve(grid),
      () => countSolutions(grid, 1),
      () => hasSolutionWithout(grid, 0, 1),
    ]) {
      expect(call).toThrow(expect.objectContaining({ name: "PuzzleError", code }));
    }
  });
});

describe("countSolutions", () => {
  testWithShared("gives all 43 reference counts", () => {
    const lines = dataLines("sudoku/solution-counts.txt");
    expect(lines).toHaveLength(43);
    expect(lines.map((line) => countSolutions(toGrid(line), Infinity))).toEqual(
      lines.map((line) => Number(line.slice(82))),
    );
  });

  test("agrees with a naive solver, up to the limit", () => {
    fc.assert(
      fc.property(anyPuzzle, fc.integer({ min: 1, max: 200 }), (puzzle, limit) => {
        expect(countSolutions(puzzle, limit)).toBe(naiveSolutions(puzzle, limit).length);
      }),
      { numRuns: 300 },
    );
  });

  test.each([0, -1, 1.5, NaN, "2", undefined])("refuses the limit %p", (limit: any) => {
    expect(() => countSolutions(new Uint8Array(81), limit)).toThrow(
      expect.objectContaining({ code: "bad-argument" }),
    );
  });
});

test("hasSolutionWithout agrees with a naive solver", () => {
  fc.assert(
    fc.property(anySolution, cellsOf(30, 50), (solution, blanks) => {
      const puzzle = solution.map((digit, cell) => (blanks.includes(cell) ? 0 : digit));
      const all = naiveSolutions(puzzle, Infinity);
      expect(blanks.map((cell) => hasSolutionWithout(puzzle, cell, solution[cell]))).toEqual(
        blanks.map((cell) => all.some((other) => other[cell] !== solution[cell])),
      );
    }),
  );
});

describe("sparse grids take little work", () => {
  const search = createSearch();
  const run = (puzzle: Uint8Array) => {
    const solution = new Uint8Array(81);
    const count = search.load(puzzle) ? search.count(2, solution) : 0;
    expect(count === 0 || solves(puzzle, solution)).toBe(true);
    expect(search.deadEnds()).toBeLessThan(10_000);
    return count;
  };
  const shuffledThrees = fc
    .array(fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), { minLength: 4, maxLength: 4 })
    .map(([outer, ...inner]) => outer.flatMap((three) => inner[three].map((line) => 3 * three + line)));

  // The first two are the slowest that Peter Norvig's essay reports. In the third, three digits need two cells.
  test.each([
    [".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0],
    [".....6....59.....82....8....45........3........6..3.54...325..6..................", 2],
    ["123......" + "......123" + "...4.....".padEnd(63, "."), 0],
  ])("%s, however it is shuffled", (line, count) => {
    const puzzle = toGrid(line);
    fc.assert(
      fc.property(shuffledThrees, shuffledThrees, fc.boolean(), (rows, columns, turned) => {
        const shuffled = puzzle.map((_, cell) => {
          const [row, column] = [rows[Math.floor(cell / 9)], columns[cell % 9]];
          return puzzle[turned ? 9 * column + row : 9 * row + column];
        });
        expect(run(shuffled)).toBe(count);
      }),
    );
  });

  test("random givens", () => {
    const givens = fc.array(fc.tuple(anyCell, anyDigit), { maxLength: 40, size: "max" });
    fc.assert(
      fc.property(givens, (marks) => {
        const puzzle = new Uint8Array(81);
        for (const [cell, digit] of marks) {
          const sharesUnit = (other: number) => UNITS_OF[other].some((unit) => UNITS_OF[cell].includes(unit));
          if (!puzzle.some((given, other) => given === digit && sharesUnit(other))) puzzle[cell] = digit;
        }
        run(puzzle);
      }),
      { numRuns: 2000 },
    );
  });
});
