import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { format, generate, generatePuzzle, writeSudokuPadLink } from "../../src/puzzles/sudoku/library";
import { isSolution } from "../puzzles/sudoku/engine/plainSearch";
import { gridsOf, pagesOf, textOf } from "../print/readBack";
import { browserTest } from "../support/browser";
import { expectAxeClean } from "../support/browser/axe";

const LINES = [1, 2, 3].map((seed) => format(generate({ level: "easy", seed })));
const THERMOMETERS = generatePuzzle({ size: 6, rules: ["thermometer"], level: "medium", seed: 1 });
const lineOf = ({ digits }) => digits.map((digit) => digit || ".").join("");
const bytesOf = async (download) => readFileSync(await (await download).path());

for (const host of ["web", "desktop"]) {
  browserTest(
    `on ${host} the pane previews a book, and its PDF and workbook arrive`,
    { host },
    async (playground) => {
      const { pane, page } = playground;
      /** On desktop the pane cannot download, so the file comes from a page that it opens. */
      const save = async (name: string) => {
        const download =
          host === "web"
            ? page.waitForEvent("download")
            : page
                .context()
                .waitForEvent("page")
                .then((opened) => opened.waitForEvent("download"));
        await pane.getByRole("button", { name }).click();
        return bytesOf(download);
      };
      await playground.go("sudoku", "print");
      await pane.getByRole("textbox", { name: "Easy" }).fill("4");
      await pane.getByRole("textbox", { name: "Hard" }).fill("3");
      await pane.getByRole("button", { name: "Title, paper and answers" }).click();
      await pane.getByRole("textbox", { name: "Title" }).fill("<b>冬の数独");
      await pane.getByText("7 puzzles on 7 pages").waitFor();
      await pane.getByRole("img", { name: "Preview: Sudoku: Easy" }).scrollIntoViewIfNeeded();

      const pages = pagesOf(await save("Save a PDF"));
      expect(pages).toHaveLength(7);
      expect(pages[0].text.replaceAll(" ", "")).toContain("<b>冬の数独");
      const [puzzles, answers] = [gridsOf(pages, "No."), gridsOf(pages, "Answer")];
      expect(
        puzzles.map(({ digits }, index) => isSolution({ givens: digits }, answers[index].digits)),
      ).toEqual(Array(7).fill(true));

      const strings = Buffer.from(
        unzipSync(await save("Save a workbook"))["xl/sharedStrings.xml"],
      ).toString();
      expect(strings).toContain(lineOf(puzzles[6]));
      await pane.getByRole("button", { name: "Make a sheet" }).click();
      await playground.outcome("book");

      await pane.getByRole("button", { name: "Use my own puzzles" }).click();
      const chooser = page.waitForEvent("filechooser");
      await pane.getByRole("button", { name: "Choose a file" }).click();
      const buffer = Buffer.from(`\ufeffpuzzle\r\n${LINES.join("\r\n")}\r\n`);
      await (await chooser).setFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
      await playground.outcome("own-puzzles");
      expect(gridsOf(pagesOf(await save("Save a PDF")), "No.").map(lineOf)).toEqual(LINES);
      if (host === "desktop") return;

      // A setter's link is pasted, hinted and printed.
      await pane.getByRole("button", { name: "Use new puzzles instead" }).click();
      await playground.go("sudoku", "enter");
      await pane.getByLabel("One puzzle or many").fill(writeSudokuPadLink(THERMOMETERS));
      await pane.getByRole("button", { name: "Read the text" }).click();
      await playground.outcome("pasted");
      await pane.getByRole("gridcell").first().press("h");
      await pane
        .getByText(/^Look at/)
        .first()
        .waitFor();
      await playground.go("sudoku", "print");
      await pane.getByRole("button", { name: "Use this sheet’s puzzle" }).click();
      await playground.outcome("own-puzzles");
      expect(textOf(await save("Save a PDF"))).toContain("Along a thermometer");
    },
  );
}

browserTest("print.html makes handouts by itself, in Japanese, without office.js", async (playground) => {
  const paneUrl = (await playground.paneFrame()).url();
  const page = await playground.page.context().newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(new URL("print.html", paneUrl).href);
  await page.getByLabel("Language").selectOption("日本語");
  await page.getByLabel("作るもの").selectOption("pupils");
  await page.getByLabel("サイズ").selectOption("6");
  await page.getByLabel("種類").selectOption({ label: "キラー" });
  await page.getByLabel("解答", { exact: true }).selectOption("none");
  await page.getByLabel("初級").fill("x");
  expect(await page.getByRole("button", { name: "PDF を保存" }).isDisabled()).toBe(true);
  await page.getByRole("alert").waitFor();
  await page.getByLabel("初級").fill("２");
  await page.getByText("12 問、全 2 ページ").waitFor();
  expect(requests.filter((url) => /office|pdfkit|hucre|fonts/i.test(url))).toEqual([]);

  const download = page.waitForEvent("download");
  await page.getByLabel("初級").press("Enter");
  const text = textOf(await bytesOf(download)).replaceAll(" ", "");
  expect(text.split("\f")[1]).toMatch(/プリント2[^]*名前[^]*第7問/);
  await expectAxeClean(page);

  // The address makes the same book again.
  await page.reload();
  const again = page.waitForEvent("download");
  await page.getByRole("button", { name: "PDF を保存" }).click();
  expect(textOf(await bytesOf(again)).replaceAll(" ", "")).toBe(text);
});

browserTest(
  "print.html makes worksheets by itself, and keeps a book's settings meanwhile",
  async (playground) => {
    const page = await playground.page.context().newPage();
    await page.goto(new URL("print.html", (await playground.paneFrame()).url()).href);
    await page.getByLabel("Title").fill("Winter");
    await page.getByLabel("What to print").selectOption("magic");
    await page.getByLabel("Numbers", { exact: true }).selectOption("fractions");
    await page.getByLabel("To", { exact: true }).fill("two");
    await page.getByRole("alert").waitFor();
    await page.getByLabel("To", { exact: true }).fill("2 1/2");
    await page.getByLabel("Different pages").fill("3");
    await page.getByText("3 pages of 6 squares").waitFor();
    await expectAxeClean(page);

    await page.getByLabel("Language").selectOption("日本語");
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "PDF を保存" }).click();
    const pages = pagesOf(await bytesOf(download));
    expect(pages.map(({ text }) => /名前[^]*\d\/12/.test(text.replaceAll(" ", "")))).toEqual([
      true,
      true,
      true,
    ]);

    await page.getByLabel("印刷するもの").selectOption("book");
    await page.getByLabel("言語").selectOption("English");
    expect(await page.getByLabel("Title").inputValue()).toBe("Winter");
  },
);

browserTest("on desktop the pane's worksheets arrive through print.html", async (playground) => {
  const { pane, page } = playground;
  await playground.go("magic", "print");
  await pane.getByLabel("Different pages").fill("2");
  const download = page
    .context()
    .waitForEvent("page")
    .then((opened) => opened.waitForEvent("download"));
  await pane.getByRole("button", { name: "Save a PDF" }).click();
  expect(pagesOf(await bytesOf(download)).map(({ text }) => text.includes("Name"))).toEqual([true, true]);
});
