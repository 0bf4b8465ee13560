// What a released commit stored opens whole, and its games go on. This test stays as long as the product.
// It looks only at what a person sees, so that it holds however games come to be stored.
import { readFileSync } from "node:fs";
import { browserTest } from "../support/browser";
import { fixturePath } from "../support/shared";

const released = (file: string) => readFileSync(fixturePath(`released/${file}.json`), "utf8");
const WORKBOOK = released("267471d.playground");
const DEVICE = JSON.parse(released("267471d.device"));
const [SUDOKU_LINK, MINESWEEPER_LINK] = DEVICE.links;
const SITE_GIVENS = "...8.4.....7.6345.2.....3...6....7..4.29.61.3..8....6...3.....2.4612.9.....3.8...";
/** A minefield, row by row: `#` is covered, and `.` is open and empty. */
const cellsOf = (rows: string) => rows.replaceAll(" ", "");
const SITE_OPENING = cellsOf(
  "######### ######### ##1112### 111..1### .....113# 11211..11 ####21... #####1... #####1...",
);

/** Opens `address` on a device that holds only these records and this workbook. */
async function openStored(playground, address: string, records: object, workbook?: string) {
  const { page } = playground;
  const { origin } = new URL(page.url());
  // Another page of the origin, so that nothing can save over what is put there.
  await page.goto(`${origin}/licences.txt`);
  await page.evaluate(
    async ([records, workbook]) => {
      localStorage.clear();
      Object.assign(localStorage, records);
      if (!workbook) return;
      const opening = indexedDB.open("cell-puzzles-playground");
      await new Promise((opened) => (opening.onsuccess = opened));
      const writing = opening.result.transaction("files", "readwrite");
      writing.objectStore("files").put(workbook, "workbook");
      await new Promise((written) => (writing.oncomplete = written));
    },
    [records, workbook],
  );
  await page.goto(new URL(address, origin).href);
  playground.errors = playground.errors.filter((error) => !error.includes("favicon"));
}

async function openWorkbook(playground, json: string, records = {}) {
  await openStored(playground, playground.page.url(), records, json);
  await playground.ready();
  for (const { name, cellData } of Object.values<any>(JSON.parse(json).grid.workbook.sheets)) {
    const shown = await playground.values("B2:K11", name);
    const stored = shown.map((row, r) => row.map((_, c) => cellData[r + 1]?.[c + 1]?.v ?? ""));
    expect({ name, shown }).toEqual({ name, shown: stored });
  }
}

async function openPage(playground, address: string, records = {}) {
  await openStored(playground, `addin/${address}`, records);
  await playground.page.getByRole("grid").waitFor();
}

async function goTo(playground, sheet: string) {
  await playground.page.locator('[data-u-comp="slide-tab-item"]').getByText(sheet, { exact: true }).click();
  await playground.idle();
}

/** Waits until `look` gives what is expected. */
const sees = (playground, look: () => Promise<unknown>, expected: unknown) =>
  playground.until(async () => expect(await look()).toEqual(expected));

const button = (frame, name: string) => frame.getByRole("button", { name, exact: true });
const labels = (frame): Promise<string[]> =>
  frame.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const chosen = (frame, name: string) =>
  frame.getByRole("combobox", { name, exact: true }).first().locator("option:checked").textContent();
const seconds = async (frame) =>
  (await frame.getByRole("timer").innerText()).split(":").reduce((sum, part) => 60 * sum + Number(part), 0);

/** A sudoku's cells: `(5)` is given, `5` is entered, `[19]` is marked and `.` is empty. */
const sudokuCells = async (frame) =>
  (await labels(frame)).map((label) => {
    const [, digit, given, marks] = /: (?:(\d)(, given)?|marks ([\d ]+))?/.exec(label)!;
    return given ? `(${digit})` : marks ? `[${marks.replaceAll(" ", "")}]` : (digit ?? ".");
  });
