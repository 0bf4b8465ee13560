import { PAPER_NAMES } from "../../src/print/layout/paper";
import { isSolution, plainCount } from "../puzzles/sudoku/engine/plainSearch";
import { easy, make } from "./make";
import { gridsOf, pagesOf, poppler, testWith, textOf } from "./readBack";

const withPoppler = testWith("pdftotext");

withPoppler.each([
  ["a4", 6, 595, 842, 3],
  ["letter", 4, 612, 792, 4],
  ["b5", 2, 516, 729, 7],
  ["6x9", 1, 432, 648, 13],
] as const)(
  "on %s at %i to a page, each puzzle is read back, has one solution and matches its key",
  async (paper, perPage, width, height, puzzlePages) => {
    const sections = [
      { level: "easy", count: 7 },
      { level: "medium", count: 6 },
    ] as const;
    const { bytes, summary } = await make({ paper, perPage, sections }, "pdf");
    const pages = pagesOf(bytes);
    expect(pages).toHaveLength(puzzlePages + 2);
    expect(summary).toContain(`The answers are on pages ${puzzlePages + 1} to ${puzzlePages + 2}.`);

    const [puzzles, answers] = [gridsOf(pages, "No."), gridsOf(pages, "Answer")];
    expect([puzzles.length, answers.length]).toEqual([13, 13]);
    puzzles.forEach(({ digits: givens, page }, index) => {
      expect(page).toBe(Math.floor(index / perPage));
      expect(plainCount({ givens }, 2)).toBe(1);
      expect(isSolution({ givens }, answers[index].digits)).toBe(true);
      expect(answers[index].colours.map(([red]) => red < 240)).toEqual(givens.map(Boolean));
    });

    pages.forEach((page, index) => {
      expect([Math.round(page.width), Math.round(page.height)]).toEqual([width, height]);
      const [left, right] = [page.ink.left, page.width - page.ink.right];
      const [inner, outer] = index % 2 === 0 ? [left, right] : [right, left];
      expect(inner).toBeGreaterThanOrEqual(54);
      expect(inner).toBeGreaterThan(outer + 10);
      expect(Math.min(outer, page.ink.top, page.height - page.ink.bottom)).toBeGreaterThanOrEqual(36);
      const footer = page.words
        .filter((word) => word.bottom > page.ink.bottom - 3)
        .sort((a, b) => a.left - b.left);
      expect(footer.map(({ text }) => text).join(" ")).toBe(String(index + 1));
      expect(footer[0].left > page.width / 2).toBe(index % 2 === 0);
    });
  },
);

withPoppler.each([{ size: 4 }, { size: 7, diagonals: true }, { size: 9, killer: true }, { size: 16 }])(
  "a book of %j is read back, with any sums in their corners",
  async (kind) => {
    const { bytes, puzzles } = await make({ ...kind, sections: easy(2) }, "pdf");
    const pages = pagesOf(bytes);
    const [read, answers] = [gridsOf(pages, "No.", kind.size), gridsOf(pages, "Answer", kind.size)];
    puzzles.forEach(({ puzzle }, index) => {
      expect(read[index].digits).toEqual(puzzle.givens);
      const sumAt = (cell: number) =>
        puzzle.cages?.find(({ cells }) => Math.min(...cells) === cell)?.sum ?? 0;
      expect(read[index].corners).toEqual(read[index].digits.map((_, cell) => sumAt(cell)));
      expect(isSolution(puzzle, answers[index].digits)).toBe(true);
    });
  },
);

withPoppler("Japanese is real text in embedded subsets, and nothing is a picture", async () => {
  const title = "髙橋先生の★数独ドリル①";
  const { bytes } = await make({ title, rules: true, nameLine: true, sections: easy(2) }, "pdf", "ja");
  const pages = textOf(bytes).replaceAll(" ", "").split("\f");
  expect(pages[0]).toContain(title);
  expect(pages[1]).toContain("1から9までの数字");
  expect(pages[2]).toMatch(/名前[^]*日付[^]*第1問[^]*初級/);
  const fonts = poppler("pdffonts", ["-"], bytes).toString().trim().split("\n").slice(2);
  expect(fonts.length).toBeGreaterThan(1);
  for (const font of fonts) expect(font).toMatch(/NotoSans.* yes yes yes/);
  expect(poppler("pdfimages", ["-list", "-"], bytes).toString().trim().split("\n")).toHaveLength(2);
  expect(bytes.length).toBeLessThan(150_000);
});

withPoppler.each(PAPER_NAMES)(
  "the longest title and all the rules stay inside the margins of %s",
  async (paper) => {
    const settings = {
      paper,
      title: "数独".repeat(60),
      rules: true,
      killer: true,
      jigsaw: true,
      diagonals: true,
    };
    const { bytes } = await make({ ...settings, size: 5, sections: easy(1), answers: "none" }, "pdf", "ja");
    const pages = pagesOf(bytes);
    expect(pages[0].text.replaceAll(" ", "")).toContain(settings.title);
    for (const { ink, width, height } of pages) {
      expect(Math.min(ink.left, ink.top, width - ink.right, height - ink.bottom)).toBeGreaterThanOrEqual(35);
    }
  },
);

withPoppler("a title stays text, and the level can be discreet or left out", async () => {
  const title = "=1+1 <b> (\\) &amp;";
  const sections = [{ level: "hard", count: 1 }] as const;
  const textWith = async (levelMark) => textOf((await make({ title, sections, levelMark }, "pdf")).bytes);
  expect(await textWith("shown")).toMatch(/No\. 1 +Hard/);
  expect(await textWith("shown")).toContain(title);
  expect(await textWith("discreet")).toMatch(/No\. 1 +•••/);
  expect(await textWith("discreet")).not.toMatch(/hard/i);
  expect(await textWith("hidden")).not.toMatch(/hard|•/i);
});

withPoppler("handouts have a page for each pupil, and one key that carries the same code", async () => {
  const sections = [
    { level: "easy", count: 2 },
    { level: "hard", count: 1 },
  ] as const;
  const settings = {
    sections,
    pack: "pupils",
    perPage: 2,
    levelMark: "discreet",
    answers: "separate",
  } as const;
  const { files, code } = await make({ ...settings, title: "Class 4B" }, "pdf");
  expect(files.map(({ name }) => name)).toEqual([`Class 4B ${code}.pdf`, `Class 4B ${code} Answers.pdf`]);
  const [pack, key] = files.map(({ bytes }) => pagesOf(bytes));
  expect(pack).toHaveLength(3);
  pack.forEach(({ text }, index) => {
    for (const part of ["Class 4B", `Sheet ${index + 1}`, "Name", "Date", `Set ${code}`])
      expect(text).toContain(part);
    expect(text).not.toMatch(/Answer|Easy|Hard/);
  });
  expect(key).toHaveLength(1);
  expect(key[0].text).toContain(`Set ${code}`);
  expect(key[0].text).toContain("Sheet 3, Hard");
  const answers = gridsOf(key, "Answer");
  expect(
    gridsOf(pack, "No.").map(({ digits }, index) => isSolution({ givens: digits }, answers[index].digits)),
  ).toEqual(Array(6).fill(true));
});

test("a character that the font lacks is named, and is not printed as a box", async () => {
  await expect(make({ title: "Fun 😀", sections: easy(1) }, "pdf")).rejects.toMatchObject({
    details: { fault: "no-glyph", found: "😀" },
  });
});
