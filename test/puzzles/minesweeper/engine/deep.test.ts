import fc from "fast-check";
import { analyze, dailyBoard, generateNoGuess } from "../../../../src/puzzles/minesweeper/engine";
import { around, clearsByLogic, coveredCells, viewOf } from "./reference";

function needsNoGuess(rows: string[], start: number): boolean {
  const text = rows.join("");
  const mines = text.split("*").length - 1;
  const open = new Set([start]);
  for (let before = 0; open.size > before;) {
    before = open.size;
    const view = viewOf(rows, (cell) => open.has(cell));
    const risks = analyze(view, mines).flat();
    for (const cell of coveredCells(view)) if (risks[cell] === 0) open.add(cell);
  }
  return open.size === text.length - mines;
}

test.each([
  [6, 6, 6],
  [9, 9, 10],
  [10, 10, 15],
  [30, 16, 99],
  [20, 20, 25],
])("a deep %i×%i board with %i mines needs more than pairs, and no guess", (width, height, mines) => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(width * height - 1), (seed, cell) => {
      const start = { row: Math.floor(cell / width), column: cell % width };
      const rows = generateNoGuess({ width, height, mines, start, seed, logic: "deep" });
      const text = rows.join("");
      expect(text.replaceAll(".", "")).toHaveLength(mines);
      expect([cell, ...around(width, height, cell)].filter((near) => text[near] === "*")).toEqual([]);
      expect(clearsByLogic(rows, cell)).toBe(false);
      expect(needsNoGuess(rows, cell)).toBe(true);
    }),
    { numRuns: 8 },
  );
});

test("it says when no deep board is found, and refuses a logic that it does not know", () => {
  const options = { width: 3, height: 3, mines: 1, start: { row: 0, column: 0 }, seed: 1 };
  expect(() => generateNoGuess({ ...options, logic: "deep" })).toThrow(
    expect.objectContaining({ code: "impossible" }),
  );
  expect(() => generateNoGuess({ ...options, logic: "hard" as any })).toThrow(
    expect.objectContaining({ code: "bad-argument" }),
  );
});

test("today's board depends on the date alone, and needs no guess from its start", () => {
  const board = dailyBoard("2026-12-25");
  expect(dailyBoard("2026-12-25")).toEqual(board);
  expect(dailyBoard("2026-12-26").minefield).not.toBe(board.minefield);
  expect(clearsByLogic(board.minefield.match(/.{16}/g)!, board.start)).toBe(true);
  expect(() => dailyBoard("today")).toThrow(expect.objectContaining({ code: "bad-argument" }));
});
