/* global window, document, expect */
const { setTimeout: sleep } = require("node:timers/promises");
const { fromRoot } = require("../../../scripts/tools");

const PATIENCE_MS = 45_000;
const QUIET_MS = 150;
const DOUBLE_CLICK_MS = 550;

/** A playground page, worked with the real mouse and keys. Addresses are on the active sheet. */
class Playground {
  /** Uncaught errors and console errors, from the page and the pane. */
  errors = [];
  /** Requests that tried to leave the page's origin. None gets beyond loopback. */
  blockedRequests = [];
  #loadingScripts = new Set();
  #lastClick = { address: "", at: 0 };

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    /** The add-in's pane, for Playwright's locators: `pane.getByRole("tab")`. */
    this.pane = page.frameLocator("#pane iframe");
    /** The same for the dialog that the add-in has open. */
    this.dialog = page.frameLocator("#dialog iframe");
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("request", (request) => request.resourceType() === "script" && this.#loadingScripts.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      page.on(end, (request) => this.#loadingScripts.delete(request));
    page.on("pageerror", (error) => this.errors.push(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  async open(url) {
    const { origin } = new URL(url);
    // Only listening, since a route would turn the cache off. launchChromium does the blocking.
    this.page.context().on("request", (request) => {
      if (new URL(request.url()).origin !== origin) this.blockedRequests.push(request.url());
    });
    await this.page.goto(url);
    await this.ready();
  }

  /** Reloads the page, which is like reopening the workbook. */
  async reload() {
    await this.page.evaluate(() => window.playground.save());
    this.#loadingScripts.clear();
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the grid, and for the add-in if it is being loaded. */
  async ready() {
    const waitFor = (condition) => this.page.waitForFunction(condition, undefined, { polling: 50 });
    await waitFor(() => window.playground || document.querySelector("#notice:not(:empty)"));
    if (!(await this.page.evaluate(() => "playground" in window))) throw new Error(this.errors.join("\n"));
    await waitFor(() => {
      const frame = document.querySelector("#pane iframe");
      return !frame || frame.contentWindow.Office?.context?.host;
    });
    // A game hears no click until its lazy chunk has come and has asked for the events.
    for (let quiet = 0, deadline = Date.now() + PATIENCE_MS / 4; quiet < 2 && Date.now() < deadline;) {
      await this.idle();
      quiet = this.#loadingScripts.size === 0 ? quiet + 1 : 0;
    }
  }

  /** Waits until no batch or command has been under way for a moment. It cannot see work in the add-in's worker. */
  async idle() {
    const deadline = Date.now() + PATIENCE_MS;
    const traffic = () => this.page.evaluate(() => ({ ...window.playground.traffic }));
    for (let before = await traffic(); Date.now() < deadline;) {
      await sleep(QUIET_MS);
      const now = await traffic();
      if (before.pending + now.pending === 0 && before.roundTrips === now.roundTrips) return;
      before = now;
    }
    throw new Error("The add-in is still busy.");
  }

  /** Repeats `check` until it stops throwing, and gives its result: `until(async () => expect(…).toBe(…))`. */
  async until(check) {
    const began = Date.now();
    for (;;) {
      try {
        return await check();
      } catch (error) {
        const waited = Date.now() - began;
        if (waited > PATIENCE_MS) throw error;
        // Less and less often, since looking takes time from the page.
        await sleep(Math.min(50 + waited / 5, 1000));
      }
    }
  }

  /** Waits until the range holds these values. It needs jest. */
  expectValues(address, rows) {
    return this.until(async () => expect(await this.values(address)).toEqual(rows));
  }

  /** Turns the pane to a tab, and to one of its places if given: `go("sudoku", "enter")`. Gives the locator of what it shows. */
  async go(tab, place) {
    const id = place ? `${tab}-${place}` : tab;
    for (const name of new Set([tab, id])) await this.pane.locator(`#tab-${name}`).click();
    return this.pane.locator(`#panel-${id}`);
  }

  /** Waits until the pane announces an outcome with this code. */
  outcome(code) {
    return this.pane.locator(`[role=status] [data-code=${code}]`).waitFor();
  }

  /** The middle of a cell on the screen, after scrolling to it if need be. */
  async pointOf(address) {
    const locate = (address) => {
      const sheet = window.playground.univerAPI.getActiveWorkbook().getActiveSheet();
      const cell = sheet.getRange(address);
      const { sheetViewStartRow, sheetViewStartColumn, offsetX, offsetY } = sheet.getScrollState();
      const firstShown = sheet.getRange(sheetViewStartRow, sheetViewStartColumn).getCellRect();
      const corner = sheet.getRange(0, 0).getCellRect();
      const { left, top, width, height } = cell.getCellRect();
      const canvas = document.querySelector("#grid canvas[id^=univer-sheet-main]").getBoundingClientRect();
      const zoom = sheet.getZoom();
      const x = (left + width / 2 - (firstShown.left - corner.left) - offsetX) * zoom;
      const y = (top + height / 2 - (firstShown.top - corner.top) - offsetY) * zoom;
      const scrollBar = 16;
      const across = x > corner.left * zoom && x < canvas.width - scrollBar;
      const down = y > corner.top * zoom && y < canvas.height - scrollBar;
      if (across && down) return { x: canvas.left + x, y: canvas.top + y };
      sheet.scrollToCell(
        down ? sheetViewStartRow : cell.getRow(),
        across ? sheetViewStartColumn : cell.getColumn(),
      );
      throw new Error(`${address} is not on the screen.`);
    };
    return this.until(() => this.page.evaluate(locate, address));
  }

  /** Two quick presses on one cell would be a double click, which edits it. */
  async #aimAt(address) {
    const point = await this.pointOf(address);
    if (this.#lastClick.address === address)
      await sleep(Math.max(0, this.#lastClick.at + DOUBLE_CLICK_MS - Date.now()));
    return point;
  }

  async #press(address, press) {
    await press(await this.#aimAt(address));
    this.#lastClick = { address, at: Date.now() };
    await this.idle();
  }

  click(address) {
    return this.#press(address, ({ x, y }) => this.page.mouse.click(x, y));
  }

  /** A click during which the mouse moves a little, so that Excel raises no click event. */
  slip(address) {
    const { mouse } = this.page;
    return this.#press(address, async ({ x, y }) => {
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(x + 2, y);
      await mouse.up();
    });
  }

  rightClick(address) {
    return this.#press(address, ({ x, y }) => this.page.mouse.click(x, y, { button: "right" }));
  }

  /** Needs the `touch` option. */
  tap(address) {
    return this.#press(address, ({ x, y }) => this.page.touchscreen.tap(x, y));
  }

  /** Selects a range, both of whose corners fit on the screen. */
  async drag(from, to) {
    const { mouse } = this.page;
    await this.pointOf(to);
    await this.#press(from, async ({ x, y }) => {
      await mouse.move(x, y);
      await mouse.down();
      const end = await this.pointOf(to);
      await mouse.move(end.x, end.y, { steps: 4 });
      await mouse.up();
    });
  }

  /** Types where the focus is. "\n" is Enter and "\t" is Tab; without either, a cell stays in edit mode. */
  async type(text) {
    const keys = { "\n": "Enter", "\t": "Tab" };
    for (const character of text) {
      if (character in keys) await this.page.keyboard.press(keys[character]);
      else await this.page.keyboard.type(character);
      // Univer opens and closes its editor a frame after the key.
      await this.page.evaluate(
        () => new Promise((drawn) => window.requestAnimationFrame(() => setTimeout(drawn))),
      );
    }
  }

  /** Presses a key or a shortcut, in Playwright's spelling: "ArrowDown", "Control+Shift+Alt+F". */
  async press(key, { wait = true } = {}) {
    await this.page.keyboard.press(key);
    if (wait) await this.idle();
  }

  /** Clicks the ribbon button with this FunctionName, and waits for the command unless `wait` is false. */
  async ribbon(action, { wait = true } = {}) {
    const button = this.page.locator(`#ribbon [data-action="${action}"]`).first();
    const opener = this.page.locator(`#ribbon .opens-menu:has(+ .menu [data-action="${action}"])`);
    if (!(await button.isVisible())) await opener.first().click();
    await button.click();
    if (wait) await this.idle();
  }

  /** Right-clicks a cell and chooses the add-in's entry with this FunctionName. */
  async cellMenu(address, action) {
    const [top] = await this.page.evaluate(() => window.playground.addIn.manifest.cellMenu);
    const item = [top, ...(top.items ?? [])].find((control) => control.action === action);
    if (!item) throw new Error(`The cell menu has no ${action}.`);
    const entry = ({ label }) =>
      this.page.locator("body > :not(#top, #workspace)").getByText(label, { exact: true }).last();
    await this.rightClick(address);
    if (item !== top) await entry(top).hover();
    await entry(item).click();
    await this.idle();
  }

  closePane() {
    return this.page.locator("#pane > header button").click();
  }

  closeDialog() {
    return this.page.locator("#dialog > header button").click();
  }

  async openPane() {
    await this.page.locator("#ribbon [data-show-pane]").first().click();
    await this.ready();
  }

  /** The dialog's Playwright Frame. */
  async dialogFrame() {
    return (await this.page.locator("#dialog iframe").elementHandle()).contentFrame();
  }

  /** The pane's Playwright Frame, for `evaluate` and the like. */
  async paneFrame() {
    return (await this.page.locator("#pane iframe").elementHandle()).contentFrame();
  }

  /** The values in a range, row by row, with "" for a blank. */
  values(address, sheetName) {
    return this.#read(address, sheetName, false);
  }

  /** The same as shown, so a value under the format `;;;` is "". */
  text(address, sheetName) {
    return this.#read(address, sheetName, true);
  }

  #read(address, sheetName, shown) {
    const read = ([address, sheetName, shown]) => {
      const workbook = window.playground.univerAPI.getActiveWorkbook();
      const sheet = sheetName ? workbook.getSheetByName(sheetName) : workbook.getActiveSheet();
      const range = sheet.getRange(address);
      if (shown) return range.getDisplayValues();
      const raw = range.getRawValues();
      // Raw values leave out spilled cells.
      return range.getValues().map((row, r) => row.map((value, c) => raw[r][c] ?? value ?? ""));
    };
    return this.page.evaluate(read, [address, sheetName, shown]);
  }

  /** Sets up a test's cells directly, where typing them would prove nothing. */
  async fill(address, values) {
    await this.page.evaluate(
      ([address, values]) => {
        window.playground.univerAPI.getActiveWorkbook().getActiveSheet().getRange(address).setValues(values);
      },
      [address, values],
    );
  }

  /** `{ sheets, activeSheet, selection, editing, roundTrips }` */
  state() {
    return this.page.evaluate(() => {
      const workbook = window.playground.univerAPI.getActiveWorkbook();
      return {
        sheets: workbook.getSheets().map((sheet) => sheet.getSheetName()),
        activeSheet: workbook.getActiveSheet().getSheetName(),
        selection: workbook.getActiveRange()?.getA1Notation(),
        editing: workbook.isCellEditing(),
        roundTrips: window.playground.traffic.roundTrips,
      };
    });
  }

  /** Writes a PNG of the whole page, or of "pane" or "grid" alone. */
  screenshot(path, part) {
    return (part ? this.page.locator(`#${part}`) : this.page).screenshot({ path });
  }

  /** Leaves a picture of a failed test, and says what the page complained of. */
  async keepEvidence(name) {
    const path = fromRoot(".cache/failures", `${name.replace(/\W+/g, "-").slice(0, 80)}.png`);
    await this.page.screenshot({ path, timeout: 5000 }).catch(() => undefined);
    process.stderr.write([`Screenshot of the failure: ${path}`, ...this.errors, ""].join("\n"));
  }
}

module.exports = { Playground };
