import { onBothProfiles, openExcel } from "../support/office";

onBothProfiles((profile) => {
  // Solve has something to say of an empty sheet.
  const solve = async (excel) => {
    await excel.press("solveSudoku");
    await excel.until(excel.paneVisible);
    await excel.settled();
  };

  test("a message in an open pane leaves the keyboard with the grid", async () => {
    const excel = await openExcel({ profile, addIn: true });
    excel.openPane();
    await excel.settled();
    await solve(excel);
    expect(excel.focus()).toBe("grid");
  });

  test.each([
    ["1.14", profile === "desktop" ? "pane" : "grid"],
    ["1.20", "grid"],
  ])(
    "with ExcelApi %s, a message that opens the pane leaves the keyboard with the %s",
    async (excelApi, focus) => {
      const excel = await openExcel({ profile, excelApi });
      await solve(excel);
      expect(excel.focus()).toBe(focus);
    },
  );

  test("a button that leads to the pane's settings does not take the keyboard back", async () => {
    const excel = await openExcel({ profile, excelApi: "1.20" });
    await excel.press("printSudokuBook");
    await excel.settled();
    expect(excel.focus()).toBe(profile === "desktop" ? "pane" : "grid");
  });

  test("a dialog opens just after another has closed, and not while one is open", async () => {
    const excel = await openExcel({ profile, switches: { dialogClosingMs: 400 } });
    const open = (page: string) =>
      excel.load("excel/dialog").openDialog({ page, width: 30, height: 30, onMessage() {}, onClosed() {} });
    const first = await open("message.html");
    expect(await open("board.html")).toBeUndefined();
    first.close();
    await open("board.html");
    expect(excel.dialog()?.url).toMatch(/board.html$/);
  });
});
