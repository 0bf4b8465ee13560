import {
  findSteps,
  generatePuzzle,
  nextStep,
  parse,
  rate,
  solve,
  TECHNIQUES,
} from "../../../../src/puzzles/sudoku/engine";
import { advanceTo } from "../../../../src/puzzles/sudoku/engine/practice/advance";
import { judgeAnswer } from "../../../../src/puzzles/sudoku/engine/practice/answer";
import { RARE_PUZZLES } from "../../../../src/puzzles/sudoku/engine/practice/rarePuzzles";
import { shapeOf } from "../../../../src/puzzles/sudoku/engine/shape";
import { describeStep } from "../../../../src/puzzles/sudoku/library";
import { faultsOf } from "../words/stepFaults";
import { PencilMarks } from "./tutorChecker";

const failsWith = (facts: object) => expect.objectContaining(facts);

test.each(TECHNIQUES)("%s can be practised, and its step is proved and worded", (technique) => {
  const position = generatePuzzle({ technique, seed: 1 });
  expect(solve({ ...position, candidates: undefined }).status).toBe("unique");
  const [step] = findSteps(position, technique);
  expect(step.technique).toBe(technique);
  new PencilMarks(position).check(step);
  expect(faultsOf(step, shapeOf(position))).toEqual([]);
});

test("the stored puzzles still need their techniques", () => {
  // The chains that rate highest take the longest to reach, and are tried once above.
  const quick = TECHNIQUES.filter((technique) => !/forcing|nishio|als/.test(technique));
  const stale = quick.flatMap((technique) =>
    (RARE_PUZZLES[technique] ?? []).filter(
      (line) => !advanceTo(technique, parse(line), solve(parse(line)).solution!),
    ),
  );
  expect(stale).toEqual([]);
});

test.each(["w-wing", "hidden-quad"] as const)(
  "each seed gives its own position, where %s is the hint",
  (technique) => {
    const positions = [1, 2, 3, 4, 5, 6].map((seed) => generatePuzzle({ technique, seed }));
    expect(new Set(positions.map(({ givens }) => givens.join())).size).toBe(6);
    expect(positions.map((position) => nextStep(position)!.technique)).toEqual(
      positions.map(() => technique),
    );
    expect(generatePuzzle({ technique, seed: 1 })).toEqual(positions[0]);
  },
);

test("practice keeps to the kind that is asked for, or says at once that it cannot", () => {
  expect(generatePuzzle({ technique: "pointing", size: 6, diagonals: true, seed: 1 })).toMatchObject({
    diagonals: true,
    givens: { length: 36 },
  });
  for (const options of [
    { technique: "bug", killer: true },
    { technique: "x-wing", size: 4 },
  ] as const) {
    expect(() => generatePuzzle({ ...options, seed: 1 })).toThrow(failsWith({ code: "impossible" }));
  }
  expect(() => generatePuzzle({ technique: "trial", seed: 1 })).toThrow(failsWith({ code: "bad-argument" }));
});

test("an answer is right, incomplete, true for another reason, or wrong", () => {
  const position = generatePuzzle({ technique: "naked-pair", seed: 2 });
  const solution = solve(position).solution!;
  const steps = findSteps(position, "naked-pair");
  const step = steps.find(({ eliminations }) => eliminations.length > 1)!;
  const judge = (eliminations: typeof step.eliminations) =>
    judgeAnswer({ placements: [], eliminations }, [step], solution);
  const [{ cell }] = step.eliminations;
  const other = step.candidates.find((mark) => solution[mark.cell] !== mark.digit)!;
  expect(judge([])).toEqual({ status: "empty" });
  expect(judge(step.eliminations)).toEqual({ status: "right", step });
  expect(judge(step.eliminations.slice(1))).toEqual({ status: "incomplete", missing: 1 });
  expect(judge([other])).toEqual({ status: "unproved", marks: [other] });
  expect(judge([{ cell, digit: solution[cell] }])).toMatchObject({ status: "wrong", marks: [{ cell }] });
});

describe("a range of ratings", () => {
  test.each([
    { minRating: 2.6, maxRating: 3.4 },
    { minRating: 5, maxRating: 6.5 },
    { minRating: 7, maxRating: 7.3, level: "expert" as const },
    { minRating: 2.4, maxRating: 2.8, size: 6, killer: true },
  ])("%j is met", (options) => {
    const { rating } = rate(generatePuzzle({ ...options, seed: 1 }));
    expect([rating >= options.minRating, rating <= options.maxRating]).toEqual([true, true]);
  });

  test.each([
    [{ minRating: 11 }, "impossible"],
    [{ minRating: 5, size: 4 }, "impossible"],
    [{ minRating: 5, maxRating: 4 }, "bad-argument"],
    [{ maxRating: "3" as any }, "bad-argument"],
  ])("%j is refused as %s", (options, code) => {
    expect(() => generatePuzzle({ ...options, seed: 1 })).toThrow(failsWith({ code }));
  });
});

test("the library words a step in either language, with either name for a cell", () => {
  const givens = [0, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
  const puzzle = { givens };
  const step = nextStep(puzzle)!;
  expect(describeStep(step, { puzzle })).toEqual({
    where: "Look at box r1c1–r2c2.",
    name: "Last Value",
    reason: "r1c1 is the last empty cell in box r1c1–r2c2, and the digit still missing there is 1.",
  });
  expect(describeStep(step, { puzzle, language: "ja", cells: "excel" }).where).toBe(
    "B3～C4 のブロックに注目してください。",
  );
  expect(() => describeStep(step, { language: "fr" as any })).toThrow(failsWith({ code: "bad-argument" }));
  expect(() => describeStep(null as any)).toThrow(failsWith({ code: "bad-argument" }));
});
