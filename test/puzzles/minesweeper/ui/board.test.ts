// The drawn board, by real buttons, keys and touch.
import { writeLink } from "../../../../src/game/links";
import { analyze } from "../../../../src/puzzles/minesweeper/engine";
import { browserTest } from "../../../support/browser";
import { expectAxeClean } from "../../../support/browser/axe";

// Expert takes some hundreds of clicks.
jest.setTimeout(300_000);

// Its mines are B4, E4, G5 and C6. B2 opens rows 2 and 3, F4 and G4.
const BOARD = ["......", "......", "*..*..", ".....*", ".*...."].join("\n");

/** Works the first board in `frame`, which is the pane or the dialog. */
function boardIn(playground, frame) {
  const grid = frame.getByRole("grid").first();
  const cell = (name: string) => grid.locator(`[role=gridcell][aria-label^="${name},"]`);
  const namesOf = (selector: string): Promise<string[]> =>
    grid.locator(selector).evaluateAll((cells) => cells.map((one) => one.ariaLabel.split(",")[0]));
  return {
    grid,
    cell,
    namesOf,
    shows: (name: string, tile: string) =>
      playground.until(async () => expect(await cell(name).getAttribute("data-tile")).toBe(tile)),
  };
}

async function openSection(playground, name: string) {
  const header = playground.pane
    .locator("#panel-minesweeper")
    .getByRole("button", { name, exact: true })
    .first();
  if ((await header.getAttribute("aria-expanded")) !== "true") await header.click();
}

async function paste(playground, text: string, button = "Play this board") {
  await playground.go("minesweeper", "enter");
  await playground.pane.locator("#panel-minesweeper textarea:not([readonly])").fill(text);
  await playground.pane.getByRole("button", { name: button }).click();
}

async function begin(playground, text = BOARD) {
  await paste(playground, text);
  const board = boardIn(playground, playground.pane);
  await board.grid.locator("[data-emphasis=start]").waitFor();
  await playground.idle();
  return board;
}

async function expectAccessible(playground, frame = "paneFrame", part = "#panel-minesweeper") {
  await expectAxeClean(await playground[frame](), {
    include: [part],
    exclude: ["[role=row]:nth-child(n+9)"],
  });
}

const onSheet = (playground, address: string, text: string) =>
  playground.until(async () => expect((await playground.text(address))[0][0]).toBe(text));

browserTest("the mouse opens on release, flags, and chords in every usual way", async (playground) => {
  const { mouse } = playground.page;
  const { cell, shows, namesOf } = await begin(playground);
  await cell("B2").hover();
  await mouse.down();
  expect(await namesOf("[data-pressed]")).toEqual(["B2"]);
  await playground.pane.locator("[data-mood=tense]").waitFor();
  await playground.pane.getByRole("timer").hover();
  await mouse.up();
  expect(await namesOf("[data-pressed], [data-open]")).toEqual([]);

  await cell("B2").click();
  await cell("B4").click({ button: "right" });
  await cell("B4").click();
  await cell("E4").click({ button: "right" });
  expect(await namesOf("[data-tile=flag]")).toEqual(["B4", "E4"]);
  await playground.pane.getByRole("img", { name: "Mines left: 2" }).waitFor();

  await openSection(playground, "Options");
  await playground.pane.getByLabel("Chord with one click").uncheck();
  await cell("B3").click();
  await shows("C4", "covered");
  await cell("B3").dblclick();
  await shows("C4", "1");

  await cell("E3").click({ button: "middle" });
  await shows("D4", "1");

  await cell("D4").hover();
  await mouse.down();
  await mouse.down({ button: "right" });
  expect(await namesOf("[data-pressed]")).toEqual(["C5", "D5", "E5"]);
  await mouse.up({ button: "right" });
  await shows("D5", "2");
  // The button that is still down does nothing, even over a mine.
  await cell("C6").hover();
  await mouse.up();
  await shows("C6", "covered");

  // Flag, slide to the number with the button held, and add the left one.
  await mouse.down({ button: "right" });
  await cell("C5").hover();
  await mouse.down();
  await mouse.up();
  await mouse.up({ button: "right" });
  await shows("B6", "1");

  // A double click opens F5, and does not go on to chord what it opened.
  await playground.pane.getByLabel("Chord with one click").check();
  await cell("F5").dblclick();
  await shows("F5", "2");
  await onSheet(playground, "F5", "2");
  await onSheet(playground, "C6", "⚑");
  await cell("D5").click();
  await shows("E5", "1");
});

