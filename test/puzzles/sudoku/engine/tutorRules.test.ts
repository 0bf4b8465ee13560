import fc from "fast-check";
import { seededRandom } from "../../../../src/common/random";
import {
  explain,
  findSteps,
  generatePuzzle,
  nextStep,
  type Puzzle,
  solve,
  walkthrough,
} from "../../../../src/puzzles/sudoku/engine";
import { shapeOf } from "../../../../src/puzzles/sudoku/engine/shape";
import { innerSteps } from "../../../../src/puzzles/sudoku/engine/tutor/nested/tree";
import { RULE_TECHNIQUES } from "../../../../src/puzzles/sudoku/engine/tutor/techniques";
import { describeStep } from "../../../../src/puzzles/sudoku/library";
import { dataLines, testWithShared } from "../../../support/shared";
import { faultsOf } from "../words/stepFaults";
import { checkedPath, checkSteps } from "./checkedPath";
import { upTo } from "./plainRules";
import { randomPuzzle } from "./randomRules";
import { PencilMarks } from "./tutorChecker";

const blank = () => new Array<number>(81).fill(0);

/** A random mix of rules, with only the givens that it needs to have one solution. */
function properPuzzle(seed: number): Puzzle | undefined {
  const puzzle = randomPuzzle(6, seed, 0);
  const { solution } = solve(puzzle);
  if (!solution) return undefined;
  const givens = Array.from(solution);
  for (const cell of seededRandom(seed).shuffle(upTo(36))) {
    givens[cell] = 0;
    if (solve({ ...puzzle, givens }).status !== "unique") givens[cell] = solution[cell];
  }
  return { ...puzzle, givens };
}

test("under random mixes of rules, every step is proved and is worded in both languages", () => {
  const used = new Set<string>();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const puzzle = properPuzzle(seed);
      if (!puzzle) return;
      const [path, hints, listed] = [
        checkedPath(puzzle),
        walkthrough(puzzle),
        seed % 4 ? [] : findSteps(puzzle),
      ];
      checkSteps(puzzle, hints);
      const marks = new PencilMarks(puzzle);
      for (const step of listed) marks.check(step);
      const shape = shapeOf(puzzle);
      expect([...path, ...hints].flatMap((step) => faultsOf(step, shape))).toEqual([]);
      for (const { technique } of path) used.add(technique);
    }),
    { seed: 28, numRuns: 30, endOnFailure: true },
  );
  expect([...used]).toEqual(expect.arrayContaining([...RULE_TECHNIQUES]));
});

testWithShared("chains within chains reason from the rules too, and are proved and worded", () => {
  const lines = dataLines("sudoku/rules.jsonl").map((line) => JSON.parse(line));
  const { puzzle } = lines.filter(({ kind }) => kind === "arrow")[2];
  const steps = explain(puzzle);
  checkSteps(puzzle, steps);
  const inner = steps.flatMap((step) => innerSteps(step).map((each) => each.step));
  const shape = shapeOf(puzzle);
  expect([...steps, ...inner].flatMap((step) => faultsOf(step, shape))).toEqual([]);
  expect(inner.some(({ technique }) => technique === "rule-candidates")).toBe(true);
});

test("a hint speaks of the clue in the rule's own terms", () => {
  const puzzle: Puzzle = { givens: blank(), rules: [{ kind: "thermometer", cells: [0, 1, 2, 3, 4] }] };
  const [step] = findSteps(puzzle, "rule-limits");
  const [english, japanese] = (["en", "ja"] as const).map((language) =>
    describeStep(step, { puzzle, language, cells: "excel" }),
  );
  expect(english.where).toBe("Look at the thermometer from B3 to F3.");
  expect(english.reason).toContain("The bulb of a thermometer of 5 cells is at most 5");
  expect(japanese.reason).toContain("5 マスの温度計では、球は 5 以下");
});

test("a hint recalls a rule by which cells see each other, and only where it uses that", () => {
  const puzzle = generatePuzzle({ rules: ["anti-knight"], level: "easy", seed: 1 });
  const recalls = walkthrough(puzzle).map((step) =>
    describeStep(step, { puzzle }).reason.includes("knight’s move"),
  );
  expect(new Set(recalls).size).toBe(2);
});

test("a rectangle that only a rule keeps from swapping is no argument", () => {
  const solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
  const givens = solution.map((digit, cell) => ([0, 1, 8, 9].includes(cell) ? 0 : digit));
  const puzzle: Puzzle = { givens, rules: [{ kind: "greater", cells: [1, 0] }] };
  expect(shapeOf(puzzle).allowsUniqueness).toBe(false);
  expect(nextStep(puzzle)!.proof).toMatchObject({ rule: { kind: "greater" } });
});
