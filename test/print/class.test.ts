import { strToU8 } from "fflate";
import { readWorkbook } from "../../src/common/files/workbook";
import { LANGUAGES } from "../../src/common/words";
import { pupilsIn, pupilsInText, textOfList } from "../../src/print/class/list";
import { pupilsInFile } from "../../src/print/class/listFile";
import { markFiles } from "../../src/print/class/marking";
import { marksFile } from "../../src/print/class/marksFile";
import { describeClassError, marksReport } from "../../src/print/class/messages";
import { packOrderKind } from "../../src/print/class/order";
import { weekOf } from "../../src/print/class/pack";
import { PUPIL_RECORD } from "../../src/print/class/records";
import { keyOfGroup } from "../../src/print/class/settings";
import { writeOrderLink } from "../../src/print/link";
import { recordInWorkbook } from "../../src/print/record";
import { writeWorkbook } from "../../src/print/xlsx/xlsx";
import { PRINTABLES } from "../../src/puzzles/lists/printables";
import { rate } from "../../src/puzzles/sudoku/engine";
import { isSolution } from "../puzzles/sudoku/engine/plainSearch";
import { type ShownGrid, gridsIn, makePack, packOf, worked } from "./classes";
import { easy, make } from "./make";
import { gridsOf, pagesOf, savedByLibreOffice, testWith, textOf } from "./readBack";
import { SHEET, cellsOf, partOf, typedInto, withPart } from "./workbooks";

const mark = (files: Record<string, Uint8Array>, lists = []) =>
  markFiles(
    PRINTABLES,
    Object.entries(files).map(([name, bytes]) => ({ name, read: async () => bytes })),
    lists,
  );
const resultsOf = ({ pupils }) =>
  pupils.map(({ days }) =>
    days
      .flat()
      .map(({ result }) => result[0])
      .join(""),
  );
const firstBlank = ({ givens }: ShownGrid) => givens.indexOf(0);
const withCell = (cells: any[], at: number, entry?: number | string) =>
  cells.map((cell, index) => (index === at ? entry : cell));

describe("a class list", () => {
  const PUPILS = [
    { name: "Ann Lee", group: "Red" },
    { name: "Łukasz Żak", group: "Blue" },
    { name: "佐藤 花子", group: "" },
  ];

  test.each([
    "Ann Lee,Red\nŁukasz Żak,Blue\n佐藤 花子",
    "\ufeffName;Group\r\n\r\n Ann  Lee ;Red\r\nŁukasz Z\u0307ak;Blue\r\n佐藤 花子;\r\n",
    "1\tAnn Lee\tRed\n2\tŁukasz Żak\tBlue\n3\t佐藤 花子\t",
    'Class 4B,,,\nFirst name,Surname,Born,Set\nAnn,Lee,2018,Red\n"Łukasz",Żak,2018,Blue\n佐藤,花子,2017,',
    "Pupil,Ability\nAnn Lee,Red\nŁukasz Żak,Blue\n佐藤 花子,",
    "```csv\nAnn\tLee,Red\nŁukasz Żak,Blue\n佐藤 花子\n```",
    "番号、氏名、班\n1、Ann Lee、Red\n2、Łukasz Żak、Blue\n3、佐藤 花子",
  ])("is read from %j", (text) => expect(pupilsInText(text)).toEqual(PUPILS));

  test("is read from UTF-16 and from a workbook", async () => {
    const rows = PUPILS.map(({ name, group }) => [null, name, group]);
    const files = [
      Buffer.from(`\ufeff${textOfList(PUPILS)}`, "utf16le"),
      await writeWorkbook("", { sheets: [{ name: "4B", rows: [[], ...rows] }] }),
    ];
    for (const bytes of files) expect(await pupilsInFile({ name: "list", bytes })).toEqual(PUPILS);
  });

  test("whose second column never repeats has surnames there", () => {
    expect(pupilsIn([..."ABCDEFGH"].map((letter) => ["Jo", letter]))[7]).toEqual({ name: "Jo H", group: "" });
  });

  test("comes back the same from its own text", () => {
    for (const name of ["Lee, Ann", 'Jo "JJ"; Jr', "Name", "7"]) {
      const pupils = [
        { name, group: "a" },
        { name: "Bo", group: "" },
      ];
      expect(pupilsInText(textOfList(pupils))).toEqual(pupils);
    }
  });

  test.each([
    ["Name\n", /has no names/],
    ["Ann,Red\n\n,Red", /Line 3 of the list: There is no name/],
    ['Ann\n"Bo\nCy', /Line 2 of the list: A quotation mark/],
    ["Jo\n".repeat(501), /up to 500 pupils, and this one has 501/],
  ])("that cannot be used says why: %#", (text, message) => {
    expect.assertions(1);
    try {
      pupilsInText(text);
    } catch (error: any) {
      expect(describeClassError(LANGUAGES.en, error)).toMatch(message);
    }
  });

  test("never travels in a link", async () => {
    const pack = packOf("Ann Lee,Zebras", { groupLevels: { [keyOfGroup("Zebras")]: "easy" } });
    const hash = await writeOrderLink(packOrderKind(PRINTABLES), {
      order: { kind: "class", pack },
      language: "en",
    });
    expect(decodeURIComponent(hash)).not.toMatch(/Ann|Zebras|puzzles=/i);
  });
});