const topRow = async (frame) => (await sudokuCells(frame)).slice(0, 9).join(" ");
const givens = async (frame) =>
  (await sudokuCells(frame)).map((cell) => /\((\d)/.exec(cell)?.[1] ?? ".").join("");

const minefield = async (frame) =>
  (await labels(frame))
    .map((label) => /, (\d)/.exec(label)?.[1] ?? (/empty/.test(label) ? "." : "#"))
    .join("");

/** The clock goes on from the stored time: it has lost none, and has not counted the time since. */
async function expectClockFrom(frame, stored: number, openedAt: number) {
  const shown = await seconds(frame);
  expect(shown).toBeGreaterThanOrEqual(stored);
  expect(shown).toBeLessThanOrEqual(stored + 1 + (Date.now() - openedAt) / 1000);
}

/** Undo takes back each of five stored moves, and Redo makes them again. */
async function expectMoves(playground, frame, now: string, start: string) {
  await sees(playground, () => topRow(frame), now);
  for (const [name, row] of [
    ["Undo", start],
    ["Redo", now],
  ]) {
    for (let move = 0; move < 5; move++) await button(frame, name).click();
    await sees(playground, () => topRow(frame), row);
  }
}

/** The records as they would be had the person chosen otherwise, since a lost option looks like the default. */
function withChoices(json: string, choices: Record<string, unknown>) {
  const choose = (text: string) => {
    const record = JSON.parse(text);
    const options = record.options ?? record;
    for (const name in choices) if (name in options) options[name] = choices[name];
    return JSON.stringify(record);
  };
  const file = JSON.parse(json);
  if (!file.host) return choose(json);
  for (const setting of file.host.settings) setting.value = choose(setting.value);
  return JSON.stringify(file);
}

for (const host of ["desktop", "web"]) {
  browserTest(`on ${host}, the workbook of b4f043a opens whole, and its games go on`, { host }, first);
  browserTest(
    `on ${host}, the workbook and device of 267471d open whole, and the games go on`,
    { host },
    second,
  );
}

async function first(playground) {
  await openWorkbook(playground, released("b4f043a.playground"));
  const { pane } = playground;
  const shownIn = async (address: string) => (await playground.text(address))[0][0];

  expect(await shownIn("C9")).toBe("");
  await playground.click("D9");
  await sees(playground, () => shownIn("D9"), "2");
  expect([await shownIn("H2"), await shownIn("C9")]).toEqual(["⚑", ""]);

  await goTo(playground, "Sudoku");
  await playground.click("B5");
  await playground.type("7\n");
  await playground.ribbon("checkSudoku");
  await playground.outcome("no-mistakes");
  await playground.ribbon("solveSudoku");
  await playground.expectValues("B13:J13", [[5, 8, 3, 1, 9, 4, 2, 6, 7]]);

  await expectSquareIsOurs(playground);

  await pane.locator("#tab-minesweeper").click();
  await pane.getByRole("button", { name: /Best times|Statistics/ }).click();
  await pane.getByText(/15\.7/).first().waitFor();
}

/** The stored square is replaced with no question, and the person's own cells stay. */
async function expectSquareIsOurs(playground) {
  await goTo(playground, "Sheet1");
  await playground.drag("D4", "H8");
  await playground.ribbon("insertMagicSquare");
  await playground.outcome("inserted");
  expect(await playground.values("A1:B2")).toEqual([
    ["Budget", 120],
    ["Total", 240],
  ]);
}

async function second(playground) {
  const openedAt = Date.now();
  await openWorkbook(
    playground,
    withChoices(WORKBOOK, { level: "hard", board: "intermediate" }),
    DEVICE.pane,
  );
  const { pane } = playground;

  const opening = cellsOf(
    ".2######## .2######## .1222##### ....1111## .......12# ........1# 111112222# ########## ########## ##########",
  );
  await sees(playground, () => minefield(pane), opening);
  await expectClockFrom(pane, 0, openedAt);
  await pane.getByRole("img", { name: "Mines left: 15" }).waitFor();
  expect(await chosen(pane, "Board")).toMatch(/^Intermediate/);
  await playground.click("E2");
  await sees(playground, () => playground.text("D2:F2"), [["", "3", ""]]);
  await sees(playground, () => minefield(pane), `${opening.slice(0, 3)}3${opening.slice(4)}`);
  await button(pane, "Statistics").click();
  const figures = pane.getByRole("group", { name: "Beginner" }).getByRole("definition");
  await sees(playground, () => figures.allInnerTexts(), "1 1 100% 1 1 9.51 9.51 1.05 1.05".split(" "));

  await goTo(playground, "Sudoku 3");
  await sees(playground, () => topRow(pane), "(2) (5) 7 3 (6) 4 9 [19] .");
  // The device knows of two seconds more than the sheet's last move.
  await expectClockFrom(pane, 9, openedAt);
  await expectMoves(playground, pane, "(2) (5) 7 3 (6) 4 9 [19] .", "(2) (5) . . (6) . . . .");
  expect(await chosen(pane, "Level")).toBe("Hard");
  await playground.idle();
  await playground.click("I3");
  await playground.type("1\n");
  await sees(playground, () => topRow(pane), "(2) (5) 7 3 (6) 4 9 1 .");
  await playground.ribbon("checkSudoku");
  await playground.outcome("no-mistakes");

  await goTo(playground, "Sudoku 2");
  await sees(playground, () => topRow(pane), "8 7 1 9 (6) [139] . . .");
  await expectClockFrom(pane, 10, openedAt);
  expect((await labels(pane)).filter((label) => /cage of .*sum \d/.test(label))).toHaveLength(81);
  expect((await labels(pane))[0]).toMatch(/sum 14/);
  await expectMoves(playground, pane, "8 7 1 9 (6) [139] . . .", ". . . . (6) . . . .");
  await playground.expectValues("B3:G3", [[8, 7, 1, 9, 6, "1 3 9"]]);

  await goTo(playground, "Sudoku");
  await pane.getByText("Solved in 0:11, with no hints.").first().waitFor();
  expect((await sudokuCells(pane)).join("")).toBe("(4)(2)3(1)(3)142241(3)(1)3(2)(4)");
  await button(pane, "History").click();
  // Once only: opening a finished game does not count it again.
  const history = pane.getByRole("row", { name: /4×4.*Easy/ }).getByRole("cell");
  await sees(playground, () => history.allInnerTexts(), ["1", "0:11", "0:11"]);

  await expectSquareIsOurs(playground);
}

browserTest("the site's games, records and links of 267471d open whole", async (playground) => {
  const { page } = playground;
  const choices = { level: "hard", diagonals: true, board: "expert", laying: "deep" };
  const site = Object.entries<string>(DEVICE.site).map(([key, json]) => [key, withChoices(json, choices)]);
  // The site keeps history and statistics as the pane does.
  const records = { ...DEVICE.pane, ...Object.fromEntries(site) };

  const openedAt = Date.now();
  await openPage(playground, "sudoku.html", records);
  expect(await givens(page)).toBe(SITE_GIVENS);
  await expectClockFrom(page, 2, openedAt);
  await expectMoves(playground, page, "6 3 5 (8) 9 (4) 2 . .", ". . . (8) . (4) . . .");
  await page.getByText("Sudoku · Medium 31 December 2026").waitFor();
  expect(await chosen(page, "Level")).toBe("Hard");
  expect(await page.getByRole("checkbox", { name: "Diagonals" }).isChecked()).toBe(true);
  await page.getByText("History", { exact: true }).click();
  await page.getByRole("row", { name: /4×4.*Easy 1 0:11 0:11/ }).waitFor();

  await openPage(playground, SUDOKU_LINK);
  expect(await givens(page)).toBe(SITE_GIVENS);
  expect(await topRow(page)).toBe(". . . (8) . (4) . . .");

  // The game was stored with its clock running. The time since then was not spent on it.
  const reopenedAt = Date.now();
  await openPage(playground, "minesweeper.html", records);
  expect(await minefield(page)).toBe(SITE_OPENING);
  await expectClockFrom(page, 0, reopenedAt);
  expect([await chosen(page, "Board"), await chosen(page, "Mines are laid")]).toEqual([
    "Expert",
    "No guessing, deep logic",
  ]);
  await winSiteBoard(page);
  await page.getByText("Statistics", { exact: true }).click();
  // A second win, but with the stored hint, so its time does not count.
  const figures = page.getByRole("group", { name: "Beginner" }).getByRole("definition");
  await sees(playground, () => figures.allInnerTexts(), "2 2 100% 2 2 9.51 9.51 1.05 1.05".split(" "));

  await openPage(playground, MINESWEEPER_LINK);
  await page.getByRole("gridcell", { name: /^E5, .*start here/ }).click();
  await sees(playground, () => minefield(page), SITE_OPENING);
  await winSiteBoard(page);
});

/** Opens every cell but the ten where the released board has its mines. */
async function winSiteBoard(page) {
  const mines = [9, 13, 19, 33, 35, 44, 55, 57, 64, 67];
  for (;;) {
    const next = [...(await minefield(page))].findIndex(
      (tile, cell) => tile === "#" && !mines.includes(cell),
    );
    if (next < 0) break;
    await page.getByRole("gridcell").nth(next).click();
    await page
      .getByRole("gridcell")
      .nth(next)
      .and(page.getByLabel(/, (\d|empty)/))
      .waitFor();
  }
  await page.getByText(/^You won in/).waitFor();
}
