import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { today } from "../../src/common/device/today";
import { writeLink } from "../../src/game/links";
import { writeBoardLink } from "../../src/puzzles/minesweeper/engine/files/link";
import { dailyPuzzle } from "../../src/puzzles/sudoku/engine/play/daily";
import { analyze, dailyBoard } from "../../src/puzzles/minesweeper/engine";
import { solve, writePuzzle } from "../../src/puzzles/sudoku/engine";
import { LANGUAGES } from "../../src/common/words";
import { expectLight, expectSound, labels, PATH, press, siteTest } from "../support/browser/siteTest";
import { imageOf, photographed, screenshot } from "../support/pictures";
import { PUZZLE } from "../support/sudoku";
import { playWords } from "../../src/puzzles/sudoku/words";

// Each test plays a whole game, or checks many pages.
jest.setTimeout(300_000);

async function share(page, label: string): Promise<string> {
  await page.getByRole("button", { name: label, exact: true }).tap();
  await page.locator(".ui-copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

siteTest(
  "the front page leads everywhere, with the visitor's platform first",
  { userAgent: "Mozilla/5.0 (Macintosh)", hasTouch: false, isMobile: false },
  async ({ page, site, out }) => {
    await page.goto(site);
    await page.locator("#platforms > :first-child[data-platform=mac][open]").waitFor();
    const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    const pages = ["sudoku", "minesweeper", "magic", "lesson", "print", "help", "privacy", "support"].map(
      (name) => `${name}.html`,
    );
    expect(links).toEqual(expect.arrayContaining(["manifest.xml", ...pages]));
    expect(readFileSync(path.join(out, "manifest.xml"), "utf8")).toContain(
      `https://example.com${PATH}support.html`,
    );
    for (const name of ["index", "help", "privacy", "support"].flatMap((name) => [name, `${name}.ja`])) {
      await page.goto(`${site}${name}.html`);
      await expectSound(page);
      const targets = await page
        .locator("a, img")
        .evaluateAll((all) => all.map((one) => one.href ?? one.src));
      for (const target of targets)
        expect([target, (await page.request.get(target)).status()]).toEqual([target, 200]);
    }
  },
);

siteTest(
  "minesweeper is won by touch, across a reload offline, and shared",
  { colorScheme: "dark" },
  async (visit) => {
    const { page, site } = visit;
    await page.goto(`${site}minesweeper.html`);
    const cells = page.getByRole("gridcell");
    await cells.nth(40).tap();
    await page.locator("[data-open]").first().waitFor();
    await visit.isKept("minesweeper.html");
    expectLight(visit.out, visit.served);
    const opening = await labels(page);
    const link = await share(page, "Share");

    visit.goOffline();
    await page.reload();
    await cells.first().waitFor();
    expect(await labels(page)).toEqual(opening);
    await page.getByRole("button", { name: "Hint" }).tap();
    await page.getByRole("list", { name: "Reasoning" }).waitFor();
    await expectSound(page);
    const tiles = () => cells.evaluateAll((all) => all.map((cell) => cell.dataset.tile));
    for (let seen = await tiles(); seen.includes("covered"); seen = await tiles()) {
      const view = seen.map((tile) => (tile.length > 1 ? "#" : tile)).join("");
      const risks = analyze(view.match(/.{9}/g), 10).flat();
      await cells.nth(risks.findIndex((risk, cell) => risk === 0 && seen[cell] === "covered")).tap();
    }
    await page.getByText(/^You won in/).waitFor();
    await press(page, "Replay");
    await press(page, "Previous move");
    expect(await tiles()).toContain("covered");
    await expectSound(page);
    await press(page, "Replay");
    await page.getByText("Statistics").tap();
    await page.getByRole("group", { name: "Beginner" }).getByText("100%").waitFor();

    await press(page, "Boards in and out");
    await page.getByLabel("A board, a link or a position").fill("1##\n1##\n###");
    await press(page, "Odds and best move");
    await page.getByLabel("Mines in the position").fill("1");
    await page.getByText(/is safe \(green\)/).waitFor();
    expect(await cells.count()).toBe(9);
    await press(page, "Back to the game");
    await page.getByText(/^You won in/).waitFor();

    await page.goto(link.slice(0, -9));
    await page
      .getByRole("status")
      .getByText(/damaged or cut short/)
      .waitFor();
    await page.goto(`${site}minesweeper.html#${"<img src=x>".repeat(2000)}`);
    await page
      .getByRole("status")
      .getByText(/too long/)
      .waitFor();
    await page.goto(link);
    await page.locator("[data-emphasis=start]").tap();
    expect(await labels(page)).toEqual(opening);
  },
);

siteTest(
  "a Japanese visitor finishes today's sudoku by touch, across a reload offline, and shares it",
  { locale: "ja-JP" },
  async (visit) => {
    const { page, site } = visit;
    const text = playWords(LANGUAGES.ja);
    await page.goto(`${site}sudoku.html`);
    const cells = page.getByRole("gridcell");
    await cells.first().waitFor();
    await visit.isKept("sudoku.html");
    expectLight(visit.out, visit.served);

    await page.goto(site);
    await page.waitForURL(/index\.ja\.html/);
    await page.getByRole("link", { name: "数独で遊ぶ" }).tap();
    await cells.first().waitFor();

    visit.goOffline();
    await press(page, "中級");
    await page.getByText(/^数独 · 中級 \d{4}年/).waitFor();
    const fresh = await labels(page);
    const link = await share(page, "共有");
    const givens = Array.from(link.split("#1.")[1].slice(0, 81), (sign) => Number(sign) || 0);
    const { solution } = solve(Uint8Array.from(givens));
    const blanks = [...givens.keys()].filter((cell) => givens[cell] === 0);
    for (const cell of blanks) {
      if (cell === blanks[3]) {
        await page.reload();
        await page.getByRole("button", { name: "ヒント", exact: true }).tap();
        await page.locator("#hint").waitFor();
        await expectSound(page);
      }
      await cells.nth(cell).tap();
      await page
        .locator(".sudoku-pad button")
        .nth(solution![cell] - 1)
        .tap();
    }
    await page.locator(".sudoku-finish").waitFor();
    await page.getByText("履歴", { exact: true }).tap();
    await page.getByRole("table").waitFor();

    await page.goto(link);
    await page
      .getByRole("status")
      .getByText(/完成しています/)
      .waitFor();
    expect((await share(page, "タイムを共有")).split("\n")).toEqual([
      expect.stringMatching(/\d{4}-\d\d-\d\d$/),
      expect.stringMatching(/時間は \d+:\d\d/),
      link,
    ]);
    await page.getByRole("button", { name: "次の問題へ" }).waitFor();
    await page.getByText(text.optionsTitle).tap();
    await page.getByRole("button", { name: text.controls.restart }).tap();
    expect(await labels(page)).toEqual(fresh);
  },
);

siteTest("sudoku keeps every game across two tabs, and a friend's link earns the day", {}, async (visit) => {
  const { page, site } = visit;
  const { puzzle } = dailyPuzzle(today(), "hard");
  const { solution } = solve(puzzle);
  const blanks = [...puzzle.givens.keys()].filter((cell) => puzzle.givens[cell] === 0);
  const enter = async (tab, cell: number) => {
    await tab.getByRole("gridcell").nth(cell).tap();
    await tab.keyboard.press(String(solution![cell]));
  };
  const link = writeLink(site, "sudoku", writePuzzle(puzzle));
  await page.goto(link);
  await page.getByText(/^Sudoku · Hard \d+ \w+ \d{4}$/).waitFor();
  await enter(page, blanks[0]);

  const second = await page.context().newPage();
  await second.goto(link);
  await enter(second, blanks[1]);
  await press(second, "Hint");
  const hint = await second.locator("#hint").innerText();
  const played = await labels(second);
  await second.close();
  await page.reload();
  await page.getByText(hint).waitFor();
  expect(await labels(page)).toEqual(played);

  for (const isPlayed of [true, false]) {
    const before = await labels(page);
    await press(page, "New game");
    while (String(await labels(page)) === String(before)) await page.waitForTimeout(50);
    if (isPlayed) await page.locator(".sudoku-pad button").first().tap();
  }
  const unfinished = page
    .getByRole("group", { name: "Unfinished games" })
    .getByRole("button", { name: /^(?!Remove)/ });
  expect(await unfinished.allInnerTexts()).toEqual([
    expect.stringMatching(/Easy/),
    expect.stringContaining(today()),
  ]);
  await page.getByRole("button", { name: /^Remove .*Easy/ }).tap();
  expect(await unfinished.count()).toBe(1);
  await press(page, "Bring it back");
  await page
    .getByText(/^Sudoku · Easy/)
    .first()
    .waitFor();
  await press(page, "Hard");
  await page.getByText(hint).waitFor();
  expect(await labels(page)).toEqual(played);

  for (const cell of blanks.slice(2)) await enter(page, cell);
  await page.getByRole("status").getByText("Streak: 1 day.").waitFor();
  await press(page, "Calendar");
  await page.getByRole("button", { name: /\d, solved$/ }).waitFor();
  await expectSound(page);
  await press(page, "Hard, solved");
  await page
    .getByRole("status")
    .getByText(/^You solved this puzzle on/)
    .waitFor();
  await press(page, "Previous month");
  await page.locator(".calendar-days button").first().tap();
  await page.getByText(/^Sudoku · Hard 1 \w+ \d{4}$/).waitFor();
});

siteTest(
  "today's board from a link starts safely, is shared at no cost, and loads on a hanging line",
  {},
  async (visit) => {
    const { page, site } = visit;
    const board = dailyBoard(today());
    const cells = page.getByRole("gridcell");
    await page.goto(writeBoardLink(site, board));
    await page.getByText(/^Intermediate \d+ \w+ \d{4}$/).waitFor();
    await cells.nth(board.minefield.indexOf("*")).tap();
    expect(await cells.nth(board.start).getAttribute("data-tile")).toBe("0");
    await share(page, "Share");
    await press(page, "A click or tap flags");
    await visit.isKept("minesweeper.html");

    visit.hang();
    await page.reload();
    await page.getByRole("button", { name: "A click or tap flags", pressed: true }).tap();
    for (;;) {
      const tiles = await cells.evaluateAll((all) => all.map((cell) => cell.dataset.tile));
      const next = tiles.findIndex((tile, cell) => tile === "covered" && board.minefield[cell] === ".");
      if (next < 0) break;
      await cells.nth(next).press("Space");
    }
    await page.getByRole("status").getByText("That is your best time. Streak: 1 day.").waitFor();
    await page.goto(`${site}help.ja.html`);
    expect(await page.locator("html").getAttribute("lang")).toBe("ja");
  },
);

siteTest(
  "print.html gives a PDF offline, a release is taken up, and the add-in's pages are not kept",
  {},
  async (visit) => {
    const { page, site, out } = visit;
    await page.goto(`${site}print.html`);
    await visit.isKept("print.html");
    await expectSound(page);

    const file = path.join(out, "print.html");
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace("<head>", '<head><meta name="release" content="next">'),
    );
    const worker = path.join(out, "offline.js");
    writeFileSync(worker, readFileSync(worker, "utf8").replace(/"id":"\w+"/, '"id":"next"'));
    await page.reload();
    expect(await page.locator("meta[name=release]").count()).toBe(1);
    await page.evaluate(async () => {
      await Promise.all(["taskpane.html", "addin.js", "manifest.xml"].map((name) => fetch(name)));
      while (!(await caches.keys()).every((name) => name.endsWith(" next")))
        await new Promise((resume) => setTimeout(resume, 100));
    });

    visit.goOffline();
    await page.reload();
    expect(await page.locator("meta[name=release]").count()).toBe(1);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: /PDF/ }).first().tap();
    expect(readFileSync(await (await download).path(), "latin1")).toMatch(/^%PDF-/);
    await page.context().setOffline(true);
    for (const address of ["taskpane.html", "print.html#order=from-a-newer-pane"]) {
      const other = await page.context().newPage();
      expect([address, await other.goto(site + address).catch(String)]).toEqual([
        address,
        expect.stringMatching(/net::ERR/),
      ]);
    }
  },
);

