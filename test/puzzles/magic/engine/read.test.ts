import { readExerciseRows, readSquare } from "../../../../src/puzzles/magic/engine/read";
import { errorOf, range, toSquare } from "./reference";

test("numbers may be text, in any input mode, and zero is a number", () => {
  expect(readSquare(toSquare<unknown>(["１２", " -3.5 ", 0, "－４"]))).toEqual(toSquare([12, -3.5, 0, -4]));
  expect(readExerciseRows(toSquare<unknown>(["", "?", 0, "□"]))).toEqual(toSquare([null, null, 0, null]));
});

describe.each([readSquare, readExerciseRows])("%p", (read) => {
  test.each<[string, unknown, object]>([
    [
      "cells that are not numbers",
      toSquare([1, "two", true, "#N/A"]),
      { code: "bad-cell", cells: [1, 2, 3], found: "two" },
    ],
    ["a number that is not finite", [[NaN]], { code: "bad-cell", cells: [0] }],
    [
      "text with more digits than a number holds",
      [["12345678901234567891"]],
      { code: "digits-lost", cells: [0] },
    ],
    ["an oblong", [range(3), range(3)], { code: "wrong-size", rows: 2, columns: 3 }],
    ["ragged rows", [range(2), range(1)], { code: "wrong-size", rows: 2, columns: 1 }],
    ["a square that is too large", new Array(3000).fill(range(3000)), { code: "too-large", found: 3000 }],
    ["no cells", [[]], { code: "empty" }],
    ["what is not rows", [null], { code: "bad-argument" }],
  ])("names %s", (_, values, error) => {
    expect(errorOf(() => read(values as any))).toMatchObject(error);
  });
});

test("a square to check has no blanks", () => {
  expect(errorOf(() => readSquare(toSquare([1, "", 3, null])))).toMatchObject({
    code: "bad-cell",
    cells: [1, 3],
    found: "",
  });
  expect(errorOf(() => readSquare(toSquare(["", "", "", ""])))).toMatchObject({ code: "empty" });
});
