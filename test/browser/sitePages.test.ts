// The site's frame, a person's own sudoku, and magic squares.
import { writeLink } from "../../src/game/links";
import { generatePuzzle, solve, writePuzzle } from "../../src/puzzles/sudoku/engine";
import { expectLight, expectSound, labels, press, siteTest } from "../support/browser/siteTest";
import { PUZZLE } from "../support/sudoku";

jest.setTimeout(300_000);

const KILLER = generatePuzzle({ size: 6, killer: true, level: "easy", seed: 1 });
const digits = async (page) => (await labels(page)).map((label) => /: (\d)/.exec(label)?.[1] ?? "0").join("");
const says = (page, text: string | RegExp) => page.getByRole("status").getByText(text).waitFor();

async function paste(page, target, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await target.tap();
  await page.keyboard.press("ControlOrMeta+V");
}

siteTest("a linked sudoku is playable before the worker has come, and is judged after", {}, async (visit) => {
  const { page, site } = visit;
  await page.addInitScript(() => {
    if (!sessionStorage.hasWorker)
      window.Worker = class extends EventTarget {
        postMessage() {}
      } as never;
  });
  const link = writeLink(site, "sudoku", writePuzzle(KILLER));
  await page.goto(link);
  await page.getByRole("gridcell").nth(Array.from(KILLER.givens).indexOf(0)).tap();
  const before = await labels(page);
  await page.keyboard.press("1");
  const played = await labels(page);
  expect(played).not.toEqual(before);
  await visit.isKept("sudoku.html");
  expectLight(visit.out, visit.served);

  await page.evaluate(() => (sessionStorage.hasWorker = "yes"));
  await page.reload();
  await page.getByRole("gridcell").first().waitFor();
  await page.goto(link);
  await page.getByRole("heading", { name: /· Easy$/ }).waitFor();
  expect(await digits(page)).toBe(played.map((label) => /: (\d)/.exec(label)?.[1] ?? "0").join(""));
  for (const line of ["1", "11", ""]) {
    await page.goto(writeLink(site, "sudoku", line.padEnd(81, ".")));
    await says(page, /does not have exactly one solution/);
    await press(page, "Close");
  }
  await page.goto(writeLink(site, "sudoku", "1x"));
  await says(page, /damaged or cut short/);
});

siteTest(
  "a sudoku is pasted on the board or opened from a file, solved and explained",
  {},
  async ({ page, site }) => {
    const givens = [...PUZZLE].map((sign) => Number(sign) || 0);
    await page.goto(`${site}sudoku.html`);
    const cell = page.getByRole("gridcell").first();
    await paste(page, cell, givens.join("").replace(/.{9}/g, "$&\r\n"));
    await says(page, /exactly one solution/);
    expect(await digits(page)).toBe(givens.join(""));
    await paste(page, cell, givens.join("").slice(1));
    await says(page, /80/);
    expect(await digits(page)).toBe(givens.join(""));

    await press(page, "Solve and explain");
    await says(page, /^Solved\..* rating of/);
    expect(await digits(page)).toBe(solve(Uint8Array.from(givens)).solution!.join(""));
    await press(page, "Show the first step");
    await press(page, "Next step");
    await page.getByRole("heading", { name: /^Step 2 of/ }).waitFor();
    await expectSound(page);

    await page.getByRole("tab", { name: "Enter a puzzle" }).tap();
    await page.locator(".sudoku-setter [role=gridcell]").first().waitFor();
    const typed = page.getByLabel("One puzzle or many");
    await typed.fill("12".padEnd(81, "0"));
    await press(page, "Read the text");
    await says(page, /several solutions/);
    await press(page, "Close the solution");
    expect(await typed.inputValue()).toMatch(/^120/);
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Open a file…");
    const buffer = Buffer.from(`${PUZZLE}\n${writePuzzle(KILLER)}\n`);
    await (await chooser).setFiles({ name: "two.txt", mimeType: "text/plain", buffer });
    await page.getByLabel("Go to (1 to 2)").fill("2");
    await expectSound(page);
    await page.getByRole("button", { name: "Play puzzle 2" }).tap();
    await press(page, "Solve and explain");
    await says(page, /^Solved\./);
    expect(await digits(page)).toBe(solve(KILLER).solution!.join(""));
  },
);

