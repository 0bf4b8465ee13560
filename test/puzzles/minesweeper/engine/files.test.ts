import fc from "fast-check";
import { PuzzleError, readBoard, readPosition, writeMbf } from "../../../../src/puzzles/minesweeper/engine";
import { faultOf } from "../../../../src/puzzles/minesweeper/engine/files/faults";
import { knownBoard } from "../../../../src/puzzles/minesweeper/engine/knownBoard";
import { LANGUAGES } from "../../../../src/common/words";
import { boardWords } from "../../../../src/puzzles/minesweeper/words";

const ROWS = ["*...", "..*.", "...*"];
const MBF = [4, 3, 0, 3, 0, 0, 2, 1, 3, 2];
const RAWVF = [
  "RawVF_Version: Rev6.1",
  "Player: *Someone*",
  "Level: Custom",
  "Width: 4",
  "Height: 3",
  "Mines: 3",
  "Board:",
  "*000",
  "00*0",
  "000*",
  "Events:",
  "0.00 start",
  "0.00 lr 1 3 (8 40)",
].join("\r\n");
const bytesOf = (text: string) => new TextEncoder().encode(text);

test.each([
  ["MBF", Uint8Array.from(MBF)],
  ["MBF in a Buffer", Buffer.from(MBF)],
  ["hex", "04 03 00 03 00 00 02 01 03 02\n"],
  ["hex with no spaces", "04030003000002010302"],
  ["hex on two lines, with 0x", "0x04, 0x03, 0x00, 0x03,\n0x00, 0x00, 0x02, 0x01, 0x03, 0x02"],
  ["hex in a file", bytesOf("04 03 00 03 00 00 02 01 03 02")],
  ["RAWVF", RAWVF],
  ["RAWVF in a file with a byte order mark", bytesOf("\ufeff" + RAWVF)],
  ["rows", "*...\n..*.\n...*\n"],
  ["spaced rows", "  * . . .\n  . . * .\n\n  . . . *"],
  ["rows under a title", "My best board\n4x3x3\n\n*...\n..*.\n...*\nMines: 3"],
  ["rows under their size", "3 4\n*...\n..*.\n...*"],
  ["rows in JSON", JSON.stringify(ROWS, null, 2)],
  ["full-width rows", "＊．．．\n．．＊．\n．．．＊"],
  ["x and o", "xooo\nooxo\nooox"],
  ["ones and zeros", "1000\n0010\n0001"],
  ["a solved board", "●211\n12●2\n012●"],
  ["cells from a sheet", "●\t2\t1\t1\r\n1\t2\t●\t2\r\n\t1\t2\t●\r\n"],
  ["cells with blanks", "*,,,\n,,*,\n,,,*"],
  ["cells with empty margins", ";;;;;\n;*;.;.;.;\n;.;.;*;.;\n;.;.;.;*;"],
  ["a Markdown table", "|*|.|.|.|\n|-|-|-|-|\n|.|.|*|.|\n|.|.|.|*|"],
])("it reads %s", (_, file) => expect(readBoard(file)).toEqual(ROWS));

