import { onBothProfiles } from "../../../support/office";
import { PUZZLE, SEVERAL, SOLUTION, UNSOLVABLE } from "../../../support/sudoku";
import { offer, openSudoku } from "./open";

onBothProfiles((profile) => {
  describe("a column of puzzles", () => {
    const LINES = [
      PUZZLE,
      "oops",
      "",
      SEVERAL,
      UNSOLVABLE,
      PUZZLE.replaceAll(".", "0"),
      PUZZLE.slice(1),
      `'${SOLUTION}`,
    ];

    test("each row gets its solution as text, its verdict and its rating, and a bad row stops nothing", async () => {
      const { excel, sudoku } = await openSudoku({ profile });
      excel.paste(
        "B2",
        LINES.map((line) => [line]),
      );
      excel.select("B:B");
      await sudoku.sudokuPreferences.change({ ratesColumn: true });
      const { message } = await sudoku.solveSudokuColumn();
      expect(excel.values("C2:E9")).toEqual([
        [SOLUTION, "One solution", 1.2],
        ["", expect.stringMatching(/81/), ""],
        ["", "", ""],
        [expect.stringMatching(/^\d{81}$/), "Several solutions", ""],
        ["", "No solution", ""],
        ["", expect.stringMatching(/digits were lost/), ""],
        ["", expect.stringMatching(/80 cells/), ""],
        [SOLUTION, "One solution", 0],
      ]);
      expect(message).toBe(
        "The results are in C2:E9: 2 puzzles with one solution, 1 with several (row 5), 1 with none (row 6), 3 rows with an error (rows 3, 7, 8).",
      );

      await sudoku.sudokuPreferences.change({ ratesColumn: false });
      expect(await sudoku.solveSudokuColumn()).toMatchObject({ code: "column" });
      expect(excel.values("C2:E2")).toEqual([[SOLUTION, "One solution", ""]]);
    });

    test("a row inserted during the work stops it, or the results would be beside the wrong puzzles", async () => {
      const { excel, sudoku } = await openSudoku({ profile });
      excel.paste("A1", [[PUZZLE], [SEVERAL]]);
      excel.select("A1:A2");
      excel.afterBatch(
        ({ members }) => members.includes("columnWidth"),
        () => excel.insert("2:2"),
      );
      expect((await sudoku.solveSudokuColumn()).message).toMatch("A2");
      expect(excel.sheet().used).toBe("A1:A3");
    });

    test("data beside the column is kept, and on a new sheet the person's text stays text", async () => {
      const { excel, sudoku } = await openSudoku({ profile, language: "ja-JP" });
      const texts = ["=1+1", "-", "1/2", "007", "TRUE", "'quoted", PUZZLE.replaceAll(".", "0")];
      excel.paste(
        "A1",
        texts.map((text) => [`'${text}`, "mine"]),
      );
      excel.select("A1:A7");
      await offer(await sudoku.solveSudokuColumn(), "新しいシート");
      expect(excel.values("A1:A8").flat()).toEqual(["問題", ...texts]);
      expect(excel.values("B8:C8")).toEqual([[SOLUTION, "解は 1 つ"]]);
      expect(excel.values("Sheet1!B1:B7").flat()).toEqual(Array(7).fill("mine"));
    });

    test.each([
      ["A1:B5", "not-a-column"],
      ["1:1048576", "not-a-column"],
      ["A1:A100001", "too-large"],
      ["A1,A3", "several-areas"],
      ["D:D", "empty"],
    ])("%s is refused before any value is loaded", async (selection, code) => {
      const { excel, sudoku } = await openSudoku({ profile });
      excel.type("A1", PUZZLE);
      excel.select(selection);
      expect(await sudoku.solveSudokuColumn()).toMatchObject({ code });
      expect(excel.batches.filter(({ replyBytes }) => replyBytes > 1000)).toEqual([]);
    });
  });
});
