import fc from "fast-check";
import { readEntry, writeEntry } from "../../../../src/puzzles/sudoku/engine/entries";

test.each([
  [138, 9, [1, 3, 8]],
  ["1,3,8", 9, [1, 3, 8]],
  ["8 3 1", 9, [1, 3, 8]],
  ["１、３", 9, [1, 3]],
  ["(2)", 9, [2]],
  [-2, 9, [2]],
  [1.3, 9, [1, 3]],
  [12, 9, [1, 2]],
  ["1 12 G", 16, [1, 12, 16]],
  [138, 16, [1, 3, 8]],
])("%p on a grid of %i is the marks %p", (value, size, marks) => {
  expect(readEntry(value, size)).toEqual({ digit: 0, marks });
});

test.each([
  [12, 16, 12],
  ["a", 12, 10],
  ["Ｇ", 16, 16],
  ["x", 9, 0],
  ["A", 9, undefined],
  [10, 9, undefined],
  [5, 4, undefined],
  ["1 or 2", 9, undefined],
  [true, 9, undefined],
])("%p on a grid of %i is the digit %p", (value, size, digit) => {
  expect(readEntry(value, size)).toEqual(digit === undefined ? undefined : { digit, marks: [] });
});

test("marks read back as they were written, at every size", () => {
  const sized = fc
    .integer({ min: 4, max: 16 })
    .chain((size) =>
      fc.tuple(fc.constant(size), fc.subarray(Array.from({ length: size }, (_, index) => index + 1))),
    );
  fc.assert(
    fc.property(sized, ([size, marks]) => {
      expect(readEntry(writeEntry({ digit: 0, marks }), size)).toEqual({ digit: 0, marks });
    }),
  );
});
