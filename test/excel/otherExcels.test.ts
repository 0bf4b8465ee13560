// Excels that differ from the usual one: by their age, their locale, their state or where the add-in came from.
import { type ExcelKit, onBothProfiles, openExcel } from "../support/office";
import { rowsOf } from "../support/sudoku";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const latest = (excel: ExcelKit) => excel.load("excel/actions/activity").latestOutcome.get();

async function pressed(excel: ExcelKit, action: string) {
  await excel.press(action);
  await excel.settled();
  return latest(excel);
}

const highlighted = async (excel: ExcelKit) =>
  (await excel.looks("B3:J11")).flat().filter(({ fill }) => fill).length;

onBothProfiles((profile) => {
  test("where areas are separated by semicolons, sheets are drawn", async () => {
    const excel = await openExcel({ profile, switches: { listSeparator: ";" } });
    expect((await pressed(excel, "newSudokuSheet")).tone).toBe("success");
    // Each batch that starts before the separator is known tries a comma.
    const failures = () => excel.batches.filter(({ error }) => error).length;
    const trials = failures();
    for (const action of ["sudokuHint", "newMinesweeper"])
      expect((await pressed(excel, action)).tone).toMatch(/success|info/);
    expect(excel.sheetNames()).toEqual(["Sheet1", "Sudoku", "Minesweeper"]);
    expect([trials > 0, failures()]).toEqual([true, trials]);
  });

  test.each([
    ["a chart is selected", (excel) => excel.selectChart(), /chart or a picture.*click a cell/],
    ["a chart sheet is active", (excel) => excel.activateChartSheet(), /ordinary worksheet/],
    [
      "another workbook is in front",
      (excel) => (excel.switches.lostFocus = "InactiveWorkbook"),
      /Another workbook/,
    ],
  ])("when %s, Insert says what to do", async (_, arrange, advice) => {
    const excel = await openExcel({ profile, addIn: true });
    const before = excel.snapshot();
    arrange(excel);
    expect((await pressed(excel, "insertMagicSquare")).message).toMatch(advice);
    expect(excel.snapshot()).toEqual(before);
  });

  describe("where overlapping conditional formats", () => {
    async function solveAfterHint(overlappingFormats, rollBack = false) {
      const excel = await openExcel({ profile, switches: { overlappingFormats, rollBack } });
      excel.paste("B3", rowsOf(PUZZLE));
      excel.highlight("B3:J11", "=B3=9", { font: { italic: true } });
      await pressed(excel, "sudokuHint");
      expect(await highlighted(excel)).not.toBe(0);
      expect((await pressed(excel, "solveSudoku")).tone).toBe("success");
      expect(excel.values("B13:D13")).toEqual([[5, 3, 4]]);
      expect((await excel.look("C5")).italic).toBe(true);
      return excel;
    }

    test.each([false, true])(
      "cannot be deleted, ours are switched off (rolled back: %s)",
      async (rollBack) => {
        const excel = await solveAfterHint("undeletable", rollBack);
        expect(await highlighted(excel)).toBe(0);
        excel.switches.overlappingFormats = "work";
        await pressed(excel, "solveSudoku");
        expect(excel.conditionalFormats()).toHaveLength(1);
      },
    );

    test.each(["unchangeable", "unreadable"])("are %s, the result is still written", async (fault) => {
      await solveAfterHint(fault);
    });
  });

  describe("InvalidOperation", () => {
    /** Has Excel answer so, naming no member, to each batch that passes `test`. */
    function refuseAlways(excel: ExcelKit, test: (batch) => boolean) {
      excel.switches.editMode = "InvalidOperation";
      excel.beforeBatch(test, () => excel.beginEdit("Z1"));
      excel.afterBatch(test, () => (excel.cancelEdit(), refuseAlways(excel, test)));
    }

    test("that comes back whenever we write is reported after three tries", async () => {
      const excel = await openExcel({ profile, addIn: true });
      excel.paste("B3", rowsOf(PUZZLE));
      refuseAlways(excel, (batch) => batch.writes);
      const { tone, message } = await excel.load("puzzles/sudoku/actions/solve").solveSudoku();
      expect([tone, message]).toEqual(["error", expect.stringMatching(/keeps refusing/)]);
      expect(excel.batches.filter(({ error }) => error).length).toBeLessThan(8);
    });

    test("for real edits is waited out, however many there are", async () => {
      const excel = await openExcel({ profile, addIn: true, switches: { editMode: "InvalidOperation" } });
      const { running } = excel.load("excel/actions/activity");
      excel.paste("B3", rowsOf(PUZZLE));
      excel.beforeBatch("write", () => excel.beginEdit("Z1"));
      const solved = excel.load("puzzles/sudoku/actions/solve").solveSudoku();
      for (let left = 4; left >= 0; left--) {
        await excel.until(() => running.get()[0].waitingForEdit);
        if (left > 0) excel.beforeBatch("write", () => excel.beginEdit("Z1"));
        excel.commitEdit();
        await new Promise((resolve) => running.subscribe(resolve));
      }
      expect((await solved).tone).toBe("success");
    });
  });

  describe("from Marketplace", () => {
    async function notice(excel: ExcelKit) {
      await excel.until(excel.dialog);
      await excel.settled();
      excel.dialog()!.messageParent("ready");
      await excel.settled();
      const { text, buttons } = JSON.parse(excel.dialog()!.received.at(-1)!);
      const press = (label: string) =>
        excel.dialog()!.messageParent(buttons.find((each) => each.label === label).id);
      return { text, press };
    }

    test("a dialog gives the message and its offers", async () => {
      const excel = await openExcel({ profile, addIn: true, switches: { marketplace: true } });
      excel.type("C3", "mine");
      excel.select("B2:D4");
      await excel.press("insertMagicSquare");
      const { text, press } = await notice(excel);
      expect(text).toMatch(/other data/);
      press("Replace");
      await excel.settled();
      expect([excel.value("C3"), excel.paneVisible()]).toEqual([5, false]);
      excel.openPane();
      await excel.settled();
      expect(excel.dialog()).toBeUndefined();
    });

    test("after Solve on a plain sheet, the dialog gives the verdict and the time", async () => {
      const excel = await openExcel({ profile, addIn: true, switches: { marketplace: true } });
      excel.paste("B3", rowsOf(PUZZLE));
      await excel.press("solveSudoku");
      expect((await notice(excel)).text).toMatch(/exactly one solution.*took [\d.]+ seconds/);
    });

    test("the dialog asks for Enter, and goes when the sheet shows the result", async () => {
      const excel = await openExcel({ profile, addIn: true, switches: { marketplace: true } });
      await excel.load("puzzles/sudoku/actions/newPuzzle").newEmptySudoku();
      excel.paste("B3", rowsOf(PUZZLE));
      excel.beginEdit("D3", 4);
      await excel.press("solveSudoku");
      expect((await notice(excel)).text).toMatch(/Click in it and press Enter/);
      excel.commitEdit();
      await excel.until(() => !excel.dialog());
      expect(excel.value("B13")).toBe(5);
    });
  });
});
