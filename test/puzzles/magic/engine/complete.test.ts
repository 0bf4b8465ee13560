import fc from "fast-check";
import { complete, enumerate, magic, randomSquare } from "../../../../src/puzzles/magic/engine";
import { answerTo } from "../../../../src/puzzles/magic/engine/complete/answer";
import { fillNormally } from "../../../../src/puzzles/magic/engine/complete/normal";
import { seededRandom } from "../../../../src/common/random";
import {
  ascending,
  bruteForce,
  errorOf,
  isDistinct,
  isMagic,
  isNormalMagic,
  keepsGivens,
  mapCells,
  range,
  toSquare,
} from "./reference";

const _ = null;

function withBlanks(square: number[][], blanks: number, seed: number) {
  const cells = seededRandom(seed)
    .shuffle(range(square.length ** 2))
    .slice(0, blanks);
  return mapCells(square, (number, cell) => (cells.includes(cell) ? null : number));
}

function expectVerdict(partial: (number | null)[][], answers: number[][][]) {
  const { status, square } = complete(partial);
  expect([partial, status]).toEqual([partial, ["none", "unique"][answers.length] ?? "multiple"]);
  if (answers.length === 0) expect(square).toBeUndefined();
  else expect(answers.map(String)).toContain(String(square));
  return status;
}

describe("with givens from 1 to n²", () => {
  test.each([3, 4])("the verdict at order %i agrees with the list of all squares", (order) => {
    const all = [...enumerate(order)];
    const random = seededRandom(order);
    const statuses = range(300).map((seed) => {
      const source =
        seed % 3 === 0 ? toSquare(random.shuffle(range(order ** 2, 1))) : all[random.below(all.length)];
      const partial = withBlanks(source, order ** 2 - random.below(2 * order), seed);
      return expectVerdict(
        partial,
        all.filter((square) => keepsGivens(square, partial)),
      );
    });
    expect(new Set(statuses).size).toBe(3);
  });

  test.each([
    [5, 16],
    [6, 17],
  ])("the verdict at order %i with %i blanks agrees with brute force", (order, blanks) => {
    const statuses = range(30).map((seed) => {
      const square = randomSquare(order, seed);
      if (seed % 3 === 0) [square[0][1], square[1][0]] = [square[1][0], square[0][1]];
      const partial = withBlanks(square, blanks, seed);
      return expectVerdict(partial, bruteForce(partial));
    });
    expect(statuses).toEqual(expect.arrayContaining(["none", "unique"]));
  });

  test.each([
    [6, 29],
    [7, 30],
    [7, 39],
    [10, 80],
    [40, 1500],
  ])("order %i with %i blanks is completed, the same way each time", (order, blanks) => {
    const partial = withBlanks(randomSquare(order, 1), blanks, 1);
    const result = complete(partial);
    expect(result.status).toBe("multiple");
    expect([isNormalMagic(result.square!), keepsGivens(result.square!, partial)]).toEqual([true, true]);
    expect(complete(partial)).toEqual(result);
  });

  test("a few blanks in the largest order are proved unique", () => {
    expect(complete(withBlanks(magic(100), 40, 1))).toEqual({ status: "unique", square: magic(100) });
  });

  test("a search that is cut short claims no proof", () => {
    const cells = withBlanks(randomSquare(10, 1), 45, 1).flat();
    expect(fillNormally(cells, { left: 1000 })).toEqual({ status: "undecided" });
    const sparse = withBlanks(randomSquare(5, 2), 18, 2).flat();
    const statuses = range(60, 1).map(
      (step) => fillNormally(sparse, { left: Math.round(1.3 ** step) }).status,
    );
    expect([...new Set(statuses)]).toEqual([
      "undecided",
      "found",
      fillNormally(sparse, { left: 1e8 }).status,
    ]);
  });

  test("the smallest orders, full squares and repeats", () => {
    expect(complete([[_]])).toEqual({ status: "unique", square: [[1]] });
    expect(complete(toSquare([_, _, _, _]))).toEqual({ status: "none" });
    expect(complete(magic(5))).toEqual({ status: "unique", square: magic(5) });
    expect(complete(toSquare(range(9, 1)))).toEqual({ status: "none" });
    expect(complete(toSquare([5, _, _, _, 5, _, _, _, _]))).toEqual({ status: "none" });
  });

  test("other numbers are used only on request", () => {
    const fromTwo = toSquare([9, 2, 7, _, 6, _, _, _, _]);
    expect(complete(fromTwo)).toEqual({ status: "none" });
    expect(answerTo({ rows: fromTwo }, { anyNumbers: true })).toMatchObject({
      status: "unique",
      square: toSquare([9, 2, 7, 4, 6, 8, 5, 10, 3]),
    });
  });
});

