import { createHash } from "node:crypto";
import fc from "fast-check";
import { magic, randomSquare } from "../../../../src/puzzles/magic/engine";
import { buildSquare } from "../../../../src/puzzles/magic/engine/build/buildSquare";
import { SQUARE_KINDS } from "../../../../src/puzzles/magic/engine/kinds";
import { dataLines, testWithShared } from "../../../support/shared";
import {
  ascending,
  errorOf,
  frenicleForm,
  IS_KIND,
  isDistinct,
  isMagic,
  isNormalMagic,
  lines,
  mapCells,
  range,
  sum,
} from "./reference";

describe("the standard square", () => {
  testWithShared("equals Octave's for every order in octave-magic-md5.txt", () => {
    const orders = dataLines("magic/octave-magic-md5.txt").map((line) => line.split(" "));
    expect(orders).toHaveLength(60);
    for (const [order, digest] of orders) {
      const text = magic(Number(order))
        .map((row) => `${row.join()},`)
        .join("");
      expect([order, createHash("md5").update(text).digest("hex")]).toEqual([order, digest]);
    }
  });

  test("is magic at large orders of each parity", () => {
    for (const order of [201, 202, 204]) expect(isNormalMagic(magic(order))).toBe(true);
  });

  test("explains order 2 and refuses what is no order", () => {
    expect(errorOf(() => magic(2))).toMatchObject({ code: "impossible", reason: "order-two" });
    for (const order of [0, -3, 3.5, NaN, Infinity, 1e9, "3", null, undefined]) {
      expect(errorOf(() => magic(order as any))).toMatchObject({ code: "bad-argument", argument: "order" });
    }
  });
});

describe.each(SQUARE_KINDS)("the kind %s", (kind) => {
  const missing = {
    standard: (order: number) => order === 2,
    pandiagonal: (order: number) => order === 3 || order % 4 === 2,
    associative: (order: number) => order % 4 === 2,
    "most-perfect": (order: number) => order % 4 !== 0,
    bordered: (order: number) => order === 2 || order === 4,
  }[kind];

  test("passes an independent checker at every order to 40 that has one, and gives a reason at the others", () => {
    for (const order of range(40, 1)) {
      if (missing(order)) {
        const error = errorOf(() => buildSquare({ order, kind }));
        expect(error).toMatchObject({ code: "impossible", order, reason: expect.any(String) });
        continue;
      }
      const built = buildSquare({ order, kind });
      expect([order, isNormalMagic(built.square), IS_KIND[kind](built.square)]).toEqual([order, true, true]);
      expect(built.sum).toBe(sum(built.square[0]));
    }
  });
});

test.each([
  [3, "pandiagonal", "order-three"],
  [10, "associative", "singly-even"],
  [5, "most-perfect", "not-multiple-of-four"],
  [4, "bordered", "core-of-order-two"],
  [2, "random", "order-two"],
] as const)("order %i has no %s square: %s", (order, kind, reason) => {
  expect(errorOf(() => buildSquare({ order, kind }))).toMatchObject({ reason });
});

test("the famous squares have what they are known for", () => {
  const [loShu, durer, khajuraho] = (["lo-shu", "durer", "khajuraho"] as const).map(
    (kind) => buildSquare({ order: 9, kind }).square,
  );
  expect([loShu, durer, khajuraho].every(isNormalMagic)).toBe(true);
  expect(loShu[0]).toEqual([4, 9, 2]);
  expect(durer[3]).toEqual([4, 15, 14, 1]);
  expect(khajuraho[0]).toEqual([7, 12, 1, 14]);
  expect(IS_KIND["most-perfect"](khajuraho)).toBe(true);
});

describe("a random square", () => {
  test("is normal and magic, and follows from its seed", () => {
    for (const order of [1, ...range(38, 3), 99, 100]) {
      expect([order, isNormalMagic(randomSquare(order, order))]).toEqual([order, true]);
    }
    expect(randomSquare(7, 1.5)).toEqual(randomSquare(7, 1.5));
  });

  test("is more than a few symmetries of one square", () => {
    const draws = (order: number, count: number) => range(count).map((seed) => randomSquare(order, seed));
    expect(new Set(draws(3, 100).map(String)).size).toBe(8);
    expect(new Set(draws(4, 300).map(frenicleForm).map(String)).size).toBeGreaterThan(220);
    expect(new Set(draws(5, 300).map((square) => square[2][2])).size).toBe(25);
  });

  test("needs an order to 100 and a seed", () => {
    expect(errorOf(() => randomSquare(101, 1))).toMatchObject({ argument: "order" });
    expect(errorOf(() => randomSquare(4, NaN))).toMatchObject({ argument: "seed" });
  });
});

describe("a start and step", () => {
  test("give exactly the decimals that a person would write", () => {
    const hundredths = fc.integer({ min: -100_000, max: 100_000 });
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 9 }),
        hundredths,
        hundredths.filter(Boolean),
        (order, start, step) => {
          const built = buildSquare({ order, numbers: { start: start / 100, step: step / 100 } });
          const exact = mapCells(magic(order), (number) => start + step * (number - 1));
          expect(built).toEqual({
            square: mapCells(exact, (number) => Number(`${number}e-2`)),
            sum: Number(`${sum(exact[0])}e-2`),
            rounded: false,
          });
        },
      ),
    );
  });

  test.each([
    [1, 0, "bad-argument"],
    [NaN, 1, "bad-argument"],
    [1, Infinity, "bad-argument"],
    [1e16, 1, "digits-lost"],
    [1, 1e-20, "digits-lost"],
    [1e308, 1e308, "digits-lost"],
  ])("of %d and %d are refused as %s", (start, step, code) => {
    expect(errorOf(() => buildSquare({ order: 3, numbers: { start, step } }))).toMatchObject({ code });
  });
});

describe("a chosen sum", () => {
  test("is reached with whole, nearly consecutive numbers from order 4", () => {
    for (const order of range(6, 4)) {
      for (const total of [...range(order, 1000), -7]) {
        const { square } = buildSquare({ order, numbers: { sum: total } });
        const numbers = ascending(square);
        expect([isMagic(square), isDistinct(square), sum(square[0])]).toEqual([true, true, total]);
        expect(numbers.every(Number.isInteger)).toBe(true);
        expect(numbers[numbers.length - 1] - numbers[0]).toBeLessThanOrEqual(order * order);
      }
    }
  });

  test("keeps a pattern by shifting it", () => {
    const built = buildSquare({ order: 4, kind: "durer", numbers: { sum: 34.4 } });
    expect(built.square[3]).toEqual([4.1, 15.1, 14.1, 1.1]);
    expect(built.rounded).toBe(false);
  });

  test("says so when it takes thirds", () => {
    const built = buildSquare({ order: 3, numbers: { sum: 100 } });
    expect(built.rounded).toBe(true);
    for (const line of lines(built.square)) expect(sum(line)).toBeCloseTo(100, 12);
  });
});
