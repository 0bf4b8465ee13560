import { writePuzzle } from "../../../../src/puzzles/sudoku/engine/text/write";
import { isSolution } from "../engine/plainSearch";
import { onBothProfiles } from "../../../support/office";
import { dataLines, testWithShared } from "../../../support/shared";
import { rowsOf } from "../../../support/sudoku";
import { offer, openSudoku } from "./open";

const LETTERS = "BCDEFGHIJKLMNOPQ";
const gridOf = (size: number) => `B3:${LETTERS[size - 1]}${size + 2}`;
const answerOf = (size: number) => `B${size + 4}:${LETTERS[size - 1]}${2 * size + 3}`;
const addressIn = (size: number) => (cell: number) => `${LETTERS[cell % size]}${3 + Math.floor(cell / size)}`;
const puzzleOn = (excel: any) => JSON.parse(excel.properties()["cellPuzzles.sudoku"]).puzzle;
const cagesIn = (excel: any) => excel.shapes().map(({ text }: any) => Number(text));

/** The first puzzle of each mix of size and rules. */
function samples() {
  const all = dataLines("sudoku/variants.jsonl").map((line) => JSON.parse(line));
  const kindOf = ({ puzzle }: any) => String([puzzle.givens.length, Object.keys(puzzle)]);
  return all.filter((one) => one === all.find((other) => kindOf(other) === kindOf(one)));
}

