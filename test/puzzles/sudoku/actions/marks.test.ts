import { onBothProfiles } from "../../../support/office";
import { PUZZLE, SOLUTION, lineOf } from "../../../support/sudoku";
import { offer, openSudoku, playing } from "./open";

const MARKS = { D3: "124", E3: "2,6", G3: "2 4 6 8", H3: "(9)", I3: "1/2", J3: "2/4/8" };
const typeMarks = (excel: any) => Object.entries(MARKS).forEach(([cell, marks]) => excel.type(cell, marks));

onBothProfiles((profile) => {
  test("on our sheet, pencil marks count as blanks however they are typed, and are no clash", async () => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    typeMarks(excel);
    excel.type("D4", 124);
    expect((await excel.look("D3")).fill).not.toBe("#FFD2D2");
    expect((await sudoku.checkSudoku()).message).toBe("No mistakes so far. 51 cells to go.");
    expect((await sudoku.solveSudoku()).code).toBe("unique");
    expect(lineOf(excel.values("B13:J21"))).toBe(SOLUTION);
    expect((await sudoku.newSudokuHere()).code).toBe("occupied");
  });

  test("marks down the first column are not taken for a pasted puzzle", async () => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE.replace(/.(.{8})/g, ".$1"));
    for (const column of [
      [12, 34, 123, 1234],
      [123456789, 12, 34, 56, 78, 91, 23, 45, 67],
    ]) {
      excel.paste(
        "B3",
        column.map((marks) => [marks]),
      );
      expect((await sudoku.solveSudoku()).code).toMatch(/unique|multiple/);
    }
  });

  test("on a person's sheet it asks once whether they are marks", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    typeMarks(excel);
    const before = excel.values("B3:J11");
    const outcome = await sudoku.solveSudoku();
    expect(outcome).toMatchObject({
      code: "bad-cell",
      message: expect.stringMatching(/“124” in D3.*Are they pencil marks\?/),
    });
    await offer(outcome, "Yes");
    await excel.reloadAddIn();
    expect((await excel.load("puzzles/sudoku/actions/check").checkSudoku()).code).toBe("no-mistakes");
    expect((await excel.load("puzzles/sudoku/actions/solve").solveSudoku()).code).toBe("unique");
    expect(excel.values("B3:J11")).toEqual(before);
  });

  test("the play sheet has large cells, a title, no sliver of a column, and an answer grid only with an answer", async () => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    const hasAnswerGrid = () => [excel.value("B12"), Boolean(excel.formatOf("E17").borders.left)];
    expect([excel.value("B1"), excel.size("B3").width]).toEqual(["Sudoku · Easy", 30]);
    expect([..."LMNOPQRSTU"].map((column) => excel.size(`${column}1`).width)).toEqual(Array(10).fill(0));
    expect(hasAnswerGrid()).toEqual(["", false]);
    await sudoku.solveSudoku();
    expect(hasAnswerGrid()).toEqual(["Solution", true]);
    await sudoku.sudokuPreferences.change({ level: "hard" });
    await sudoku.newSudokuHere();
    expect([excel.value("B1"), ...hasAnswerGrid()]).toEqual(["Sudoku · Hard", "", false]);
  });
});
