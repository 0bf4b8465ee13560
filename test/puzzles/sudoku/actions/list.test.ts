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
    const entries = await compute(task, "listSudokus", `\ufeff${text.replaceAll("\n", "\r\n")}`);
    const solved = await compute(
      task,
      "solveSudokuLines",
      entries.map(({ puzzle = "" }) => puzzle),
      false,
    );
    expect([kind, solved.map((result: any) => result?.solution)]).toEqual([kind, solutions]);
  }
});
