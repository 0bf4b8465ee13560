import { browserTest } from "../support/browser";
import { SOLUTION, rowsOf } from "../support/sudoku";

browserTest("a newcomer is shown the three jobs, and then only what fits the moment", async (playground) => {
  const { pane, page } = playground;
  const buttons = (name: string) => pane.getByRole("button", { name, exact: true });
  const isAt = (place: string) => pane.locator(`#tab-sudoku-${place}[aria-selected=true]`).waitFor();
  const expectCounts = (counts: Record<string, number>) =>
    playground.until(async () => {
      const found = Object.keys(counts).map(async (name) => [name, await buttons(name).count()]);
      expect(Object.fromEntries(await Promise.all(found))).toEqual(counts);
    });
  const expectMessageUnder = async (control) => {
    const [above, message] = [await control.boundingBox(), await pane.locator("[data-code]").boundingBox()];
    expect(message!.y - above.y - above.height).toBeGreaterThanOrEqual(0);
    expect(message!.y - above.y - above.height).toBeLessThan(24);
  };

  const cutOff = (selector: string) =>
    pane.locator(selector).evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { top, bottom } = element.getBoundingClientRect();
          return top < -1 || bottom > innerHeight + 1 || element.scrollHeight > element.clientHeight + 1;
        })
        .map((element) => element.textContent),
    );

  // Excel's own ribbon is some 130 px taller than the playground's, so this is a laptop's 1366×650.
  await page.setViewportSize({ width: 1366, height: 520 });
  await pane.locator(".pane-welcome").waitFor();
  expect(await pane.getByRole("button").allInnerTexts()).toEqual([
    "New sudoku sheet",
    "New game",
    "Insert a magic square",
  ]);
  await buttons("New sudoku sheet").click();
  await playground.outcome("new-puzzle");
  await expectCounts({ Hint: 1, Apply: 0, Check: 1, Solve: 1 });
  for (const stage of ["where", "technique", "reason"]) {
    await playground.ribbon("sudokuHint");
    await playground.outcome(`hint-${stage}`);
  }
  await expectCounts({ Hint: 0, Next: 0, Apply: 1 });
  await expectMessageUnder(pane.locator(".sudoku-room"));
  await playground.until(async () =>
    expect(await cutOff("[data-code], [data-code] *, [role=grid]")).toEqual([]),
  );
  const boardAt = async (zoom: number) => {
    await page.setViewportSize({ width: 1366, height: 900 });
    await page
      .locator("#pane")
      .evaluate((element, width) => (element.style.width = width), `${350 / zoom}px`);
    return zoom * (await pane.getByRole("grid").boundingBox())!.width;
  };
  expect((await boardAt(2)) / (await boardAt(1))).toBeGreaterThan(1.7);

  // What Check said is no longer true after a move.
  await buttons("Check").click();
  await playground.outcome("no-mistakes");
  await buttons("Fill all candidates").click();
  await pane.locator("[data-code]").waitFor({ state: "detached" });

  const enter = await playground.go("sudoku", "enter");
  expect(await enter.innerText()).not.toContain("B3:J11");
  await buttons("Read the text").click();
  await playground.outcome("empty");
  await expectMessageUnder(enter.locator(".ui-file-picker", { has: page.getByText("Read the text") }));
  await buttons("Empty sheet").click();
  await buttons("Start playing").waitFor();
  await playground.fill("B3:J11", rowsOf(`.${SOLUTION.slice(1)}`));
  await buttons("Start playing").click();
  await isAt("play");
  // The keys have come along from the button that was left behind.
  await pane.locator("[role=gridcell]:focus").waitFor();
  await page.keyboard.press(SOLUTION[0]);
  await playground.outcome("solved");
  expect(await pane.getByText("Solved in").count()).toBe(1);
  await pane.getByRole("group", { name: "Next puzzle" }).waitFor();
  await expectCounts({ Restart: 0, Solve: 0, "New sudoku sheet": 1 });

  // A place that was asked for stands, though the pane then finds a game on the sheet.
  await playground.closePane();
  await playground.reload();
  await playground.ribbon("printSudokuBook");
  await pane.locator("#panel-sudoku-play [role=grid]").waitFor({ state: "attached" });
  await isAt("print");

  await page.locator('[data-u-comp="slide-tab-item"]').getByText("Sheet1", { exact: true }).click();
  await playground.reload();
  await pane.locator("#tab-sudoku[aria-selected=true]").waitFor();

  for (const [tab, code] of [
    ["sudoku", "new-puzzle"],
    ["minesweeper", "new-game"],
  ]) {
    const play = await playground.go(tab, "play");
    await buttons("Calendar").click();
    await buttons("Previous month").click();
    await play.locator(".calendar-days button").first().click();
    await playground.outcome(code);
    await play.getByRole("grid").waitFor();
  }
});