test.each([
  ["empty", "empty", " \n"],
  ["empty", "empty", new Uint8Array()],
  ["empty", "empty", "This is a letter to a friend."],
  ["empty", "no-mine", "...\n..."],
  ["bad-argument", "no-safe-cell", "**\n**"],
  ["wrong-size", "ragged", "*...\n..*\n...*"],
  ["wrong-size", "board-size", "*..."],
  ["too-large", "board-size", ("*" + ".".repeat(100) + "\n").repeat(3)],
  ["too-large", "board-size", "*.\n".repeat(100_000)],
  ["too-large", "file-size", ".".repeat(11 * 2 ** 20)],
  ["bad-cell", "symbol", "*.q.\n..*.\n...*"],
  ["bad-cell", "symbol", "*.#.\n..*.\n...*"],
  ["bad-cell", "symbol", "*,.,.,first row\n.,.,*,second row"],
  ["conflict", "wrong-number", "###\n121"],
  ["conflict", "header", RAWVF.replace("Mines: 3", "Mines: 4")],
  ["wrong-size", "header", RAWVF.replace("000*\r\n", "")],
  ["empty", "no-board", RAWVF.slice(0, RAWVF.indexOf("Board:"))],
  ["wrong-size", "mbf-length", Uint8Array.from(MBF.slice(0, -1))],
  ["wrong-size", "mbf-length", "04 03 00 03 00 00 02 01"],
  ["wrong-size", "odd-hex", "0403000300000201030"],
  ["bad-cell", "mine-outside", Uint8Array.from([4, 3, 0, 1, 1, 3])],
  ["conflict", "mine-twice", Uint8Array.from([4, 3, 0, 2, 1, 1, 1, 1])],
  ["bad-argument", "binary", Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0])],
])("%#: it refuses with %s, for the cause %s, which both languages word", (code, cause, file) => {
  let thrown;
  try {
    readBoard(file);
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toMatchObject({ name: "PuzzleError", code, details: { cause } });
  for (const words of Object.values(LANGUAGES)) {
    expect(boardWords(words).files.fault(faultOf(thrown)!)).not.toMatch(/undefined|NaN/);
  }
});

test("any board comes back from its MBF, its hex and its rows", () => {
  const boards = fc
    .tuple(fc.integer({ min: 2, max: 100 }), fc.integer({ min: 2, max: 12 }))
    .chain(([width, height]) =>
      fc.array(fc.string({ unit: fc.constantFrom("*", "."), minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    )
    .filter((rows) => /\*/.test(rows.join("")) && /\./.test(rows.join("")));
  fc.assert(
    fc.property(boards, (rows) => {
      const mbf = writeMbf(rows);
      for (const file of [
        mbf,
        Buffer.from(mbf).toString("hex"),
        rows.join("\n"),
        bytesOf(rows.join("\r\n")),
      ]) {
        expect(readBoard(file)).toEqual(rows);
      }
    }),
  );
});

test("whatever it is given, it throws only PuzzleError", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'*.#01x \n\t,|-="F'), maxLength: 30 });
  fc.assert(
    fc.property(fc.oneof(texts, fc.uint8Array(), fc.anything()), (file: any) => {
      for (const read of [readBoard, readPosition]) {
        try {
          read(file);
        } catch (error) {
          expect(error).toBeInstanceOf(PuzzleError);
        }
      }
    }),
    { numRuns: 2000 },
  );
});

test("a board from a file starts in its largest opening, or else on any safe cell", () => {
  expect(knownBoard(["..*....", "..*...."])).toMatchObject({ width: 7, height: 2, mines: 2, start: 4 });
  expect(knownBoard(["*.", ".*"]).start).toBe(1);
});

test.each([
  ["#", "01##\n01F#\n01##"],
  ["H, under JSMinesweeper's size line", "4x3x2\n01HH\n01FH\n01HH"],
  ["? and dots for empty cells", ".1??\n.1*?\n.1??"],
  ["dots for covered cells", "0 1 . .\n0 1 ⚑ .\n0 1 . ."],
  ["blank cells of a sheet", "0\t1\t\t\n0\t1\tF\t\n0\t1\t\t"],
])("it reads a position with %s", (_, text) => {
  expect(readPosition(text)).toMatchObject({ view: ["01##", "01##", "01##"], flags: [6] });
});

test("spaces inside a position's rows are empty cells", () => {
  expect(readPosition("#1  \n11  \n  11\n  1#").view).toEqual(["#100", "1100", "0011", "001#"]);
});

test("a position's total comes from its header, or from a preset of its size", () => {
  expect(readPosition("Mines: 2\n1#\n##").mines).toBe(2);
  expect(readPosition("1#\n##").mines).toBeUndefined();
  expect(readPosition("#########\n".repeat(9)).mines).toBe(10);
  expect(() => readPosition("0.#\n0.#")).toThrow("Row 1, column 2");
});
