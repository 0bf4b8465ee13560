// A paperback printer's rules, measured by poppler. Lengths are in points.
import sharp from "sharp";
import { readCoverPicture } from "../../src/common/cli/coverPicture";
import { LANGUAGES } from "../../src/common/words";
import { fingerprintsIn } from "../../src/print/book/earlier";
import { bookPages } from "../../src/print/book/pages";
import { PAPER_NAMES } from "../../src/print/layout/paper";
import { writePdf } from "../../src/print/pdf/pdf";
import { squareFingerprint } from "../../src/print/puzzles/fingerprint";
import { PRINTABLES } from "../../src/puzzles/lists/printables";
import { readFont } from "../support/fonts";
import { bookWith, contentsWith, easy, make } from "./make";
import { pagesOf, poppler, testWith, textOf } from "./readBack";

const withPoppler = testWith("pdftotext");

const INCHES = {
  a4: [8.268, 11.693],
  letter: [8.5, 11],
  b5: [7.165, 10.118],
  a5: [5.827, 8.268],
  "5x8": [5, 8],
  "6x9": [6, 9],
  "8x10": [8, 10],
};
const TITLES = { title: "Łamigłówki Şık Ďábel", subtitle: "Γρίφοι Հայերեն ქართული", author: "Їжак Ґедзь" };
const part = (puzzle: string, size: number, variant = "") => ({
  kind: { puzzle, size, variant },
  sections: easy(1),
});
const PARTS = [part("sudoku", 9, "killer"), part("sudoku", 12), part("minesweeper", 8), part("magic", 5)];

/** Enlarged, since poppler rounds a size. */
const typeSizesOf = (pdf: Uint8Array) =>
  [
    ...poppler("pdftohtml", ["-xml", "-stdout", "-i", "-zoom", "3", "-noroundcoord", "-", "x"], pdf)
      .toString()
      .matchAll(/<fontspec .*?size="([\d.]+)"/g),
  ].map(([, size]) => +size / 3);

