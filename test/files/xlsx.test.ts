import ExcelJS from "exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Book } from "../../src/sheet/sudoku/bookSettings";
import { easy, make } from "./make";
import { gridsOf, pagesOf, printedByLibreOffice, testWith } from "./readBack";

const withLibreOffice = testWith("soffice", "pdftotext");
const SHEET = "xl/worksheets/sheet1.xml";

async function firstSheet(bytes: Uint8Array) {
  const workbook = await new ExcelJS.Workbook().xlsx.load(Buffer.from(bytes) as any);
  return workbook.worksheets[0];
}

/** The cells that a pupil can type into, row by row, between each caption and the cell that judges it. */
async function blanksOf(bytes: Uint8Array): Promise<string[][]> {
  const sheet = await firstSheet(bytes);
  const blanks: string[][] = [];
  sheet.eachRow((row) =>
    row.eachCell((caption) => {
      if (!/^No\. \d+$/.test(caption.text) || caption.master !== caption) return;
      const found: string[] = [];
      const left = Number(caption.col);
      let bottom = row.number;
      while (!sheet.getCell(bottom, left).formula) bottom++;
      for (let line = row.number + 1; line < bottom; line++) {
        for (
          let column = left;
          sheet.getCell(bottom, column).master === sheet.getCell(bottom, left);
          column++
        ) {
          const cell = sheet.getCell(line, column);
          if (cell.protection?.locked === false) found.push(cell.address);
        }
      }
      blanks.push(found);
    }),
  );
  return blanks;
}

/** Puts numbers into the file's XML, so that all else in it is as we wrote it. */
function typedInto(bytes: Uint8Array, entries: Map<string, number>): Uint8Array {
  const files = unzipSync(bytes);
  const filled = strFromU8(files[SHEET]).replace(/<c r="(\w+)"( s="\d+")\/>/g, (whole, address, style) =>
    entries.get(address) ? `<c r="${address}"${style}><v>${entries.get(address)}</v></c>` : whole,
  );
  return zipSync({ ...files, [SHEET]: strToU8(filled) });
}

withLibreOffice("on each paper, LibreOffice prints the workbook as the PDF's pages", async () => {
  const books: Partial<Book>[] = [
    { paper: "a4", perPage: 6, title: "=1+1", rules: true },
    { paper: "letter", perPage: 4, nameLine: true },
    { paper: "b5", perPage: 2, killer: true, size: 6 },
    { paper: "6x9", perPage: 1, size: 4 },
  ].map((book: any) => ({ ...book, sections: easy(book.perPage + 1) }));
  const workbooks = await Promise.all(books.map((book) => make(book, "xlsx")));
  const printed = printedByLibreOffice(workbooks.map(({ bytes }) => bytes)).map(pagesOf);
  for (const [index, book] of books.entries()) {
    const [ours, theirs] = [pagesOf((await make(book, "pdf")).bytes), printed[index]];
    const wordsOn = ({ words }) => words.map(({ text }) => text).sort();
    expect(theirs.map(wordsOn)).toEqual(ours.map(wordsOn));
    for (const caption of ["No.", "Answer"]) {
      const read = (pages) =>
        gridsOf(pages, caption, book.size).map(({ page, digits, corners }) => ({ page, digits, corners }));
      expect(read(theirs)).toHaveLength(Number(book.perPage) + 1);
      expect(read(theirs)).toEqual(read(ours));
    }
    for (const { ink, width, height } of theirs) {
      expect(Math.hypot(width - ours[0].width, height - ours[0].height)).toBeLessThan(3);
      expect(Math.min(ink.left, ink.top, width - ink.right, height - ink.bottom)).toBeGreaterThanOrEqual(27);
    }
  }
});

