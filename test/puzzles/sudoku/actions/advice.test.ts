// What a message or the pane advises is right, and loses nothing.
import { onBothProfiles } from "../../../support/office";
import {
  HARD,
  PUZZLE,
  SEVERAL,
  SOLUTION,
  UNSOLVABLE,
  addressOf,
  lineOf,
  rowsOf,
} from "../../../support/sudoku";
import { boardOf, offer, openFollowed, openSudoku, shadedIn } from "./open";

const BLANKS = [...PUZZLE].flatMap((mark, cell) => (mark === "." ? cell : []));
const givensOf = (line: string) => line.replace(/\d/g, "#");

onBothProfiles((profile) => {
  async function playTwelve() {
    const { excel, sudoku } = await openFollowed({ profile });
    await sudoku.newSudokuSheet();
    await sudoku.pasteSudoku(PUZZLE);
    await excel.settled();
    for (const cell of BLANKS.slice(0, 12)) excel.type(addressOf(cell), Number(SOLUTION[cell]));
    excel.type("B11", "2 3");
    await excel.settled();
    return { excel, sudoku, played: excel.values("B3:J11") };
  }

  test.each([
    ["B3:J11", false],
    ["B3:J11", true],
    ["B3:J8", false],
    ["B3:J4", true],
  ])("with %s deleted (reloaded: %p), Put the givens back brings back the game", async (area, reloads) => {
    const { excel, played } = await playTwelve();
    excel.clear(area);
    await excel.settled();
    if (reloads) await excel.reloadAddIn();
    await excel.press("checkSudoku");
    const said = excel.load("excel/actions/activity").latestOutcome.get();
    expect((await offer(said, "Put the givens back")).message).toMatch("so are your entries");
    await excel.settled();
    expect(excel.values("B3:J11")).toEqual(played);
    await excel.press("checkSudoku");
    expect(excel.value("V4")).toBe("No mistakes so far. 39 cells to go.");
  });

  test("an entry that is erased or typed after a slip on a given stays so", async () => {
    const { excel, sudoku } = await playTwelve();
    excel.paste("B3", [[1, 3, "", 2]]);
    await offer(await sudoku.checkSudoku(), "Put the givens back");
    await excel.settled();
    expect(excel.values("B3:E3")).toEqual([[5, 3, "", 2]]);
  });

  test("a puzzle typed on an Empty sheet gets its board at Start playing, and then its givens are givens", async () => {
    const { excel, sudoku } = await openFollowed({ profile });
    expect((await sudoku.newEmptySudoku()).message).toMatch("Start playing");
    excel.paste("B3", rowsOf(SEVERAL));
    await excel.settled();
    expect((await sudoku.startPlaying(excel.sheet().id)).code).toBe("multiple");
    excel.paste("B3", rowsOf(PUZZLE));
    await excel.settled();
    expect(boardOf(excel)).toBeUndefined();
    expect((await sudoku.startPlaying(excel.sheet().id)).message).toMatch("30 givens");
    await excel.settled();
    expect(shadedIn(excel)).toBe(givensOf(PUZZLE));

    for (const cell of BLANKS) boardOf(excel).play({ kind: "enter", cell, digit: Number(SOLUTION[cell]) });
    await excel.settled();
    expect(excel.value("V4")).toMatch(/^Solved in/);
    expect(excel.load("puzzles/sudoku/device/history").sudokuHistory.get().results).toHaveLength(1);
    boardOf(excel).play({ kind: "restart" });
    await excel.settled();
    expect(lineOf(excel.values("B3:J11"))).toBe(PUZZLE);
  });

  test("a killer with no givens is entered until Start playing too", async () => {
    const { excel, sudoku } = await openFollowed({ profile });
    await sudoku.sudokuPreferences.change({ size: 4, killer: true });
    await sudoku.newEmptySudoku();
    const sheetId = excel.sheet().id;
    for (const [cell, sum] of Object.entries({ 1: 2, 2: 3, 4: 3, 6: 1, 8: 2, 10: 4, 13: 1 }))
      await sudoku.makeCage(sum, { sheetId, cells: [Number(cell)] });
    await excel.settled();
    expect(boardOf(excel)).toBeUndefined();
    expect((await sudoku.startPlaying(sheetId)).code).toBe("entered");
    await excel.settled();
    expect(boardOf(excel)).toBeDefined();
  });

  test("a second table pasted over a drawn sheet is the sheet's and the board's after Solve", async () => {
    const { excel, sudoku } = await openFollowed({ profile }, PUZZLE);
    await offer(await sudoku.solveSudoku(), "Draw the grid");
    excel.paste("B3", rowsOf(HARD));
    await excel.settled();
    const before = excel.batches.length;
    expect((await sudoku.solveSudoku()).code).toBe("unique");
    expect(excel.batches.slice(before).findLastIndex(({ writes }) => writes)).toBeLessThan(3);
    await excel.settled();
    expect(shadedIn(excel)).toBe(givensOf(HARD));
    expect(lineOf([boardOf(excel).view.state.puzzle.givens])).toBe(HARD);

    excel.paste("B3", rowsOf(UNSOLVABLE));
    expect((await sudoku.solveSudoku()).code).toBe("none");
    await excel.settled();
    expect([shadedIn(excel), boardOf(excel)]).toEqual([".".repeat(81), undefined]);
    excel.clear("D3");
    await sudoku.solveSudoku();
    expect(shadedIn(excel)).toBe(givensOf(PUZZLE));
  });

  test.each(["checkSudoku", "solveSudoku"])(
    "%s marks wrong digits on the board until they change",
    async (id) => {
      const { excel, sudoku } = await playTwelve();
      excel.paste("H11", [[4]]);
      excel.type("D3", 2);
      await excel.press(id);
      await excel.settled();
      expect(boardOf(excel).view.wrong).toEqual([2, 78]);
      excel.type("D3", 4);
      await excel.settled();
      expect(boardOf(excel).view.wrong).toEqual([78]);
      await sudoku.clearSudokuMarks();
      expect(boardOf(excel).view.wrong).toEqual([]);
    },
  );

  const resize = (address: string, format: object) =>
    Excel.run(async ({ workbook }) =>
      workbook.worksheets.getActiveWorksheet().getRange(address).format.set(format),
    );

  test("narrow columns are widened for the timing, unless they hold something else", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    const widths = () => ["U3", "V3", "W3", "X3"].map((cell) => excel.size(cell).width);
    await resize("A1:Z1", { columnWidth: 18 });
    excel.type("W30", "mine");
    await sudoku.solveSudoku();
    expect(widths()).toEqual([18, 18, 18, 18]);
    excel.clear("W30");
    expect(await excel.roundTrips(sudoku.solveSudoku)).toBe(3);
    expect(widths()).toEqual([18, 78, 69, 57]);
  });

  test("cage sums stand in their cells whatever sizes those have, without Range.left or top", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    const expectInCorners = () => {
      const { cages } = JSON.parse(excel.properties()["cellPuzzles.sudoku"]).puzzle;
      const sum = (lengths: number[]) => lengths.reduce((total, length) => total + length, 0);
      const corners = cages.map(({ cells }: any) => {
        const [row, column] = [2 + Math.floor(Math.min(...cells) / 9), 1 + (Math.min(...cells) % 9)];
        return [
          sum([..."ABCDEFGHIJ".slice(0, column)].map((letter) => excel.size(`${letter}1`).width)) + 1.75,
          sum(Array.from({ length: row }, (_, above) => excel.size(`A${above + 1}`).height)) + 1.5,
        ];
      });
      expect(excel.shapes().map(({ left, top }) => [left, top])).toEqual(corners);
    };
    await sudoku.sudokuPreferences.change({ killer: true });
    // Stands for an Excel that does not keep to the sizes that it is given.
    excel.afterBatch(
      ({ members }) => members.includes("addTextBox"),
      () => excel.hide("A:A"),
    );
    await sudoku.newSudokuSheet();
    expectInCorners();
    await resize("D5", { columnWidth: 45, rowHeight: 48 });
    await sudoku.newSudokuHere();
    expectInCorners();
    const read = excel.batches.filter(({ writes }) => !writes).flatMap(({ members }) => members);
    expect(read.join()).toMatch(/rowHeight/);
    expect(read.join()).not.toMatch(/\b(left|top)\b/);
  });
});
