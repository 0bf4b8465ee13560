import { generatePuzzle, type Puzzle, walkthrough, writePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { makeStepsFile } from "../../../../src/puzzles/sudoku/print/steps";
import { LANGUAGES, type Language } from "../../../../src/common/words";
import { readFont } from "../../../support/fonts";
import { testWith, textOf } from "../../../print/readBack";

async function printed(puzzle: Puzzle, language: Language) {
  const order = { kind: "steps", puzzle: writePuzzle(puzzle), naming: "r1c1", paper: "a4" } as const;
  const { files } = await makeStepsFile(order, { words: LANGUAGES[language], readFont });
  return textOf(files[0].bytes);
}

testWith("pdftotext").each([
  ["en", { level: "expert" }],
  ["ja", { level: "medium", size: 6, killer: true }],
] as const)("in %s, %j has every step, and a diagram for each beyond singles", async (language, kind) => {
  const puzzle = generatePuzzle({ ...kind, seed: 2 });
  const steps = walkthrough(puzzle);
  const text = await printed(puzzle, language);
  steps.forEach((_, index) => expect(text).toMatch(new RegExp(`(^|\\s)${index + 1}\\.\\s`)));
  const beyondSingles = steps.filter(({ technique }) => !/single|last-value|remainder/.test(technique));
  expect(beyondSingles.length).toBeGreaterThan(0);
  // The puzzle and its solution have one too.
  expect(text.match(/c1 +c2 +c3/g)).toHaveLength(beyondSingles.length + 2);
});
