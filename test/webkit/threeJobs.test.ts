import { By, Key, until } from "selenium-webdriver";
import { isSolution } from "../puzzles/sudoku/engine/plainSearch";
import { gridsOf, pagesOf } from "../print/readBack";
import { Playground } from "../support/browser/playground";
import { startPlayground } from "../support/browser/server";
import { PUZZLE, SOLUTION, rowsOf } from "../support/sudoku";
import { startWebKit } from "./webkit";

const PATIENCE_MS = 20_000;
let server, webKit, driver, playground;

const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS);
const button = (name: string) => find(By.xpath(`//button[normalize-space()="${name}"]`));

async function ribbon(action: string) {
  const item = await find(By.css(`#ribbon [data-action="${action}"]`));
  if (!(await item.isDisplayed()))
    await find(By.css(`#ribbon .opens-menu:has(+ .menu [data-action="${action}"])`)).click();
  await item.click();
  await playground.idle();
}

async function pointOf(address: string) {
  const { x, y } = await playground.pointOf(address);
  return { x: Math.round(x), y: Math.round(y), duration: 0 };
}

async function click(address: string) {
  await driver
    .actions()
    .move(await pointOf(address))
    .press()
    .release()
    .perform();
  await playground.idle();
}

beforeAll(async () => {
  server = process.env.PLAYGROUND_URL ? { url: process.env.PLAYGROUND_URL } : await startPlayground();
  webKit = await startWebKit(server.url);
  driver = webKit.driver;
  // Enough of Playwright's page for the ways to look at cells and to wait.
  const evaluate = (script, argument) => driver.executeScript(script, argument);
  playground = new Playground({ evaluate, frameLocator() {}, setDefaultTimeout() {}, on() {} });
  await driver.get(server.url);
  await driver.wait(
    () => driver.executeScript("return !!(window.playground && frames[0]?.Office?.context?.host)"),
    PATIENCE_MS,
  );
}, 300_000);

afterEach(() => expect(webKit.proxy.requests.splice(0)).toEqual([]));

afterAll(async () => {
  await webKit?.stop();
  await server?.stop?.();
});

test("the browser is WebKit, and a request for another server ends at the proxy", async () => {
  expect(await driver.executeScript("return navigator.vendor")).toMatch(/Apple/);
  const other = `http://${webKit.proxy.host}/probe`;
  await driver.executeScript((url) => fetch(url, { mode: "no-cors" }).then(() => true), other);
  // Asked directly, it would have been given the path alone.
  expect(webKit.proxy.requests.splice(0)).toEqual([other]);
});

test("Solve", async () => {
  await playground.fill("B3:J11", rowsOf(PUZZLE));
  await ribbon("solveSudoku");
  await playground.expectValues("B13:J21", rowsOf(SOLUTION));
  await playground.expectValues("V3:W3", [["Solving took", expect.any(Number)]]);
});

test("Insert", async () => {
  const [to, from] = [await pointOf("E25"), await pointOf("C23")];
  await driver.actions().move(from).press().move(to).release().perform();
  await ribbon("insertMagicSquare");
  await playground.expectValues("C23:E25", [
    [8, 1, 6],
    [3, 5, 7],
    [4, 9, 2],
  ]);
});

test("Classic minesweeper", async () => {
  const mines = (rows) => rows.flat().filter((cell) => cell === "●").length;
  await ribbon("newMinesweeper");
  await click("F6");
  await playground.until(async () => expect(mines(await playground.values("B2:K11"))).toBe(15));
  expect(mines(await playground.text("B2:K11"))).toBe(0);
  const mine = (await playground.values("B2:K11")).flat().indexOf("●");
  await click(`${"BCDEFGHIJK"[mine % 10]}${2 + Math.floor(mine / 10)}`);
  await playground.until(async () =>
    expect(mines(await playground.text("B2:K11"))).toBeGreaterThanOrEqual(14),
  );
});

test("a book, from the pane by way of the browser, as a PDF", async () => {
  await ribbon("printSudokuBook");
  await driver.switchTo().frame(0);
  await button("Save a PDF").sendKeys(Key.ENTER);
  await driver.switchTo().defaultContent();
  const url = await driver.wait(
    () => driver.executeScript("return playground.host.windows.browsed[0]"),
    PATIENCE_MS,
    "No browser was opened.",
  );

  await driver.get(url);
  // The driver cannot see a download, so the file is taken as the page hands it over.
  await driver.executeScript(() => {
    HTMLAnchorElement.prototype.click = async function () {
      const reader = new FileReader();
      reader.onload = () => Object.assign(window, { saved: reader.result });
      reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
  });
  await find(By.xpath(`//*[@role="status"]//button[contains(., ".pdf")]`)).click();
  const saved = await driver.wait(
    () => driver.executeScript("return window.saved"),
    PATIENCE_MS,
    "No file was saved.",
  );
  const pages = pagesOf(Buffer.from(saved.split(",")[1], "base64"));
  const [puzzles, answers] = [gridsOf(pages, "No."), gridsOf(pages, "Answer")];
  expect(puzzles.length).toBeGreaterThan(0);
  expect(
    puzzles.filter(({ digits }, index) => !isSolution({ givens: digits }, answers[index].digits)),
  ).toEqual([]);
});
