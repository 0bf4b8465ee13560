import { writeXlsx } from "hucre/xlsx";
import { generatePuzzle, solve, writePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { listed, scanSource } from "../../../../src/puzzles/sudoku/engine/listing";
import { PUZZLE, SOLUTION, HARD, SEVERAL } from "../../../support/sudoku";
import { savedByLibreOffice, testWith } from "../../../print/readBack";

type Block = [row: number, column: number, cells: unknown[][]];

const gridOf = (line: string) =>
  line
    .match(new RegExp(`.{${Math.sqrt(line.length)}}`, "g"))!
    .map((row) => [...row].map((cell) => parseInt(cell, 36) || null));

function sheetOf(name: string, ...blocks: Block[]) {
  const rows = Array.from({ length: 60 }, () => Array(40).fill(null));
  for (const [row, column, cells] of blocks)
    cells.forEach((values, y) => rows[row + y].splice(column, values.length, ...values));
  return { name, rows };
}

const foundIn = async (bytes: Uint8Array) =>
  (await scanSource({ name: "", bytes }, listed)).map(({ address, puzzle, error }) => [
    address,
    puzzle ?? error!.details.fault ?? error!.code,
  ]);
const found = async (...sheets) => foundIn(await writeXlsx({ sheets }));
const made = (size: number, more = {}) => generatePuzzle({ size, seed: 1, level: "easy", ...more });

const MACRO = sheetOf(
  "Sheet1",
  [2, 1, gridOf(PUZZLE)],
  [12, 1, gridOf(SOLUTION)],
  [2, 21, [["作成時間は", 3, "秒です。"]]],
);

test("the original macro's layout gives its puzzle, and not the solution", async () => {
  const bytes = await writeXlsx({ sheets: [MACRO], vbaProject: Uint8Array.of(1, 2, 3) });
  expect(await foundIn(bytes)).toEqual([["Sheet1!B3", PUZZLE]]);
});

testWith("soffice")("it reads the same after LibreOffice has saved it", async () => {
  expect(await foundIn(savedByLibreOffice([await writeXlsx({ sheets: [MACRO] })])[0])).toEqual([
    ["Sheet1!B3", PUZZLE],
  ]);
});

test("grids of each size are found wherever they stand, also between labels", async () => {
  const [tiny, small, large] = [4, 6, 12].map((size) => writePuzzle(made(size)));
  const labels = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  expect(
    await found(
      sheetOf("A", [0, 0, gridOf(tiny)], [0, 6, gridOf(small)], [20, 20, gridOf(large)]),
      sheetOf("B", [4, 3, [labels]], [5, 2, labels.map((label) => [label])], [5, 3, gridOf(HARD)]),
    ),
  ).toEqual([
    ["A!A1", tiny],
    ["A!G1", small],
    ["A!U21", large],
    ["B!D6", HARD],
  ]);
});

test("a bad grid is reported, and costs only itself", async () => {
  const slip = gridOf(PUZZLE).map((row, y) => (y === 4 ? ["five", ...row.slice(1)] : row));
  const sheet = sheetOf(
    "A",
    [2, 1, gridOf(SEVERAL)],
    [2, 12, slip],
    [14, 1, gridOf(`55${PUZZLE.slice(2)}`)],
    [14, 12, gridOf(HARD)],
    [30, 1, gridOf(PUZZLE).slice(0, 6)],
  );
  expect(await found(sheet)).toEqual([
    ["A!B3", SEVERAL],
    ["A!M3", "bad-cell"],
    ["A!B15", "conflict"],
    ["A!M15", HARD],
    [expect.stringMatching(/^A!.(29|3\d)$/), "stray-digits"],
  ]);
});

test("a column of lines keeps its faults, and leaves out its heading, ratings and solutions", async () => {
  const rows = [
    ["id", "puzzle", "solution"],
    [1, PUZZLE, SOLUTION, 2],
    [2, PUZZLE.slice(30)],
    [3, 5.3e80],
    [4, HARD, null, 9],
  ];
  expect(await found({ name: "List", rows })).toEqual([
    ["List!B2", PUZZLE],
    ["List!B3", "wrong-size"],
    ["List!B4", "digits-lost"],
    ["List!B5", HARD],
  ]);
});

test("our own sheets and books give their rules, and not the player's digits", async () => {
  const killer = made(6, { killer: true });
  const stamp = `Cell Puzzles sudoku ${JSON.stringify({ version: 1, puzzle: { ...killer, givens: Array.from(killer.givens) } })}`;
  const played = sheetOf(
    "Sudoku",
    [0, 0, [[stamp]]],
    [2, 1, gridOf(writePuzzle({ givens: solve(killer).solution! }))],
  );
  expect(await found(played)).toEqual([["Sudoku!B3", writePuzzle(killer)]]);
  const record = { name: "Record", hidden: true, rows: [["Cell Puzzles"], [writePuzzle(killer)]] };
  expect(await found(MACRO, record)).toEqual([["Record!A2", writePuzzle(killer)]]);
});

test("a workbook about something else is refused", async () => {
  const rows = Array.from({ length: 200 }, (_, row) => [123456000 + row, "Ann", row / 7, new Date(0)]);
  expect(await found({ name: "Orders", rows })).toEqual([["", "no-grid"]]);
});
