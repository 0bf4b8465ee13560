import fc from "fast-check";
import { magic, randomSquare } from "../../../../src/puzzles/magic/engine";
import { buildSquare } from "../../../../src/puzzles/magic/engine/build/buildSquare";
import { checkSquare } from "../../../../src/puzzles/magic/engine/check/checkSquare";
import { SQUARE_KINDS, whyImpossible } from "../../../../src/puzzles/magic/engine/kinds";
import { dataLines, testWithShared } from "../../../support/shared";
import { images, IS_KIND, isMagic, mapCells, range, toSquare } from "./reference";

const PATTERNS = SQUARE_KINDS.filter((kind) => kind !== "standard");
const frenicle = () =>
  dataLines("magic/order4-frenicle.txt").map((line) => toSquare(line.split(" ").map(Number)));

// Pfeffermann's square of 1890.
const BIMAGIC = toSquare(
  `56 34 8 57 18 47 9 31 33 20 54 48 7 29 59 10 26 43 13 23 64 38 4 49 19 5 35 30 53 12 46 60
   15 25 63 2 41 24 50 40 6 55 17 11 36 58 32 45 61 16 42 52 27 1 39 22 44 62 28 37 14 51 21 3`
    .split(/\s+/)
    .map(Number),
);

describe("kinds", () => {
  testWithShared("of the 880, 48 are pandiagonal, the same 48 most-perfect, and 48 associative", () => {
    const kinds = frenicle().map((square) => checkSquare(square).kinds.join());
    const count = (name: string) => kinds.filter((own) => own === name).length;
    expect(["pandiagonal,most-perfect", "associative", ""].map(count)).toEqual([48, 48, 784]);
  });

  testWithShared("Dudeney's types have their known sizes, whichever way up a square is", () => {
    const counts = new Array(12).fill(0);
    frenicle().forEach((square, index) => {
      const { dudeneyType } = checkSquare(square);
      counts[dudeneyType! - 1]++;
      expect(checkSquare(images(square)[index % 8]).dudeneyType).toBe(dudeneyType);
    });
    expect(counts).toEqual([48, 48, 48, 96, 96, 304, 56, 56, 56, 56, 8, 8]);
  });

  testWithShared("types of equal size are numbered as in Harvey Heinz's list of Frénicle's squares", () => {
    const squares = frenicle();
    const types = [102, 386, 1, 775, 8, 526, 238, 3].map(
      (index) => checkSquare(squares[index - 1]).dudeneyType,
    );
    expect(types).toEqual([1, 4, 6, 7, 8, 9, 10, 12]);
  });

  test("agree with an independent checker, for normal numbers and for others", () => {
    for (const order of range(14, 3)) {
      const possible = SQUARE_KINDS.filter((kind) => !whyImpossible(order, kind));
      for (const kind of [...possible, "random" as const]) {
        const { square } = buildSquare({ order, kind });
        const kinds = PATTERNS.filter((pattern) => IS_KIND[pattern](square));
        expect(checkSquare(square)).toMatchObject({ magic: true, normal: true, kinds, offLines: [] });
        const others = mapCells(square, (number) => 0.7 - number / 3);
        expect(checkSquare(others)).toMatchObject({ magic: true, normal: false, distinct: true, kinds });
      }
    }
  });

  test("bimagic holds for the squares of the numbers too", () => {
    expect(isMagic(mapCells(BIMAGIC, (number) => number ** 2))).toBe(true);
    for (const change of [(n: number) => n, (n: number) => n * 0.1, (n: number) => 1e14 + n]) {
      expect(checkSquare(mapCells(BIMAGIC, change)).kinds).toEqual(["bimagic"]);
      expect(checkSquare(mapCells(magic(8), change)).kinds).toEqual(["associative"]);
    }
  });

  test("a square with only its diagonals off is semi-magic", () => {
    const [top, middle, bottom] = magic(3);
    expect(checkSquare([middle, top, bottom])).toMatchObject({
      magic: false,
      kinds: ["semi-magic"],
      offLines: [
        { line: "diagonal", sum: 6, excess: -9 },
        { line: "anti-diagonal", sum: 12, excess: -3 },
      ],
    });
  });

  test("the Sagrada Família's square is magic, with repeats and no type", () => {
    expect(checkSquare(toSquare([1, 14, 14, 4, 11, 7, 6, 9, 8, 10, 10, 5, 13, 2, 3, 15]))).toEqual({
      order: 4,
      magic: true,
      sum: 33,
      normal: false,
      distinct: false,
      kinds: [],
      offLines: [],
    });
  });
});

describe("lines that are off", () => {
  test("are those through a wrong cell, by the size of the mistake", () => {
    const mistake = fc.integer({ min: -500, max: 500 }).filter(Boolean);
    fc.assert(
      fc.property(fc.integer({ min: 4, max: 9 }), fc.nat(), mistake, (order, seed, tenths) => {
        const cell = seed % order ** 2;
        const [row, column] = [Math.floor(cell / order), cell % order];
        const square = mapCells(randomSquare(order, seed), (n, at) => (at === cell ? n + tenths : n) * 0.1);
        const names = [`row ${row}`, `column ${column}`];
        if (row === column) names.push("diagonal 0");
        if (row + column === order - 1) names.push("anti-diagonal 0");
        const report = checkSquare(square);
        expect(report.sum).toBe((order ** 3 + order) / 20);
        expect(report.offLines.map(({ line, index, excess }) => [`${line} ${index}`, excess])).toEqual(
          names.map((name) => [name, tenths / 10]),
        );
      }),
    );
  });

  test("are measured from the sum that 1 to n² call for, even when few lines have it", () => {
    const report = checkSquare(toSquare([1, 2, 3, 4, 6, 5, 7, 8, 9]));
    expect(report).toMatchObject({ magic: false, normal: true, sum: 15, kinds: [] });
    expect(report.offLines[0]).toEqual({ line: "row", index: 0, sum: 6, excess: -9 });
  });
});

describe("rounding", () => {
  test.each<[string, (number: number) => number, number]>([
    ["tenths with litter", (n) => n * 0.1, 1.5],
    ["a formula that cancels", (n) => 100 + n / 10 - 100, 1.5],
    ["a sum of nought", (n) => n * 0.1 - 0.5, 0],
    ["thirds as a cell keeps them", (n) => Number((n / 3).toPrecision(15)), 5],
    ["tiny numbers", (n) => n * 1e-30, 1.5e-29],
    ["huge numbers", (n) => Number(`${n}e23`), 1.5e24],
  ])("does not fail %s", (_, change, sum) => {
    expect(checkSquare(mapCells(magic(3), change))).toMatchObject({ magic: true, distinct: true, sum });
  });

  test.each([
    [2 ** 53 - 20, 1],
    [1e14, -1],
    [1e12, 0.01],
    [0, 1e-12],
  ])("does not pass numbers near %d with one off by %d", (start, excess) => {
    const square = mapCells(magic(4), (number) => start + number);
    expect(checkSquare(square).magic).toBe(true);
    square[0][1] += excess;
    expect(checkSquare(square).offLines).toMatchObject([
      { line: "row", index: 0, excess },
      { line: "column", index: 1, excess },
    ]);
  });
});
