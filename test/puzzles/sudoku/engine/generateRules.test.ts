import {
  countSolutions,
  generatePuzzle,
  type PuzzleOptions,
  rate,
  solve,
} from "../../../../src/puzzles/sudoku/engine";
import { FAMILIES } from "../../../../src/puzzles/sudoku/engine/rules/families";
import { LEVELS } from "../../../../src/puzzles/sudoku/engine/tutor/levels";
import { obeysRules, plainSolutions } from "./plainRules";

const LINES = ["thermometer", "arrow", "whisper", "renban", "palindrome"];

function expectWellMade(options: PuzzleOptions) {
  const puzzle = generatePuzzle(options);
  const size = options.size ?? 9;
  expect(JSON.parse(JSON.stringify(puzzle))).toStrictEqual(puzzle);
  expect([rate(puzzle).level, obeysRules(puzzle, solve(puzzle).solution!)]).toEqual([options.level, true]);
  if (size <= 6) expect(plainSolutions(puzzle, 2)).toHaveLength(1);
  expect(countSolutions({ ...puzzle, rules: [] }, 2)).toBe(2);

  // Lines go a king's move at a time, and keep clear of each other.
  const lines: number[][] = puzzle.rules!.flatMap((rule: any) =>
    LINES.includes(rule.kind) ? [rule.cells] : [],
  );
  expect(new Set(lines.flat()).size).toBe(lines.flat().length);
  const apart = (a: number, b: number) =>
    Math.max(Math.abs((a % size) - (b % size)), Math.abs(Math.floor(a / size) - Math.floor(b / size)));
  expect(lines.filter((line) => line.slice(1).some((cell, at) => apart(cell, line[at]) !== 1))).toEqual([]);
  return puzzle;
}

test.each(FAMILIES.map((family, index) => [family, LEVELS[index % 3]] as const))(
  "%s is made at the level %s",
  (family, level) => {
    expectWellMade({ rules: [family], level, seed: 1 });
  },
);

test.each<PuzzleOptions>([
  { rules: ["thermometer", "arrow", "anti-king"], level: "expert", seed: 1 },
  { rules: ["kropki", "xv", "sandwich"], level: "medium", size: 6, seed: 2 },
  { rules: ["whisper"], killer: true, level: "medium", seed: 3 },
  { rules: ["greater"], level: "easy", size: 4, seed: 4 },
  { rules: ["renban", "odd-even"], level: "medium", size: 7, diagonals: true, seed: 5 },
])("%j is made", (options) => {
  expect(expectWellMade(options)).toEqual(generatePuzzle(options));
});

test("each clue matters: without it the puzzle is harder, or has several solutions", () => {
  const puzzle = generatePuzzle({ rules: ["thermometer"], level: "medium", seed: 7 });
  for (const clue of puzzle.rules!) {
    const without = { ...puzzle, rules: puzzle.rules!.filter((rule) => rule !== clue) };
    expect(solve(without).status === "multiple" || rate(without).rating > 2.8).toBe(true);
  }
});

test("rules that no grid obeys, or that are not known, are refused with that cause", () => {
  const refusalOf = (options: object) => () => generatePuzzle({ level: "easy", seed: 1, ...options });
  const saying = (details: object) => expect.objectContaining({ details: expect.objectContaining(details) });
  expect(refusalOf({ size: 4, rules: ["non-consecutive"] })).toThrow(saying({ fault: "rules" }));
  expect(refusalOf({ size: 7, rules: ["windoku"] })).toThrow(saying({ fault: "rules" }));
  expect(refusalOf({ rules: ["quadruple"] })).toThrow(saying({ fault: "unknown-rule", rule: "quadruple" }));
  expect(refusalOf({ rules: "arrow" })).toThrow(saying({ argument: "rules" }));
});