test("every pupil has other puzzles, at their group's level, which rise by day", () => {
  const settings = {
    kind: { puzzle: "sudoku", size: 9, variant: "" },
    days: 3,
    groupLevels: { [keyOfGroup("blue")]: "medium" },
  } as const;
  const { pupils } = weekOf(PRINTABLES, packOf("Ann,Blue\nBo,hard\nCy\nDi,BLUE", settings));
  const puzzles = pupils.map(({ days }) => days.flat().map(({ puzzle }) => puzzle as any));
  expect(new Set(puzzles.flat().map(({ givens }) => String(givens))).size).toBe(24);
  expect(puzzles.map((week) => [...new Set(week.map((puzzle) => rate(puzzle).level))].join())).toEqual([
    "medium",
    "hard",
    "easy",
    "medium",
  ]);
  for (const week of puzzles) {
    const ratings = week.map((puzzle) => rate(puzzle).rating);
    expect(ratings).toEqual([...ratings].sort((a, b) => a - b));
  }
});

testWith("pdftotext")(
  "a pack has a workbook for each name, its pages in the order of handing out, and their key",
  async () => {
    const { files, summary } = await makePack("Sam\nsam\nSam\n../a/b:c*\nCON\n=1+1\n김민준\nЇжак Şğ", {
      perDay: 1,
    });
    expect(files.map(({ name }) => name)).toEqual(
      ["Sam", "sam (2)", "Sam (3)", "_a_b_c_", "CON_", "=1+1", "김민준", "Їжак Şğ"]
        .map((stem) => `${stem}.xlsx`)
        .concat("All pupils.pdf", "Key.pdf"),
    );
    expect(summary).toContain("cannot show “김민준”, so its pages say “Pupil 7”");
    const workbook = await readWorkbook(files[5].bytes);
    expect(workbook.sheets.filter(({ hidden }) => !hidden).map(({ name }) => name)).toEqual([
      "Day 1",
      "Day 2",
      "Score",
    ]);
    expect(workbook.sheets[0].rows.flat()).toContain("=1+1");
    expect(JSON.stringify([workbook, recordInWorkbook(PUPIL_RECORD, workbook)])).not.toMatch(/Sam|solution/);

    const names = ["Sam", "sam", "Sam (2)", "../a/b:c*", "CON", "=1+1", "Pupil 7", "Їжак Şğ"];
    const [all, key] = files.slice(-2).map(({ bytes }) => pagesOf(bytes));
    expect(
      textOf(files[8].bytes)
        .split("\f", 16)
        .map((page) =>
          page
            .trim()
            .split(/\s{2,}/)
            .slice(1, 3)
            .join(),
        ),
    ).toEqual([1, 2].flatMap((day) => names.map((name) => `Day ${day},${name}`)));
    const [puzzles, answers] = [all, key].map((pages) => gridsOf(pages, "No.", 4));
    expect(puzzles[5].digits).toEqual((await gridsIn(files[5].bytes))[0].givens);
    expect(answers).toHaveLength(16);
    for (const { digits: givens, page } of puzzles) {
      const answer = answers.find(
        (each) =>
          each.page === Math.floor(page / 8) &&
          isSolution({ givens }, each.digits) &&
          String(each.colours.map(([red]) => red < 240)) === String(givens.map(Boolean)),
      );
      expect(answer).toBeDefined();
    }
  },
);

