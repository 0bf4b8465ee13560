import fc from "fast-check";
import { analyze, bestMove, PuzzleError } from "../../../../src/puzzles/minesweeper/engine";
import { dataLines, testWithShared } from "../../../support/shared";
import { around, coveredCells, minefieldsOf, smallPositions, tangledPosition } from "./reference";

const failsWith = (code: string) => expect.objectContaining({ name: "PuzzleError", code });
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function expectBruteForceOdds(view: string[], mines: number) {
  const minefields = minefieldsOf(view, mines);
  if (minefields.length === 0) return expect(() => analyze(view, mines)).toThrow(failsWith("conflict"));
  analyze(view, mines)
    .flat()
    .forEach((risk, cell) => {
      const share = minefields.filter((minefield) => minefield.has(cell)).length / minefields.length;
      if (share === 0 || share === 1) expect(risk).toBe(share);
      else expect(risk).toBeCloseTo(share, 12);
    });
}

test("the odds equal brute force on small boards", () => {
  fc.assert(
    fc.property(smallPositions(15), ({ view, mines }) => expectBruteForceOdds(view, mines)),
    { numRuns: 600 },
  );
});

test("with a number or the total changed, it agrees with brute force on whether any minefield fits", () => {
  fc.assert(
    fc.property(smallPositions(12), fc.nat(), fc.nat(3), fc.nat(2), ({ view, mines }, place, digit, more) => {
      const cells = [...view.join("")];
      cells[place % cells.length] = String(digit);
      const changed = view.map((row, r) => cells.slice(r * row.length, (r + 1) * row.length).join(""));
      expectBruteForceOdds(changed, Math.min(Math.max(mines + more - 1, 0), cells.length));
    }),
    { numRuns: 400 },
  );
});

test("on 100×100 the odds equal a count in whole numbers of any size", () => {
  // The 1s share 4 cells and have 3 each to themselves: one mine between them, or two apart.
  const view = Array.from({ length: 100 }, (_, row) =>
    row === 5 ? "#####11".padEnd(100, "#") : "#".repeat(100),
  );
  const choose = (n: number, k: number) => {
    let ways = BigInt(1);
    for (let step = 1; step <= k; step++) ways = (ways * BigInt(n - k + step)) / BigInt(step);
    return ways;
  };
  const shared = BigInt(4) * choose(9988, 2999);
  const apart = BigInt(9) * choose(9988, 2998);
  const chanceShared = Number((shared * BigInt(1e15)) / (shared + apart)) / 1e15;
  const risks = analyze(view, 3000);
  expect(risks[4][5]).toBeCloseTo(chanceShared / 4, 10);
  expect(risks[5][4]).toBeCloseTo((1 - chanceShared) / 3, 10);
  expect(risks[99][99]).toBeCloseTo((2998 + chanceShared) / 9988, 10);
});

test("a total that only the rarest fillings of 500 regions meet still gives exact zeros", () => {
  // Each pair of 1s holds one mine or two.
  const view = Array.from({ length: 60 }, (_, row) => (row % 3 === 1 ? "#11#" : "####").repeat(25));
  expect(analyze(view, 500)[0].slice(0, 4)).toEqual([0, expect.closeTo(0.25, 9), expect.closeTo(0.25, 9), 0]);
  expect(analyze(view, 1000)[0].slice(0, 2)).toEqual([expect.closeTo(1 / 3, 9), 0]);
  expect(analyze(view, 501)[0][0]).toBeCloseTo(1 / 500 / 3, 9);
  expect(() => analyze(view, 499)).toThrow(failsWith("conflict"));
});

test("in a wide tangle the odds add up to every number and to the total", () => {
  const view = Array.from({ length: 15 }, (_, row) => (row % 2 ? "#1".repeat(7) + "#" : "#".repeat(15)));
  const risks = analyze(view, 24).flat();
  expect(sum(risks)).toBeCloseTo(24, 9);
  [...view.join("")].forEach((shown, cell) => {
    if (shown === "1") expect(sum(around(15, 15, cell).map((other) => risks[other]))).toBeCloseTo(1, 9);
  });
  // The board is symmetric, and the order of counting is not.
  expect(risks[2]).toBeCloseTo(risks[15 * 12 + 14], 12);
});

test("two regions so large that they share their working memory still add up to every number", () => {
  const ribbon = (digit: string) =>
    Array(3)
      .fill(["#".repeat(41), `${`#${digit}`.repeat(20)}#`])
      .flat();
  const view = [...ribbon("3"), "#".repeat(41), ...ribbon("4"), "#".repeat(41)];
  const risks = analyze(view, 200).flat();
  [...view.join("")].forEach((mark, cell) => {
    if (mark !== "#")
      expect(sum(around(41, 14, cell).map((other) => risks[other]))).toBeCloseTo(Number(mark), 9);
  });
  expect(sum(risks)).toBeCloseTo(200, 7);
});

test("a position too large to count is refused, not estimated", () => {
  const { view, mines } = tangledPosition();
  expect(() => analyze(view, mines)).toThrow(failsWith("over-budget"));
});

testWithShared("all 600 boards of Simon Tatham's Mines are cleared with no guess", () => {
  const boards = dataLines("minesweeper/no-guess-boards.jsonl").map((line) => JSON.parse(line));
  expect(boards).toHaveLength(600);
  const unfinished = boards.filter(({ rows, mines, start }) => {
    const [width, height, text] = [rows[0].length, rows.length, rows.join("")];
    const shown = rows.map((row: string) => [...row].fill("#"));
    let view: string[] = [];
    for (let safe = [start.row * width + start.column]; safe.length > 0;) {
      for (const cell of safe) {
        if (text[cell] === "*") throw new Error(`Cell ${cell} is a mine`);
        const count = around(width, height, cell).filter((other) => text[other] === "*").length;
        shown[Math.floor(cell / width)][cell % width] = count;
      }
      view = shown.map((row: string[]) => row.join(""));
      const risks = analyze(view, mines);
      safe = coveredCells(view).filter((cell) => risks[Math.floor(cell / width)][cell % width] === 0);
    }
    return coveredCells(view).length !== mines;
  });
  expect(unfinished).toEqual([]);
});

describe.each([analyze, bestMove])("%p", (run: any) => {
  test.each([
    [null, 1, "bad-argument"],
    ["##", 1, "bad-argument"],
    [[["#", "#"]], 1, "bad-argument"],
    [new Array(2), 1, "bad-argument"],
    [[], 0, "empty"],
    [[""], 0, "empty"],
    [["##", "#"], 1, "wrong-size"],
    [["#".repeat(101)], 1, "too-large"],
    [new Array(1e9), 1, "too-large"],
    [["#9"], 1, "bad-cell"],
    [["##"], NaN, "bad-argument"],
    [["##"], -1, "bad-argument"],
    [["##"], "1", "bad-argument"],
    [["##"], 3, "bad-argument"],
    [["#2"], 1, "conflict"],
    [["1#0"], 1, "conflict"],
  ])("refuses bad input %#", (view, mines, code) => {
    expect(() => run(view, mines)).toThrow(failsWith(code));
    expect(() => run(view, mines)).toThrow(PuzzleError);
  });
});

test("an error names the cell at fault", () => {
  expect(() => analyze(["##", "#F"], 1)).toThrow(expect.objectContaining({ cells: [3] }));
  expect(() => analyze(["##", "4#"], 3)).toThrow(expect.objectContaining({ cells: [2] }));
});
