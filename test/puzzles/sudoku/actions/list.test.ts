import { writeXlsx } from "hucre/xlsx";
import { onBothProfiles, openExcel } from "../../../support/office";
import { dataLines, testWithShared } from "../../../support/shared";
import { HARD, PUZZLE, SEVERAL, SOLUTION, lineOf } from "../../../support/sudoku";

async function open(options: Parameters<typeof openExcel>[0]) {
  const excel = await openExcel(options);
  return { excel, list: excel.load("puzzles/sudoku/actions/list") };
}

onBothProfiles((profile) => {
  test("a paste of one puzzle goes onto the sheet, even with a clash", async () => {
    const { excel, list } = await open({ profile });
    expect((await list.openSudokus(`${PUZZLE}\nfrom the Monday paper`)).code).toBe("pasted");
    const clashing = `55${PUZZLE.slice(2)}`;
    expect((await list.openSudokus(clashing)).code).toBe("conflict");
    expect([lineOf(excel.values("B3:J11")), list.shownList.get()]).toEqual([clashing, undefined]);
  });

  test("several are listed, a bad one stops nothing, and they are played, solved or taken for a book", async () => {
    const { excel, list } = await open({ profile });
    const text = [PUZZLE, `55${PUZZLE.slice(2)}`, "", SEVERAL, HARD].join("\n");
    expect((await list.openSudokus(text)).message).toBe(
      "Found 3 puzzles. Could not read line 2; the list says why.",
    );
    const shown = list.shownList.get();
    expect(await list.levelsOfListed(shown.entries, new AbortController().signal)).toEqual([
      "easy",
      undefined,
      undefined,
      "expert",
    ]);

    await list.playListed(shown.entries[3].puzzle);
    expect([excel.value("B1"), lineOf(excel.values("B3:J11"))]).toEqual(["Sudoku · Expert", HARD]);
    await list.solveListed(shown);
    expect(excel.values("A2:C3")).toEqual([
      [PUZZLE, SOLUTION, "One solution"],
      ["Line 2", "", expect.stringContaining("clash")],
    ]);
    expect((await list.takeListedForBook(shown, 0)).message).toMatch("takes 2 of the 4");
    expect(excel.load("puzzles/sudoku/actions/book/ownPuzzles").ownPuzzles.get().puzzles).toHaveLength(2);
  });
});

test("a workbook's only puzzle goes onto the sheet, and other kinds of file are named", async () => {
  const { excel, list } = await open({});
  const fileOf = (name: string, bytes: Uint8Array) => ({
    name,
    size: bytes.length,
    arrayBuffer: async () => bytes,
  });
  const workbookOf = (rows) => writeXlsx({ sheets: [{ name: "Mine", rows }] });
  const grid = PUZZLE.match(/.{9}/g)!.map((row) => [null, ...[...row].map((cell) => Number(cell) || null)]);
  expect((await list.openSudokus(fileOf("a.xlsx", await workbookOf(grid)))).code).toBe("pasted");
  expect(lineOf(excel.values("B3:J11"))).toBe(PUZZLE);
  const told = async (file) => (await list.openSudokus(file)).message;
  expect(await told(fileOf("b.xlsx", await workbookOf([[PUZZLE], [HARD.slice(9)]])))).toMatch(
    "the cells at Mine!A2",
  );
  expect(await told(fileOf("c.xlsx", await workbookOf([["Orders"]])))).toMatch(
    /c\.xlsx.*no puzzle in this workbook/,
  );
  expect(await told(fileOf("d.pdf", Buffer.from("%PDF-1.7")))).toMatch(/d\.pdf.*a PDF.*\.xlsx/);
});

test("a grid that has one solution only with diagonals is told so", async () => {
  const { excel, list } = await open({});
  await list.openSudokus("200004000000390004600100000007600000021000670000003800000008002500021000000500007");
  const { message } = await excel.load("puzzles/sudoku/actions/solve").solveSudoku();
  expect(message).toMatch(/exactly one if the diagonals/);
  expect(message).not.toMatch(/missing/);
});

test("a file over 25 MB is refused before it is read", async () => {
  const { list } = await open({});
  expect(await list.openSudokus({ name: "all.txt", size: 25_000_001 })).toMatchObject({
    code: "too-large",
    message: expect.stringContaining("25 MB"),
  });
});

testWithShared("every sample text gives its puzzles in the pane, also with a BOM and CRLF", async () => {
  const { excel } = await open({});
  const { compute } = excel.load("common/worker/compute");
  const task = { signal: new AbortController().signal };
  for (const { kind, text, solutions } of dataLines("sudoku/files-and-pastes.jsonl").map((line) =>
    JSON.parse(line),
  )) {
    const entries = await compute(task, "sudoku.list", `\ufeff${text.replaceAll("\n", "\r\n")}`);
    const solved = await compute(
      task,
      "sudoku.solveLines",
      entries.map(({ puzzle = "" }) => puzzle),
      false,
    );
    expect([kind, solved.map((result: any) => result?.solution)]).toEqual([kind, solutions]);
  }
});
