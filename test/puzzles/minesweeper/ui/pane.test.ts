// The sheet, with real buttons and keys. The drawn board has board.test.ts.
import { browserTest } from "../../../support/browser";
import { expectAxeClean } from "../../../support/browser/axe";

const COLUMNS = "BCDEFGHIJK";
const shift = (address: string, rows: number, columns = 0) =>
  String.fromCharCode(address.charCodeAt(0) + columns) + (Number(address.slice(1)) + rows);

/** Classic's cells hold the answers, as the original's do. */
async function peek(playground) {
  const values = await playground.values("B2:K11");
  const where = (test: (value: unknown) => boolean): string[] =>
    values.flatMap((row, r) => row.flatMap((value, c) => (test(value) ? [COLUMNS[c] + (r + 2)] : [])));
  return { mines: where((value) => value === "●"), safe: where((value) => value !== "●") };
}

const covered = (playground, addresses: string[]): Promise<string[]> =>
  playground.page.evaluate((addresses) => {
    const sheet = (window as any).playground.univerAPI.getActiveWorkbook().getActiveSheet();
    return addresses.filter((address) => sheet.getRange(address).getNumberFormat() === ";;;");
  }, addresses);

const shows = (playground, address: string, text: unknown) =>
  playground.until(async () => expect((await playground.text(address))[0][0]).toEqual(text));

async function win(playground, safe: string[], play: (address: string) => Promise<unknown>) {
  for (let left = await covered(playground, safe); left.length > 0; left = await covered(playground, safe)) {
    await play(left[0]);
    await playground.until(async () => expect(await covered(playground, [left[0]])).toEqual([]));
  }
}

async function expectSoundPane(playground) {
  await expectAxeClean(await playground.paneFrame(), "#panel-minesweeper, [role=status]");
  const overflow = await playground.pane
    .locator("#panel-minesweeper-play")
    .evaluate((panel) => panel.scrollWidth - panel.clientWidth);
  expect(overflow).toBe(0);
}

/** Starts a game, and gives a mine with a safe cell above it. */
async function startClassic(playground) {
  await playground.ribbon("newMinesweeper");
  await playground.click("F6");
  await shows(playground, "D1", "☺ Playing");
  const { mines, safe } = await peek(playground);
  const mine = mines.find((cell) => safe.includes(shift(cell, -1)))!;
  return { mines, safe, mine, above: shift(mine, -1) };
}

/** The Enter that ends each kind of edit lands on the mine, and must not open it. */
async function editAbove(playground, above: string) {
  const { page } = playground;
  const enter = async (mine: string) => {
    await playground.until(async () => expect((await playground.state()).editing).toBe(true));
    await playground.press("Enter");
    await playground.until(async () => expect((await playground.state()).selection).toBe(mine));
    await page.waitForTimeout(700);
    await playground.idle();
    await shows(playground, "D1", "☺ Playing");
  };
  await playground.click(above);
  await playground.type("hello");
  await enter(shift(above, 1));
  await shows(playground, "B13", "hello");

  const { x, y } = await playground.pointOf(above);
  // On a busy machine the two presses can come too far apart.
  await playground.until(async () => {
    await page.mouse.dblclick(x, y);
    await page.waitForTimeout(600);
    expect((await playground.state()).editing).toBe(true);
  });
  await enter(shift(above, 1));

  await playground.click(above);
  await playground.press("F2");
  await enter(shift(above, 1));
}

browserTest(
  "Classic says that selecting opens, and the Enter that ends an edit does not",
  async (playground) => {
    await playground.ribbon("newMinesweeper");
    await shows(playground, "M1", expect.stringContaining("Selecting a cell opens it"));
    await editAbove(playground, (await startClassic(playground)).above);
  },
);

browserTest(
  "Classic: an arrow key's loss is flagged instead, a click's is undone, and a game left comes back",
  { api: "1.20" },
  async (playground) => {
    const { mines, mine, above } = await startClassic(playground);
    await playground.click(above);
    await playground.press("ArrowDown");
    await shows(playground, "D1", "☹ Game over");
    await playground.click("J1");
    await shows(playground, mine, "⚑");

    await playground.click(mines.find((cell) => cell !== mine));
    await shows(playground, "H1", "↶ Take back");
    await playground.press("Control+z");
    await shows(playground, "D1", "☺ Playing");
    await playground.click("D1");
    await shows(playground, "D1", "☺ Ready");
    await playground.click("L1");
    await shows(playground, mine, "⚑");
  },
);

