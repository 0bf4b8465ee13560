import { cellsAtFault } from "../../../../src/puzzles/sudoku/engine/conflicts";
import { Shape } from "../../../../src/puzzles/sudoku/engine/shape";
import { writeFPuzzlesLink } from "../../../../src/puzzles/sudoku/engine/text/formats/fPuzzles/write";
import { generatePuzzle, solve, writePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { onBothProfiles } from "../../../support/office";
import { dataLines, testWithShared } from "../../../support/shared";
import { PUZZLE, addressOf, lineOf, rowsOf } from "../../../support/sudoku";
import { boardOf, openFollowed, openSudoku } from "./open";

const textsOn = (excel: any) => excel.shapes().map(({ text }: any) => text);
const sampleOf = (rule: string) =>
  dataLines("sudoku/rules.jsonl")
    .map((line) => JSON.parse(line))
    .find(({ count, puzzle }) => count === 1 && puzzle.rules?.some(({ kind }: any) => kind === rule));

onBothProfiles((profile) => {
  for (const [language, name, sentence] of [
    ["en-US", "Thermometer", "Along a thermometer, digits rise from the bulb to the tip."],
    ["ja-JP", "温度計", "温度計"],
  ]) {
    test(`in ${language}, a setter's link is drawn, played, hinted, copied, solved and explained`, async () => {
      const puzzle: any = generatePuzzle({ rules: ["thermometer"], level: "easy", seed: 1 });
      const [link, solution] = [writeFPuzzlesLink(puzzle), solve(puzzle).solution!.join("")];
      const { excel, sudoku } = await openFollowed({ profile, language });
      expect((await sudoku.pasteSudoku(link)).code).toBe("pasted");
      expect(excel.value("B1")).toContain(name);
      expect(textsOn(excel).join("")).toContain(sentence);
      const bulbs = excel.shapes().filter((shape: any) => shape.geometricShapeType === "Ellipse");
      const rowTop = 27 + excel.size("B2").height;
      const cellUnder = ({ left, top, width, height }: any) =>
        9 * ((top + height / 2 - rowTop) / 30 - 0.5) + (left + width / 2 - 12) / 30 - 0.5;
      const sorted = (cells: number[]) => cells.map((cell) => Math.round(10 * cell) / 10 + 0).sort();
      expect(sorted(bulbs.map(cellUnder))).toEqual(sorted(puzzle.rules.map(({ cells }: any) => cells[0])));
      // A fill would take the cell's clicks.
      expect(bulbs.filter(({ fill }: any) => fill.foregroundColor)).toEqual([]);
      await excel.settled();
      expect(boardOf(excel)).toBeDefined();

      const blank = puzzle.givens.indexOf(0);
      excel.type(addressOf(blank), (Number(solution[blank]) % 9) + 1);
      await excel.settled();
      expect((await sudoku.checkSudoku()).message).toContain(addressOf(blank));
      excel.type(addressOf(blank), Number(solution[blank]));
      await excel.settled();
      expect((await sudoku.sudokuHint()).code).toBe("hint-where");

      await excel.settled();
      await excel.reloadAddIn();
      excel.copySheet();
      await excel.load("puzzles/sudoku/actions/solve").solveSudoku();
      expect(lineOf(excel.values("B13:J21"))).toBe(solution);
      expect((await excel.load("puzzles/sudoku/actions/explainAll").explainSudoku()).code).toBe("explained");
      expect(excel.shapes().filter((shape: any) => shape.geometricShapeType)).toHaveLength(bulbs.length);
      expect(excel.value("L3")).toContain(sentence);
      await excel.settled();
    });
  }

  testWithShared("clues outside the grid get room, and go with their puzzle", async () => {
    const { link, puzzle, solution } = sampleOf("sandwich");
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.pasteSudoku(link);
    const drawn = excel.shapes().map((shape: any) => ({ ...shape, id: "" }));
    expect(textsOn(excel).slice(0, -1).map(Number).sort()).toEqual(
      puzzle.rules.map(({ sum }: any) => sum).sort(),
    );
    expect(excel.size("A3").width).toBe(30);
    await sudoku.pasteSudoku(PUZZLE);
    expect([excel.shapes(), excel.size("A3").width, excel.size("B2").height]).toEqual([[], 12, 6]);
    await sudoku.pasteSudoku(link);
    expect(excel.shapes().map((shape: any) => ({ ...shape, id: "" }))).toEqual(drawn);
    await sudoku.solveSudoku();
    expect(lineOf(excel.values("B13:J21"))).toBe(solution);
  });

  test("a puzzle with no givens keeps its entries apart from its clues", async () => {
    const thermometers = [
      [0, 1, 2, 3],
      [6, 7, 4, 5],
      [9, 8, 11, 10],
      [15, 14, 13, 12],
    ];
    const made = {
      givens: new Array(16).fill(0),
      rules: thermometers.map((cells) => ({ kind: "thermometer" as const, cells })),
    };
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.pasteSudoku(writePuzzle(made));
    expect((await sudoku.sudokuHint()).code).toBe("hint-where");
    excel.type("B3", (solve(made).solution![0] % 4) + 1);
    expect((await sudoku.checkSudoku()).message).toBe("The entry in B3 is wrong.");
  });

  test("the chosen rule comes on a new sheet, with a shaded region as fills", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.sudokuPreferences.change({ rules: ["windoku"] });
    await sudoku.newSudokuSheet();
    expect(textsOn(excel)).toEqual(["No digit repeats in a shaded region."]);
    expect(
      excel
        .formats("B3:J11")
        .flat()
        .filter(({ fill }: any) => fill === "#CFDFF2"),
    ).toHaveLength(36);
  });
});

describe("clash formats", () => {
  for (const rule of ["anti-knight", "thermometer", "arrow", "renban", "sandwich", "odd"]) {
    testWithShared(`of ${rule} light nothing in the solution, and light what breaks it`, async () => {
      const { link, puzzle, solution } = sampleOf(rule);
      const { excel, sudoku } = await openSudoku({ profile: "desktop" });
      await sudoku.pasteSudoku(link);
      const lit = async () =>
        (await excel.looks("B3:J11"))
          .flat()
          .flatMap(({ fill }: any, cell: number) => (fill === "#FFD2D2" ? [cell] : []));
      expect(await lit()).toEqual([]);
      excel.paste("B3", rowsOf(solution));
      expect(await lit()).toEqual([]);
      // Two rows of a band can swap under the classic rules alone.
      const swapped = solution.slice(9, 18) + solution.slice(0, 9) + solution.slice(18);
      excel.paste("B3", rowsOf(swapped));
      const broken = cellsAtFault(new Shape(9, puzzle), [...swapped].map(Number));
      expect(broken.length).toBeGreaterThan(0);
      const shown = await lit();
      expect(shown.length).toBeGreaterThan(0);
      expect(broken.filter((cell) => !shown.includes(cell))).toEqual([]);
      if (rule === "anti-knight") expect(shown).toEqual(broken);
    });
  }
});