withLibreOffice(
  "with no key in the file, a cell judges each puzzle by its rules, and clashes light up",
  async () => {
    const kinds = [
      { size: 9 },
      { size: 6, jigsaw: true, diagonals: true },
      { size: 9, killer: true },
      { size: 16, killer: true },
    ];
    const attempts = [];
    for (const kind of kinds) {
      const { bytes, puzzles } = await make(
        { ...kind, sections: easy(4), perPage: 1, answers: "none" },
        "xlsx",
      );
      const blanks = await blanksOf(bytes);
      const entries = new Map<string, number>();
      const spoiled: number[] = [];
      puzzles.forEach(({ puzzle, solution }, index) => {
        const cells = Array.from(solution, (_, cell) => cell).filter((cell) => !puzzle.givens[cell]);
        expect(blanks[index]).toHaveLength(cells.length);
        const digits = cells.map((cell) => solution[cell]);
        // Right; wrong in one cell; one cell short; and wrong in every cell.
        if (index === 1) digits[0] = (digits[0] % kind.size) + 1;
        if (index === 2) digits[0] = 0;
        blanks[index].forEach((address, at) =>
          entries.set(address, index === 3 ? (digits[at] % kind.size) + 1 : digits[at]),
        );
        spoiled.push(cells[0]);
      });
      attempts.push({ bytes: typedInto(bytes, entries), spoiled: spoiled[1], size: kind.size });
    }
    printedByLibreOffice(attempts.map(({ bytes }) => bytes)).forEach((pdf, index) => {
      const pages = pagesOf(pdf);
      const verdicts = pages.map(({ text }) => /Correct!|Not right yet/.exec(text)?.[0]);
      expect(verdicts).toEqual(["Correct!", "Not right yet", undefined, "Not right yet"]);
      const lit = gridsOf(pages, "No.", attempts[index].size).map(({ colours }) =>
        colours.flatMap((colour, cell) => (String(colour) === "255,210,210" ? [cell] : [])),
      );
      expect([lit[0], lit[2]]).toEqual([[], []]);
      expect(lit[1]).toContain(attempts[index].spoiled);
      expect(lit[1].length).toBeGreaterThan(2);
    });
  },
);

test("only blanks are open, only digits are taken, and the file holds no answer and no macro", async () => {
  const { bytes, puzzles } = await make({ sections: easy(3), answers: "none", title: "=1+1" }, "xlsx");
  const files = unzipSync(bytes);
  expect(Object.keys(files).filter((name) => /worksheets\/.*xml$|vba/i.test(name))).toEqual([SHEET]);
  const xml = strFromU8(files[SHEET]);
  expect(xml).toContain('<sheetProtection sheet="1"');
  expect(xml.match(/<dataValidation type="whole".*?<formula1>1<\/formula1><formula2>9</g)).toHaveLength(3);
  const givens = puzzles.flatMap(({ puzzle }) => Array.from(puzzle.givens)).filter(Boolean);
  let open = 0;
  const numbers: number[] = [];
  const texts: string[] = [];
  (await firstSheet(bytes)).eachRow({ includeEmpty: true }, (row) =>
    row.eachCell({ includeEmpty: true }, (cell) => {
      if (cell.protection?.locked === false) open++;
      if (cell.master === cell && typeof cell.value === "number") numbers.push(cell.value);
      if (typeof cell.value === "string") texts.push(cell.value);
    }),
  );
  expect(open).toBe(3 * 81 - givens.length);
  // The one other number is that of the page.
  expect(numbers.sort()).toEqual([...givens, 2].sort());
  expect(texts).toContain("=1+1");
  const other = strFromU8(
    unzipSync((await make({ seed: 2, sections: easy(3), answers: "none", title: "=1+1" }, "xlsx")).bytes)[
      SHEET
    ],
  );
  const rulesIn = (sheet: string) => sheet.match(/IFERROR.*?<\/f>|<cfRule.*?<\/cfRule>/g);
  expect(rulesIn(xml)).toEqual(rulesIn(other));
});

test("no formula is longer than Excel allows, even for the largest killer", async () => {
  const { bytes } = await make({ size: 16, killer: true, diagonals: true, sections: easy(1) }, "xlsx");
  const formulas = strFromU8(unzipSync(bytes)[SHEET]).match(/<f>.*?<\/f>/g)!;
  expect(formulas.length).toBeGreaterThan(1);
  for (const formula of formulas) expect(formula.replace(/&\w+;/g, "_").length).toBeLessThan(8192);
});
