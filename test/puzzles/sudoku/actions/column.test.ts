import { onBothProfiles } from "../../../support/office";
import { HARD, PUZZLE, SEVERAL, SOLUTION, solves } from "../../../support/sudoku";
import { openSudoku } from "./open";

/** Enough rows for several bands, no two neighbours alike. */
const ROWS = 12_000;
const lineAt = (row: number) => [PUZZLE, [...PUZZLE].reverse().join(""), HARD][row % 3];

onBothProfiles((profile) => {
  test("a heading is no error and gets headings beside it, the columns are widened, and bad rows are named", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.paste("A1", [["Puzzles"], [PUZZLE], ["oops"], [SEVERAL], ["?"]]);
    excel.select("A:A");
    await sudoku.sudokuPreferences.change({ ratesColumn: true });
    expect((await sudoku.solveSudokuColumn()).message).toBe(
      "The results are in B2:D5: 1 puzzle with one solution, 1 with several (row 4), 2 rows with an error (rows 3, 5).",
    );
    expect(excel.values("B1:D1")).toEqual([["Solution", "Verdict", "Rating"]]);
    expect(excel.size("B1").width).toBeGreaterThan(450);

    excel.select("A2:A5");
    await sudoku.sudokuPreferences.change({ ratesColumn: false });
    expect((await sudoku.solveSudokuColumn()).code).toBe("column");
    expect(excel.values("B1:D2")).toEqual([
      ["Solution", "Verdict", ""],
      [SOLUTION, "One solution", ""],
    ]);
  });

  test("a person's own heading stays", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.paste("A1", [
      ["Puzzle", "Answer"],
      [PUZZLE, ""],
    ]);
    excel.select("A:A");
    await sudoku.solveSudokuColumn();
    expect(excel.values("B1:C1")).toEqual([["Answer", "Verdict"]]);
  });

  test("grids of nine lines each are solved beside their first", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    const lines = [PUZZLE, HARD].flatMap((line, index) => [
      `Grid 0${index + 1}`,
      ...line.replaceAll(".", "0").match(/.{9}/g)!,
    ]);
    excel.paste(
      "A1",
      lines.map((line) => [line]),
    );
    excel.select("A:A");
    expect((await sudoku.solveSudokuColumn()).tone).toBe("success");
    expect([solves(excel.value("B2"), PUZZLE), solves(excel.value("B12"), HARD)]).toEqual([true, true]);
  });

  test("a grid whose givens clash is told so beside its first line, and the next is still solved", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    const lines = [`55${PUZZLE.slice(2)}`, HARD].flatMap((line) => [
      ...line.replaceAll(".", "0").match(/.{9}/g)!,
      "",
    ]);
    excel.paste(
      "A1",
      lines.map((line) => [line]),
    );
    excel.select("A:A");
    expect((await sudoku.solveSudokuColumn()).message).toMatch(/1 row with an error \(row 1\)/);
    expect(excel.value("C1")).toMatch(/clash: Row 1 Column 1, Row 1 Column 2/);
    expect(solves(excel.value("B11"), HARD)).toBe(true);
  });

  test("under a filter, each solution stands beside its own puzzle", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.paste(
      "A1",
      Array.from({ length: 9 }, (_, row) => [lineAt(row)]),
    );
    excel.filter("2:3,7:7");
    excel.select("A1:A9");
    expect((await sudoku.solveSudokuColumn()).tone).toBe("success");
    expect(excel.values("A1:B9").filter(([line, solution]) => solves(solution, line))).toHaveLength(9);
  });

  test.each([
    ["a row is inserted", (excel: any) => excel.insert("5:5")],
    ["two puzzles that are done are swapped", (excel: any) => excel.paste("A1", [[lineAt(1)], [lineAt(0)]])],
    [
      "two puzzles that are to come are swapped",
      (excel: any) => excel.paste(`A${ROWS - 1}`, [[lineAt(ROWS - 1)], [lineAt(ROWS - 2)]]),
    ],
  ])(
    "if %s between two bands, no solution stays beside another puzzle, and it says so",
    async (_, meddle) => {
      const { excel, sudoku } = await openSudoku({ profile });
      excel.paste(
        "A1",
        Array.from({ length: ROWS }, (_, row) => [lineAt(row)]),
      );
      excel.select("A:A");
      excel.afterBatch(
        ({ requestBytes }) => requestBytes > 100_000,
        () => meddle(excel),
      );
      expect((await sudoku.solveSudokuColumn()).code).toBe("changed-meanwhile");
      const pairs = new Set(
        excel
          .values(`A1:B${ROWS + 1}`)
          .filter(([, solution]) => solution)
          .map(String),
      );
      expect([...pairs].filter((pair) => !solves(pair.slice(82), pair.slice(0, 81)))).toEqual([]);
    },
  );
});