onBothProfiles((profile) => {
  test.each([
    [{ size: 4 }, "Sudoku 4×4 · Easy"],
    [{ size: 7 }, "Jigsaw sudoku 7×7 · Easy"],
    [{ size: 16 }, "Sudoku 16×16 · Easy"],
    [{ diagonals: true }, "Diagonal sudoku · Easy"],
    [{ killer: true, level: "medium" }, "Killer sudoku · Medium"],
  ])("%p is generated, copied, checked, hinted, solved and explained", async (kind: any, title) => {
    const { excel, sudoku } = await openSudoku({ profile });
    const size = kind.size ?? 9;
    await sudoku.sudokuPreferences.change(kind);
    await excel.press("newSudokuSheet");
    // A slow command completes before its work does.
    await excel.settled();
    const puzzle = puzzleOn(excel);
    expect(excel.value("B1")).toBe(title);
    expect(cagesIn(excel)).toEqual((puzzle.cages ?? []).map(({ sum }: any) => sum));
    expect(await excel.roundTrips(sudoku.solveSudoku)).toBe(3);
    const solution = excel.values(answerOf(size)).flat() as number[];
    expect(isSolution(puzzle, solution)).toBe(true);

    excel.copySheet();
    const blank = puzzle.givens.indexOf(0);
    const address = addressIn(size)(blank);
    excel.type(address, (solution[blank] % size) + 1);
    expect((await sudoku.checkSudoku()).message).toBe(`The entry in ${address} is wrong.`);
    excel.type(address, "123456789ABCDEFG"[solution[blank] - 1]);
    expect((await sudoku.sudokuHint()).code).toBe("hint-where");
    expect((await sudoku.explainSudoku()).code).toBe("explained");
    expect(
      excel
        .values(`B${size + 5}:S${size + 9}`)
        .flat()
        .join(),
    ).not.toMatch(/undefined|NaN/);
    expect(excel.values(gridOf(size)).flat().map(Number)).toEqual(puzzle.givens);
  });

  test("an expert 4×4 is refused with the levels that exist, and extra givens stop at 50", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.sudokuPreferences.change({ size: 4, level: "expert" });
    expect((await sudoku.newSudokuSheet()).message).toMatch(/4×4 .* no Expert level. Choose Easy/);
    await sudoku.sudokuPreferences.change({ size: 9, level: "easy", extraGivens: 40 });
    await sudoku.newSudokuSheet();
    expect(excel.values("B3:J11").flat().filter(Boolean).length).toBeGreaterThanOrEqual(49);
  });

  test("a new puzzle on this sheet redraws its shape, and one of another size gets a sheet", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.newSudokuSheet();
    const look = () => [
      excel
        .formats("B3:J11")
        .flat()
        .map(({ borders }) => borders),
      excel.shapes(),
      excel.conditionalFormats().length,
    ];
    const classic = look();
    await sudoku.sudokuPreferences.change({ killer: true, diagonals: true });
    await sudoku.newSudokuHere();
    expect(excel.shapes().length).toBeGreaterThan(20);
    await sudoku.sudokuPreferences.change({ killer: false, diagonals: false });
    await sudoku.newSudokuHere();
    expect(look()).toEqual(classic);
    await sudoku.sudokuPreferences.change({ size: 6 });
    await sudoku.newSudokuHere();
    expect(excel.activeSheet()).toBe("Sudoku 2");
  });

  test("a killer is entered on the sheet by selecting, typing a sum and pressing a shortcut", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.sudokuPreferences.change({ size: 4, killer: true });
    await sudoku.newEmptySudoku();
    const cage = async (cells: string, sum?: number) => {
      if (sum) excel.type(cells.slice(0, 2), sum);
      excel.select(cells);
      await excel.shortcut("sudokuCage");
      await excel.settled();
      return excel.value("V4");
    };
    expect(await cage("B3:C3", 3)).toBe("B3, C3: a cage of 3. 14 cells have no cage.");
    expect([excel.value("B3"), excel.selection()]).toEqual(["", "D3"]);
    expect(await cage("C3:D3", 5)).toMatch("C3 is in two cages");
    excel.clear("C3");
    expect(await cage("D3:E3", 8)).toMatch("No digits make 8 in the cage D3, E3");
    expect(await cage("D3:E3", 6)).toMatch("B3, C3, D3, E3 total 9, but must total 10");
    expect((await sudoku.solveSudoku()).message).toMatch("total 9, but must total 10");
    await cage("D3:E3", 7);
    await cage("B4:B5", 5);
    await cage("C4:D4,C5", 8);
    await cage("E4:E5", 3);
    await cage("D5:D6", 6);
    await cage("B6:C6", 5);
    expect(await cage("E6", 3)).toMatch("The shape is complete");
    expect(cagesIn(excel)).toEqual([3, 7, 5, 8, 3, 6, 5, 3]);
    await sudoku.solveSudoku();
    expect(isSolution(puzzleOn(excel), excel.values("B8:E11").flat() as number[])).toBe(true);

    excel.select("E6");
    expect((await sudoku.makeCage()).code).toBe("no-sum");
    await sudoku.removeShape();
    expect([cagesIn(excel).length, excel.value("B8")]).toEqual([7, ""]);
    excel.select("E6:F6");
    expect((await sudoku.makeCage(5)).message).toBe("Select cells within B3:E6 first.");
  });

  test("a jigsaw's regions are entered likewise, its last follows, and clashes light up in them", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.sudokuPreferences.change({ size: 4, jigsaw: true, diagonals: true });
    await sudoku.newEmptySudoku();
    const region = (cells: string) => (excel.select(cells), sudoku.makeRegion());
    expect((await region("B3:D3")).message).toBe(
      "A region must have 4 cells, but this one has 3: B3, C3, D3.",
    );
    await region("B3:D3,B4");
    await region("E3,C4:E4");
    expect((await sudoku.checkSudoku()).message).toMatch("these have none: B5, C5");
    await region("B5:D5,B6");
    expect(puzzleOn(excel).regions.join("")).toBe("0001011122232333");
    expect(excel.formatOf("C4").borders.top?.weight ?? excel.formatOf("C3").borders.bottom.weight).toBe(
      "Medium",
    );
    for (const [one, other, clashes] of [
      ["D3", "B4", true],
      ["C3", "B6", false],
      ["B3", "E6", true],
      ["E3", "B6", true],
      ["D3", "E4", false],
    ] as const) {
      excel.clear("B3:E6");
      excel.type(one, 2);
      excel.type(other, 2);
      expect([one, other, (await excel.look(other)).fill === "#FFD2D2"]).toEqual([one, other, clashes]);
    }
  });

  test("a shortcut on a game or a person's sheet changes nothing", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.newSudokuSheet();
    excel.select("B3:C3");
    const before = excel.snapshot();
    const outcome = await sudoku.makeCage(9);
    expect([outcome.code, excel.snapshot()]).toEqual(["not-editable", before]);
    expect((await offer(outcome, "Empty sheet")).code).toBe("empty-sheet");
  });
});

testWithShared("a paste and a column take every kind, and a plain sheet every size", async () => {
  const { excel, sudoku } = await openSudoku({});
  const chosen = samples();
  excel.paste(
    "A1",
    chosen.map(({ puzzle }) => [`'${writePuzzle(puzzle)}`]),
  );
  excel.select("A:A");
  await sudoku.solveSudokuColumn();
  expect(excel.values(`B1:B${chosen.length}`).flat()).toEqual(
    chosen.map(({ solution }) => solution.map((digit: number) => digit.toString(36).toUpperCase()).join("")),
  );

  for (const { puzzle, solution } of chosen) {
    const size = Math.sqrt(solution.length);
    const line = writePuzzle(puzzle);
    excel.addSheet();
    if (line.includes("~")) await sudoku.pasteSudoku(line);
    else excel.paste("B3", rowsOf(line));
    expect([line, (await sudoku.solveSudoku()).code]).toEqual([line, "unique"]);
    expect(excel.values(answerOf(size)).flat()).toEqual(solution);
  }
});
