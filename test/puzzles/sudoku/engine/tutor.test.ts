import fc from "fast-check";
import {
  explain,
  generate,
  type Mark,
  parse,
  rate,
  solve,
  type Step,
  walkthrough,
} from "../../../../src/puzzles/sudoku/engine";
import { CandidateGrid } from "../../../../src/puzzles/sudoku/engine/tutor/board";
import { candidatesOf, nextStep } from "../../../../src/puzzles/sudoku/engine/tutor/explain";
import { findDirectClaiming } from "../../../../src/puzzles/sudoku/engine/tutor/intersections";
import { levelOf } from "../../../../src/puzzles/sudoku/engine/tutor/levels";
import { findHiddenSet } from "../../../../src/puzzles/sudoku/engine/tutor/subsets";
import { dataLines, testWithShared } from "../../../support/shared";
import { checkedPath } from "./checkedPath";
import { PencilMarks } from "./tutorChecker";

const expert = (seed: number) => generate({ level: "expert", seed });
const needsTrial = (steps: Step[]) => steps.some(({ technique }) => technique === "trial");

describe("paths", () => {
  for (const [file, leastExact] of [
    ["rated.txt", 0.99],
    ["rated-diabolical.txt", 0.96],
  ] as const) {
    testWithShared(`on ${file} every step is sound, every path finishes and the ratings agree`, () => {
      const results = dataLines(`sudoku/${file}`).map((line) => {
        const [puzzle, reference] = line.split(" ");
        const steps = checkedPath(parse(puzzle));
        return { steps, ours: Math.max(...steps.map(({ rating }) => rating)), reference: Number(reference) };
      });
      const share = (holds: (result: (typeof results)[0]) => boolean) =>
        results.filter(holds).length / results.length;
      expect(share(({ steps }) => needsTrial(steps))).toBeLessThanOrEqual(0.01);
      expect(share(({ ours, reference }) => levelOf(ours) === levelOf(reference))).toBeGreaterThanOrEqual(
        0.95,
      );
      expect(share(({ ours, reference }) => ours === reference)).toBeGreaterThanOrEqual(leastExact);
    });
  }

  test("steps stay sound once a person has entered digits out of order", () => {
    const entries = fc.array(fc.nat(80), { maxLength: 6 });
    fc.assert(
      fc.property(fc.nat(), entries, (seed, cells) => {
        const grid = expert(seed);
        const solution = solve(grid).solution!;
        for (const cell of cells) grid[cell] = solution[cell];
        checkedPath(grid);
      }),
      { numRuns: 60 },
    );
  });

  test("steps are plain data, and the same every time", () => {
    const steps = explain(expert(1));
    expect(JSON.parse(JSON.stringify(steps))).toEqual(steps);
    explain(expert(2));
    expect(explain(expert(1))).toEqual(steps);
  });

  test("a full grid has no steps, and one blank is a last value", () => {
    const grid = solve(expert(1)).solution!;
    expect([explain(grid), nextStep(grid), rate(grid)]).toEqual([
      [],
      undefined,
      { rating: 0, level: "easy" },
    ]);
    const digit = grid[40];
    grid[40] = 0;
    expect(explain(grid)).toMatchObject([
      { technique: "last-value", rating: 1, placements: [{ cell: 40, digit }] },
    ]);
  });
});

describe("techniques that an easier one nearly always forestalls", () => {
  test.each([
    ["direct claiming", (board: CandidateGrid) => findDirectClaiming(board, () => true)],
    [
      "a hidden quad",
      (board: CandidateGrid) =>
        findHiddenSet(board, { technique: "hidden-quad", size: 4, rating: 5.4 }, () => true),
    ],
  ])("%s is found and is sound", (_, find) => {
    let found = 0;
    for (let seed = 0; seed < 100; seed++) {
      // A hidden quad is looked for only in an empty unit.
      const puzzle = generate({ level: "easy", seed }).fill(0, 0, 9);
      const step = find(new CandidateGrid(puzzle));
      if (!step) continue;
      new PencilMarks(puzzle).check(step);
      found++;
    }
    expect(found).toBeGreaterThan(0);
  });
});

test("the checker rejects a true elimination that the evidence does not prove", () => {
  const puzzle = expert(1);
  const solution = solve(puzzle).solution!;
  const marks = new PencilMarks(puzzle);
  const [step] = explain(puzzle);
  const [placed] = step.placements;
  const cell = marks.candidates.findIndex(
    (digits, each) => each !== placed.cell && digits.length > 1 && !digits.includes(placed.digit),
  );
  const digit = marks.candidates[cell].find((each) => each !== solution[cell])!;
  expect(() => marks.check({ ...step, eliminations: [{ cell, digit }] })).toThrow("unproved");
});

describe("hints", () => {
  test("asking again with the eliminations so far follows the whole path", () => {
    for (let seed = 0; seed < 5; seed++) {
      const marks = new PencilMarks(expert(seed));
      const eliminated: Mark[] = [];
      for (const step of walkthrough(expert(seed))) {
        expect(candidatesOf(marks.grid, eliminated)).toEqual(marks.candidates);
        expect(nextStep(marks.grid, eliminated)).toEqual(step);
        marks.apply(step);
        eliminated.push(...step.eliminations);
      }
      expect(nextStep(marks.grid, eliminated)).toBeUndefined();
    }
  });

  test("a remembered elimination of a solution's digit is ignored", () => {
    const puzzle = expert(1);
    const stale = Array.from(solve(puzzle).solution!, (digit, cell) => ({ cell, digit }));
    expect(nextStep(puzzle, stale)).toEqual(nextStep(puzzle));
    expect(candidatesOf(puzzle, stale)).toEqual(candidatesOf(puzzle));
  });

  test("candidates need no single solution", () => {
    expect(candidatesOf(new Uint8Array(81), [{ cell: 0, digit: 1 }])[0]).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test.each([[null], ["1"], [[null]], [[{ cell: 81, digit: 1 }]], [[{ cell: 0, digit: 0 }]]])(
    "%j is refused as eliminations",
    (eliminated: any) => {
      const refusal = expect.objectContaining({ code: "bad-argument" });
      expect(() => nextStep(expert(1), eliminated)).toThrow(refusal);
      expect(() => candidatesOf(expert(1), eliminated)).toThrow(refusal);
    },
  );
});
