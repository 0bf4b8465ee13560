import { explain, parse, type Step } from "../../src/engines/sudoku";
import { plainShape, shapeOf } from "../../src/engines/sudoku/shape";
import { makeStep } from "../../src/engines/sudoku/tutor/step";
import { sudokuSteps as en } from "../../src/i18n/en/sudokuSteps";
import { sudokuSteps as ja } from "../../src/i18n/ja/sudokuSteps";
import { dataLines, testWithShared } from "../support/shared";

const addressIn = (size: number) => (cell: number) =>
  `${"BCDEFGHIJKLMNOPQ"[cell % size]}${Math.floor(cell / size) + 3}`;
const address = addressIn(9);
const addressesIn = (text: string) => [...new Set(text.match(/[B-Q]\d+/g))].sort().join();
const digitsIn = (text: string) => [
  ...new Set(text.match(/(?<![B-Q\d]|Case |場合 |この )\d+(?! [つ回か])/g)),
];
const MOST_IN_A_CELL = 32_767;

function faultsOf(step: Step, shape = plainShape()): string[] {
  const address = addressIn(shape.size);
  const [english, japanese] = [en, ja].map((words) => ({
    name: words.name(step),
    where: words.where(step, address, shape),
    reason: words.reason(step, address, shape),
  }));
  const results = [...step.placements, ...step.eliminations];
  const checks = {
    "has no gap": [english, japanese]
      .flatMap(Object.values)
      .every((text) => !/undefined|NaN|false\b(?!\. Either)|object|^$| {2}| [,.、。]/.test(text)),
    "is in sentences": [english.where, english.reason].every((text) => /^[A-Z\d].*\.$/.test(text)),
    "is in Japanese": [japanese.where, japanese.reason].every((text) => /^[^a-z]*。$/.test(text)),
    "names the same cells": (["where", "reason"] as const).every(
      (stage) => addressesIn(english[stage]) === addressesIn(japanese[stage]),
    ),
    "states each result": [english, japanese].every(({ reason }) =>
      results.every(
        ({ cell, digit }) =>
          reason.includes(address(cell)) && digitsIn(reason.replaceAll(" か ", "、")).includes(String(digit)),
      ),
    ),
    "fits in a cell": english.reason.length <= MOST_IN_A_CELL,
  };
  return Object.entries(checks).flatMap(([claim, holds]) =>
    holds ? [] : [`${claim}: ${english.reason} ${japanese.reason}`],
  );
}

testWithShared(
  "every step of the rated sets, and of the hardest puzzles, is worded in both languages",
  () => {
    const lines = [
      ...dataLines("sudoku/rated.txt"),
      ...dataLines("sudoku/rated-diabolical.txt"),
      ...dataLines("sudoku/hardest-1106.txt").slice(0, 3),
    ];
    const steps = lines.flatMap((line) => explain(parse(line.slice(0, 81))));
    expect(steps.flatMap((step) => faultsOf(step)).slice(0, 3)).toEqual([]);
    expect(new Set(steps.map(({ technique }) => technique)).size).toBeGreaterThanOrEqual(37);
  },
);

testWithShared("every step of every size and kind is worded in both languages", () => {
  const faults = dataLines("sudoku/variants.jsonl").flatMap((line) => {
    const { puzzle } = JSON.parse(line);
    const shape = shapeOf(puzzle);
    return explain(puzzle).flatMap((step) => faultsOf(step, shape));
  });
  expect(faults.slice(0, 3)).toEqual([]);
});

test("a hint tells where to look, then the technique, then the reasoning", () => {
  const step = makeStep({
    technique: "pointing",
    rating: 2.6,
    eliminations: [{ cell: 7, digit: 5 }],
    focus: { units: [18] },
    cells: [0, 1],
    proof: { kind: "intersection", digit: 5, base: 18, cover: 0 },
  });
  expect(
    [en, ja].map((words) => [words.where(step, address), words.name(step), words.reason(step, address)]),
  ).toEqual([
    [
      "Look at box B3–D5.",
      "Pointing",
      "In box B3–D5, 5 can only go in B3 or C3, which rules it out of the rest of row B3–J3. So remove 5 from I3.",
    ],
    [
      "B3～D5 のブロックに注目してください。",
      "ポインティング",
      "B3～D5 のブロックで 5 が入るのは B3 か C3 だけなので、B3～J3 の行のほかのマスに 5 は入りません。よって、I3 から 5 を除外できます。",
    ],
  ]);
});

test("a trial admits what it is, with cells named as the caller likes", () => {
  const step = makeStep({
    technique: "trial",
    rating: 10,
    placements: [{ cell: 11, digit: 4 }],
    focus: { units: [18] },
    proof: { kind: "trial", digits: [4, 7] },
  });
  const rowAndColumn = (cell: number) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  expect(en.reason(step, rowAndColumn)).toBe(
    "None of the tutor’s techniques applies here. r2c3 could be 4 or 7: the answer, 4, comes from trial and error.",
  );
  expect(ja.reason(step, rowAndColumn)).toMatch(/どの解法も使えません。r2c3 .*仮置き/);
});
