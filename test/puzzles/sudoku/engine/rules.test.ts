import fc from "fast-check";
import * as v from "valibot";
import {
  countSolutions,
  explain,
  fingerprint,
  parse,
  type Puzzle,
  readPuzzles,
  type Rule,
  solve,
  startGame,
  surveyPuzzle,
  writePuzzle,
} from "../../../../src/puzzles/sudoku/engine";
import { cellsAtFault, conflictIn } from "../../../../src/puzzles/sudoku/engine/conflicts";
import { decorationsOf } from "../../../../src/puzzles/sudoku/engine/rules";
import { rulesEntries } from "../../../../src/puzzles/sudoku/engine/rules/stored";
import { shapeOf } from "../../../../src/puzzles/sudoku/engine/shape";
import { dataLines, testWithShared } from "../../../support/shared";
import { obeysRules, plainSolutions, upTo } from "./plainRules";
import { randomPuzzle } from "./randomRules";

const blank = (size: number) => new Array<number>(size * size).fill(0);
const published = () => dataLines("sudoku/rules.jsonl").map((line) => JSON.parse(line));
const forRandom = (size: number, share: number, numRuns: number, check: (puzzle: Puzzle) => void) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(randomPuzzle(size, seed, share))),
    { seed: 27, numRuns, endOnFailure: true },
  );

testWithShared("each puzzle with modern rules has the solutions that another solver counted", () => {
  const all = published();
  expect(all.map(({ puzzle }) => countSolutions(puzzle, 1000))).toEqual(all.map(({ count }) => count));
  for (const { puzzle, solution } of all.filter(({ count }) => count === 1)) {
    expect(cellsAtFault(shapeOf(puzzle), [...solution].map(Number))).toEqual([]);
    expect(solve(puzzle).solution!.join("")).toBe(solution);
  }
});

test.each([
  [4, 0.1, 400],
  [6, 0.25, 150],
])("random mixes of rules on a grid of %i agree with brute force", (size, share, runs) => {
  const statuses = new Set();
  forRandom(size, share, runs, (puzzle) => {
    const solutions = plainSolutions(puzzle);
    expect(countSolutions(puzzle, Infinity)).toBe(solutions.length);
    const { status, candidates, undecided } = surveyPuzzle(puzzle);
    statuses.add(status);
    expect(status).toBe(["none", "unique"][solutions.length] ?? "multiple");
    expect(undecided.flat()).toEqual([]);
    expect(candidates).toEqual(
      upTo(size * size).map((cell) => [...new Set(solutions.map((each) => each[cell]))].sort()),
    );

    // No clash is marked on the way to a solution, and a full grid has one exactly if it breaks a rule.
    const shape = shapeOf(puzzle);
    if (solutions.length > 0) expect(cellsAtFault(shape, puzzle.givens)).toEqual([]);
    const others = plainSolutions({ ...puzzle, rules: [] }, 5);
    for (const grid of [...others, ...solutions.slice(0, 1)])
      expect(cellsAtFault(shape, grid).length === 0).toBe(obeysRules(puzzle, grid));
  });
  expect(statuses.size).toBe(3);
});

test("a survey that runs out of budget says what it has not decided, and reports its progress", () => {
  const puzzle: Puzzle = { givens: blank(9), rules: [{ kind: "thermometer", cells: [0, 1, 2, 3, 4] }] };
  expect(surveyPuzzle(puzzle, { budget: 3 }).status).toBe("unknown");
  const short = surveyPuzzle(puzzle, { budget: 200 });
  expect([short.status, short.undecided.flat().length > 0]).toEqual(["multiple", true]);
  const reports: number[][] = [];
  const { candidates } = surveyPuzzle(puzzle, { report: (...each) => reports.push(each) });
  expect([candidates[0], candidates[4]]).toEqual([
    [1, 2, 3, 4, 5],
    [5, 6, 7, 8, 9],
  ]);
  expect(reports.at(-1)).toEqual([729, 729]);
});

test("the largest grid has room for more units than fit, and for sums of its largest digits", () => {
  const diagonal = upTo(16).map((at) => 17 * at);
  const rules: Rule[] = [
    { kind: "disjoint-groups" },
    { kind: "region", cells: diagonal },
    { kind: "thermometer", cells: upTo(16) },
    { kind: "little-killer", cells: [19, 34, 49, 100], sum: 60 },
    { kind: "sandwich", cells: upTo(16), sum: 119 },
  ];
  const puzzle = { givens: blank(16), diagonals: true, rules };
  expect(obeysRules(puzzle, solve(puzzle).solution!)).toBe(true);
});