/** With a finger, from the centre of one cell to that of another. */
async function swipe(page, from: number, to: number) {
  const devtools = await page.context().newCDPSession(page);
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  for (const [type, cell] of Object.entries({ touchStart: from, touchMove: to })) {
    const { x, y, width, height } = await page.getByRole("gridcell").nth(cell).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

siteTest(
  "on a small phone an extra rule is played with the pad in sight, and a cage is dragged",
  { viewport: { width: 320, height: 568 } },
  async ({ page, site }) => {
    await page.goto(`${site}sudoku.html`);
    await page.getByLabel("Extra rule").selectOption("Thermometer");
    await page
      .getByRole("gridcell", { name: /Thermometer 1 of/ })
      .first()
      .waitFor();
    await page.reload();
    await page.getByText("digits rise from the bulb").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    const tabBar = await page.getByRole("navigation", { name: "Puzzles" }).boundingBox();
    const controls = await page.locator(".sudoku-controls").boundingBox();
    expect(controls.y + controls.height).toBeLessThanOrEqual(tabBar.y);
    expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(280);

    await page.getByRole("tab", { name: "Enter a puzzle" }).tap();
    await page.getByLabel("Size").selectOption("4×4");
    for (const [cell, digit] of Object.entries({ 0: "1", 6: "1", 8: "2", 13: "3", 3: "4" })) {
      await page.getByRole("gridcell").nth(Number(cell)).tap();
      await press(page, digit);
    }
    await page.getByLabel("Put on the grid").selectOption("Killer cage");
    await swipe(page, 1, 5);
    await page.getByLabel("Sum", { exact: true }).fill("6");
    await press(page, "Add");
    await says(page, "One solution");
    expect((await labels(page))[5]).toBe("B2: empty, cage of 2 cells, sum 6");
    await press(page, "Play this puzzle");
    await page.getByRole("heading", { name: /^Killer sudoku 4×4/ }).waitFor();
  },
);

siteTest(
  "on a laptop the keys play at once, and zooming to 200% makes each board larger",
  { hasTouch: false, isMobile: false },
  async ({ page, site }) => {
    await page.goto(`${site}sudoku.html`);
    await page.getByRole("grid").waitFor();
    await page.keyboard.press("Shift+Digit1");
    await page.getByRole("gridcell", { name: /corner marks 1/ }).waitFor();
    for (const game of ["sudoku", "minesweeper"]) {
      const widthAt = async (width: number, height: number, zoom: number) => {
        await page.setViewportSize({ width: width / zoom, height: height / zoom });
        await page.goto(`${site}${game}.html`);
        return zoom * (await page.getByRole("grid").boundingBox()).width;
      };
      for (const [width, height] of [
        [1280, 720],
        [1920, 1000],
      ])
        expect((await widthAt(width, height, 2)) / (await widthAt(width, height, 1))).toBeGreaterThan(1.25);
    }
  },
);

siteTest(
  "a magic square is completed with its working, checked, pasted and built",
  {},
  async ({ page, site }) => {
    await page.goto(site);
    await page
      .getByRole("navigation", { name: "Puzzles" })
      .getByRole("link", { name: "Magic squares" })
      .tap();
    const cells = page.getByRole("group", { name: "The square" }).getByRole("textbox");
    const square = () => cells.evaluateAll((all) => all.map((cell) => cell.value).join(" "));
    await press(page, "Check");
    await says(page, /are blank/);
    await press(page, "Complete");
    await says(page, /only answer/);
    expect(await square()).toBe("2 7 6 9 5 1 4 3 8");
    await page.getByRole("list", { name: "The working" }).getByText("B1 = 15 − 5 − 3 = 7").waitFor();
    await expectSound(page);

    await paste(page, cells.first(), "2\t7\t6\r\n9\t5\t1\r\n4\t3\t9\r\n");
    await says(page, /pasted/);
    await press(page, "Check");
    await says(page, /Row A3:C3 makes 16, 1 too high/);
    await page.getByLabel("Line sum").fill("18");
    await press(page, "Build");
    await says(page, /adds up to 18/);
    expect(await square()).toBe("9 2 7 4 6 8 5 10 3");
    await press(page, "Undo");
    expect(await square()).toBe("2 7 6 9 5 1 4 3 9");
    await page.getByLabel("Size").selectOption("4×4");
    await cells.first().fill("16");
    await page.reload();
    expect([await cells.first().inputValue(), await page.getByLabel("Line sum").inputValue()]).toEqual([
      "16",
      "18",
    ]);
    await page.getByLabel("Size").selectOption("3×3");
    expect(await square()).toBe("2 7 6 9 5 1 4 3 9");

    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { icons, start_url } = JSON.parse(data);
    for (const file of [start_url, ...icons.map(({ src }) => src)])
      expect((await page.request.get(site + file)).status()).toBe(200);

    await page.getByRole("link", { name: "日本語" }).tap();
    await page.getByRole("link", { name: "レッスン" }).tap();
    await page.getByRole("heading", { name: "探索を見る" }).waitFor();
    await expectSound(page);
  },
);
