import fc from "fast-check";
import { generateNoGuess } from "../../../../src/puzzles/minesweeper/engine";
import { hint, odds, review } from "../../../../src/puzzles/minesweeper/engine/coach";
import { highlightsOfHint, shownRisks } from "../../../../src/puzzles/minesweeper/engine/highlights";
import { LANGUAGES } from "../../../../src/common/words";
import { describeHint, describeOdds, describeReview } from "../../../../src/puzzles/minesweeper/words/advice";
import { checkReasoning } from "./reasoningChecker";
import { around, coveredCells, minefieldsOf, smallPositions, viewOf } from "./reference";

const namer = (view: string[]) => (cell: number) =>
  "ABCDEFGHIJKLMNOP"[cell % view[0].length] + (1 + Math.floor(cell / view[0].length));

function lesson(view: string[], mines: number, language: "en" | "ja" = "en") {
  const { headline, steps } = describeHint(hint(view, mines), namer(view), LANGUAGES[language]);
  return [headline, ...steps.map(({ text }) => text)];
}

function expectWords(view: string[], advice) {
  for (const words of Object.values(LANGUAGES)) {
    const { steps } = describeHint(advice, namer(view), words);
    for (const { text } of steps) expect(text).not.toMatch(/undefined|NaN|false| {2}|-\d+ mine/);
    expect(steps.at(-1)?.safe).toContain(advice.cell);
  }
}

test("on any small position, a safe cell is found if there is one, and its reasoning holds", () => {
  fc.assert(
    fc.property(smallPositions(12), ({ view, mines }) => {
      const minefields = minefieldsOf(view, mines);
      const advice = hint(view, mines);
      const isSafe = (cell: number) => minefields.every((minefield) => !minefield.has(cell));
      expect(advice.kind === "safe").toBe(coveredCells(view).some(isSafe));
      if (advice.kind === "safe") {
        checkReasoning(view, mines, advice);
        expectWords(view, advice);
      }
      for (const cell of coveredCells(view)) {
        const { blunder } = review(view, mines, cell);
        expect(blunder !== undefined).toBe(minefields.every((minefield) => minefield.has(cell)));
        if (blunder) checkReasoning(view, mines, blunder, true);
      }
    }),
    { numRuns: 200 },
  );
});

test("hints clear deep boards, and every one's reasoning holds", () => {
  const rules = new Set<string>();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const rows = generateNoGuess({
        width: 8,
        height: 8,
        mines: 14,
        start: { row: 3, column: 3 },
        seed,
        logic: "deep",
      });
      const open = new Set([27, ...around(8, 8, 27)]);
      while (open.size < 50) {
        const view = viewOf(rows, (cell) => open.has(cell));
        const advice = hint(view, 14);
        if (advice.kind !== "safe") throw new Error(`A guess on ${view}`);
        checkReasoning(view, 14, advice);
        expectWords(view, advice);
        for (const step of advice.steps) rules.add(step.rule);
        for (const cell of advice.steps.at(-1)!.safe) open.add(cell);
      }
    }),
    { numRuns: 25 },
  );
  expect([...rules]).toEqual(expect.arrayContaining(["full", "satisfied", "pair", "suppose"]));
});

test("the checker refuses reasoning with a step left out, or a wrong conclusion", () => {
  const view = ["1#1#", "111#"];
  const advice: any = hint(view, 1);
  checkReasoning(view, 1, advice);
  expect(() => checkReasoning(view, 1, { ...advice, steps: advice.steps.slice(1) })).toThrow();
  expect(() => checkReasoning(view, 1, { ...advice, cell: 1 })).toThrow();
});

test("a hint gives the reasoning in steps, in both languages, and marks its mines", () => {
  const view = ["1#1#", "111#"];
  expect(lesson(view, 1)).toEqual([
    "D1 is safe (green).",
    "A1’s 1 touches only B1, so B1 is a mine.",
    "That satisfies C1’s 1, so D1 and D2 are safe.",
  ]);
  expect(lesson(view, 1, "ja")[2]).toBe("これで C1 の 1 が満たされるので、D1、D2 は安全です。");
  expect(Object.fromEntries(highlightsOfHint(hint(view, 1)))).toEqual({
    0: "number",
    1: "mine",
    2: "number",
    3: "safe",
  });
});

test.each([
  ["1-2-1", ["###", "121"], 2],
  ["1-2-1", ["#1", "#2", "#1"], 2],
  ["1-2-2-1", ["####", "1221"], 2],
  ["1-1", ["#####", "11111"], 2],
  ["1-2", ["#####", "#122#"], 3],
])("it names the pattern %s", (pattern, view, mines) => {
  expect(lesson(view, mines).join(" ")).toContain(` ${pattern} pattern`);
  expect(lesson(view, mines, "ja").join(" ")).toContain(`${pattern} の定石`);
});

test("it explains an argument from the count of mines", () => {
  expect(lesson(["1###1", "#####"], 2)[1]).toBe(
    "Count the mines: 2 mines are left to find. A1’s 1 and E1’s 1 share no cell, and take 1 + 1 = 2. " +
      "That leaves none for any other cell, so C1 and C2 are safe.",
  );
});

test("after a loss it says why the cell was a mine, and what was safe", () => {
  const view = ["1#1#", "111#"];
  const { headline, steps } = describeReview(review(view, 1, 1), namer(view), LANGUAGES.en);
  expect(headline).toBe("The numbers gave B1 away. There was a safe move: D1 (green).");
  expect(steps.map(({ mines, safe }) => [mines, safe])).toEqual([
    [[1], []],
    [[], [3, 7]],
  ]);
});

test("the odds of the far cells are told once", () => {
  const counted = odds(["1###", "####", "####"], 3);
  expect(shownRisks(counted).filter((risk) => risk)).toHaveLength(3);
  expect(describeOdds(counted, LANGUAGES.en)).toContain("The 8 cells far from any number each have 25%.");
});
