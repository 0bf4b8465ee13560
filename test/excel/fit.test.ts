// No cell shows # or clips its text, in either language, in a font that is much wider than Arial.
import { type ExcelKit, openExcel } from "../support/office";
import { clippedCells, hasDejaVu } from "../support/office/clipping";
import { rowsOf } from "../support/sudoku";
import { openMagic } from "../puzzles/magic/actions/support";
import { openWithPlayer } from "../puzzles/minesweeper/actions/player";
import { offer, openSudoku } from "../puzzles/sudoku/actions/open";

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const HARD = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** `look` notes what is clipped on the active sheet as it stands, and `done` on every sheet. */
function watching(excel: ExcelKit) {
  const found = new Set<string>();
  const look = (name?: string) => clippedCells(excel, name).forEach((cell) => found.add(cell));
  return {
    look,
    done() {
      excel.sheetNames().forEach((name) => look(name));
      expect([...found]).toEqual([]);
    },
  };
}

const describeWithFont = hasDejaVu || process.env.CI ? describe : describe.skip;

describeWithFont.each(["en-US", "ja-JP"])("in DejaVu Sans (fonts-dejavu-core), %s", (language) => {
  const options = { profile: "desktop", language } as const;

  test("a sudoku of each size, with any number of pencil marks, a hint and its answer", async () => {
    const { excel, sudoku } = await openSudoku(options);
    const { look, done } = watching(excel);
    const { addSudokuSheet } = excel.load("puzzles/sudoku/actions/report");
    const { NEW_SHEET, stateAt } = excel.load("puzzles/sudoku/actions/state");
    const add = excel.load("excel/actions/action").action(async (context, puzzle, says) => {
      await addSudokuSheet(context, stateAt({ puzzle, source: "pasted" }, NEW_SHEET), says);
      return { tone: "success", code: "pasted", message: says };
    });
    for (const size of [4, 6, 9, 12, 16]) {
      const givens = upTo(size * size).map((cell) => (cell === size * size ? size : 0));
      const candidates = givens.map((given, cell) =>
        given ? [] : upTo(size).slice(1 + (cell % (size - 1))),
      );
      await add({ givens, candidates }, "");
      expect(excel.text("B3")).toBe(upTo(size).slice(1).join(" "));
    }
    for (const kind of [{ size: 4 }, { size: 16 }]) {
      await sudoku.newSudokuWith(kind);
      look();
      for (const action of [...Array(3).fill(sudoku.sudokuHint), sudoku.solveSudoku]) {
        await action();
        look();
      }
    }
    await sudoku.sudokuPreferences.change({ size: 5, killer: true, diagonals: true });
    expect((await sudoku.newEmptySudoku()).tone).toBe("success");
    done();
  });

  test("the longest reasons of a hard puzzle, in V4 and in Explain all", async () => {
    const { excel, sudoku } = await openSudoku(options);
    const { look, done } = watching(excel);
    await sudoku.newEmptySudoku();
    await sudoku.pasteSudoku(HARD);
    const played = excel.activeSheet();
    expect((await sudoku.explainSudoku()).code).toBe("explained");
    const texts = excel.texts(excel.sheet().used!).flat();
    const reasons = texts.filter((text) => text.length > 50).sort((one, other) => other.length - one.length);
    excel.activateSheet(played);
    const { writeVerdict } = excel.load("puzzles/sudoku/actions/report");
    const { readSudokuSheet } = excel.load("puzzles/sudoku/actions/sheet");
    const say = excel
      .load("excel/actions/action")
      .action(async (context, message) =>
        writeVerdict(context, await readSudokuSheet(context), { tone: "info", code: "solved", message }),
      );
    for (const reason of [reasons[0].repeat(10), reasons[0], reasons[5], reasons.at(-1)!]) {
      await say(reason);
      expect(excel.text("V4").slice(0, 20)).toBe(reason.slice(0, 20));
      look();
    }
    done();
  });

  test("Solve on a blank sheet, a column's results and the history", async () => {
    const { excel, sudoku } = await openSudoku(options, EASY);
    const { look, done } = watching(excel);
    expect((await sudoku.solveSudoku()).code).toBe("unique");
    look();
    excel.paste("B3", rowsOf("1".padEnd(81, ".")));
    expect((await sudoku.solveSudoku()).code).toBe("multiple");

    excel.addSheet("Lines");
    excel.activateSheet("Lines");
    await sudoku.sudokuPreferences.change({ ratesColumn: true });
    const lines = [EASY, "1".padEnd(81, "."), "11".padEnd(81, "."), "123", "G".padEnd(256, ".")];
    const cells = lines.map((line) => [`'${line}`]);
    excel.paste("A2", cells);
    excel.type("B2", "mine");
    excel.select("A2:A6");
    expect((await offer(await sudoku.solveSudokuColumn(), /new sheet|新しいシート/)).code).toBe("column");
    excel.activateSheet("Lines");
    excel.clear("B2");
    expect((await sudoku.solveSudokuColumn()).code).toBe("column");
    // The puzzles are the person's, in a column as wide as they made it.
    excel.clear("A2:A6");

    const kind = { size: 16, jigsaw: true, diagonals: true, killer: true };
    const finish = {
      id: "",
      won: true,
      date: "2026-12-28",
      daily: "2026-12-28",
      kind,
      seconds: 600_000,
      hints: 99,
    };
    excel
      .load("puzzles/sudoku/device/history")
      .sudokuHistory.update((history) => ({ ...history, results: [finish] }));
    expect((await excel.load("puzzles/sudoku/actions/play/historySheet").writeSudokuHistory()).tone).toBe(
      "success",
    );
    done();
  });

  test.each([
    { paper: "6x9", perPage: 6, rules: true, title: "Wednesday Morning Number Puzzles for Room Seven" },
    { paper: "b5", perPage: 4, size: 12, pack: "pupils", answers: "separate", rules: true },
    { paper: "a4", size: 6, killer: true, nameLine: true, title: "水曜日の朝の数独パズル集" },
  ])("a book: %j", async (settings) => {
    const excel = await openExcel(options);
    const { bookPreferences } = excel.load("puzzles/sudoku/actions/book/preferences");
    await bookPreferences.change(
      excel
        .load("puzzles/sudoku/print/book")
        .bookOfSudokus({ ...settings, sections: [{ level: "easy", count: 1 }] }),
    );
    const { PRINTABLES } = excel.load("puzzles/lists/printables");
    expect(
      (await excel.load("puzzles/sudoku/actions/book/makeBook").makeBook(PRINTABLES, "sheet")).code,
    ).toBe("book");
    watching(excel).done();
  });

  test.each([
    { board: "classic" },
    { board: "beginner" },
    { board: "expert" },
    { board: "custom", width: 5, height: 13, mines: 10 },
  ])("minesweeper from its start to a loss: %j", async (board) => {
    const { excel, game } = await openWithPlayer(options);
    const { look, done } = watching(excel);
    const { minesweeperHint, showOdds } = excel.load("puzzles/minesweeper/actions/coaching");
    await game.choose({ ...board, noGuess: false });
    const moves = [
      game.newGame,
      () => game.click("D4"),
      () => showOdds(true),
      minesweeperHint,
      () => game.click(game.mines()[0]),
      minesweeperHint,
    ];
    for (const move of moves) {
      await move();
      look();
    }
    done();
  });

  test("minesweeper's statistics, a win, and a loss by an arrow key", async () => {
    const { excel, game } = await openWithPlayer(options);
    const { look, done } = watching(excel);
    await game.rig();
    await game.click("B3");
    excel.arrow("down");
    await excel.settled();
    expect(game.saved().status).toBe("lost");
    look();
    await game.rig(["....*", ".....", ".....", ".....", "....."]);
    expect(game.saved().status).toBe("won");
    const { importBestTime } = excel.load("puzzles/minesweeper/device/statistics");
    importBestTime({ width: 100, height: 100, mines: 1999 }, 88_888.88);
    expect((await excel.load("puzzles/minesweeper/actions/writeStatistics").writeStatistics()).tone).toBe(
      "success",
    );
    done();
  });

  test("magic squares with their sums, completed, listed and counted", async () => {
    const { excel, magic, set, insertAt } = await openMagic(options);
    // Order 1000 has numbers of up to 7 digits, and sums of 9.
    for (const start of [1 / 3, -88_888.5, 888_888, 999_992, 166_666_829, 1e13]) {
      for (const drawsGrid of [false, true]) {
        const name = `${start} ${drawsGrid}`;
        excel.addSheet(name);
        excel.activateSheet(name);
        await set({ order: 3, numbering: "steps", start, liveSums: true, drawsGrid });
        expect((await insertAt("B2")).code).toBe("inserted");
      }
    }
    excel.activateSheet("Sheet1");
    excel.paste("B2", [
      ["", 99_000, ""],
      ["", 999_000, 999_900],
    ]);
    excel.select("B2:D4");
    expect((await magic.completeMagicSquare(undefined, true)).tone).toBe("success");
    await magic.listMagicSquares({ order: 5, limit: 5 });
    await magic.writeCountTable({ total: 275_305_224, byCentre: [1_091_448, 19_079_744] });
    await excel.settled();
    watching(excel).done();
  });

  test("magic worksheets of each task and kind of number", async () => {
    const { excel, magic } = await openMagic(options);
    const { presetOf } = excel.load("puzzles/magic/sheet/worksheetSettings");
    for (const settings of [
      { ...presetOf("range"), order: 3, task: "fill", sum: "find", level: "medium", paper: "a4" },
      { ...presetOf("fractions"), order: 4, task: "fill", sum: "stated", level: "medium", paper: "b5" },
      { ...presetOf("negatives"), order: 4, task: "wrong", sum: "find", level: "easy", paper: "6x9" },
      { ...presetOf("decimals"), order: 3, task: "which", sum: "stated", level: "easy", paper: "a4" },
    ]) {
      await magic.worksheetPreferences.change(settings);
      expect((await magic.makeMagicWorksheets("sheet")).code).toBe("worksheets");
    }
    watching(excel).done();
  });
});