testWith("soffice")(
  "a pack that is filled in and saved by LibreOffice, some of it wrongly, is marked rightly",
  async () => {
    const { files } = await makePack("Ann\nBo\nCy\nDi\nEd", {
      kind: { puzzle: "sudoku", size: 9, variant: "" },
    });
    const [ann, bo, cy, di] = files.map(({ bytes }) => bytes);
    const saved = savedByLibreOffice([
      await worked(ann, undefined, 9),
      await worked(
        bo,
        (cells, grid, index) =>
          withCell(
            cells,
            firstBlank(grid),
            [cells[firstBlank(grid)], (cells[firstBlank(grid)] % 9) + 1, undefined, "x"][index],
          ),
        9,
      ),
      // With 1 and 2 swapped everywhere, the workbook itself says "Correct!".
      await worked(
        cy,
        (cells, _, index) => (index === 0 ? cells.map((digit) => (digit < 3 ? 3 - digit : digit)) : []),
        9,
      ),
      di,
    ]);
    const [annsSheets, , cysSheets] = await Promise.all(
      saved.map(async (bytes) => (await readWorkbook(bytes)).sheets),
    );
    expect(annsSheets[2].rows).toContainEqual(["Total", 4, 4]);
    expect(cysSheets[0].rows.flat()).toContain("Correct!");

    const marks = await mark({
      ...Object.fromEntries(saved.map((bytes, index) => [`${9 - index}.xlsx`, bytes])),
      key: files.at(-1)!.bytes,
    });
    expect(resultsOf(marks)).toEqual(["rrrr", "rwuw", "wuuu", "uuuu", ""]);
    const grid = (await gridsIn(bo, 9))[1];
    expect(marks.pupils[1].days[0][1]).toMatchObject({
      wrong: [grid.addresses[firstBlank(grid)]],
      changed: [],
    });
    expect(marks.pupils[2].days[0][0].changed.length).toBeGreaterThan(0);
    expect(marksReport(LANGUAGES.en, marks)).toBe(
      "Marked 4 of 5 pupils: 5 puzzles right, 3 wrong and 8 unfinished. Not handed in: Ed.",
    );

    const { bytes } = await marksFile(LANGUAGES.en, marks);
    const rows = (await readWorkbook(bytes)).sheets[0].rows.map((row) => row.filter((cell) => cell !== null));
    expect(rows).toEqual(
      expect.arrayContaining([
        ["Ann", "Right", "Right", 4, 0, 0],
        ["Bo", "1 right\n1 wrong", "1 wrong\n1 unfinished", 1, 2, 1],
        ["Ed", "Not handed in"],
        ["Right", 3, 2],
      ]),
    );
    expect(rows).toContainEqual(["Bo", "Day 1, No. 2", `Wrong: ${grid.addresses[firstBlank(grid)]}.`]);
    expect(partOf(bytes, "xl/charts/chart1.xml")).toMatch(/stacked[^]*Marks.*!\$B\$12:\$C\$12/);
  },
);

test("a duplicate, a stranger's file and a damaged one are named, and the rest are marked", async () => {
  const [{ files }, other, book] = await Promise.all([
    makePack("Ann\nBo\nCy"),
    makePack("Zed", { seed: 2 }),
    make({ size: 4, sections: easy(1) }, "xlsx"),
  ]);
  const [ann, bo] = files.map(({ bytes }) => bytes);
  // Digits as text, a renamed sheet, and a verdict that was typed over its formula.
  const typed = await worked(bo, (cells, { givens }, index) =>
    index === 0 ? [] : cells.map((digit, cell) => (givens[cell] ? undefined : "１２３４"[digit - 1])),
  );
  const forged = withPart(typed, SHEET, (xml) =>
    xml.replace(/<f>.*?<\/f>(<v\/>|<v>.*?<\/v>)?/, "<v>Correct!</v>"),
  );
  const returned = {
    "zed.xlsx": other.files[0].bytes,
    "ann old.xlsx": ann,
    "ann.xlsx": await worked(ann),
    "bo.xlsx": withPart(forged, "xl/workbook.xml", (xml) => xml.replaceAll("Day 2", "Tuesday")),
    "book.xlsx": book.bytes,
    "cut.xlsx": ann.subarray(0, 900),
    "notes.txt": strToU8("hello"),
    "edited.xlsx": withPart(ann, "xl/sharedStrings.xml", (xml) => xml.replace(/(CellPuzzles:.{40})./, "$1")),
  };
  const marks = await mark(returned);
  expect(resultsOf(marks)).toEqual(["rrrr", "urrr", ""]);
  expect(Object.fromEntries(marks.unmarked.map(({ file, why }) => [file, why]))).toEqual({
    "zed.xlsx": "other-pack",
    "ann old.xlsx": "duplicate",
    "book.xlsx": "stranger",
    "cut.xlsx": "unreadable",
    "notes.txt": "stranger",
    "edited.xlsx": "edited",
  });
  expect(marksReport(LANGUAGES.en, marks)).toContain(
    "Not handed in: Pupil 3. To see their names, add the pack’s key",
  );
  const lists: any = [pupilsInText("Ann\nBo\nSomeone else"), pupilsInText("Ann\nBo\nCy")];
  expect((await mark(returned, lists)).pupils[2]).toMatchObject({ name: "Cy", days: [] });
});

