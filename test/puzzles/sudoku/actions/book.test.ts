import { generate, format } from "../../../../src/puzzles/sudoku/engine";
import { readOrderLink } from "../../../../src/print/link";
import { areaOf, addressOf, partOf } from "../../../../src/excel/address";
import { isSolution, plainCount } from "../engine/plainSearch";
import { type ExcelKit, onBothProfiles, openExcel } from "../../../support/office";
import { rowsOf } from "../../../support/sudoku";
import { bookOfSudokus } from "../../../../src/puzzles/sudoku/print/book";
import { ORDER_KINDS } from "../../../../src/puzzles/orders";

async function openBook(options: Parameters<typeof openExcel>[0], settings = {}) {
  const excel = await openExcel(options);
  const modules = ["makeBook", "ownPuzzles", "preferences"].map((name) =>
    excel.load(`puzzles/sudoku/actions/book/${name}`),
  );
  const book = Object.assign({}, ...modules);
  await book.bookPreferences.change(bookOfSudokus(settings));
  const { PRINTABLES } = excel.load("puzzles/lists/printables");
  return { excel, book: { ...book, makeBook: (output: string) => book.makeBook(PRINTABLES, output) } };
}

/** The grid under each caption, as a reader finds it. */
function gridsOn(excel: ExcelKit, caption: RegExp, sheet = excel.activeSheet(), size = 9) {
  const rows = excel.values(`${sheet}!A1:${excel.sheet(sheet).used!.split(":")[1]}`);
  return rows.flatMap((cells, row) =>
    cells.flatMap((text, column) => {
      if (!caption.test(String(text))) return [];
      const digits = rows
        .slice(row + 1, row + 1 + size)
        .flatMap((line) => line.slice(column, column + size).map(Number));
      return [{ row, digits }];
    }),
  );
}

const easy = (count: number) => [{ level: "easy", count }];
const LINES = [1, 2, 3].map((seed) => format(generate({ level: "easy", seed })));

onBothProfiles((profile) => {
  test.each([
    ["a4", 4, 5, "A4", 523],
    ["letter", 1, 2, "Letter", 540],
    ["b5", 6, 7, "B5", 444],
  ])(
    "a sheet for %s at %i to a page prints whole pages, with the answers at the back",
    async (paper, perPage, count, paperSize, room) => {
      const { excel, book } = await openBook({ profile }, { paper, perPage, sections: easy(count) });
      const { message } = await book.makeBook("sheet");
      const layout = excel.pageLayout();
      const printed: string[] = layout.printArea.split(",");
      expect(layout.paperSize).toBe(paperSize);
      expect(message).toContain(`The answers are on page 3. They start at ${printed[1].split(":")[0]}.`);
      for (const area of printed) expect(excel.printedWidth(area)).toBeLessThanOrEqual(room);

      const starts = layout.horizontalPageBreaks.map((cell: string) => areaOf(cell).row);
      const pageOf = ({ row }) => starts.filter((start: number) => start <= row).length;
      const [puzzles, answers] = [gridsOn(excel, /^No\. \d+$/), gridsOn(excel, /^Answer \d+$/)];
      expect(puzzles.map(pageOf)).toEqual(
        Array.from({ length: count }, (_, index) => Math.floor(index / perPage)),
      );
      expect(answers.map(pageOf)).toEqual(Array(count).fill(2));
      puzzles.forEach(({ digits: givens }, index) => {
        expect(plainCount({ givens }, 2)).toBe(1);
        expect(isSolution({ givens }, answers[index].digits)).toBe(true);
      });
      const heights = Array.from({ length: starts[0] }, (_, row) => excel.size(`A${row + 1}`).height);
      expect(heights.reduce((sum, height) => sum + height)).toBeLessThanOrEqual(paper === "b5" ? 640 : 700);
    },
  );

  test("answers can have a sheet of their own, a title stays text, and the level of play is left alone", async () => {
    const settings = { sections: [{ level: "hard", count: 1 }], answers: "separate", title: "=1+1" };
    const { excel, book } = await openBook({ profile }, settings);
    expect((await book.makeBook("sheet")).message).toContain(
      "The answers are on the sheet “Sudoku answers”.",
    );
    expect([excel.sheetNames(), excel.activeSheet()]).toEqual([
      ["Sheet1", "Sudoku book", "Sudoku answers"],
      "Sudoku book",
    ]);
    expect(excel.values("A1:A6").flat()).toContain("=1+1");
    expect(gridsOn(excel, /^Answer/)).toEqual([]);
    const [[{ digits: givens }], [answer]] = [
      gridsOn(excel, /^No\./),
      gridsOn(excel, /^Answer 1/, "Sudoku answers"),
    ];
    expect(isSolution({ givens }, answer.digits)).toBe(true);
    expect(excel.load("puzzles/sudoku/actions/preferences").sudokuPreferences.current.get().level).toBe(
      "easy",
    );
    expect((await excel.load("puzzles/sudoku/actions/solve").solveSudoku()).code).toBe("book-sheet");
  });

  test.each([
    ["en-US", { title: "Ours", rules: true, paper: "6x9" }],
    ["ja-JP", { answers: "separate", killer: true, size: 6 }],
  ])("Solve leaves a copy of a book's sheet alone, in %s", async (language, settings) => {
    const { excel, book } = await openBook({ profile, language }, { sections: easy(1), ...settings });
    const { solveSudoku } = excel.load("puzzles/sudoku/actions/solve");
    await book.makeBook("sheet");
    let outcome;
    for (const name of excel.sheetNames().slice(1)) {
      excel.activateSheet(name);
      excel.copySheet();
      const before = excel.snapshot();
      outcome = await solveSudoku();
      expect(outcome.code).toBe("book-sheet");
      expect(excel.snapshot()).toEqual(before);
    }
    expect(excel.value(/[A-Z]+\d+/.exec(outcome.message)![0])).toMatch(/^(Answer|解答) 1$/);

    excel.activateSheet("Sheet1");
    excel.type("B2", "No. 1");
    excel.paste("B3", rowsOf(LINES[0]));
    expect((await solveSudoku()).code).toBe("unique");
  });

  test("a column of the person's own puzzles makes a book, and a bad one is named by its cell", async () => {
    const { excel, book } = await openBook({ profile }, { answers: "none" });
    excel.paste("C2", [["Puzzles"], ...LINES.map((line) => [`'${line}`])]);
    excel.type("C6", `'${"1".padEnd(81, ".")}`);
    excel.select("C:C");
    expect((await book.takeSelectedPuzzles()).message).toBe(
      "C6 has several solutions, so it cannot go in a book.",
    );
    excel.type("C6", `'${"11".padEnd(81, ".")}`);
    expect((await book.takeSelectedPuzzles()).message).toMatch(/^C6: .*clash/);
    excel.clear("C6");
    expect((await book.takeSelectedPuzzles()).message).toBe("The book will have your 3 puzzles from C2:C5.");
    await book.makeBook("sheet");
    expect(gridsOn(excel, /^No\./).map(({ digits }) => digits.map((digit) => digit || ".").join(""))).toEqual(
      LINES,
    );
  });
});

