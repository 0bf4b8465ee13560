import { explain, parse, type Step } from "../../../../src/puzzles/sudoku/engine";
import { shapeOf } from "../../../../src/puzzles/sudoku/engine/shape";
import { innerSteps } from "../../../../src/puzzles/sudoku/engine/tutor/nested/tree";
import { makeStep } from "../../../../src/puzzles/sudoku/engine/tutor/step";
import { sudokuSteps as en } from "../../../../src/puzzles/sudoku/words/en/steps";
import { sudokuSteps as ja } from "../../../../src/puzzles/sudoku/words/ja/steps";
import { dataLines, testWithShared } from "../../../support/shared";
import { address, faultsOf } from "./stepFaults";

const withInner = (step: Step): Step[] => [
  step,
  ...innerSteps(step).flatMap((inner) => withInner(inner.step)),
];

testWithShared(
  "every step of the rated sets, and of the hardest puzzles, is worded in both languages",
  () => {
    const lines = [
      ...dataLines("sudoku/rated.txt"),
      ...dataLines("sudoku/rated-diabolical.txt"),
      ...dataLines("sudoku/hardest-1106.txt").slice(0, 1),
    ];
    const steps = lines.flatMap((line) => explain(parse(line.slice(0, 81)))).flatMap(withInner);
    expect(steps.flatMap((step) => faultsOf(step)).slice(0, 3)).toEqual([]);
    expect(new Set(steps.map(({ technique }) => technique)).size).toBeGreaterThanOrEqual(37);
  },
);

testWithShared("the steps of every size and kind are worded in both languages", () => {
  const faults = dataLines("sudoku/variants.jsonl")
    .filter((_, index) => index % 3 === 0)
    .flatMap((line) => {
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
