import { openSudoku } from "../puzzles/sudoku/actions/open";
import { PUZZLE } from "../support/sudoku";

// The digests are part of the stored format. If they change, the add-in stops knowing its output in saved workbooks.
const VERSION_1 =
  '{"version":1,"receipts":[{"address":"V4","digest":-1532116861},{"address":"V3:W4","digest":363263334}]}';
const MIXED = [
  [7, 0.1],
  ["", "=A1+B1"],
];

async function over(corner: string, rows: any[][], change?: string) {
  const { excel, sudoku } = await openSudoku({}, PUZZLE);
  excel.setProperty("cellPuzzles.receipts", VERSION_1);
  excel.paste(corner, rows);
  if (change) excel.type(corner, change);
  excel.select(corner);
  return {
    solve: async () => (await sudoku.solveSudoku()).code,
    insert: async () => (await excel.load("puzzles/magic/actions/insert").insertMagicSquare()).code,
  };
}

test("a version 1 receipt vouches for text in V4 to Solve alone, until the cell is changed", async () => {
  const verdict = [["Found “a” in D3."]];
  expect(await (await over("V4", verdict)).solve()).toBe("unique");
  expect(await (await over("V4", verdict, "mine")).solve()).toBe("occupied");
  expect(await (await over("V4", verdict)).insert()).toBe("occupied");
});

test("a version 1 receipt vouches for numbers, blanks and formulas to Insert alone", async () => {
  expect(await (await over("V3", MIXED)).insert()).toBe("inserted");
  expect(await (await over("V3", MIXED, "8")).insert()).toBe("occupied");
  expect(await (await over("V3", MIXED)).solve()).toBe("occupied");
});