browserTest(
  "Classic: a right click's loss leads to clicks, which hold after reopening",
  async (playground) => {
    const { pane } = playground;
    const { mines, safe } = await startClassic(playground);
    const [first, second] = mines;
    await playground.rightClick(first);
    await shows(playground, "D1", "☹ Game over");
    await playground.press("Escape");
    await expectSoundPane(playground);
    await pane.getByRole("button", { name: "Flag it, and switch to clicks" }).click();
    await shows(playground, first, "⚑");
    await playground.cellMenu(second, "flagCell");
    await shows(playground, second, "⚑");

    await playground.closePane();
    await playground.reload();
    const [next] = await covered(playground, safe);
    await playground.click(next);
    await playground.until(async () => expect(await covered(playground, [next])).toEqual([]));
  },
);

browserTest(
  "Click or key: right clicks, arrows, edits and dropped clicks open nothing",
  async (playground) => {
    const { pane } = playground;
    await pane.getByRole("tab", { name: "Minesweeper" }).click();
    await pane.getByLabel("Board", { exact: true }).selectOption("custom");
    for (const [field, value] of Object.entries({ Width: "10", Height: "10", Mines: "18" }))
      await pane.getByLabel(field, { exact: true }).fill(value);
    await pane.getByRole("button", { name: "Options" }).click();
    await pane.getByRole("button", { name: "More options" }).click();
    await pane.getByLabel("Prevent peeking").uncheck();
    const { mines, safe, mine, above } = await startClassic(playground);
    await editAbove(playground, above);
    await playground.press("ArrowUp");
    await playground.press("ArrowDown");
    expect(await covered(playground, mines)).toEqual(mines);

    await playground.click("A5");
    await playground.cellMenu(mine, "flagCell");
    await shows(playground, mine, "⚑");
    await playground.press("Control+Shift+Alt+F");
    await shows(playground, "B1", "● 18");

    const [next] = await covered(playground, safe);
    await playground.slip(next);
    await playground.outcome("not-clicked");
    await shows(playground, "M1", expect.stringContaining("click again"));
    const { roundTrips } = await playground.state();
    await playground.click(next);
    expect([await covered(playground, [next]), (await playground.state()).roundTrips]).toEqual([
      [],
      roundTrips + 1,
    ]);
  },
);

browserTest(
  "by keys, with the coach, in Japanese",
  { lang: "ja-JP", theme: "dark", pane: 320 },
  async (playground) => {
    const { pane } = playground;
    await pane.getByRole("tab", { name: "マインスイーパ" }).click();
    await pane.getByLabel("盤面", { exact: true }).selectOption("intermediate");
    await playground.ribbon("newMinesweeper");
    await playground.click("A2");
    await playground.press("ArrowRight");
    await playground.press("ArrowDown");
    await shows(playground, "D1", "☺ 開始前");
    await playground.press("Control+Shift+Alt+E");
    await shows(playground, "D1", "☺ プレイ中");
    expect(await covered(playground, ["B3"])).toEqual([]);

    await playground.press("Control+Shift+Alt+H");
    await shows(playground, "M1", expect.stringMatching(/安全/));
    await pane.getByText("確率", { exact: false }).first().click();
    await playground.until(async () => expect((await playground.text("B2:Q17")).flat()).toContain("✓"));

    await pane.getByLabel("盤面", { exact: true }).selectOption("custom");
    await pane.getByLabel("幅").fill("101");
    await pane
      .getByText(/2.*100/)
      .first()
      .waitFor();
    await pane.getByRole("button", { name: "オプション" }).click();
    await expectSoundPane(playground);
  },
);

browserTest("a whole game by touch sets a best time", { touch: true, host: "web" }, async (playground) => {
  const { pane } = playground;
  await pane.getByRole("tab", { name: "Minesweeper" }).tap();
  await pane.getByRole("button", { name: "New game" }).tap();
  await shows(playground, "D1", "☺ Ready");
  await playground.tap("F6");
  await shows(playground, "D1", "☺ Playing");
  const { mines, safe } = await peek(playground);
  await playground.tap("J1");
  await playground.tap(mines[0]);
  await shows(playground, mines[0], "⚑");
  await playground.tap("H1");
  await win(playground, safe, (address) => playground.tap(address));
  await pane.getByText(/That is the best time for Classic/).waitFor();
  await playground.tap("D1");
  await shows(playground, "D1", "☺ Ready");
});
