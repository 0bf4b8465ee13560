import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { readWorkbook } from "../../src/common/files/workbook";
import { worked } from "../print/classes";
import { gridsOf, pagesOf, poppler, textOf } from "../print/readBack";
import { browserTest } from "../support/browser";
import { expectAxeClean } from "../support/browser/axe";

const bytesOf = async (download) => readFileSync(await (await download).path());
const fileOf = (name: string, bytes: Uint8Array) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(bytes),
});

async function choose(page, button, files) {
  const chooser = page.waitForEvent("filechooser");
  await button.click();
  await (await chooser).setFiles(files);
}

browserTest(
  "on desktop a class's work goes out through print.html, and is marked there and in the pane",
  async (playground) => {
    const { pane, page } = playground;
    await playground.go("sudoku", "print");
    await pane.getByRole("radio", { name: "Class pack" }).click();
    await pane.getByRole("textbox", { name: "Class list" }).fill("Ann, Red\nŁucja, Blue\nCy, Red");
    await pane.getByLabel("Size").first().selectOption("6");
    await pane.getByLabel("Level of Blue").selectOption("medium");
    await pane.getByRole("textbox", { name: "Days" }).fill("2");
    await pane.getByText("3 workbooks, 6 pages to print").waitFor();
    const opening = page.context().waitForEvent("page");
    await pane.getByRole("button", { name: "Save the pack" }).click();
    const site = await opening;
    await site.getByText("Names never travel in an address.").waitFor();
    await site.getByRole("textbox", { name: "Class list" }).fill("Ann, Red\nŁucja, Blue\nCy, Red");
    await site.getByText("Red (easy), Blue (medium)").waitFor();
    await expectAxeClean(site);
    const download = site.waitForEvent("download");
    await site.getByRole("button", { name: "Save the pack" }).click();
    const files = unzipSync(await bytesOf(download));
    expect(decodeURIComponent(site.url())).not.toMatch(/Ann|ucja|Red/);
    expect(textOf(files["All pupils.pdf"])).toMatch(/Ann[^]*Łucja[^]*Cy/);

    const returned = [
      fileOf("a.xlsx", await worked(files["Pupils/Ann.xlsx"], undefined, 6)),
      fileOf(
        "b.xlsx",
        await worked(
          files["Pupils/Łucja.xlsx"],
          (cells, { givens }, index) =>
            index < 3 ? cells.map((cell, at) => (index || givens[at] ? cell : 1)) : [],
          6,
        ),
      ),
    ];
    await site.getByLabel("Language").selectOption("日本語");
    await site.getByLabel("印刷するもの").selectOption("marks");
    const marks = site.waitForEvent("download");
    await choose(site, site.getByRole("button", { name: "提出されたブックを選ぶ" }), returned);
    expect((await readWorkbook(await bytesOf(marks))).sheets[0].rows[1][0]).toContain(
      "正解 6 問、まちがい 1 問、未完成 1 問です。未提出：Cy。",
    );

    await page.bringToFront();
    await pane.getByRole("radio", { name: "Marking" }).click();
    await choose(page, pane.getByRole("button", { name: "Choose the workbooks" }), [
      ...returned,
      fileOf("cat.xlsx", new Uint8Array(9)),
    ]);
    await playground.outcome("marks");
    await pane.getByText("Not handed in: Cy. “cat.xlsx” was not marked.").waitFor();
    expect(await playground.values("A5:F5")).toEqual([["Ann", "Right", "Right", 4, 0, 0]]);
  },
);

browserTest(
  "on print.html a second volume is new unless it is kept, and has a cover with a picture",
  async (playground) => {
    const page = await playground.page.context().newPage();
    await page.goto(new URL("print.html", (await playground.paneFrame()).url()).href);
    const downloads: any[] = [];
    page.on("download", (download) => downloads.push(download));
    const save = async (files = 1) => {
      await page.getByRole("button", { name: "Save a PDF" }).click();
      while (downloads.length < files) await page.waitForEvent("download");
      await page.getByText("Your browser is saving").waitFor();
      return Promise.all(downloads.splice(0).map(bytesOf));
    };
    const puzzlesOf = ([pdf]: Uint8Array[]) =>
      gridsOf(pagesOf(pdf), "No.").map(({ digits }) => digits.join(""));
    await page.getByLabel("Easy").fill("2");
    const first = await save();
    await page.getByLabel("Title").fill("Volume 😀");
    await page.getByText("fonts have no “😀”").waitFor();
    await page.getByLabel("Title").fill("Volume 2");
    const second = puzzlesOf(await save());
    expect(new Set([...puzzlesOf(first), ...second]).size).toBe(4);

    await page.getByRole("button", { name: "For a book to sell" }).click();
    await page.getByLabel("Author").fill("Şule");
    await page.getByLabel("Keep these puzzles").check();
    await page.getByLabel("A cover with its spine").check();
    const picture = await sharp({ create: { width: 90, height: 60, channels: 4, background: "#00800080" } })
      .png()
      .toBuffer();
    await choose(
      page,
      page.getByRole("button", { name: "Choose a cover picture" }),
      fileOf("a.png", picture),
    );
    await page.getByText("The picture is printed small").waitFor();
    await choose(
      page,
      page.getByRole("button", { name: "Avoid earlier books" }),
      fileOf("one.pdf", first[0]),
    );
    await page.getByText("None of 2 earlier puzzles").waitFor();
    const [book, cover] = (await save(2)).sort(
      (one, other) => +textOf(one).includes("pencil") - +textOf(other).includes("pencil"),
    );
    expect(puzzlesOf([book])).toEqual(second);
    expect(poppler("pdfimages", ["-list", "-"], cover).toString()).toMatch(/image +90 +60/);
    await page.getByRole("button", { name: "Add another kind" }).click();
    await page.getByLabel("Preview", { exact: true }).selectOption("Minesweeper: Easy");
    await expectAxeClean(page);
  },
);
