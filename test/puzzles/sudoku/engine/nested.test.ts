import {
  explain,
  findSteps,
  generatePuzzle,
  parse,
  type Puzzle,
  solve,
  type Step,
} from "../../../../src/puzzles/sudoku/engine";
import { candidateGridOf } from "../../../../src/puzzles/sudoku/engine/tutor/ladder";
import { Net } from "../../../../src/puzzles/sudoku/engine/tutor/nested/net";
import { withProgress } from "../../../../src/puzzles/sudoku/engine/tutor/nested/progress";
import { Scan } from "../../../../src/puzzles/sudoku/engine/tutor/nested/scan";
import { stepOf } from "../../../../src/puzzles/sudoku/engine/tutor/nested/steps";
import { chainsOf, innerSteps } from "../../../../src/puzzles/sudoku/engine/tutor/nested/tree";
import { describeStep } from "../../../../src/puzzles/sudoku/library";
import { dataLines, testWithShared } from "../../../support/shared";
import { checkedPath } from "./checkedPath";
import { PencilMarks } from "./tutorChecker";

const withInner = (step: Step): Step[] => [
  step,
  ...innerSteps(step).flatMap((inner) => withInner(inner.step)),
];
const techniquesIn = (steps: Step[]) => steps.flatMap(withInner).map(({ technique }) => technique);

function hardest(line: number) {
  const [text, rating] = dataLines("sudoku/rated-hardest.txt")[line].split(" ");
  return { grid: parse(text), published: Number(rating) };
}

/** The first nested chain of a puzzle, and the position that it is found in. */
function firstNested() {
  const { grid } = hardest(0);
  const marks = new PencilMarks(grid);
  for (const step of explain(grid)) {
    if (step.technique === "nested-forcing-chain") return { step, marks };
    marks.apply(step);
  }
  throw new Error("The puzzle has no nested chain");
}

testWithShared("explains the hardest puzzles without trial, near their published ratings", () => {
  const used = new Set<string>();
  for (const line of [0, 136]) {
    const { grid, published } = hardest(line);
    const steps = checkedPath(grid);
    expect(Math.abs(Math.max(...steps.map(({ rating }) => rating)) - published)).toBeLessThan(0.35);
    for (const technique of techniquesIn(steps)) used.add(technique);
    for (const step of steps) for (const inner of innerSteps(step)) used.add(`inner ${inner.step.technique}`);
  }
  expect(used).not.toContain("trial");
  const inner = ["pointing", "naked-pair", "forcing-chain", "cell-forcing-chain", "dynamic-forcing-chain"];
  expect([...used]).toEqual(expect.arrayContaining(inner.map((technique) => `inner ${technique}`)));
});

testWithShared("the checker refuses a proof with a flaw at any level", () => {
  const { step, marks } = firstNested();
  marks.check(step);
  const nestedIn = (each: Step) =>
    chainsOf(each)
      .flat()
      .find((inference) => inference.step?.proof.kind === "chain")!;
  const flaws: ((copy: Step) => unknown)[] = [
    (copy) => (nestedIn(copy).causes = []),
    (copy) => delete nestedIn(copy).step,
    (copy) => (nestedIn(copy).step!.proof as any).chain.splice(2, 2),
    (copy) => chainsOf(copy)[0].pop(),
    (copy) => copy.eliminations.push(nestedIn(copy).step!.eliminations[0]),
  ];
  for (const flaw of flaws) {
    const copy = JSON.parse(JSON.stringify(step));
    flaw(copy);
    expect(() => marks.check(copy)).toThrow();
  }
});

testWithShared(
  "findSteps gives the nested chain of a position, and its words refer to each inner step",
  () => {
    const { marks } = firstNested();
    const [step, ...others] = findSteps({ givens: marks.grid, candidates: marks.candidates });
    expect([step.technique, others]).toEqual(["nested-forcing-chain", []]);
    marks.check(step);
    for (const [language, reference] of [
      ["en", /(?<=inner step )\d+/g],
      ["ja", /(?<=内側の手順 )\d+/g],
    ] as const) {
      const { reason, inner = [] } = describeStep(JSON.parse(JSON.stringify(step)), { language });
      expect(inner.length).toBeGreaterThan(1);
      expect(reason.match(reference)).toEqual(inner.map((_, index) => `${index + 1}`));
    }
  },
);

testWithShared("progress only rises", () => {
  const shares: number[] = [];
  withProgress(
    (done, total) => shares.push(done / total),
    15,
    () => explain(hardest(0).grid),
  );
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(new Set(shares).size).toBeGreaterThan(50);
  expect(shares.at(-1)).toBeLessThan(1);
});

// These puzzles need no nested chain, but their first positions have many, in every form that a shape allows.
test.each([
  { jigsaw: true },
  { diagonals: true },
  { size: 12 },
  { size: 6, killer: true, jigsaw: true },
  { killer: true },
])("proofs hold under %j", (kind) => {
  const puzzle: Puzzle = generatePuzzle({ ...kind, level: kind.killer ? "medium" : "expert", seed: 2 });
  const { solution = new Uint8Array() } = solve(puzzle);
  // With fewer sums, an assumption goes further before it is contradicted.
  const looser = { ...puzzle, cages: puzzle.cages?.filter((_, index) => index % 5 > 0) };
  const board = candidateGridOf(looser);
  const marks = new PencilMarks(looser);
  const scan = new Scan(new Net(board, Infinity), solution);
  const steps = board.geometry.cells
    .slice(0, 36)
    .flatMap((cell) => scan.net.inCell(cell).slice(0, 1))
    .flatMap((candidate) => scan.byContradiction(candidate, 3) ?? [])
    .map((argument) => stepOf(argument));
  for (const step of steps) marks.check(step);
  expect(steps.flatMap(innerSteps).length).toBeGreaterThan(5);
});
