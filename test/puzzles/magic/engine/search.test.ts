import { cellOrder, enumerate } from "../../../../src/puzzles/magic/engine";
import { SQUARE_KINDS } from "../../../../src/puzzles/magic/engine/kinds";
import { listSquares } from "../../../../src/puzzles/magic/engine/search/enumerate";
import { dataLines, testWithShared } from "../../../support/shared";
import {
  ascending,
  bruteForce,
  errorOf,
  frenicleForm,
  images,
  IS_KIND,
  isNormalMagic,
  range,
  toSquare,
} from "./reference";

const ALL = 100_000;

/** Text that sorts as the square's numbers do when they are read in `cellOrder`. */
function inTurn(squares: number[][][]) {
  const turns = cellOrder(squares[0].length).flat();
  const cells = turns.map((_, turn) => turns.indexOf(turn));
  return squares.map((square) =>
    String.fromCharCode(
      ...cells.map((cell) => 64 + square[Math.floor(cell / square.length)][cell % square.length]),
    ),
  );
}

const ascends = (texts: string[]) => texts.every((text, index) => index === 0 || texts[index - 1] < text);

describe("cellOrder", () => {
  test("is the article's numbering", () => {
    expect(cellOrder(4)).toEqual(toSquare([0, 8, 9, 4, 10, 1, 5, 11, 12, 6, 2, 13, 7, 14, 15, 3]));
    expect(cellOrder(5).slice(0, 2)).toEqual([
      [0, 9, 10, 11, 5],
      [12, 1, 13, 6, 14],
    ]);
    expect(cellOrder(5)[4].slice(3)).toEqual([24, 4]);
  });

  test("numbers each cell once at any order", () => {
    for (const order of range(20, 1)) expect(ascending(cellOrder(order))).toEqual(range(order * order));
    expect(errorOf(() => cellOrder(0))).toMatchObject({ argument: "order" });
  });
});

describe("enumerate", () => {
  test("gives 1, 0 and 8 squares for the first orders", () => {
    expect([...enumerate(1)]).toEqual([[[1]]]);
    expect([...enumerate(2)]).toEqual([]);
    expect(inTurn([...enumerate(3)])).toEqual(inTurn(bruteForce(toSquare(new Array(9).fill(null)))).sort());
  });

  testWithShared(
    "gives the eight images of each square in order4-frenicle.txt, ascending in cellOrder",
    () => {
      const known = dataLines("magic/order4-frenicle.txt").map((line) =>
        toSquare(line.split(" ").map(Number)),
      );
      expect(known).toHaveLength(880);
      expect(inTurn([...enumerate(4)])).toEqual(inTurn(known.flatMap(images)).sort());
      const { squares } = listSquares({ order: 4, frenicle: true, limit: ALL });
      expect(inTurn(squares)).toEqual(inTurn(known).sort());
    },
  );

  test("is lazy at order 5, and skips nothing", () => {
    const squares = [];
    for (const square of enumerate(5)) if (squares.push(square) === 300) break;
    expect([squares.every(isNormalMagic), ascends(inTurn(squares))]).toEqual([true, true]);
    const turns = cellOrder(5).flat();
    const diagonals = (square: number[][]) =>
      square.flat().map((number, cell) => (turns[cell] < 9 ? number : null));
    const first = diagonals(squares[0]);
    const sharing = squares.filter((square) => String(diagonals(square)) === String(first));
    expect(inTurn(sharing)).toEqual(inTurn(bruteForce(toSquare(first))).sort());
  });

  test("refuses a bad order at once", () => {
    for (const order of [0, 6, 4.5, NaN])
      expect(errorOf(() => enumerate(order))).toMatchObject({ argument: "order" });
  });
});

describe("listSquares", () => {
  test.each(SQUARE_KINDS.filter((kind) => kind !== "bordered"))("filters order 4 by %s", (kind) => {
    const expected = [...enumerate(4)].filter(IS_KIND[kind]);
    const list = (frenicle: boolean) => listSquares({ order: 4, kind, frenicle, limit: ALL }).squares;
    expect(inTurn(list(false))).toEqual(inTurn(expected));
    expect(list(true)).toHaveLength(kind === "standard" ? 880 : 48);
  });

  test.each([
    ["pandiagonal", 3600],
    ["associative", 48_544],
  ] as const)("finds all the %s squares of order 5, which are %i", (kind, count) => {
    const { squares, exhausted } = listSquares({ order: 5, kind, frenicle: true, limit: ALL });
    expect([squares.length, exhausted, ascends(inTurn(squares))]).toEqual([count, true, true]);
    const sample = squares.filter((_, index) => index % 50 === 0);
    expect(sample.every((square) => isNormalMagic(square) && IS_KIND[kind](square))).toBe(true);
    expect(sample.map(frenicleForm)).toEqual(sample);
  });

  test("stops at its limit, says so, and reports progress", () => {
    const progress = jest.fn();
    const { squares, exhausted } = listSquares({ order: 5, kind: "bordered", limit: 500 }, progress);
    expect([squares.length, exhausted]).toEqual([500, false]);
    expect(squares.every((square) => isNormalMagic(square) && IS_KIND.bordered(square))).toBe(true);
    expect(progress).toHaveBeenLastCalledWith(500, 500);
    expect(listSquares({ order: 3, limit: 8 }).exhausted).toBe(true);
  });

  test("says why a kind has no squares", () => {
    expect(errorOf(() => listSquares({ order: 5, kind: "most-perfect", limit: 1 }))).toMatchObject({
      code: "impossible",
      reason: "not-multiple-of-four",
    });
  });
});