describe("with other givens", () => {
  test.each([
    ["primes", [17, 89, 71, _, 59, _, _, _, _], [17, 89, 71, 113, 59, 5, 47, 29, 101]],
    ["decimals", [0.8, 0.1, _, _, 0.5, _, _, _, _], [0.8, 0.1, 0.6, 0.3, 0.5, 0.7, 0.4, 0.9, 0.2]],
    ["zero and below", [3, -4, _, _, 0, _, _, _, _], [3, -4, 1, -2, 0, 2, -1, 4, -3]],
    ["litter", [0.8, _, _, 0.1 + 0.2, 0.5, _, _, _, _], [0.8, 0.1, 0.6, 0.1 + 0.2, 0.5, 0.7, 0.4, 0.9, 0.2]],
  ])("the sums alone decide a square of %s", (_name, cells, answer) => {
    expect(complete(toSquare(cells))).toEqual({ status: "unique", square: toSquare(answer) });
  });

  test.each([
    ["lines that disagree", [10, 20, 30, 40, 50, 60, _, _, _]],
    ["a forced repeat", [10, 20, 30, _, _, _, _, _, _]],
    ["a forced repeat among free cells", [10, 20, 30, 40, _, _, _, _, _, _, _, _, 15, 25, _, _]],
    ["order 2", [10, _, _, _]],
    ["big numbers that are off by one", [8, 1, 6, 3, 5, 7, 4, 10, _].map((n) => n && 9e15 + n)],
  ])("there is none for %s", (_name, cells) => {
    expect(complete(toSquare(cells))).toEqual({ status: "none" });
  });

  test("of many answers, one with evenly spaced numbers is shown", () => {
    const { status, square } = complete(toSquare([80, _, _, _, 50, _, _, _, _]));
    expect([status, ascending(square!)]).toEqual(["multiple", range(9, 1).map((number) => 10 * number)]);
  });

  test("a square with a start and step is completed with even spacing, and is unique only as it was", () => {
    const step = fc.integer({ min: -9, max: 9 }).filter(Boolean);
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 5 }), fc.nat(), step, (order, seed, by) => {
        const source = mapCells(randomSquare(order, seed), (number) => 1000.25 + by * number);
        const partial = withBlanks(source, 1 + (seed % (order ** 2 - 3)), seed);
        const { status, square } = complete(partial);
        expect([isMagic(square!), keepsGivens(square!, partial)]).toEqual([true, true]);
        const numbers = ascending(square!);
        expect(new Set(numbers.slice(1).map((number, at) => number - numbers[at])).size).toBe(1);
        if (status !== "multiple") expect({ status, square }).toEqual({ status: "unique", square: source });
      }),
      { numRuns: 60 },
    );
  });

  test("rounded thirds get the verdict that whole numbers do", () => {
    for (const seed of range(60)) {
      const order = 3 + (seed % 4);
      const whole = mapCells(randomSquare(order, seed), (number) => number + 100);
      const partial = withBlanks(whole, order + (seed % (2 * order - 1)), seed);
      const thirds = mapCells(partial, (number) => number && Number((number / 3).toPrecision(15)));
      expect([seed, complete(thirds).status]).toEqual([seed, complete(partial).status]);
    }
  });

  test("a date in the top row gets whole, positive numbers below it", () => {
    const { status, square } = complete(toSquare([22, 12, 18, 87, ...new Array(12).fill(_)]));
    expect([status, isMagic(square!), isDistinct(square!)]).toEqual(["multiple", true, true]);
    expect(square!.flat().every((number) => Number.isInteger(number) && number >= 0)).toBe(true);
  });

  test("an answer that numbers cannot hold is not given", () => {
    expect(complete(toSquare([1e300, 1, _, _, 2, _, _, _, _]))).toEqual({ status: "undecided" });
  });
});

test("the argument is checked, and left as it was", () => {
  for (const bad of [
    null,
    "8 1 6",
    [],
    [[1, 2]],
    [[1, 2], [3]],
    [["1"]],
    [[NaN]],
    [[undefined]],
    new Array(3),
  ]) {
    expect(errorOf(() => complete(bad as any)).code).toMatch(/bad-|empty|wrong-size/);
  }
  expect(errorOf(() => complete(magic(101)))).toMatchObject({ code: "too-large", max: 100 });
  const partial = withBlanks(magic(4), 8, 1);
  complete(partial);
  expect(partial).toEqual(withBlanks(magic(4), 8, 1));
});