function lineWidthsOf(pdf: Uint8Array, pages: number): number[] {
  const svg = poppler("pdftocairo", ["-svg", "-f", "1", "-l", String(pages), "-", "-"], pdf).toString();
  // Each is drawn in hundredths of a point.
  return [...svg.matchAll(/stroke-width[=:]"?([\d.]+).*?matrix\(([\d.]+)/g)].map(
    ([, width, scale]) => +width * +scale,
  );
}

function expectFitToPrint(pdf: Uint8Array) {
  const fonts = poppler("pdffonts", ["-"], pdf).toString().trim().split("\n").slice(2);
  expect(fonts.filter((font) => !/ yes yes yes/.test(font))).toEqual([]);
  expect(Buffer.from(pdf).toString("latin1")).not.toMatch(/\/(SMask|ExtGState|Annots|Outlines|CropBox)\b/);
  expect(Math.min(...typeSizesOf(pdf))).toBeGreaterThanOrEqual(7);
}

withPoppler.each(
  PAPER_NAMES.map((paper, index) => [paper, (["modern", "classic", "bold"] as const)[index % 3]] as const),
)("a book on %s, %s, and its cover meet every rule", async (paper, style) => {
  const { files, summary } = await make(
    { ...TITLES, parts: PARTS, paper, style, rules: true, cover: true },
    "pdf",
  );
  const [book, cover] = files.map(({ bytes }) => bytes);
  [book, cover].forEach(expectFitToPrint);
  const pages = pagesOf(book, 36);
  const widths = [...lineWidthsOf(book, pages.length), ...lineWidthsOf(cover, 1)];
  expect(widths.length).toBeGreaterThan(50);
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(0.749);
  const [width, height] = INCHES[paper].map((inches) => 72 * inches);
  pages.forEach((page, index) => {
    expect([page.width - width, page.height - height].map((gap) => Math.abs(gap) < 0.1)).toEqual([
      true,
      true,
    ]);
    const sides = [page.ink.left, width - page.ink.right];
    expect(sides[index % 2]).toBeGreaterThanOrEqual(27 + 9);
    expect(Math.min(...sides, page.ink.top, height - page.ink.bottom)).toBeGreaterThanOrEqual(27);
  });
  expect(summary).toContain("asks for 24 pages or more");

  const [sheet, ...more] = pagesOf(cover, 36);
  const even = 2 * Math.ceil(pages.length / 2);
  expect(
    [more, sheet.width - (2 * width + 18 + even * 0.002252 * 72), sheet.height - height - 18].map(
      (gap) => Math.abs(+gap) < 0.1,
    ),
  ).toEqual([true, true, true]);
  const [right, bottom] = [9 + width - 18, 9 + height - 18];
  for (let x = right - 141; x < right - 2; x += 3)
    for (let y = bottom - 83; y < bottom - 2; y += 3) expect(sheet.colourAt(x, y)[2]).toBe(255);
  expect(
    sheet.words.filter((word) => word.right > 9 + width - 18 && word.left < sheet.width - 9 - width + 18),
  ).toEqual([]);
  expect(sheet.colourAt(1, 1)).not.toEqual([255, 255, 255]);
});

withPoppler("the front pages say what the book has, and the contents where it is", async () => {
  const { bytes } = await make({ ...TITLES, parts: PARTS, rules: true }, "pdf");
  const pages = textOf(bytes)
    .split("\f")
    .map((page) => page.replace(/\s+/g, " "));
  for (const text of Object.values(TITLES)) expect(pages[0]).toContain(text);
  expect(pages[1]).toContain(`Copyright © ${new Date().getFullYear()} ${TITLES.author}`);
  const listed = [...pages[2].replace("Contents", "").matchAll(/ ?(\D.*?) (\d+)(?= )/g)].map(
    ([, name, page]) => [name, +page] as const,
  );
  expect(listed.map(([name]) => name)).toEqual([
    ...["Sudoku", "Minesweeper", "Magic squares"].map((name) => `How to play: ${name}`),
    ...["Killer sudoku", "Sudoku 12×12", "Minesweeper", "Magic squares 5×5"].map((name) => `${name}: Easy`),
    "Answers",
  ]);
  for (const [name, page] of listed) expect(pages[page - 1]).toContain(name.replace(": Easy", " Easy"));
  expect(pages[3]).toContain("An example");
  expect(pages.join()).not.toContain("Set ");
});

withPoppler("large print has no word or digit under 16 points", async () => {
  const { bytes } = await make(
    {
      ...TITLES,
      parts: [part("sudoku", 9), ...PARTS.slice(2)],
      paper: "8x10",
      largePrint: true,
      rules: true,
      nameLine: true,
    },
    "pdf",
  );
  expect(Math.min(...typeSizesOf(bytes))).toBeGreaterThanOrEqual(16);
});

withPoppler("the inner margin follows the count of pages", async () => {
  const contents = contentsWith({ sections: easy(1) });
  const margins: number[] = [];
  for (const [count, least] of [
    [150, 27],
    [151, 36],
    [301, 45],
    [501, 54],
    [828, 63],
  ]) {
    const book = bookWith({ paper: "5x8", perPage: 1, answers: "none" });
    const { puzzles, context } = bookPages(PRINTABLES, LANGUAGES.en, book, {
      ...contents,
      puzzles: Array(count).fill(contents.puzzles[0]),
    });
    const parts = [{ name: "", pages: puzzles.slice(0, 2) }];
    const [odd, even] = pagesOf(
      await writePdf({ title: "", language: "en", paper: context.paper, parts }, readFont),
    );
    margins.push(odd.ink.left);
    expect(Math.min(odd.ink.left, even.width - even.ink.right)).toBeGreaterThanOrEqual(least + 9);
    expect(Math.min(odd.width - odd.ink.right, even.ink.left)).toBeGreaterThanOrEqual(27);
  }
  expect(margins).toEqual([...new Set(margins)].sort((a, b) => a - b));
});

withPoppler(
  "a thick book's spine has words clear of its folds, and a picture is opaque and 300 dpi or more",
  async () => {
    const create = { width: 400, height: 300, channels: 4, background: "#ff000080" } as const;
    const picture = await readCoverPicture("a.png", await sharp({ create }).png().toBuffer());
    const settings = {
      ...TITLES,
      sections: easy(160),
      perPage: 1,
      paper: "6x9",
      cover: true,
      stock: "cream",
      answers: "none",
      contents: false,
      picture,
    } as const;
    const { files, summary } = await make(settings, "pdf");
    const cover = files[1].bytes;
    expectFitToPrint(cover);
    const [{ width, words }] = pagesOf(cover, 36);
    const spine = 162 * 0.0025 * 72;
    expect(width).toBeCloseTo(2 * 441 + spine, 1);
    const onSpine = words.filter(({ left, right }) => right > 441 && left < 441 + spine);
    expect(
      onSpine
        .sort((a, b) => a.top - b.top)
        .map(({ text }) => text)
        .join(" "),
    ).toBe(`${TITLES.title} ${TITLES.author}`);
    expect(
      Math.min(...onSpine.flatMap(({ left, right }) => [left - 441, 441 + spine - right])),
    ).toBeGreaterThanOrEqual(4.5);
    expect(poppler("pdfimages", ["-list", "-"], cover).toString().trim().split("\n").slice(2)).toEqual([
      expect.stringMatching(/image +400 +300 .* 300 +300 /),
    ]);
    expect(summary).toMatch(/printed small.* pixels wide/);
    expect(summary).not.toContain("24 pages");
  },
);

test("fingerprints stay as earlier books have them", () => {
  const line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  const [{ fingerprint }] = contentsWith({
    own: [{ givens: [...line].map((digit) => Number(digit) || 0) }],
  }).puzzles;
  const square = [1, null, 2, 3];
  expect([fingerprint, squareFingerprint(square)]).toMatchInlineSnapshot(`
   [
     "dbvzvx-rvhp0w",
     "WVVPPTKLWD",
   ]
  `);
  expect(squareFingerprint([2, 1, 3, null])).toBe(squareFingerprint(square));
});

test.each(["pdf", "xlsx"] as const)(
  "a second volume avoids the puzzles of the first's %s, even with its seed",
  async (format) => {
    const parts = [{ ...part("sudoku", 4), sections: easy(8) }, part("minesweeper", 6), part("magic", 3)];
    const first = await make({ parts }, format);
    const avoid = await fingerprintsIn("one", first.bytes);
    const both = [...first.puzzles, ...contentsWith({ parts, avoid }).puzzles];
    expect(new Set(both.map(({ puzzle }) => JSON.stringify(puzzle))).size).toBe(20);
    await expect(fingerprintsIn("other.pdf", Buffer.from("%PDF-1.4"))).rejects.toMatchObject({
      details: { fault: "not-a-book" },
    });
  },
);