test("a clash is marked at the digits that cause it, before a line is full", () => {
  const shape = shapeOf({ givens: blank(9), rules: [{ kind: "thermometer", cells: [0, 1, 2, 3, 4] }] });
  const digits = Object.assign(blank(9), { 0: 1, 1: 3, 3: 4, 4: 9 });
  expect(cellsAtFault(shape, digits)).toEqual([1, 3]);
  expect(conflictIn(shape, digits)).toMatchObject({
    cells: [1, 3],
    details: { fault: "broken-rule", rule: "thermometer" },
  });
});

test("a rule that is not known is refused by name, wherever a puzzle goes in", () => {
  const puzzle = { givens: blank(9), rules: [{ kind: "quadruple", cells: [0, 1, 9, 10] }] } as any;
  const refusal = expect.objectContaining({ details: expect.objectContaining({ rule: "quadruple" }) });
  for (const use of [solve, explain, fingerprint, writePuzzle, startGame, surveyPuzzle])
    expect(() => (use as any)(puzzle)).toThrow(refusal);
  const line = `1${".".repeat(80)}~quadruple:0+1+9+10`;
  for (const read of [readPuzzles, parse]) expect(() => read(line)).toThrow(refusal);
});

test("a line whose clue is faulty or broken is not read as a classic puzzle", () => {
  const givens = `21${".".repeat(79)}`;
  for (const [part, fault] of [
    ["thermometer:0+1", "broken-rule"],
    ["arrow:0+99", "bad-rule"],
  ]) {
    expect(() => readPuzzles(`${givens}~${part}`)).toThrow(
      expect.objectContaining({ details: expect.objectContaining({ fault }) }),
    );
  }
});

test.each([
  { kind: "thermometer", cells: [0, 1, 2, 3, 4] },
  { kind: "thermometer", cells: [0, 1, 0] },
  { kind: "arrow", cells: [0, 16] },
  { kind: "white-dot", cells: [0, 1, 2] },
  { kind: "whisper", cells: [0, 1], difference: 3 },
  { kind: "sandwich", cells: [1, 2, 3, 4], sum: 5 },
  { kind: "little-killer", cells: [1, 4] },
  { kind: "odd" },
])("%j is refused on a 4×4", (rule) => {
  expect(() => solve({ givens: blank(4), rules: [rule as Rule] })).toThrow(
    expect.objectContaining({ code: "bad-shape", details: { fault: "bad-rule", rule: rule.kind, size: 4 } }),
  );
});

test("rules are kept whole in a puzzle's line and in its stored form", () => {
  forRandom(6, 0.3, 100, (puzzle) => {
    expect(v.parse(v.object(rulesEntries), JSON.parse(JSON.stringify(puzzle))).rules).toEqual(puzzle.rules);
    if (solve(puzzle).status !== "none") expect(readPuzzles(writePuzzle(puzzle))).toEqual([puzzle]);
  });
});

test("a fingerprint survives a half turn, and not the loss or the reversal of a clue", () => {
  const turned = (puzzle: Puzzle): Puzzle => {
    const turn = (each: any) =>
      each.cells ? { ...each, cells: each.cells.map((cell: number) => 35 - cell) } : each;
    return {
      ...puzzle,
      givens: Array.from(puzzle.givens).reverse(),
      cages: puzzle.cages?.map(turn),
      rules: puzzle.rules?.map(turn),
    };
  };
  forRandom(6, 0.3, 60, (puzzle) => {
    expect(fingerprint(turned(puzzle))).toBe(fingerprint(puzzle));
    if (puzzle.rules)
      expect(fingerprint({ ...puzzle, rules: puzzle.rules.slice(1) })).not.toBe(fingerprint(puzzle));
  });
  const givens = Object.assign(blank(6), { 0: 2 });
  const prints = [
    [0, 1, 7],
    [7, 1, 0],
  ].map((cells) => fingerprint({ givens, rules: [{ kind: "thermometer", cells }] }));
  expect(prints[0]).not.toBe(prints[1]);
});

test("every clue is drawn, on the grid or within a cell of it", () => {
  forRandom(6, 0, 60, (puzzle) => {
    for (const rule of puzzle.rules ?? [])
      expect(decorationsOf(6, { rules: [rule] }).length > 0).toBe("cells" in rule);
    const points = decorationsOf(6, puzzle).flatMap((each) =>
      "points" in each ? each.points : "at" in each ? [each.at] : [],
    );
    expect(points.filter(({ x, y }) => !(Math.min(x, y) > -1 && Math.max(x, y) < 7))).toEqual([]);
  });
});