browserTest("keys play a game, with a hint, a pause and F2", { theme: "dark" }, async (playground) => {
  const { pane, page } = playground;
  const { grid, shows, namesOf } = await begin(playground);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await pane.getByRole("button", { name: "Start again" }).focus();
  await press("Tab Tab Space ArrowDown ArrowDown ArrowRight ArrowLeft");
  await shows("B4", "covered");
  await press("f Space");
  await shows("B4", "flag");

  await pane.getByRole("button", { name: "Odds", exact: true }).click();
  await pane
    .getByText(/cells far from any number each have/)
    .first()
    .waitFor();
  await pane.locator("#panel-minesweeper").getByRole("button", { name: "Hint" }).click();
  await pane.getByRole("list", { name: "Reasoning" }).waitFor();
  expect(await namesOf("[data-emphasis=safe]")).toEqual(["C4"]);
  expect(await namesOf("[data-heat]")).toEqual(["D4", "E5", "F5", "G5"]);
  await expectAccessible(playground);

  await pane.getByRole("button", { name: "Pause" }).click();
  expect(await namesOf("[data-open]")).toEqual([]);
  await pane.getByRole("button", { name: "Resume" }).click();

  await grid.locator('[aria-label^="B3,"]').focus();
  await press("Space");
  await shows("C4", "1");
  await press("F2");
  await playground.until(async () => expect(await namesOf("[data-open]")).toEqual([]));
});

browserTest("a game is won by keys alone, from what is spoken alone", async (playground) => {
  const { pane, page } = playground;
  await pane.locator("#tab-minesweeper").click();
  await pane.getByLabel("Board", { exact: true }).selectOption("beginner");
  await playground.ribbon("newMinesweeper");
  await pane.getByRole("grid").waitFor();
  const frame = await playground.paneFrame();
  // All that a screen reader has: what enters a live region, and the name of what has the focus.
  await frame.evaluate(() => {
    const spoken: string[] = ((window as any).spoken = []);
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if ((target as Element).closest("[role=status], [aria-live]"))
          spoken.push(...[...addedNodes].map((node) => node.textContent));
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
  const focused = () => frame.evaluate(() => document.activeElement.ariaLabel ?? "");
  const hear = async (key: string, pattern: RegExp): Promise<string> => {
    await page.keyboard.press(key);
    const found = await frame.waitForFunction(
      (source) => (window as any).spoken.splice(0).find((text) => new RegExp(source).test(text)),
      pattern.source,
    );
    return found.jsonValue();
  };
  const column = (name: string) => name.charCodeAt(0) - "B".charCodeAt(0);
  const goTo = async (row: number, across: number) => {
    const [name] = (await focused()).split(",");
    const steps = (count: number, back: string, on: string) =>
      Array(Math.abs(count)).fill(count < 0 ? back : on);
    const down = steps(row + 2 - Number(name.slice(1)), "ArrowUp", "ArrowDown");
    for (const key of [...down, ...steps(across - column(name), "ArrowLeft", "ArrowRight")])
      await page.keyboard.press(key);
  };
  const readRow = async (row: number) => {
    await goTo(row, 0);
    const runs = (await hear("r", new RegExp(`^B${row + 2}\\b`))).matchAll(/(\w+)(?: to (\w+))?, (\w+)/g);
    const sign = (tile: string) => ({ covered: "#", empty: "0" })[tile] ?? tile;
    return [...runs]
      .map(([, from, to = from, tile]) => sign(tile).repeat(column(to) - column(from) + 1))
      .join("");
  };

  await pane.getByRole("button", { name: "New game", exact: true }).focus();
  for (let tabs = 0; tabs < 10 && (await focused()) !== "B2, covered"; tabs++)
    await page.keyboard.press("Tab");
  expect(await hear("f", /^Flag/)).toBe("Flag on B2. 9 mines left.");
  expect(await hear("f", /^Flag/)).toBe("Flag off B2. 10 mines left.");
  expect(await hear("c", /^B2/)).toBe("B2 to B10, covered.");
  expect(await hear("n", /^Around/)).toBe("Around B2: C2, covered; B3, covered; C3, covered.");
  expect(await hear("s", /left/)).toBe("10 mines left. 81 cells covered.");
  let left = 71 - parseInt(await hear("Space", /cells opened/));
  while (left > 0) {
    const view: string[] = [];
    for (let row = 0; row < 9; row++) view.push(await readRow(row));
    const risks = analyze(view, 10).flat();
    const safe = [...risks.keys()].filter((cell) => risks[cell] === 0 && view.join("")[cell] === "#");
    expect(safe).not.toEqual([]);
    for (const cell of safe) {
      await goTo(Math.floor(cell / 9), cell % 9);
      if ((await focused()).includes("covered")) left -= parseInt(await hear("Space", /cells? opened/));
    }
  }
  await pane
    .getByRole("status")
    .getByText(/^Cleared in/)
    .waitFor();
});

browserTest(
  "in a low pane a hint leaves the board's top rows in sight",
  { context: { viewport: { width: 1366, height: 514 } } },
  async (playground) => {
    const { pane } = playground;
    await playground.ribbon("newMinesweeper");
    await playground.go("minesweeper", "play");
    await boardIn(playground, pane).cell("F6").click();
    await pane.locator("#panel-minesweeper").getByRole("button", { name: "Hint" }).click();
    await pane.locator(".mines-lesson > p").waitFor();
    await playground.idle();
    const [room, cells, words] = await Promise.all(
      [".pane", ".mines-window", ".mines-lesson"].map((part) => pane.locator(part).boundingBox()),
    );
    expect(room.height).toBeLessThan(378);
    expect(cells.y).toBeGreaterThanOrEqual(room.y - 1);
    expect(words.y + 18).toBeLessThanOrEqual(room.y + room.height);
  },
);

browserTest("a tap opens or chords, and a long press flags", { touch: true }, async (playground) => {
  const { cell, shows } = await begin(playground);
  await cell("B2").tap();
  const { x, y } = await cell("B4").boundingBox();
  const session = await playground.page.context().newCDPSession(playground.page);
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 9, y: y + 9 }],
  });
  await shows("B4", "flag");
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await cell("C3").tap();
  await shows("D4", "1");
  await playground.pane.getByRole("button", { name: "A click or tap flags" }).tap();
  await cell("E4").tap();
  await shows("E4", "flag");
  await shows("B4", "flag");
});

