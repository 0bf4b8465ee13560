import { parse, rate } from "../../../src/engines/sudoku";
import { onBothProfiles } from "../../support/office";
import { PUZZLE, SEVERAL, SOLUTION, UNSOLVABLE, lineOf, solves } from "../../support/sudoku";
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

  test.each([
    [1, 3, 6],
    [2, 3, 4],
    [4, 5, 4],
    [6, 7, 4],
  ])(
    "a book with %i to a page puts %i puzzles and their answers on %i pages",
    async (perPage, bookPuzzles, pages) => {
      const { excel, sudoku } = await openSudoku({ profile });
      await sudoku.sudokuPreferences.change({ level: "medium", perPage, bookPuzzles });
      await sudoku.makeSudokuBook();
      const { printArea, horizontalPageBreaks } = excel.pageLayout();
      const rows = excel.values(printArea);
      const pageRows = rows.length / pages;
      expect(horizontalPageBreaks).toEqual(
        Array.from({ length: pages - 1 }, (_, page) => `A${(page + 1) * pageRows + 1}`),
      );
      const { width, height } = excel.size("A2");
      expect(width).toBe(height);
      expect(height * pageRows).toBeLessThan(720);
      expect(width * rows[0].length).toBeLessThan(523);

      const under = (title: string) => {
        const row = rows.findIndex((cells) => cells.includes(title));
        const column = rows[row].indexOf(title);
        const grid = rows.slice(row + 1, row + 10).map((cells) => cells.slice(column, column + 9));
        return { page: Math.floor(row / pageRows), line: lineOf(grid) };
      };
      const numbers = Array.from({ length: bookPuzzles }, (_, index) => index + 1);
      const puzzles = numbers.map((number) => under(`No. ${number}  Medium`));
      numbers.forEach((number, index) => {
        const answer = under(`Answer ${number}`);
        expect(puzzles[index].page).toBe(Math.floor(index / perPage));
        expect(answer.page).toBe(pages / 2 + puzzles[index].page);
        expect(rate(parse(puzzles[index].line)).level).toBe("medium");
        expect(solves(answer.line, puzzles[index].line)).toBe(true);
      });
      expect(new Set(puzzles.map(({ line }) => line)).size).toBe(bookPuzzles);
    },
  );
});

test("a book of 200 is written in bands that Excel on the web accepts", async () => {
  const { excel, sudoku } = await openSudoku({ profile: "web", language: "ja-JP" });
  await sudoku.sudokuPreferences.change({ bookPuzzles: 200, perPage: 6 });
  expect((await sudoku.makeSudokuBook()).message).toMatch(/200 問と解答で、全 68 ページ/);
  expect(Math.max(...excel.batches.map(({ requestBytes }) => requestBytes))).toBeLessThan(1_500_000);
  expect(excel.values(excel.pageLayout().printArea).flat()).toContain("第 200 問の解答");
});