test("a killer's sums have thin rows of their own, and its cages are dashed and tinted", async () => {
  const { excel, book } = await openBook(
    { profile: "desktop" },
    { size: 6, killer: true, sections: easy(1), answers: "none" },
  );
  await book.makeBook("sheet");
  const [{ row }] = gridsOn(excel, /^No\./);
  const grid = addressOf(partOf(areaOf("B1"), row + 1, 0, 12, 6));
  const sums = excel
    .values(grid)
    .filter((_, index) => index % 2 === 0)
    .flat();
  expect(sums.reduce((total: number, sum) => total + Number(sum), 0)).toBe(6 * 21);
  expect(JSON.stringify(excel.formats(grid))).toContain("Dash");
  expect(
    new Set(
      excel
        .formats(grid)
        .flat()
        .map(({ fill }) => fill),
    ).size,
  ).toBeGreaterThan(2);
});

test("a printer that refuses the paper does not cost the book", async () => {
  const { excel, book } = await openBook({ profile: "desktop" }, { paper: "b5", sections: easy(1) });
  excel.failBatch((batch) => batch.members.includes("paperSize"), { at: 0 });
  expect((await book.makeBook("sheet")).code).toBe("book");
  expect(excel.pageLayout().paperSize).not.toBe("B5");
});

test("a book of 100 is written in bands that Excel on the web accepts", async () => {
  const { excel, book } = await openBook({ profile: "web", language: "ja-JP" }, { sections: easy(100) });
  expect((await book.makeBook("sheet")).message).toMatch(/100 問で、全 26 ページ/);
  expect(Math.max(...excel.batches.map(({ requestBytes }) => requestBytes))).toBeLessThan(1_500_000);
  expect(gridsOn(excel, /^解答 \d+$/)).toHaveLength(100);
});

