import { strFromU8, unzipSync } from "fflate";
import { readWorkbook } from "../../src/common/files/workbook";
import { easy, make } from "./make";
import { gridsOf, pagesOf, poppler, printedByLibreOffice, testWith, textOf } from "./readBack";
import { SHEET, cellsOf, partOf, typedInto } from "./workbooks";

const withLibreOffice = testWith("soffice", "pdftotext");

/** The cells that a pupil can type into, row by row, between each caption and the cell that judges it. */
async function blanksOf(bytes: Uint8Array): Promise<string[][]> {
  const cells = await cellsOf(bytes);
  return cells
    .filter(({ value }) => /^No\. \d+$/.test(String(value)))
    .map((caption) => {
      const below = cells.filter(({ row, column }) => row > caption.row && column >= caption.column);
      const verdict = below.find(({ column, formula }) => formula && column === caption.column)!;
      return below
        .filter(({ row, column }) => row < verdict.row && column < verdict.column + verdict.columns)
        .flatMap(({ isOpen, address }) => (isOpen ? [address] : []));
    });
}

withLibreOffice("on each paper, LibreOffice prints the workbook as the PDF's pages", async () => {
  const books: Parameters<typeof make>[0][] = [
    { paper: "a4", perPage: 6, title: "=1+1", rules: true },
    { paper: "letter", perPage: 4, nameLine: true },
    { paper: "b5", perPage: 2, killer: true, size: 6 },
    { paper: "6x9", perPage: 1, size: 4 },
  ].map((book: any) => ({ ...book, sections: easy(book.perPage + 1) }));
  const workbooks = await Promise.all(books.map((book) => make(book, "xlsx")));
  const printed = printedByLibreOffice(workbooks.map(({ bytes }) => bytes)).map((pdf) => pagesOf(pdf));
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
        blanks[index].forEach((address, at) =>
          entries.set(address, index === 3 ? (digits[at] % kind.size) + 1 : digits[at]),
        );
        if (index === 2) entries.delete(blanks[index][0]);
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
  expect(Object.keys(files).filter((name) => /vba/i.test(name))).toEqual([]);
  const { sheets } = await readWorkbook(bytes);
  expect(sheets.map(({ name, hidden }) => hidden || name)).toEqual(["Puzzles", true, true]);
  expect(JSON.stringify(sheets)).not.toMatch(/[1-9]{81}/);
  const xml = strFromU8(files[SHEET]);
  expect(xml).toContain('<sheetProtection sheet="1"');
  expect(xml.match(/<dataValidation type="whole".*?<formula1>1<\/formula1><formula2>9</g)).toHaveLength(3);
  const givens = puzzles.flatMap(({ puzzle }) => Array.from(puzzle.givens)).filter(Boolean);
  const cells = await cellsOf(bytes);
  const values = cells.map(({ value }) => value);
  const numbers = values.filter((value) => typeof value === "number");
  expect(cells.filter(({ isOpen }) => isOpen)).toHaveLength(3 * 81 - givens.length);
  // The one other number is that of the page.
  expect(numbers.sort()).toEqual([...givens, 2].sort());
  expect(values).toContain("=1+1");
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

test("the workbook has the view that its sheets refer to, without which Excel's Print is said to crash", async () => {
  const { bytes } = await make({ sections: easy(1) }, "xlsx");
  expect(partOf(bytes, SHEET)).toContain('workbookViewId="0"');
  expect(partOf(bytes, "xl/workbook.xml")).toMatch(
    /<bookViews><workbookView [^>]*windowWidth="[1-9]\d+" windowHeight="[1-9]\d+"/,
  );
});

// From CT_Workbook, CT_Worksheet and CT_Stylesheet in ECMA-376. Excel refuses another order, where LibreOffice does not.
const ORDERS = {
  "xl/workbook.xml": "bookViews sheets definedNames calcPr",
  "xl/styles.xml": "fonts fills borders cellStyleXfs cellXfs cellStyles dxfs tableStyles",
  [SHEET]:
    "dimension sheetViews sheetFormatPr cols sheetData sheetProtection mergeCells conditionalFormatting " +
    "dataValidations printOptions pageMargins pageSetup rowBreaks",
};

test("elements stand in the standard's order, and a print area quotes its sheet's name", async () => {
  const { bytes } = await make({ sections: easy(2), perPage: 1, paper: "6x9" }, "xlsx");
  for (const [path, order] of Object.entries(ORDERS)) {
    const tags = [...partOf(bytes, path).matchAll(/<(\w+)/g)].map(([, tag]) => tag);
    const known = tags.filter((tag) => order.split(" ").includes(tag));
    expect(known.filter((tag, index) => tag !== known[index - 1]).join(" ")).toBe(order);
  }
  expect(partOf(bytes, "xl/workbook.xml")).toMatch(/localSheetId="0">'Puzzles'!\$A\$1:\$[A-Z]+\$\d+</);
});

test.each(["#N/A", "_x0041_", "<b> & 'c'"])("the title %s stays that text", async (title) => {
  const { bytes } = await make({ sections: easy(1), title }, "xlsx");
  expect(partOf(bytes, SHEET)).not.toContain('t="e"');
  expect((await readWorkbook(bytes)).sheets[0].rows.flat()).toContain(title);
});

withLibreOffice("a pupil can type a name and a date, and the words that ask for them stay", async () => {
  const books: Parameters<typeof make>[0][] = [
    { size: 4, perPage: 1 },
    { killer: true, perPage: 4 },
  ];
  const filled = [];
  for (const book of books) {
    const { bytes } = await make({ ...book, sections: easy(1), nameLine: true, answers: "none" }, "xlsx");
    const cells = await cellsOf(bytes);
    const [name, date] = ["Name", "Date"].map((word) => {
      const prompt = cells.find(({ value }) => String(value).startsWith(word))!;
      const blank = cells.find(({ row, column }) => row === prompt.row + 1 && column === prompt.column);
      expect([prompt.isOpen, blank?.isOpen]).toEqual([false, true]);
      return blank!.address;
    });
    filled.push(
      typedInto(
        bytes,
        new Map([
          [name, "Ada Lovelace"],
          [date, "10 December"],
        ]),
      ),
    );
  }
  for (const text of printedByLibreOffice(filled).map(textOf))
    expect(text).toMatch(/Name.*Date.*\s+Ada Lovelace +10 December/);
});

withLibreOffice("with no look-alike of Arial on the machine, a page still prints as one", async () => {
  const books: Parameters<typeof make>[0][] = [
    { paper: "a4" },
    { paper: "letter" },
    { paper: "b5" },
    { paper: "6x9" },
  ];
  const workbooks = await Promise.all(
    books.map((book) => make({ ...book, sections: easy(3), perPage: 2, answers: "none" }, "xlsx")),
  );
  const hidden = ["Arial", "Liberation Sans", "Arimo", "Helvetica", "Nimbus Sans", "FreeSans", "Verdana"];
  const printed = printedByLibreOffice(
    workbooks.map(({ bytes }) => bytes),
    hidden,
  );
  for (const pdf of printed)
    expect(poppler("pdffonts", ["-"], pdf).toString()).not.toMatch(/Arial|LiberationSans-/);
  expect(printed.map((pdf) => textOf(pdf).split("\f").length - 1)).toEqual([2, 2, 2, 2]);
});
