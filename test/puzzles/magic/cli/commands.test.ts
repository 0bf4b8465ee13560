import { readFileSync } from "node:fs";
import path from "node:path";
import { squaresIn } from "../../../../src/puzzles/magic/engine/text";
import { expectOneLineFailure, installCli } from "../../../cli/fixture";

const { folder, run } = installCli({ withFonts: true });
const magic = (args: string[], input?: string) => run(["magic", ...args], {}, input);
const table = (rows: string) => `${rows.replaceAll("; ", "\n").replaceAll(" ", "\t")}\n`;

test("square prints a square that check reads back", () => {
  expect(magic(["square", "3"]).stdout).toBe(table("8 1 6; 3 5 7; 4 9 2"));
  const { stdout } = magic(["square", "5", "--kind", "pandiagonal", "--sum", "100"]);
  expect(JSON.parse(magic(["check", "--json"], stdout).stdout)).toMatchObject({
    magic: true,
    sum: 100,
    kinds: expect.arrayContaining(["pandiagonal"]),
  });
  expectOneLineFailure(magic(["square", "2"]), /no magic square of order 2/);
});

test("check gives the ribbon's verdict on each square, and names a bad cell with its line", () => {
  const { stdout, stderr, status } = magic(
    ["check"],
    "5 5 5\n5 5 5\n5 5 5\n\n8 1 6\n3 q 7\n4 9 2\n\n8 1 6; 3 5 7; 4 9 2",
  );
  expect(stdout).toMatch(/repeated[^]*A magic square of order 3/);
  expect([stderr, status]).toEqual([expect.stringMatching(/^line 5: r2c2 holds “q”/), 1]);
});

test.each([
  ["_ _ 6; _ _ _; _ _ 8", ["--sum", "27"], "10 11 6; 5 9 13; 12 7 8", /27/],
  ["_ _ 5; 2 _ _; _ _ _", ["--numbers", "0 to 8"], "7 0 5; 2 4 6; 3 8 1", /12/],
  ["2/3 _ 1/2; _ 5/12 _; _ _ _", [], "2/3 1/12 1/2; 1/4 5/12 7/12; 1/3 3/4 1/6", /5\/4/],
  ["13 _ 10; _ 12 _; _ 11 11", [], "13 13 10; 9 12 15; 14 11 11", /repeat/],
])("complete answers %s %j, and says what it assumed", (rows, flags, answer, remark) => {
  expect(magic(["complete", ...flags], rows)).toMatchObject({
    status: 0,
    stdout: table(answer),
    stderr: expect.stringMatching(remark),
  });
});

test.each([
  "8,,6\r\n,5,\r\n4,,2\r\n",
  '\ufeffHomework;;\n"8";"";"6"\n;5;\n4;;2',
  "8,,6\n  \n,5,\n4,,2",
  "a\tb\tc\n8\t\t6\n\t5\t\n4\t\t2",
  ",8,,6,\n,,5,,\n,4,,2,\n,,,,",
  "[[8, null, 6], [null, 5, null], [4, null, 2]]",
  "[\n[8, None, 6],\n[None, 5, None],\n[4, None, 2]\n]",
  "| 8 | | 6 |\n|---|---|---|\n| | 5 | |\n| 4 | | 2 |",
])("the square in %j is found", (text) => {
  expect(squaresIn(text).map(({ values }) => values.join(";"))).toEqual(["8,,6;,5,;4,,2"]);
});

test("worksheets come with their key in a file of its own", () => {
  const make = (flags: string) => magic(`worksheets --out class.pdf ${flags}`.split(" "));
  expectOneLineFailure(make("--from 1 --to 5"), /numbers/);
  expect(make("--pages 2 --numbers fractions")).toMatchObject({
    status: 0,
    stdout: "class.pdf\nclass-answers.pdf\n",
  });
  expect(readFileSync(path.join(folder, "class-answers.pdf"), "latin1")).toMatch(/^%PDF-/);
  expectOneLineFailure(make("--pages 2"), /--force/);
});
