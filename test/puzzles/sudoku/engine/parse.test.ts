import fc from "fast-check";
import { PuzzleError } from "../../../../src/common/errors";
import { format } from "../../../../src/puzzles/sudoku/engine/grid";
import { parse, readGrid } from "../../../../src/puzzles/sudoku/engine/parse";
import { fixtureLines } from "../../../support/shared";
import { FULL, LAYOUTS, PUZZLE, ROWS, table, textOf, zeros } from "./layouts";

const pasted = (lines: unknown[]) => ROWS.map((_, row) => [lines[row] ?? "", ...new Array(8).fill("")]);

function outcome(input: any) {
  try {
    return format(parse(input));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { code: error.code, cells: error.cells, ...error.details };
  }
}

test("gives the stated puzzle or error for all 53 typed and pasted inputs", () => {
  const cases = fixtureLines("typed-and-pasted.jsonl").map((line) => JSON.parse(line));
  expect(cases).toHaveLength(53);
  for (const { name, input, expect: puzzle, error, cells } of cases) {
    const wanted = puzzle ?? { code: error, ...(cells && { cells }) };
    expect({ name, result: outcome(input) }).toMatchObject({ name, result: wanted });
  }
});

describe("text", () => {
  const anyPuzzle = fc
    .subarray([...Array(81).keys()], { minLength: 17 })
    .map((kept) => [...FULL].map((digit, cell) => (kept.includes(cell) ? digit : ".")).join(""));
  const anyLineEnd = fc.constantFrom("\n", "\r\n", "\r", "\u2028", "\n\n");

  test.each(Object.keys(LAYOUTS))("reads %s", (layout) => {
    expect(outcome(textOf(layout, PUZZLE))).toBe(PUZZLE);
    fc.assert(
      fc.property(anyPuzzle, anyLineEnd, (line, end) => outcome(textOf(layout, line, end)) === line),
      { numRuns: 40 },
    );
  });

  test("reads spaces as blanks where every row has its full width", () => {
    expect(
      outcome(
        ROWS.map((row) => [...row].join(" "))
          .join("\n")
          .replaceAll(".", " "),
      ),
    ).toBe(PUZZLE);
    expect(outcome(ROWS.join("\n").replaceAll(".", " "))).toBe(PUZZLE);
  });

  test("takes the puzzle when its solution stands beside it", () => {
    const puzzle = FULL.replace(/[1-4]/g, ".");
    expect(outcome(`${zeros(puzzle)},${FULL}`)).toBe(puzzle);
  });

  test.each([
    ["two puzzles", [PUZZLE, FULL], { unit: "puzzles", found: 2, expected: 1 }],
    ["a drawn puzzle and another", [...ROWS, FULL], { unit: "puzzles", found: 2 }],
    ["ten rows", [...ROWS, ROWS[0]], { unit: "rows", found: 10, expected: 9 }],
    ["eight rows and a rule", [...ROWS.slice(1), "---------"], { unit: "rows", found: 8 }],
    ["a short row and a long one", [ROWS[0].slice(1), `${ROWS[1]}.`, ...ROWS.slice(2)], { row: 0, found: 8 }],
    ["a margin that could be a row", [...table(PUZZLE, ","), ",,,,,,,,"], { unit: "rows", found: 10 }],
    ["80 cells and a rating", [`${PUZZLE.slice(1)} 3`], { unit: "cells", found: 80 }],
    ["thousands of rows", new Array(3000).fill(ROWS[1]), { unit: "rows", found: 3000 }],
    ["words", ["hello there"], { unit: "cells", found: 0, expected: 81 }],
  ])("does not guess at %s", (_, lines, details) => {
    expect(outcome(lines.join("\n"))).toMatchObject({ code: "wrong-size", ...details });
  });

  test.each(["one line", "comments after rows", "quoted fields", "a Markdown table"])(
    "names every bad cell in %s",
    (layout) => {
      const text = textOf(layout, PUZZLE.replace("4.6", "a.b").replace(/9$/, "c"));
      expect(outcome(text)).toEqual({ code: "bad-cell", cells: [9, 11, 80], found: "a" });
    },
  );

  test.each(["4,06E+71", "7\t4.06E+71", "406000803020915".padEnd(81, "0")])(
    "sees that %s lost digits",
    (text) => {
      expect(outcome(text)).toMatchObject({ code: "digits-lost" });
    },
  );

  test("names a mark that it does not know for a blank", () => {
    expect(outcome(PUZZLE.replaceAll(".", "o"))).toMatchObject({ code: "bad-cell", found: "o" });
  });

  test("refuses more than 1 MB", () => {
    const text = PUZZLE.padEnd(1_000_001);
    expect(outcome(text.slice(0, -1))).toBe(PUZZLE);
    for (const input of [text, [[text]]]) {
      expect(outcome(input)).toMatchObject({ code: "too-large", found: 1_000_001, limit: 1_000_000 });
    }
  });
});