test("a day whose sheet was deleted is unfinished", async () => {
  const bytes = await worked((await makePack("Ann", { days: 8, perDay: 1 })).files[0].bytes);
  const without = withPart(bytes, "xl/workbook.xml", (xml) =>
    xml.replace(/<sheet name="Day 1".*?>/, "").replaceAll("Day 2", "Two"),
  );
  expect(resultsOf(await mark({ without }))).toEqual(["urrrrrrr"]);
});

test("magic squares are marked by their sums and their numbers", async () => {
  const { files } = await makePack(
    "Ann",
    { kind: { puzzle: "magic", size: 3, variant: "" }, level: "hard" },
    "ja",
  );
  const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
  const byTrying = ({ givens, note }: ShownGrid) => {
    const [sum, ...numbers] = note.match(/\d+/g)!.map(Number);
    const fill = (cells: number[], left: number[]): number[][] =>
      left.length === 0
        ? [cells].filter(() =>
            LINES.every((line) => [...line].reduce((total, cell) => total + cells[+cell], 0) === sum),
          )
        : left.flatMap((number, at) =>
            fill(
              withCell(cells, cells.indexOf(0), number),
              left.filter((_, other) => other !== at),
            ),
          );
    const answers = fill(givens, numbers);
    expect(answers).toHaveLength(1);
    return answers[0];
  };
  const bytes = await worked(
    files[0].bytes,
    (cells, grid, index) => (index === 2 ? withCell(cells, firstBlank(grid), 99) : cells),
    3,
    byTrying,
  );
  expect(resultsOf(await mark({ ann: bytes }))).toEqual(["rrwr"]);
});

test("killers are marked, whose sums have rows of their own", async () => {
  const pack = packOf("Ann", { kind: { puzzle: "sudoku", size: 4, variant: "killer" }, days: 1, perDay: 1 });
  const [{ bytes }] = (await makePack("Ann", pack)).files;
  const { solution, puzzle } = weekOf(PRINTABLES, pack).pupils[0].days[0][0] as any;
  const blanks = Array.from(solution).filter((_, cell) => !puzzle.givens[cell]);
  const addresses = (await cellsOf(bytes))
    .filter(({ isOpen }) => isOpen)
    .sort((a, b) => a.row - b.row || a.column - b.column);
  const filled = typedInto(
    bytes,
    new Map(addresses.map(({ address }, index) => [address, blanks[index] as number])),
  );
  expect(resultsOf(await mark({ ann: filled }))).toEqual(["r"]);
});

testWith("pdftotext")("infants get shapes and no digits, on paper and in their workbook", async () => {
  const { files } = await makePack("Ann", {
    kind: { puzzle: "sudoku", size: 4, variant: "shapes" },
    days: 1,
    perDay: 1,
  });
  expect(textOf(files[1].bytes).replace(/Day 1|No\. 1|Set \w+ +1/g, "")).not.toMatch(/\d/);
  const [{ givens }] = await gridsIn(files[0].bytes);
  expect(partOf(files[0].bytes, "xl/drawings/drawing1.xml").match(/<a:custGeom>/g)).toHaveLength(
    givens.filter(Boolean).length,
  );
  expect(resultsOf(await mark({ ann: await worked(files[0].bytes) }))).toEqual(["r"]);
});
