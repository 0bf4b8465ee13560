import { createHash } from "node:crypto";
import {
  explain,
  generate,
  generatePuzzle,
  parse,
  type Puzzle,
  rate,
  solve,
} from "../../../../src/puzzles/sudoku/engine";
import { candidatesOf } from "../../../../src/puzzles/sudoku/engine/tutor/explain";
import { hardestRating } from "../../../../src/puzzles/sudoku/engine/tutor/ladder";
import { levelOf } from "../../../../src/puzzles/sudoku/engine/tutor/levels";
import { JIGSAW_TECHNIQUES, KILLER_TECHNIQUES } from "../../../../src/puzzles/sudoku/engine/tutor/techniques";
import { dataLines, testWithShared } from "../../../support/shared";
import { checkedPath } from "./checkedPath";
import { PencilMarks } from "./tutorChecker";

const variants = (): { kind: string; puzzle: Puzzle }[] =>
  dataLines("sudoku/variants.jsonl").map((line) => JSON.parse(line));

for (const [file, digest] of [
  ["rated.txt", "90fdc74dfda6df69"],
  ["rated-diabolical.txt", "32a7f53f9236e023"],
]) {
  testWithShared(`every step of ${file} is what the first release gave`, () => {
    const hash = createHash("sha256");
    for (const line of dataLines(`sudoku/${file}`))
      hash.update(JSON.stringify(explain(parse(line.slice(0, 81)))));
    expect(hash.digest("hex").slice(0, 16)).toBe(digest);
  });
}

testWithShared("every variant is explained to the end with proved steps, and few need trial", () => {
  const paths = variants().map(({ puzzle }) => checkedPath(puzzle).map(({ technique }) => technique));
  expect(paths.filter((path) => path.includes("trial")).length).toBeLessThanOrEqual(0.05 * paths.length);
  expect([...new Set(paths.flat())]).toEqual(
    expect.arrayContaining([...KILLER_TECHNIQUES, ...JIGSAW_TECHNIQUES]),
  );
});

test.each([{}, { size: 6 }, { size: 4 }, { jigsaw: true, diagonals: true }])(
  "a medium killer %j, which routine steps alone have judged, is medium step by step",
  (kind) => {
    for (let seed = 0; seed < 5; seed++) {
      const path = checkedPath(generatePuzzle({ ...kind, killer: true, level: "medium", seed }));
      expect(levelOf(Math.max(...path.map(({ rating }) => rating)))).toBe("medium");
    }
  },
);

testWithShared("a killer can be finished within its rating, and not within less", () => {
  for (const { puzzle } of variants().filter(({ kind }) => kind === "killer")) {
    const { rating } = rate(puzzle);
    const within = (ceiling: number) => hardestRating(puzzle, solve(puzzle).solution!, ceiling) <= ceiling;
    expect([within(rating), within(rating - 0.05)]).toEqual([true, false]);
  }
});

testWithShared("the checker rejects a cage step and a leftover that claim too much", () => {
  for (const [technique, needs] of [
    ["cage-combinations", "cages"],
    ["rule-of-45", "cages"],
    ["law-of-leftovers", "regions"],
  ]) {
    const { puzzle } = variants().find(
      (each) => each.puzzle[needs] && explain(each.puzzle).some((step) => step.technique === technique),
    )!;
    const marks = new PencilMarks(puzzle);
    const steps = explain(puzzle);
    const at = steps.findIndex((step) => step.technique === technique);
    for (const step of steps.slice(0, at)) marks.apply(step);
    const cell = steps[at].cells.find((each) => marks.grid[each] === 0)!;
    const eliminations = [{ cell, digit: solve(puzzle).solution![cell] }];
    expect(() => marks.check({ ...steps[at], eliminations })).toThrow("unproved");
  }
});

test("a grid and the puzzle of its givens are explained alike", () => {
  const grid = generate({ level: "expert", seed: 3 });
  expect(explain({ givens: [...grid] })).toEqual(explain(grid));
});

test("a position with its candidates goes on from where they leave off", () => {
  const grid = generate({ level: "expert", seed: 3 });
  const steps = explain(grid);
  const taken = steps.findIndex(({ eliminations }) => eliminations.length > 0) + 1;
  const marks = new PencilMarks(grid);
  for (const step of steps.slice(0, taken)) marks.apply(step);
  expect(explain({ givens: marks.grid, candidates: marks.candidates })).toEqual(steps.slice(taken));
});

test("candidates alone can make a puzzle, or spoil one", () => {
  const grid = generate({ level: "easy", seed: 1 });
  const solution = [...solve(grid).solution!];
  const byCandidates = { givens: solution.map(() => 0), candidates: solution.map((digit) => [digit]) };
  expect(checkedPath(byCandidates)).toHaveLength(81);
  const candidates = candidatesOf(grid).map((digits, cell) =>
    digits.filter((digit) => digit !== solution[cell]),
  );
  expect(() => rate({ givens: grid, candidates })).toThrow(expect.objectContaining({ code: "no-solution" }));
});
