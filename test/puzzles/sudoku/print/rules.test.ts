import { readWorkbook } from "../../../../src/common/files/workbook";
import { LANGUAGES } from "../../../../src/common/words";
import { bookWords } from "../../../../src/print/words";
import { generatePuzzle, solve, writePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { makeStepsFile } from "../../../../src/puzzles/sudoku/print/steps";
import { toSvg } from "../../../../src/puzzles/sudoku/sheet/picture";
import { ruleWords } from "../../../../src/puzzles/sudoku/words";
import { easy, make } from "../../../print/make";
import { savedByLibreOffice, testWith, textOf } from "../../../print/readBack";
import { cellsOf, typedInto } from "../../../print/workbooks";
import { readFont } from "../../../support/fonts";

const { right: RIGHT, wrong: WRONG } = bookWords(LANGUAGES.en);
const unspaced = (text: string) => text.replace(/\s/g, "");

test.each(["en", "ja"] as const)(
  "an SVG has its clues inside the picture, and its rules in %s",
  (language) => {
    const rules = [
      { kind: "sandwich" as const, cells: [0, 1, 2, 3], sum: 5 },
      { kind: "thermometer" as const, cells: [4, 5, 9] },
    ];
    const svg = toSvg({ givens: new Array(16).fill(0), rules }, { language });
    const texts = [...svg.matchAll(/<text[^>]* x="([-\d.]+)"[^>]*>([^<]*)/g)];
    expect(texts[0][2]).toBe("5");
    expect(Number(texts[0][1])).toBeGreaterThan(5);
    expect(svg.match(/#c4c4c4/g)).toHaveLength(2);
    const said = unspaced(texts.map(([, , text]) => text).join(""));
    for (const { kind } of rules)
      expect(said).toContain(unspaced(ruleWords(LANGUAGES[language])[kind].sentence(4)));
  },
);

testWith("pdftotext")("a book of a family states its rule under each puzzle", async () => {
  const { bytes } = await make({ size: 6, families: ["thermometer"], sections: easy(2), perPage: 2 }, "pdf");
  expect(textOf(bytes).match(/Along a thermometer/g)).toHaveLength(2);
});

testWith("pdftotext")("the steps of a puzzle with clues outside it state its rule", async () => {
  const puzzle = writePuzzle(generatePuzzle({ size: 6, rules: ["little-killer"], level: "medium", seed: 1 }));
  const order = { kind: "steps", puzzle, naming: "r1c1", paper: "a4" } as const;
  const { files } = await makeStepsFile(order, { words: LANGUAGES.en, readFont });
  expect(textOf(files[0].bytes)).toContain("A number with an arrow");
});

testWith("soffice")("a workbook's verdict knows every rule", async () => {
  const families = [
    "anti-knight",
    "odd-even",
    "thermometer",
    "arrow",
    "renban",
    "sandwich",
    "little-killer",
  ] as const;
  const puzzles = families.map((family) =>
    generatePuzzle({ size: 6, rules: [family], killer: family === "sandwich", level: "easy", seed: 1 }),
  );
  const { bytes } = await make(
    {
      own: puzzles.map((each) => ({ ...each, givens: Array.from(each.givens) })),
      perPage: 1,
      answers: "none",
    },
    "xlsx",
  );
  const blanks = (await cellsOf(bytes))
    .filter(({ isOpen }) => isOpen)
    .sort((one, other) => one.row - other.row || one.column - other.column);
  const filledBy = (solutionOf: (puzzle: any) => ArrayLike<number>) => {
    const digits = puzzles.flatMap((puzzle) =>
      Array.from(solutionOf(puzzle)).filter((_, cell) => !puzzle.givens[cell]),
    );
    expect(digits).toHaveLength(blanks.length);
    return typedInto(bytes, new Map(blanks.map(({ address }, index) => [address, digits[index]])));
  };
  const right = (puzzle: any) => solve(puzzle).solution!;
  // One that keeps to all but the modern rule.
  const wrong = (puzzle: any) => {
    const others = Array.from(right(puzzle)).flatMap((digit, cell) =>
      puzzle.givens[cell] ? [] : [{ digit, cell }],
    );
    for (const { digit, cell } of others) {
      for (let other = 1; other <= 6; other++) {
        if (other === digit) continue;
        const givens = Array.from(puzzle.givens as number[], (given, at) => (at === cell ? other : given));
        const { solution } = solve({ givens, cages: puzzle.cages });
        if (solution) return solution;
      }
    }
    throw new Error("The rule does not matter");
  };
  const verdicts = await Promise.all(
    savedByLibreOffice([filledBy(right), filledBy(wrong)]).map(async (file) =>
      (await readWorkbook(file)).sheets[0].rows
        .flat()
        .filter((value) => [RIGHT, WRONG].includes(value as string)),
    ),
  );
  expect(verdicts).toEqual([families.map(() => RIGHT), families.map(() => WRONG)]);
});

test("shaded regions that touch are outlined, so that each can be told from the next", () => {
  const outlines = (...regions: number[][]) =>
    toSvg({
      givens: new Array(16).fill(0),
      rules: regions.map((cells) => ({ kind: "region", cells })),
    }).includes("#7fb2f0");
  expect([outlines([1, 6], [7, 10]), outlines([1, 6], [8, 13])]).toEqual([true, false]);
});