test("on desktop a file is asked of the browser: the same book in each format, and a new one the next time", async () => {
  const { excel, book } = await openBook({ profile: "desktop", language: "ja-JP" }, { title: "冬の数独" });
  for (const output of ["pdf", "xlsx", "pdf"]) expect((await book.makeBook(output)).code).toBe("in-browser");
  const urls = excel.browserWindows().map((url: string) => new URL(url));
  expect(urls[0].pathname).toMatch(/\/print\.html$/);
  const [pdf, xlsx, again]: any[] = await Promise.all(
    urls.map(({ hash }) => readOrderLink(ORDER_KINDS, hash)),
  );
  expect(pdf).toMatchObject({ format: "pdf", language: "ja", order: { book: { title: "冬の数独" } } });
  expect(xlsx.order).toEqual(pdf.order);
  expect(again.order.book.seed).not.toBe(pdf.order.book.seed);
});

test("a change after a book was made gives new puzzles, unless the same are kept", async () => {
  const { excel, book } = await openBook({ profile: "desktop" });
  for (const [output, before] of [
    ["pdf"],
    ["xlsx", "changed"],
    ["svg", "changed", "keep"],
    ["svg", "changed"],
  ].map(([one, ...rest]) => [one, rest] as const)) {
    for (const step of before) book.bookEditions[step](true);
    await book.makeBook(output);
  }
  const links: any[] = await Promise.all(
    excel.browserWindows().map((url: string) => readOrderLink(ORDER_KINDS, new URL(url).hash)),
  );
  const [first, ...later] = links.map(({ order }) => order.book.seed);
  expect(later).toEqual(Array(3).fill(later[0]));
  expect(later[0]).not.toBe(first);
});

test("a sheet holds all three puzzles, and refuses shapes before it is added", async () => {
  const parts = [
    ["sudoku", 4],
    ["minesweeper", 6],
    ["magic", 3],
  ].map(([puzzle, size]) => ({ kind: { puzzle, size, variant: "" }, sections: easy(1) }));
  const { excel, book } = await openBook({ profile: "desktop" }, { size: 4, shapes: true });
  expect((await book.makeBook("sheet")).message).toContain("Save a PDF or a workbook instead.");
  expect(excel.sheetNames()).toEqual(["Sheet1"]);
  await book.bookPreferences.change({ parts, answers: "none" });
  expect((await book.makeBook("sheet")).message).toContain("“Puzzles book”");
  expect(excel.values(excel.sheet().used!).flat().join()).toMatch(
    /No\. 1.*No\. 2.*9 mines.*No\. 3.*Each line makes/,
  );
});

test("settings of version 1 open whole", async () => {
  const excel = await openExcel({ profile: "desktop" });
  const look = {
    pack: "days",
    paper: "6x9",
    perPage: 2,
    title: "Old",
    rules: true,
    nameLine: true,
    levelMark: "hidden",
    answers: "none",
    answersPerPage: 4,
  };
  const kind = { size: 6, jigsaw: false, diagonals: false, killer: true, extraGivens: 3, symmetry: "mirror" };
  excel.setSetting(
    "cellPuzzles.sudoku.book",
    JSON.stringify({ version: 1, sections: easy(7), ...kind, ...look }),
  );
  const { loadBookPreferences, bookPreferences } = excel.load("puzzles/sudoku/actions/book/preferences");
  await loadBookPreferences();
  expect(bookPreferences.current.get()).toMatchObject({
    ...look,
    parts: [
      {
        kind: { size: 6, variant: "killer", options: { extraGivens: 3, symmetry: "mirror" } },
        sections: easy(7),
      },
    ],
  });
});

test("too many puzzles are refused at once, and nothing opens", async () => {
  const sections = [...easy(600), { level: "hard", count: 600 }];
  const { excel, book } = await openBook({ profile: "desktop" }, { sections });
  for (const output of ["sheet", "pdf"]) {
    expect((await book.makeBook(output)).message).toBe(
      "A book holds up to 1,000 puzzles, and this one would have 1,200.",
    );
  }
  expect([excel.sheetNames(), excel.browserWindows()]).toEqual([["Sheet1"], []]);
});

test("a book that was set up in the first release keeps its settings", async () => {
  const excel = await openExcel({ profile: "desktop" });
  excel.setSetting(
    "cellPuzzles.sudoku.settings",
    '{"version":1,"level":"expert","symmetry":"none","ratesColumn":true,"bookPuzzles":7,"perPage":2}',
  );
  const { loadBookPreferences, bookPreferences } = excel.load("puzzles/sudoku/actions/book/preferences");
  await loadBookPreferences();
  expect(bookPreferences.current.get()).toMatchObject({
    parts: [{ sections: [{ level: "expert", count: 7 }] }],
    perPage: 2,
  });
});