browserTest("a loss is explained, replayed and counted, and the board can be retried", async (playground) => {
  const { pane } = playground;
  const { cell, shows, namesOf } = await begin(playground);
  await cell("B2").click();
  await cell("D4").click();
  await cell("E4").click();
  await shows("E4", "hit");
  await pane.getByRole("status").getByText("The numbers gave E4 away.").waitFor();
  expect(await pane.getByText("gave E4 away").filter({ visible: true }).count()).toBe(1);
  expect(await pane.getByRole("button", { name: "Take the move back" }).count()).toBe(1);

  await openSection(playground, "Replay");
  const replay = pane.getByRole("grid").nth(1);
  await pane.getByRole("button", { name: /^Move 3: E4 had a risk of 100%/ }).waitFor();
  expect(await replay.locator("[data-tile=hit]").count()).toBe(1);
  await openSection(playground, "Statistics");
  await pane.getByRole("slider").focus();
  await playground.page.keyboard.press("Home");
  expect(await replay.locator("[data-open]").count()).toBe(0);
  await playground.page.keyboard.press("ArrowRight");
  expect(await replay.locator("[data-open]").count()).toBe(14);
  await expectAccessible(playground);
  await pane.getByRole("button", { name: "Larger window" }).click();
  await playground.dialog.getByRole("button", { name: /^Move 3: E4 had a risk of 100%/ }).waitFor();
  await expectAccessible(playground, "dialogFrame", "main");
  await playground.closeDialog();

  await pane.locator("#panel-minesweeper").getByRole("button", { name: "Retry this board" }).click();
  await playground.until(async () => expect(await namesOf("[data-open]")).toEqual([]));
  for (const name of "B2 C4 D4 B5 C5 D5 E5 F5 B6 D6 E6 F6 G6".split(" ")) await cell(name).click();
  await pane.getByRole("button", { name: /^You won/ }).waitFor();
  await playground.idle();
  await pane.locator("#panel-minesweeper").getByRole("button", { name: "Write to a sheet" }).click();
  await playground.expectValues("A2:F2", [["6×5, 4 mines", 2, 1, 0.5, 1, 1]]);
});