siteTest("a first photograph becomes a game offline, in Japanese", { locale: "ja-JP" }, async (visit) => {
  const { page, site } = visit;
  const givens = [...PUZZLE].map((letter) => Number(letter) || 0);
  const photo = photographed(await screenshot(givens, { cell: 80, thin: "#666" }), 1, Math.PI / 2);
  const buffer = await imageOf(photo).jpeg().withMetadata({ orientation: 8 }).toBuffer();
  const review = page.getByRole("group", { name: "読み取り結果の確認" });
  await page.goto(`${site}sudoku.html`);
  await visit.isKept("sudoku.html");
  visit.goOffline();
  await page.getByRole("tab", { name: "問題を入力" }).tap();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "写真から読み取る" }).tap();
  await (await chooser).setFiles({ name: "IMG_1.jpg", mimeType: "image/jpeg", buffer });
  await review.getByRole("button", { name: "この問題で遊ぶ", disabled: false }).waitFor();
  await expectSound(page);
  await review.getByRole("button", { name: "この問題で遊ぶ" }).tap();
  await page.getByRole("button", { name: "解いて解説" }).waitFor();
  expect((await labels(page)).map((label) => Number(/: (\d)/.exec(label)?.[1] ?? 0))).toEqual(givens);
  await page.getByRole("button", { name: "ヒント", exact: true }).tap();
  await page.locator("#hint").waitFor();
});
