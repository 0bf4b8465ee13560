import fc from "fast-check";
import { analyze, bestMove } from "../../../src/engines/minesweeper";
import { hint, odds, review } from "../../../src/engines/minesweeper/coach";
import { coveredCells, minefieldsOf, smallPositions, tangledPosition } from "./reference";

test("a hint's numbers prove its cell safe, and none of them can be left out", () => {
  fc.assert(
    fc.property(smallPositions(12), ({ view, mines }) => {
      const advice = hint(view, mines);
      const proves = (cell: number, total?: number, numbers?: number[]) =>
        minefieldsOf(view, total, numbers).every((minefield) => !minefield.has(cell));
      expect(advice.kind === "safe").toBe(coveredCells(view).some((cell) => proves(cell, mines)));
      if (advice.kind !== "safe") return;
      const { cell, numbers, usesTotal } = advice;
      const total = usesTotal ? mines : undefined;
      expect(proves(cell, total, numbers)).toBe(true);
      for (const dropped of numbers) {
        expect(
          proves(
            cell,
            total,
            numbers.filter((number) => number !== dropped),
          ),
        ).toBe(false);
      }
      if (usesTotal) expect(coveredCells(view).some((other) => proves(other))).toBe(false);
    }),
    { numRuns: 300 },
  );
});

test("a hint says when the total of mines is part of the proof", () => {
  expect(hint(["1###", "####"], 1)).toEqual({ kind: "safe", cell: 2, numbers: [0], usesTotal: true });
  expect(hint(["###", "121"], 2)).toEqual({ kind: "safe", cell: 1, numbers: [3, 4, 5], usesTotal: false });
});

test("with no safe cell, the hint is bestMove's guess and its exact risk", () => {
  const view = ["1###", "####", "####"];
  const { row, column } = bestMove(view, 3);
  const risk = analyze(view, 3)[row][column];
  expect(hint(view, 3)).toEqual({ kind: "guess", cell: row * 4 + column, risk, exact: true });
  expect(odds(view, 3)).toEqual({ risks: analyze(view, 3).flat(), exact: true });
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
