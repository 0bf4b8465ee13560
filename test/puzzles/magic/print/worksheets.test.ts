import { readFont } from "../../../support/fonts";
import { makeWorksheets } from "../../../../src/puzzles/magic/engine/worksheets/worksheets";
import { makeWorksheetFiles } from "../../../../src/puzzles/magic/print/worksheets";
import { LANGUAGES } from "../../../../src/common/words";
import {
  WORKSHEET_DEFAULTS,
  presetOf,
  requestOf,
} from "../../../../src/puzzles/magic/sheet/worksheetSettings";
import { printedByLibreOffice, testWith, textOf } from "../../../print/readBack";
import { cellsOf, typedInto } from "../../../print/workbooks";

async function make(settings: object, format: "pdf" | "xlsx", words = LANGUAGES.en) {
  const worksheets = { ...WORKSHEET_DEFAULTS, seed: 3, ...settings };
  const { files } = await makeWorksheetFiles(worksheets, format, { words, readFont });
  return { pupils: files[0].bytes, key: files[1].bytes, pages: makeWorksheets(requestOf(worksheets)) };
}
const pagesIn = (pdf: Uint8Array) => textOf(pdf).split("\f").slice(0, -1);

testWith("pdftotext")(
  "30 pupils get a page each, with no level on it, and the key is compact and apart",
  async () => {
    const { pupils, key, pages } = await make({ pages: 30 }, "pdf");
    const printed = pagesIn(pupils);
    expect(printed).toHaveLength(30);
    printed.forEach((text, page) => {
      expect([...text.matchAll(/Sum: (\d+)/g)].map(([, sum]) => Number(sum))).toEqual(
        pages[page].map(({ sum }) => sum),
      );
      expect(text).toMatch(/Name[^]*using each once[^]*Use: \d+, /);
      expect(text).not.toMatch(/easy|answer/i);
    });
    expect(pagesIn(key).length).toBeLessThanOrEqual(4);
    expect(textOf(key)).toContain("Page 30, no. 6");
  },
);

testWith("pdftotext")("fractions print as fractions, in Japanese too", async () => {
  const { pupils, key } = await make(
    { ...presetOf("fractions"), order: 5, level: "hard", sum: "find" },
    "pdf",
    LANGUAGES.ja,
  );
  for (const text of [pupils, key].map(textOf))
    expect([/\d\/12/.test(text), /\d\.\d/.test(text)]).toEqual([true, false]);
  expect(textOf(pupils)).not.toMatch(/合計: *\d/);
});

/** Types into each question's unlocked cells, in reading order, what `entries` gives. */
async function filledIn(bytes: Uint8Array, entries: (question: number) => (number | string)[]) {
  const cells = await cellsOf(bytes);
  const middle = Math.max(...cells.map(({ column, columns }) => column + columns)) / 2;
  // The first two are for the name and the date.
  const blanks = cells.filter(({ isOpen }) => isOpen).slice(2);
  const typed = [0, 1].flatMap((side) => {
    const own = blanks.filter(({ column }) => Number(column + 1 > middle) === side);
    return [side, side + 2, side + 4].flatMap(entries).map((entry, at) => [own[at].address, entry] as const);
  });
  return typedInto(bytes, new Map(typed));
}

testWith("soffice", "pdftotext")("the workbook says which answers are right, for each task", async () => {
  const tasks = {
    fill: ({ puzzle, answer, sum }) => [
      ...answer.flat().filter((_, cell) => puzzle.flat()[cell] === null),
      sum,
    ],
    which: ({ puzzle, answer }) => [String(puzzle) === String(answer) ? "Yes" : "No"],
    wrong: ({ puzzle, answer, sum }) => {
      const cell = answer.flat().findIndex((number, index) => number !== puzzle.flat()[index]);
      return [Math.floor(cell / 3) + 1, (cell % 3) + 1, answer.flat()[cell], sum];
    },
  };
  const spoil = (entries) => [
    ...entries.slice(0, -1),
    { Yes: "No", No: "Yes" }[entries.at(-1)] ?? entries.at(-1) + 1,
  ];
  const workbooks: Uint8Array[] = [];
  for (const [task, rightAnswer] of Object.entries(tasks)) {
    const { pupils, pages } = await make({ ...presetOf("fractions"), task, sum: "find" }, "xlsx");
    workbooks.push(
      await filledIn(pupils, (index) => (index === 4 ? spoil : (same) => same)(rightAnswer(pages[0][index]))),
    );
  }
  for (const text of printedByLibreOffice(workbooks).map(textOf)) {
    expect([text.match(/Right!/g)?.length, text.match(/Try/g)?.length]).toEqual([5, 1]);
    expect(text).not.toContain("#");
  }
});
