import fc from "fast-check";
import { writeXlsx } from "hucre/xlsx";
import { readWorkbook } from "../../../../src/common/files/workbook";
import { readExerciseRows, withLetters } from "../../../../src/puzzles/magic/engine/read";
import { squaresIn, squaresInWorkbook } from "../../../../src/puzzles/magic/engine/text";

const told = (text: string) =>
  squaresIn(text).map(({ values, error }) => error?.details.fault ?? values.join(";"));
const LO_SHU = "6,1,8;7,5,3;2,9,4";

test.each([
  "[6 1 8; 7 5 3; 2 9 4]",
  "A = [6, 1, 8; 7, 5, 3; 2, 9, 4];",
  "A = [6 1 8;\n7 5 3;\n2 9 4]",
  "ans =\n\n   6   1   8\n   7   5   3\n   2   9   4\n",
  "\\begin{pmatrix} 6 & 1 & 8 \\\\ 7 & 5 & 3 \\\\ 2 & 9 & 4 \\end{pmatrix}",
  "$$\\begin{array}{|c|c|c|}\n\\hline\n6 & 1 & 8 \\\\ \\hline\n7 & 5 & 3 \\\\ \\hline\n2 & 9 & 4 \\\\\n\\end{array}$$",
  "{{6,1,8},{7,5,3},{2,9,4}}",
  "6,1,8;7,5,3;2,9,4",
  "```csv\n6,1,8\n7,5,3\n2,9,4\n```",
  "2026-01-02 to 2026-01-09\n6 1 8\n7 5 3\n2 9 4",
  "Square 1 of 3\n(1)\n6 1 8\n7 5 3\n2 9 4\nSum 15",
  "┌───┬───┬───┐\n│ 6 │ 1 │ 8 │\n│ 7 │ 5 │ 3 │\n│ 2 │ 9 │ 4 │\n└───┴───┴───┘",
])("%j is the Lo Shu", (text) => expect(told(text)).toEqual([LO_SHU]));

test.each([
  ["0,6;1;2\n3;4;5\n6;7;1.200", "0.6,1,2;3,4,5;6,7,1200"],
  ["0.6\t1\t2\n3\t4\t5\n6\t7\t1,200", "0.6,1,2;3,4,5;6,7,1200"],
  ["0,6 1,5 2\n3 4 5\n6 7 8", "0.6,1.5,2;3,4,5;6,7,8"],
  ['"1,200",1,2\n3,4,5\n6,7,8', "1200,1,2;3,4,5;6,7,8"],
  ["1.200,1,2\n3,4,5\n6,7,8", "1.200,1,2;3,4,5;6,7,8"],
  ["1\u00a0200;1'200;2\n3;4;5\n6;7;1.234.567,5", "1200,1200,2;3,4,5;6,7,1234567.5"],
  ["1.200;1;2\n3;4;5\n6;7;8", "either-notation"],
  ["1,200\t1\t2\n3\t4\t5\n6\t7\t8", "either-notation"],
  ["1,5;1.5;2\n3;4;5\n6;7;8", "mixed-notation"],
])("the numbers in %j are read, or named as ambiguous", (text, read) => expect(told(text)).toEqual([read]));

test("rows with several bad cells are no title, and stacked squares part", () => {
  expect(told("6kg 1kg 8kg\n7kg 5kg 3kg\n2kg 9kg 4kg")).toHaveLength(1);
  expect(told("6kg 1kg 8kg\n7kg 5kg 3kg\n2kg 9kg 4kg")[0]).toMatch(/^6kg/);
  expect(told("6 1 8\n7 5 3\n2 9 4\n".repeat(2))).toEqual([LO_SHU, LO_SHU]);
});

test("a letter is an unknown and names it, unless it stands twice", () => {
  const [{ values }] = squaresIn("16 11 18\n17 a b\nア x e");
  expect(readExerciseRows(values).flat()).toEqual([16, 11, 18, 17, null, null, null, null, null]);
  expect([0, 4, 6, 7].map(withLetters(values, String))).toEqual(["0", "a", "ア", "x"]);
  expect(() =>
    readExerciseRows([
      ["a", "a"],
      [1, 2],
    ]),
  ).toThrow(/not a number/);
});

test("a workbook's squares are found beside and below each other, and a date is no number", async () => {
  const rows = [
    ["Homework"],
    [],
    ...[
      [6, 1, 8],
      [7, 5, 3],
      [2, 9, 4],
    ].map((row) => [null, ...row, null, ...row]),
  ];
  const dated = [
    [new Date("2026-01-02"), 1, 8],
    [7, 5, 3],
    [2, 9, 4],
  ];
  const bytes = await writeXlsx({ sheets: [{ name: "A", rows: [...rows, [], ...dated] }] });
  expect(
    squaresInWorkbook(await readWorkbook(bytes)).map(({ address, values }) => [address, values.join(";")]),
  ).toEqual([
    ["A!B3", LO_SHU],
    ["A!F3", LO_SHU],
    ["A!A7", LO_SHU.replace("6", "2026-01-02")],
  ]);
});

test("any text gives something to judge", () => {
  const unit = fc.constantFrom(...'019.,;  \t\n\n"|&[]{}-a', "\\\\", "Sum", "1 2 3\n");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (text) => squaresIn(text).length > 0),
    { seed: 1, numRuns: 3000 },
  );
});
