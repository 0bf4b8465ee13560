import fc from "fast-check";
import {
  PuzzleError,
  readPuzzles,
  scanPuzzles,
  solve,
  writePuzzle,
} from "../../../../src/puzzles/sudoku/engine";
import { scanColumn } from "../../../../src/puzzles/sudoku/engine/text/read";
import { writeGrid, writePencilGrid } from "../../../../src/puzzles/sudoku/engine/text/write";
import { dataLines, testWithShared } from "../../../support/shared";
import { FULL, LAYOUTS, PUZZLE, ROWS, table, textOf, zeros } from "./layouts";

const OTHER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const records = (file: string) => dataLines(`sudoku/${file}.jsonl`).map((line) => JSON.parse(line));
const told = (entries) =>
  entries.map(({ line, puzzle, error }) => [line, puzzle ? writePuzzle(puzzle) : error.code]);
const lines = (...texts) => readPuzzles(texts.flat().join("\n")).map(writePuzzle);

testWithShared("all 52 files and pastes give their puzzles, also with a BOM and CRLF", () => {
  const cases = records("files-and-pastes");
  expect(cases).toHaveLength(52);
  for (const { kind, text, solutions } of cases) {
    for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`]) {
      const found = scanPuzzles(saved).map(({ puzzle, error }) =>
        puzzle ? writePuzzle({ ...puzzle, givens: solve(puzzle).solution! }).split("~")[0] : error.message,
      );
      expect({ kind, found }).toEqual({ kind, found: solutions });
    }
  }
});

testWithShared(
  "Solo's ids give their puzzles, and every kind comes back whole from each form of ours",
  () => {
    for (const { id, puzzle, solution } of records("variants")) {
      expect([id, ...readPuzzles(id)]).toEqual([id, puzzle]);
      const candidates = solution.map((digit, cell) =>
        puzzle.givens[cell] ? [] : [...new Set([1, 2, digit])],
      );
      const marked = { ...puzzle, candidates };
      expect(readPuzzles(`7,"${writePuzzle(puzzle)}"\n${writePuzzle(marked)}`).at(-1)).toEqual(marked);
      for (const text of [
        writePuzzle(puzzle),
        writeGrid(puzzle),
        JSON.stringify({ puzzle, solution }, null, 1),
      ]) {
        expect([text, ...readPuzzles(text)]).toEqual([text, puzzle]);
      }
      expect([id, ...readPuzzles(writePencilGrid(marked))]).toEqual([id, marked]);
    }
  },
);

test.each(Object.keys(LAYOUTS))("it reads %s, as parse does", (layout) => {
  expect(lines(textOf(layout, PUZZLE))).toEqual([PUZZLE]);
});

test.each([
  "one line",
  "a link",
  "a CSV record",
  "rows between commas",
  "rules of nine dashes",
  "tabs and bars",
  "dashes for blanks and rules",
  "box-drawing characters",
  "a Markdown table",
  "numbered rows and columns",
  "named rows",
  "semicolons, a title and a heading",
  "quoted fields",
])("it reads several in %s, with titles, with empty lines, and with nothing between", (layout) => {
  const [first, second] = [PUZZLE, OTHER].map((line) => textOf(layout, line));
  for (const between of [["", "Puzzle 2"], [""], []]) {
    expect(lines("Puzzle 1", first, between, second)).toEqual([PUZZLE, OTHER]);
  }
});

test("a solution is left out before or after its puzzle, but a puzzle may stand twice", () => {
  const puzzle = FULL.replace(/[1-4]/g, ".");
  expect(lines(`${FULL},${puzzle}`, OTHER, OTHER, puzzle, FULL.match(/.{9}/g))).toEqual([
    puzzle,
    OTHER,
    OTHER,
    puzzle,
  ]);
  expect(lines(FULL)).toEqual([FULL]);
});

test("a large grid may be written from 0, or in letters alone", () => {
  const expected = ["1.G2".padEnd(256, ".")];
  expect(lines("0.F1".padEnd(256, "."))).toEqual(expected);
  expect(lines("A.PB".padEnd(256, "."))).toEqual(expected);
  expect(lines("1,,16,2" + ",".repeat(12), Array(15).fill(",".repeat(15)))).toEqual(expected);
});

test("a bad puzzle is named by its line, and does not stop the rest", () => {
  const list = [
    PUZZLE,
    PUZZLE.slice(1),
    "oops",
    `55${OTHER.slice(2)}`,
    "# a note",
    "3x3:6a3",
    "4.06E+71",
    "12345",
    OTHER,
  ];
  expect(told(scanPuzzles(list.join("\n")))).toEqual([
    [1, PUZZLE],
    [2, "wrong-size"],
    [3, "wrong-size"],
    [4, "conflict"],
    [6, "bad-format"],
    [7, "digits-lost"],
    [8, "wrong-size"],
    [9, OTHER],
  ]);
  expect(() => readPuzzles(list.join("\n"))).toThrow(/^Line 2: Found 80 cells/);

  expect(told(scanPuzzles(list[3]))).toEqual([[1, "conflict"]]);

  const grids = [ROWS.slice(1), ROWS, [...ROWS, ROWS[1]], ROWS.map((row) => row.replace("6", "k"))];
  expect(told(scanPuzzles(grids.map((rows) => rows.join("\n")).join("\n\n")))).toEqual([
    [1, "wrong-size"],
    [10, PUZZLE],
    [20, "wrong-size"],
    [31, "bad-cell"],
  ]);
});

test("a note of several lines in a CSV file is no bad line, but words after it are", () => {
  const entries = scanPuzzles(
    `id,puzzle,note\n1,${PUZZLE},"from the\nSunday ""Post""\nin May"\noops\n2,${PUZZLE},easy`,
  );
  expect(entries.map(({ line, error }) => [line, error?.code])).toEqual([
    [2, undefined],
    [5, "wrong-size"],
    [6, undefined],
  ]);
});

test("a stray quotation mark hides no bad line", () => {
  const entries = scanPuzzles(`1,${PUZZLE},for 6" paper\noops\noops"\noops\n2,${PUZZLE},easy`);
  expect(entries.filter(({ error }) => error).map(({ line }) => line)).toEqual([2, 3, 4]);
});

test("it does not guess which empty row is the margin", () => {
  expect(() => lines(table(PUZZLE, ","), ",,,,,,,,")).toThrow(/Line 1: Found 10 rows/);
});

test("a fault in XML has the line of its game", () => {
  const games = [PUZZLE, PUZZLE.slice(1)].map((line) => `<game data="${zeros(line)}"/>`);
  expect(told(scanPuzzles(["<opensudoku>", ...games, "</opensudoku>"].join("\n")))).toEqual([
    [2, PUZZLE],
    [3, "wrong-size"],
  ]);
  expect(told(scanPuzzles(`<opensudoku>\n${games[0]}\n<game da`))).toEqual([
    [2, PUZZLE],
    [3, "bad-format"],
  ]);
});

test("a column gets back the zeros and the rules that a spreadsheet took", () => {
  const numbers = ROWS.map((row) => Number(zeros(row)));
  const ruled = ["#NAME?", ...ROWS.slice(0, 3), "#NAME?", ...ROWS.slice(3)];
  expect(told(scanColumn(["Grid 01", ...numbers, "Grid 02", ...numbers]))).toEqual([
    [2, PUZZLE],
    [12, PUZZLE],
  ]);
  expect(told(scanColumn(ruled))).toEqual([[2, PUZZLE]]);
  expect(told(scanColumn([Number(zeros(OTHER))]))).toEqual([[1, "digits-lost"]]);
});

test("a text past the limit is refused", () => {
  expect(() => readPuzzles(" ".repeat(25_000_001))).toThrow(expect.objectContaining({ code: "too-large" }));
});

test("any text gives sound puzzles or a PuzzleError", () => {
  const samples = [
    ...Object.keys(LAYOUTS).map((layout) => textOf(layout, PUZZLE)),
    "2x2k:p,_aa__aaa__a_a___a,3a7a4a6a3a7a5a5a",
    "https://puzz.link/p?sudoku/4/4/g2g4n2g3g",
    "1...............~regions:1122112233443344~cages:3=0+1~diagonals",
    '{"givens":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',
  ];
  const piece = fc.constantFrom(...'0179.-xz_=~: \t\n,;|+#[]{}<"');
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.nat(120),
      fc.nat(12),
      fc.string({ unit: piece }),
      (text, at, cut, extra) => {
        const entries = scanPuzzles(text.slice(0, at) + extra + text.slice(at + cut));
        expect(entries.length).toBeGreaterThan(0);
        for (const { puzzle, error } of entries) {
          if (puzzle) expect(readPuzzles(writePuzzle(puzzle))).toEqual([puzzle]);
          else expect(error).toBeInstanceOf(PuzzleError);
        }
      },
    ),
    { numRuns: 1000 },
  );
});