describe("a paste into the first cell", () => {
  test.each([
    ["one line", [PUZZLE]],
    ["nine lines in one cell", [ROWS.join("\n")]],
    ["nine lines", ROWS],
    ["nine lines of CSV", table(PUZZLE, ",")],
    ["nine numbers that lost their leading zeros", ROWS.map((row) => Number(zeros(row)))],
  ])("reads %s", (_, lines) => expect(outcome(pasted(lines))).toBe(PUZZLE));

  test.each([
    ["one number", [Number(zeros(PUZZLE))], { code: "digits-lost", cells: [0] }],
    [
      "rows taken for formulas",
      ["4-6---8-3", -924, "7--2-8-4-", "#NAME?"],
      { code: "digits-lost", cells: [9, 27] },
    ],
    ["a row that lost its dot", [...ROWS.slice(1), 12345678], { code: "digits-lost", cells: [72] }],
    ["80 cells", [PUZZLE.slice(1)], { code: "wrong-size", cells: [0], found: 80 }],
    ["a title that pushed a row out", ["Grid 01", ...ROWS], { code: "wrong-size", unit: "rows", found: 8 }],
    ["fractions", [1 / 3, 2 / 3, 1], { code: "bad-cell", cells: [0, 9] }],
    ["a note", ["Type or paste your puzzle in these cells"], { code: "bad-cell", cells: [0] }],
    ["slips in the first column", [12, 3, 46024, 1, 2, 4, 5, 6, 7], { code: "bad-cell", cells: [0, 18] }],
  ])("refuses %s", (_, lines, error) => expect(outcome(pasted(lines))).toMatchObject(error));
});

test("parse names every clash, and readGrid lets them stand", () => {
  const line = `5${".".repeat(26)}5${".".repeat(51)}77`;
  expect(outcome(line)).toEqual({ code: "conflict", cells: [0, 27, 79, 80], digit: 5, unit: "column" });
  expect(format(readGrid(line))).toBe(line);
});

test("any input gives a grid or a PuzzleError", () => {
  const piece = fc.constantFrom(...'0179.-x \t\n,;|+#[]"e', "…", "//", "\ud83d");
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(LAYOUTS)), fc.nat(300), fc.nat(12), fc.string({ unit: piece }))
    .map(([layout, at, cut, extra]) => {
      const text = textOf(layout, PUZZLE);
      return text.slice(0, at) + extra + text.slice(at + cut);
    });
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });
  const nine = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 9, maxLength: 9 });
  const value = fc.oneof(
    fc.nat(),
    fc.double(),
    fc.string({ unit: piece }),
    fc.constantFrom(null, true, Symbol(), {}),
  );
  fc.assert(
    fc.property(fc.oneof(damaged, anything, nine(nine(value)), nine(value).map(pasted)), (input) => {
      const result = outcome(input);
      return typeof result === "string" ? /^[1-9.]{81}$/.test(result) : result.code.length > 0;
    }),
    { numRuns: 2000 },
  );
});

test.each(["diagonals", "cages:3=2+3", "anti-knight"])(
  "a line with the rule %s is refused, by its name",
  (part) => {
    expect(() => parse(`1${".".repeat(80)}~${part}`)).toThrow(part.split(":")[0]);
  },
);
