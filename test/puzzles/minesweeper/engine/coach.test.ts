import { analyze, bestMove } from "../../../../src/puzzles/minesweeper/engine";
import { hint, odds, review } from "../../../../src/puzzles/minesweeper/engine/coach";
import { coveredCells, tangledPosition } from "./reference";

test("with no safe cell, the hint is bestMove's guess and its exact risk", () => {
  const view = ["1###", "####", "####"];
  const { row, column } = bestMove(view, 3);
  const risk = analyze(view, 3)[row][column];
  expect(hint(view, 3)).toEqual({ kind: "guess", cell: row * 4 + column, risk, exact: true });
  expect(odds(view, 3)).toEqual({
    risks: analyze(view, 3).flat(),
    exact: true,
    far: [2, 3, 6, 7, 8, 9, 10, 11],
  });
});

test("a review tells a blunder from bad luck", () => {
  expect(review(["###", "121"], 2, 0)).toMatchObject({
    risk: 1,
    exact: true,
    best: { kind: "safe", cell: 1 },
  });
  expect(review(["##", "11"], 1, 1)).toMatchObject({
    risk: 0.5,
    exact: true,
    best: { kind: "guess", risk: 0.5 },
  });
  expect(() => review(["##", "11"], 1, 4)).toThrow(expect.objectContaining({ code: "bad-argument" }));
});

describe("on a position too large to count", () => {
  const { view, mines, text } = tangledPosition();

  test("the odds are marked as estimates, lean the right way, and are right where they are certain", () => {
    const { risks, exact } = odds(view, mines);
    expect(exact).toBe(false);
    const covered = coveredCells(view);
    const certain = covered.filter((cell) => risks[cell] === 0 || risks[cell] === 1);
    expect(certain.length).toBeGreaterThan(20);
    expect(certain.filter((cell) => risks[cell] !== Number(text[cell] === "*"))).toEqual([]);
    const error = (guess: (cell: number) => number) =>
      covered.reduce((sum, cell) => sum + (guess(cell) - Number(text[cell] === "*")) ** 2, 0);
    expect(error((cell) => risks[cell])).toBeLessThan(0.8 * error(() => mines / covered.length));
  });

  test("a hint still finds a safe cell and a short proof", () => {
    const advice = hint(view, mines);
    expect(advice).toMatchObject({ kind: "safe", numbers: [expect.any(Number)], usesTotal: false });
    expect(text[advice.cell]).toBe(".");
  });

  test("a guess is not called exact", () => {
    const mesh = Array.from({ length: 40 }, (_, row) => (row % 2 ? "#3" : "##").repeat(20) + "#");
    expect(hint([...mesh, "#".repeat(41)], 500)).toMatchObject({ kind: "guess", exact: false });
  });
});
