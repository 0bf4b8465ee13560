import fc from "fast-check";
import {
  findSteps,
  generate,
  generatePuzzle,
  type Mark,
  nextStep,
  type Puzzle,
  rate,
  solve,
  type Step,
  type Technique,
  walkthrough,
} from "../../../../src/puzzles/sudoku/engine";
import { candidatesOf } from "../../../../src/puzzles/sudoku/engine/tutor/explain";
import { levelOf, LEVELS } from "../../../../src/puzzles/sudoku/engine/tutor/levels";
import { dataLines, testWithShared } from "../../../support/shared";
import { checkSteps } from "./checkedPath";
import { PencilMarks } from "./tutorChecker";

const cases = (): { technique: Technique; puzzle: Puzzle; eliminations: Mark[] }[] =>
  dataLines("sudoku/technique-cases.jsonl").map((line) => JSON.parse(line));
const keyOf = (marks: Mark[]) =>
  marks
    .map(({ cell, digit }) => `${cell}:${digit}`)
    .sort()
    .join();

function checkAll(puzzle: Puzzle, steps: Step[]) {
  const marks = new PencilMarks(puzzle);
  const solution = solve(puzzle).solution!;
  for (const step of steps) marks.check(step);
  expect(
    steps.flatMap((step) => step.eliminations).filter(({ cell, digit }) => solution[cell] === digit),
  ).toEqual([]);
  expect(
    steps.flatMap((step) => step.placements).filter(({ cell, digit }) => solution[cell] !== digit),
  ).toEqual([]);
}

testWithShared("each published case is found as one step, and every step of its technique is proved", () => {
  const missed = cases().filter(({ puzzle, technique, eliminations }) => {
    const steps = findSteps(puzzle, technique);
    checkAll(puzzle, steps);
    return !steps.some(
      (step) => step.technique === technique && keyOf(step.eliminations) === keyOf(eliminations),
    );
  });
  expect(missed.map(({ technique }) => technique)).toEqual([]);
});

test.each([{}, { size: 6, jigsaw: true }, { size: 6, diagonals: true }, { size: 6, killer: true }])(
  "all that applies to a position of %j is proved, and starts with the hint's technique",
  (kind) => {
    const puzzle = generatePuzzle({ level: "hard", seed: 1, ...kind });
    const marks = new PencilMarks(puzzle);
    const path = walkthrough(puzzle);
    for (const step of path.slice(
      0,
      path.findIndex(({ rating }) => rating > 2.8),
    ))
      marks.apply(step);
    const position = { ...puzzle, givens: marks.grid, candidates: marks.candidates };
    const steps = findSteps(position);
    checkAll(position, steps);
    expect(steps[0].technique).toBe(nextStep(position)!.technique);
    const { technique } = steps[steps.length - 1];
    expect(findSteps(position, technique)).toEqual(steps.filter((step) => step.technique === technique));
  },
);

test("hints are proved, and never rise above the level of a puzzle that is not expert", () => {
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS), fc.nat(), (level, seed) => {
      const puzzle = generate({ level, seed });
      const steps = walkthrough(puzzle);
      checkSteps(puzzle, steps);
      const hardest = levelOf(Math.max(...steps.map(({ rating }) => rating)));
      expect(LEVELS.indexOf(hardest)).toBeLessThanOrEqual(LEVELS.indexOf(rate(puzzle).level));
    }),
    { numRuns: 25 },
  );
});

test("a hint's chain is the shortest there is", () => {
  for (let seed = 0; seed < 4; seed++) {
    const position = generatePuzzle({ technique: "alternating-chain", seed });
    const chains = (["x-chain", "xy-chain", "alternating-chain"] as const).flatMap((technique) =>
      findSteps(position, technique),
    );
    const lengths = chains
      .filter(({ proof }) => proof.kind === "alternating")
      .map(({ links }) => links.length);
    expect(nextStep(position)!.links.length).toBe(Math.min(...lengths));
  }
});

test("with several solutions, nothing argues from there being one", () => {
  const solution = solve(generate({ level: "easy", seed: 2 })).solution!;
  const givens = [...solution].map((digit) => (digit <= 3 ? 0 : digit));
  const steps = findSteps({ givens });
  expect(solve({ givens }).status).toBe("multiple");
  expect(
    steps.filter(
      ({ technique }) => /unique|rectangle$|bug/.test(technique) && technique !== "empty-rectangle",
    ),
  ).toEqual([]);
});

test("a full grid has no steps; one with no solution, and an unknown technique, are refused", () => {
  const puzzle = generate({ level: "easy", seed: 2 });
  expect(findSteps(solve(puzzle).solution!)).toEqual([]);
  const spoilt = { givens: puzzle, candidates: candidatesOf(puzzle).map(() => [1]) };
  expect(() => findSteps(spoilt)).toThrow(expect.objectContaining({ code: "no-solution" }));
  expect(() => findSteps(puzzle, "y-wing" as any)).toThrow(expect.objectContaining({ code: "bad-argument" }));
});
