import fc from "fast-check";
import { analyze, bestMove } from "../../../../src/puzzles/minesweeper/engine";
import { coveredCells, minefieldsOf, numberAt, smallPositions, tangledPosition } from "./reference";

/** How many of the minefields perfect play wins after opening `cell`, by plain recursion. */
function winsAfter(
  view: string[],
  minefields: Set<number>[],
  cell: number,
  rest: number[],
  memo = new Map(),
) {
  const groups = new Map<number, Set<number>[]>();
  for (const minefield of minefields.filter((mines) => !mines.has(cell))) {
    const shown = numberAt(view[0].length, view.length, (other) => minefield.has(other), cell);
    groups.set(shown, [...(groups.get(shown) ?? []), minefield]);
  }
  const left = rest.filter((other) => other !== cell);
  let wins = 0;
  for (const group of groups.values()) {
    const key = `${left}|${group.map((minefield) => [...minefield]).join(";")}`;
    if (group.length > 1 && !memo.has(key)) {
      memo.set(key, Math.max(...left.map((next) => winsAfter(view, group, next, left, memo))));
    }
    wins += memo.get(key) ?? 1;
  }
  return wins;
}

const padded = (corner: string[]) =>
  Array.from({ length: 16 }, (_, row) => (corner[row] ?? "").padEnd(30, "#"));

test("on small boards no other move wins more minefields", () => {
  const guesses = smallPositions(9).filter(({ view, mines }) => {
    const risks = analyze(view, mines).flat();
    return coveredCells(view).every((cell) => risks[cell] > 0);
  });
  fc.assert(
    fc.property(guesses, ({ view, mines }) => {
      const [minefields, covered, memo] = [minefieldsOf(view, mines), coveredCells(view), new Map()];
      const wins = (cell: number) => winsAfter(view, minefields, cell, covered, memo);
      const { row, column } = bestMove(view, mines);
      expect(view[row][column]).toBe("#");
      expect(wins(row * view[0].length + column)).toBe(Math.max(...covered.map(wins)));
    }),
    { numRuns: 200 },
  );
});

test("it never guesses while a cell is certainly safe", () => {
  fc.assert(
    fc.property(smallPositions(12), ({ view, mines }) => {
      const minefields = minefieldsOf(view, mines);
      const safe = coveredCells(view).filter((cell) => minefields.every((minefield) => !minefield.has(cell)));
      fc.pre(safe.length > 0);
      const { row, column } = bestMove(view, mines);
      expect(safe).toContain(row * view[0].length + column);
    }),
    { numRuns: 200 },
  );
});

test("it starts in a corner, and after a 1 there tries another corner", () => {
  expect(bestMove(padded([]), 99)).toEqual({ row: 0, column: 0 });
  expect(bestMove(padded(["1"]), 99)).toEqual({ row: 0, column: 29 });
});

test("it takes a forced fifty-fifty before safer cells", () => {
  // The third column holds mines in rows 0 and 1, so no number can ever tell the two top left cells apart.
  const view = padded(["###", "14#", "25#"]);
  const risks = analyze(view, 99);
  expect(risks[0].slice(0, 2)).toEqual([expect.closeTo(0.5), expect.closeTo(0.5)]);
  expect(bestMove(view, 99)).toEqual({ row: 0, column: 0 });
});

test("the same view gives the same move, whatever was asked in between", () => {
  const view = padded(["01#", "12#"]);
  const first = bestMove(view, 99);
  bestMove(["1###", "####", "###2"], 4);
  expect(bestMove(view, 99)).toEqual(first);
});

test("it still moves where the position is too large to count", () => {
  const { view, mines, text } = tangledPosition();
  const { row, column } = bestMove(view, mines);
  expect([view[row][column], text[row * 40 + column]]).toEqual(["#", "."]);
});

test("a cleared board has no move", () => {
  expect(() => bestMove(["#1", "11"], 1)).toThrow(expect.objectContaining({ code: "no-solution" }));
});