browserTest("boards go in and out, and a pasted position gets its odds and best move", async (playground) => {
  const { pane } = playground;
  await paste(playground, "*...\n..*\n....");
  await pane.getByRole("alert").getByText("Row 2 has 3 cells, and the others have 4.").waitFor();
  await paste(playground, "####\n1221", "Odds and best move");
  await pane.getByLabel("Mines in the position").fill("3");
  await pane.getByText("No way to place 3 mines fits these numbers.").waitFor();
  await pane.getByLabel("Mines in the position").fill("2");
  await pane.getByText(/make a 1-2-2-1 pattern/).waitFor();
  await expectAccessible(playground);
  await pane.getByRole("button", { name: "Larger window" }).click();
  await playground.dialog.getByText(/make a 1-2-2-1 pattern/).waitFor();
  await playground.closeDialog();

  const buffer = Buffer.from([4, 3, 0, 2, 0, 0, 3, 2]);
  await pane
    .locator("#panel-minesweeper input[type=file]")
    .setInputFiles({ name: "a.mbf", mimeType: "", buffer });
  await pane.getByRole("grid", { name: "Minefield, 4 by 3" }).waitFor();
  await playground.go("minesweeper", "enter");
  await openSection(playground, "Share or save this board");
  await pane.getByRole("button", { name: "Save as MBF" }).click();
  expect(await pane.locator("textarea[readonly]").inputValue()).toBe("04 03 00 02 00 00 03 02");

  // As where Excel on the web denies its frame the clipboard.
  await (
    await playground.paneFrame()
  ).evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject()));
  await pane.getByRole("button", { name: "Share", exact: true }).click();
  const link = await pane.getByLabel("Copy this text:").inputValue();
  await begin(playground);
  await paste(playground, link);
  await pane.getByRole("grid", { name: "Minefield, 4 by 3" }).waitFor();

  await playground.go("sudoku", "enter");
  await pane.getByLabel(/One puzzle or many/).fill(writeLink(link, "sudoku", ".2343412214343.1"));
  await pane.getByRole("button", { name: "Read the text" }).click();
  await playground.expectValues("B3:E3", [["", 2, 3, 4]]);
});

browserTest(
  "Expert is won in the larger window, ahead of a slow Excel",
  { latency: 400, lang: "ja-JP" },
  async (playground) => {
    const { pane, dialog } = playground;
    await pane.locator("#tab-minesweeper").click();
    await pane.locator("#panel-minesweeper select").first().selectOption("expert");
    await playground.ribbon("newMinesweeper");
    await pane.getByRole("button", { name: "大きく表示" }).click();
    const { grid } = boardIn(playground, dialog);
    const cell = (index: number) => grid.locator(`[data-cell="${index}"]`);
    await cell(250).click();
    expect(await cell(250).getAttribute("data-tile")).toBe("0");
    await dialog.getByRole("button", { name: "ヒント" }).click();
    await dialog.getByRole("list", { name: "推理" }).waitFor();
    await expectAccessible(playground, "dialogFrame", "main");

    const { x, y, width } = await cell(0).boundingBox();
    const tiles = () =>
      grid.getByRole("gridcell").evaluateAll((cells) => cells.map((one) => one.dataset.tile));
    for (let seen = await tiles(); seen.includes("covered"); seen = await tiles()) {
      const view = seen.map((tile) => (tile.length > 1 ? "#" : tile)).join("");
      const risks = analyze(view.match(/.{30}/g), 99).flat();
      const safe = [...risks.keys()].filter((index) => risks[index] === 0 && seen[index] === "covered");
      expect(safe).not.toEqual([]);
      for (const index of safe) {
        await playground.page.mouse.click(
          x + ((index % 30) + 0.5) * width,
          y + (Math.floor(index / 30) + 0.5) * width,
        );
      }
    }
    await dialog.getByText(/秒でクリアしました/).waitFor();
    await playground.until(async () =>
      expect((await playground.text("B2:AE17")).flat().filter((text) => text === "⚑")).toHaveLength(99),
    );
    await playground.closeDialog();
    await pane.getByRole("button", { name: /^クリア/ }).waitFor();
  },
);

browserTest(
  "Space begins today's board at its marked cell in the larger window, and the ribbon's Flag is the pane's",
  async (playground) => {
    const { pane, dialog } = playground;
    await pane.locator("#tab-minesweeper").click();
    await pane.getByRole("button", { name: /^Today.s board/ }).click();
    await pane.getByRole("button", { name: "Larger window" }).click();
    const focused = boardIn(playground, dialog).grid.locator("[role=gridcell]:focus");
    const start = (await playground.text("B2:Q17")).flat().indexOf("◎");
    expect(await focused.getAttribute("data-cell")).toBe(String(start));
    await playground.page.keyboard.press("Space");
    await playground.until(async () => expect(await playground.text("D1")).toEqual([["☺ Playing"]]));
    expect(await focused.getAttribute("data-tile")).toBe("0");

    await playground.closeDialog();
    const board = boardIn(playground, pane);
    const [covered] = await board.namesOf("[data-tile=covered]");
    await playground.ribbon("toggleFlagMode");
    await board.cell(covered).click();
    await board.shows(covered, "flag");
    await pane.getByRole("button", { name: "A click or tap flags", pressed: true }).click();
    await onSheet(playground, "H1", "◉ Open");
  },
);
