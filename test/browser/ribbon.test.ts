import { browserTest } from "../support/browser";

browserTest(
  "the ribbon's menus start a puzzle of a level, a kind or a board, which stays chosen",
  async (playground) => {
    const { pane } = playground;
    const filled = async (address: string) =>
      (await playground.values(address)).flat().filter((value) => value !== "");
    await playground.ribbon("newSudokuHard");
    await pane.getByRole("status").getByText(/Hard/).first().waitFor();
    await playground.ribbon("newSudoku4");
    await playground.until(async () => expect((await playground.state()).sheets).toHaveLength(3));
    await playground.idle();
    expect(await filled("F3:J6")).toEqual([]);
    expect((await filled("B3:E6")).length).toBeGreaterThan(3);

    await playground.ribbon("newSudokuExpert");
    await playground.outcome("impossible");
    await playground.ribbon("newMinesweeperExpert");
    await pane.getByText("B2:AE17").first().waitFor();
    await playground.ribbon("newMinesweeper");
    await playground.outcome("new-game");
    await pane.getByText("B2:AE17").first().waitFor();
  },
);

browserTest("Print opens the pane at the settings", { lang: "ja-JP" }, async (playground) => {
  for (const [action, tab] of [
    ["printSudokuBook", "sudoku"],
    ["printMagicWorksheets", "magic"],
  ]) {
    await playground.closePane();
    await playground.ribbon(action);
    const panel = playground.pane.locator(`#panel-${tab}-print`);
    await panel.getByRole("button", { name: "PDF" }).first().waitFor();
    expect(await panel.evaluate((element) => element.scrollTop)).toBe(0);
    expect(await playground.pane.locator("[data-code]").count()).toBe(0);
  }
});

browserTest(
  "Help has the rules, the shortcuts, each function's arguments and the manual",
  async (playground) => {
    const { pane, page } = playground;
    await pane.locator("#tab-help").click();
    const help = pane.locator("#panel-help");
    for (const header of (await help.getByRole("button").all()).reverse()) await header.click();
    for (const text of [
      "each row, each column",
      "3BV",
      "both diagonals",
      "birthday",
      "Worksheets for a class",
      "Ctrl+Shift+Alt+F",
      "PUZZLE.MAGIC(order, [start], [step])",
    ]) {
      await help.getByText(text).first().waitFor();
    }
    const [manual] = await Promise.all([page.context().waitForEvent("page"), help.getByRole("link").click()]);
    await manual.getByRole("heading", { level: 1 }).waitFor();
  },
);

browserTest("on the web, Help's link opens the manual in a tab", { host: "web" }, async ({ pane, page }) => {
  await pane.locator("#tab-help").click();
  const link = pane.locator("#panel-help").getByRole("link");
  const [manual] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await manual.waitForURL(/help\.html$/);
});

browserTest(
  "the pane follows the active sheet, drops an old message, and says what it is working on",
  async (playground) => {
    const { pane, page } = playground;
    const goTo = (sheet: string) =>
      page.locator('[data-u-comp="slide-tab-item"]').getByText(sheet, { exact: true }).click();
    await playground.drag("B2", "D4");
    await playground.ribbon("insertMagicSquare");
    await playground.outcome("inserted");
    await playground.ribbon("newSudokuSheet");
    await playground.outcome("new-puzzle");
    await playground.ribbon("checkSudoku");
    await playground.outcome("no-mistakes");
    await goTo("Sheet1");
    await pane.locator("#tab-magic[aria-selected=true]").waitFor();
    expect(await pane.locator("[data-code]").count()).toBe(0);

    await playground.go("magic", "learn");
    await pane.getByRole("button", { name: "List and count squares" }).click();
    await pane.getByRole("button", { name: "How many are there" }).click();
    await pane.getByRole("button", { name: "Count all squares of order 5" }).click();
    await pane.getByRole("progressbar", { name: "Count all squares of order 5: working…" }).waitFor();
    await pane.getByRole("button", { name: "Cancel" }).click();
    await playground.outcome("cancelled");
    await goTo("Sudoku");
    await pane.locator("#tab-sudoku[aria-selected=true]").waitFor();
  },
);

browserTest("Put it back is still offered after another tab and another message", async (playground) => {
  const { pane } = playground;
  await playground.fill("C3", [["mine"]]);
  await playground.drag("B2", "D4");
  await playground.ribbon("insertMagicSquare");
  await pane.getByRole("button", { name: "Replace" }).click();
  await playground.outcome("inserted");
  await pane.locator("#tab-help").click();
  await playground.ribbon("checkMagicSquare");
  await playground.outcome("magic");
  await pane.getByRole("button", { name: "Put it back" }).click();
  await playground.expectValues("B3:D3", [["", "mine", ""]]);
});
