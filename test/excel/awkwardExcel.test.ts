// One block for each way in which Excel is awkward. The game's own are in test/puzzles/minesweeper/actions.
import { offer, openSudoku } from "../puzzles/sudoku/actions/open";
import { onBothProfiles } from "../support/office";
import { PUZZLE, SOLUTION, lineOf, rowsOf } from "../support/sudoku";

const latest = (excel: any) => excel.load("excel/actions/activity").latestOutcome.get();
const running = (excel: any) => excel.load("excel/actions/activity").running.get();
// office.js sends the look-up of merged cells as a write too.
const changesCells = ({ writes, members }: any) => writes && members.includes("values");

onBothProfiles((profile) => {
  describe.each(["InvalidOperationInCellEditMode", "InvalidOperation"] as const)(
    "a cell is being edited (%s)",
    (editMode) => {
      // The digit being typed is the only one that makes this puzzle unsolvable.
      test("Solve asks for Enter, completes the command, then finishes by itself with the new digit", async () => {
        const { excel } = await openSudoku({ profile, switches: { editMode } }, PUZZLE);
        await excel.startAddIn();
        excel.beginEdit("D3", 1);
        await excel.press("solveSudoku");
        await excel.settled();
        expect(running(excel)).toMatchObject([{ waitingForEdit: true }]);
        expect(excel.paneVisible()).toBe(true);

        excel.commitEdit();
        await excel.until(() => running(excel).length === 0);
        expect(excel.value("V4")).toMatch(/no solution/);
      });

      test("an edit that begins just before the write makes Solve read the puzzle again", async () => {
        const { excel, sudoku } = await openSudoku({ profile, switches: { editMode } }, PUZZLE);
        excel.afterBatch(2, () => excel.beginEdit("D3", 1));
        const solving = sudoku.solveSudoku();
        await excel.until(() => running(excel)[0].waitingForEdit);
        excel.commitEdit();
        expect(await solving).toMatchObject({ code: "none" });
      });

      test("the wait can be cancelled", async () => {
        const { excel, sudoku } = await openSudoku({ profile, switches: { editMode } }, PUZZLE);
        excel.beginEdit("D3", 4);
        const solving = sudoku.solveSudoku();
        await excel.until(() => running(excel)[0].waitingForEdit);
        running(excel)[0].cancel();
        expect(await solving).toMatchObject({ code: "cancelled" });
        excel.commitEdit();
        await excel.settled();
        expect(excel.sheet().used).toBe("B3:J11");
      });
    },
  );

  describe("protection", () => {
    test.each(["solveSudoku", "sudokuHint", "checkSudoku", "insertMagicSquare"])(
      "%s on a protected sheet says so and changes nothing",
      async (command) => {
        const { excel } = await openSudoku({ profile }, PUZZLE);
        excel.select("M20");
        excel.protect();
        const before = excel.snapshot();
        await excel.press(command);
        await excel.settled();
        expect(latest(excel).message).toMatch(/“Sheet1” is protected/);
        expect(excel.paneVisible()).toBe(true);
        expect(excel.snapshot()).toEqual(before);
      },
    );

    test.each(["newSudokuSheet", "newMinesweeper"])(
      "%s with the structure protected says so and changes nothing",
      async (command) => {
        const { excel } = await openSudoku({ profile });
        excel.protectWorkbook();
        const before = excel.snapshot();
        await excel.press(command);
        expect(latest(excel).message).toMatch(/structure is protected/);
        expect(excel.snapshot()).toEqual(before);
      },
    );

    test("a sheet protected just before the write is reported, and unchanged", async () => {
      const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
      excel.beforeBatch(changesCells, () => excel.protect());
      expect(await sudoku.solveSudoku()).toMatchObject({ code: "protected" });
      expect(excel.sheet().used).toBe("B3:J11");
    });
  });

  describe("a limit on requests and replies", () => {
    const ROWS = 24_000;
    async function withLongColumn() {
      const { excel, sudoku } = await openSudoku({ profile, switches: { payloadLimit: 1_500_000 } });
      excel.fill(`A1:A${ROWS}`, PUZZLE);
      excel.select("A:A");
      return { excel, sudoku };
    }

    test("is never met: a long column goes both ways in bands, with progress", async () => {
      const { excel, sudoku } = await withLongColumn();
      const fractions = new Set();
      excel
        .load("excel/actions/activity")
        .running.subscribe(() => fractions.add(running(excel)[0]?.fraction));
      expect(await sudoku.solveSudokuColumn()).toMatchObject({ tone: "success" });
      expect(new Set(excel.values(`B1:B${ROWS}`).flat())).toEqual(new Set([SOLUTION]));
      expect(excel.batches.filter(({ error }) => error)).toEqual([]);
      expect(fractions.size).toBeGreaterThan(5);
    });

    test("Cancel between bands says which rows were written", async () => {
      const { excel, sudoku } = await withLongColumn();
      excel.afterBatch(changesCells, () => running(excel)[0].cancel());
      const { message } = await sudoku.solveSudokuColumn();
      const written = excel.values(`B1:B${ROWS}`).flat().filter(Boolean).length;
      expect(message).toBe(
        `Cancelled. Written: B1:C${written}. Not written, or only in part: B${written + 1}:C${ROWS}.`,
      );
    });

    test("what is typed ahead of the bands stops them, and is kept", async () => {
      const { excel, sudoku } = await withLongColumn();
      excel.afterBatch(changesCells, () => excel.type(`C${ROWS}`, "mine"));
      expect((await sudoku.solveSudokuColumn()).message).toMatch(`something was entered in C${ROWS}`);
      expect(excel.value(`C${ROWS}`)).toBe("mine");
    });
  });

  describe("a sync", () => {
    test("that takes a second only delays another action on the same sheet", async () => {
      const { excel } = await openSudoku({ profile }, PUZZLE);
      await excel.startAddIn();
      excel.select("M2");
      excel.switches.latency = 1000;
      const { solveSudoku } = excel.load("puzzles/sudoku/actions/solve");
      await Promise.all([solveSudoku(), excel.load("puzzles/magic/actions/insert").insertMagicSquare()]);
      expect(lineOf(excel.values("B13:J21"))).toBe(SOLUTION);
      expect(excel.value("M2")).toEqual(expect.any(Number));
    });

    test.each([
      [false, "Written: B13:J21. Not written, or only in part: V3:X3, V4."],
      [true, "Not written, or only in part: B13:J21, V3:X3, V4."],
    ])("that fails halfway (rolled back: %p) is reported as it stands", async (rollBack, report) => {
      const { excel } = await openSudoku({ profile, switches: { rollBack } }, PUZZLE);
      excel.failBatch(changesCells, { at: "values#2" });
      await excel.press("solveSudoku");
      expect(latest(excel).message).toBe(`Excel reported an error (GeneralException). ${report}`);
      expect(excel.value("B13")).toBe(rollBack ? "" : 5);

      await excel.press("solveSudoku");
      expect(latest(excel).code).toBe("unique");
    });

    test.each([
      [1, /^Excel did not answer in time\.$/],
      [changesCells, /May or may not be written: B13:J21, V3:X3, V4/],
    ] as const)(
      "that never settles (case %#) still completes the command, and the next one works",
      async (which, report) => {
        const { excel } = await openSudoku({ profile }, PUZZLE);
        await excel.startAddIn();
        const { patience } = excel.load("excel/roundTrip");
        const usual = { ...patience };
        excel.hangBatch(which);
        Object.assign(patience, { baseMs: 2000, perMegabyteMs: 0 });
        await excel.press("solveSudoku");
        await excel.until(() => running(excel).length === 0);
        expect(latest(excel).message).toMatch(report);

        Object.assign(patience, usual);
        await excel.press("solveSudoku");
        expect(lineOf(excel.values("B13:J21"))).toBe(SOLUTION);
      },
    );
  });

  test("looking at a workbook sends no write, which could cost the person their Undo list", async () => {
    const { excel, sudoku } = await openSudoku({ profile, addIn: true });
    await sudoku.sudokuPreferences.load();
    await excel.settled();
    excel.batches.length = 0;
    excel.click("C3");
    await sudoku.sudokuPreferences.load();
    await excel.settled();
    expect(excel.batches.length).toBeGreaterThan(0);
    expect(excel.batches.filter(({ writes }) => writes)).toEqual([]);
  });

  test("a sheet name full of punctuation does not confuse an address", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.renameSheet("Sheet1", "Bob's, $A$1!;x");
    excel.type("C5", PUZZLE);
    excel.select("C:C");
    await sudoku.solveSudokuColumn();
    expect(excel.value("D5")).toBe(SOLUTION);
  });

  test("strings that Excel would parse are stored as they were meant", async () => {
    const { excel } = await openSudoku({ profile });
    const texts = [
      "=1+1",
      "-",
      "+1",
      "-a",
      "@a",
      "1/2",
      "007",
      "1e3",
      "50%",
      "１２",
      SOLUTION,
      "true",
      "#N/A",
      "'",
      "'a",
      " 1",
      "Jan 5",
      "plain",
    ];
    const { action } = excel.load("excel/actions/action");
    const operations = excel
      .load("excel/operations")
      .values(excel.load("excel/address").areaOf("A1"), [texts]);
    await action((context: any) =>
      excel
        .load("excel/write")
        .write(context, "active", operations)
        .then(() => ({ message: "" })),
    )();
    expect(excel.values("A1:R1")).toEqual([texts]);
    expect(new Set(excel.numberFormats("A1:R1")[0])).toEqual(new Set(["General"]));
  });

  describe.each([1, 2])("after round trip %i of Solve", (trip) => {
    test.each([
      ["is renamed", "Renamed", (excel: any) => excel.renameSheet("Sheet1", "Renamed")],
      ["is copied", "Sheet1", (excel: any) => excel.copySheet()],
      ["is left for another", "Sheet1", (excel: any) => excel.activateSheet("Other")],
    ])("the sheet %s, and it alone gets the answer", async (_, name, interfere) => {
      const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
      excel.addSheet("Other");
      excel.activateSheet("Sheet1");
      excel.afterBatch(trip, () => void interfere(excel));
      await sudoku.solveSudoku();
      expect(excel.sheetNames().filter((sheet) => excel.value(`${sheet}!B13`) !== "")).toEqual([name]);
    });

    test("the sheet is deleted, and Solve stops with a message", async () => {
      const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
      excel.addSheet("Other");
      excel.activateSheet("Sheet1");
      excel.afterBatch(trip, () => excel.deleteSheet("Sheet1"));
      expect((await sudoku.solveSudoku()).message).toMatch(/sheet was deleted/);
      expect(excel.sheet("Other").used).toBeUndefined();
    });
  });

  test("a sheet name that is taken at the last moment gets a new one", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.beforeBatch(changesCells, () => void excel.addSheet("SUDOKU"));
    await sudoku.newSudokuSheet();
    expect(excel.sheetNames()).toEqual(["Sheet1", "SUDOKU", "Sudoku 2"]);
    expect(excel.sheet("SUDOKU").used).toBeUndefined();
  });

  test("without the focus, an input error is still told although its cell cannot be selected", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.type("D3", "abc");
    excel.switches.lostFocus = true;
    expect(await sudoku.solveSudoku()).toMatchObject({ code: "bad-cell" });
    expect(excel.value("V4")).toMatch("D3");
  });

  test("Solve on a minesweeper sheet explains itself", async () => {
    const { excel } = await openSudoku({ profile });
    await excel.press("newMinesweeper");
    await excel.settled();
    const before = excel.snapshot();
    await excel.press("solveSudoku");
    expect(latest(excel).message).toMatch(/holds a minesweeper game/);
    expect(excel.snapshot()).toEqual(before);
  });

  test.each([
    ["damaged", '{"version":1,"givens":', /damaged/],
    ["of the wrong shape", '{"version":1,"level":7,"givens":7,"receipts":7}', /damaged/],
    ["from a newer version", '{"version":99}', /newer version/],
  ])("stored state that is %s is reported and left in place", async (_, json, report) => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.setProperty("cellPuzzles.sudoku", json);
    excel.setProperty("cellPuzzles.receipts", json);
    excel.setSetting("cellPuzzles.sudoku.settings", json);
    const stored = () => [excel.properties("Sheet1"), excel.settings()];
    const before = stored();

    expect((await sudoku.solveSudoku()).message).toMatch(report);
    expect(lineOf(excel.values("B13:J21"))).toBe(SOLUTION);
    expect((await sudoku.sudokuHint()).message).toMatch(report);
    expect((await sudoku.sudokuPreferences.change({ level: "medium" })).message).toMatch(report);
    await offer(await sudoku.newSudokuHere(), "Replace");
    expect(excel.values("B3:J11")).not.toEqual(rowsOf(PUZZLE));
    expect(stored()).toMatchObject(before);
  });
});
