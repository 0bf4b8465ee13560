// A workbook that a released commit stored opens whole, and its games go on. This test stays as long as the product.
import { readFileSync } from "node:fs";
import { browserTest } from "../support/browser";
import { fixturePath } from "../support/shared";

const FILE = fixturePath("released/b4f043a.playground.json");

async function openStored(playground, json: string) {
  const { page } = playground;
  const url = page.url();
  // Another page of the origin, so that the playground cannot save over what is put there.
  await page.goto(new URL("licences.txt", url).href);
  await page.evaluate(async (stored) => {
    const opening = indexedDB.open("cell-puzzles-playground");
    await new Promise((opened) => (opening.onsuccess = opened));
    const writing = opening.result.transaction("files", "readwrite");
    writing.objectStore("files").put(stored, "workbook");
    await new Promise((written) => (writing.oncomplete = written));
  }, json);
  await page.goto(url);
  await playground.ready();
  playground.errors = playground.errors.filter((error) => !error.includes("favicon"));
}

const goTo = (playground, sheet: string) =>
  playground.page.locator('[data-u-comp="slide-tab-item"]').getByText(sheet, { exact: true }).click();

for (const host of ["desktop", "web"]) {
  const name = `on ${host}, the workbook of b4f043a opens whole, and its games go on`;
  browserTest(name, { host }, goOn);
}

async function goOn(playground) {
  const json = readFileSync(FILE, "utf8");
  await openStored(playground, json);
  const { pane } = playground;
  const shownIn = async (address: string) => (await playground.text(address))[0][0];
  for (const { name, cellData } of Object.values<any>(JSON.parse(json).grid.workbook.sheets)) {
    const shown = await playground.values("B2:K11", name);
    const stored = shown.map((row, r) => row.map((_, c) => cellData[r + 1]?.[c + 1]?.v ?? ""));
    expect({ name, shown }).toEqual({ name, shown: stored });
  }

  expect(await shownIn("C9")).toBe("");
  await playground.click("D9");
  await playground.until(async () => expect(await shownIn("D9")).toBe("2"));
  expect([await shownIn("H2"), await shownIn("C9")]).toEqual(["⚑", ""]);

  await goTo(playground, "Sudoku");
  await playground.click("B5");
  await playground.type("7\n");
  await playground.ribbon("checkSudoku");
  await playground.outcome("no-mistakes");
  await playground.ribbon("solveSudoku");
  await playground.expectValues("B13:J13", [[5, 8, 3, 1, 9, 4, 2, 6, 7]]);

  await goTo(playground, "Sheet1");
  await playground.drag("D4", "H8");
  await playground.ribbon("insertMagicSquare");
  await playground.outcome("inserted");
  expect(await playground.values("A1:B2")).toEqual([
    ["Budget", 120],
    ["Total", 240],
  ]);

  await pane.locator("#tab-minesweeper").click();
  await pane.getByRole("button", { name: /Best times|Statistics/ }).click();
  await pane.getByText(/15\.7/).first().waitFor();
}
