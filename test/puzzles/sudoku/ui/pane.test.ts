import { LANGUAGES } from "../../../../src/common/words";
import { kindWords, sudokuWords } from "../../../../src/puzzles/sudoku/words";
import { placeWords } from "../../../../src/puzzles/sudoku/words/places";
import { browserTest } from "../../../support/browser";
import { PUZZLE, SOLUTION, lineOf, rowsOf } from "../../../support/sudoku";

for (const [lang, words] of [
  ["en-US", LANGUAGES.en],
  ["ja-JP", LANGUAGES.ja],
] as const) {
  const [sudoku, sudokuKinds, excel] = [sudokuWords(words), kindWords(words), words.excel];
  browserTest(`every sudoku feature can be reached in the pane (${lang})`, { lang }, async (playground) => {
    const { pane } = playground;
    const text = sudoku.pane;
    const button = (name: string) => pane.getByRole("button", { name, exact: true }).last();
    const press = async (name: string, code: string) => {
      await button(name).click();
      await playground.outcome(code);
      await playground.idle();
    };
    const grid = async () => lineOf(await playground.values("B3:J11"));

    await playground.go("sudoku", "play");
    await pane.getByLabel(text.level, { exact: true }).selectOption("hard");
    await press(text.newSheet, "new-puzzle");
    expect((await playground.values("V4"))[0][0]).toContain(sudoku.levels.hard);

    await button(sudokuKinds.pane.title).click();
    await button(words.pane.moreOptions).click();
    await pane.getByLabel(text.symmetry).selectOption("mirror");
    const first = await grid();
    await button(text.newHere).click();
    await playground.until(async () => expect(await grid()).not.toBe(first));
    const givens = (await playground.values("B3:J11")).map((row) => row.map(Boolean));
    expect(givens.map((row) => [...row].reverse())).toEqual(givens);

    await playground.go("sudoku", "enter");
    await pane.getByLabel(text.pasteLabel).fill(PUZZLE.slice(1));
    await press(text.paste, "wrong-size");
    await pane
      .getByLabel(text.pasteLabel)
      .fill(PUZZLE.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]));
    await press(text.paste, "pasted");
    expect(await grid()).toBe(PUZZLE);

    await playground.click("D3");
    await playground.type("1\n");
    await press(text.check, "wrong-entries");
    await playground.go("sudoku", "learn");
    await button(placeWords(words).display).click();
    await press(text.clearMarks, "unmarked");
    await playground.click("D3");
    await playground.type("4\n");

    await playground.ribbon("sudokuHint");
    await playground.outcome("hint-where");
    await press(sudoku.askTechnique, "hint-technique");
    await press(sudoku.askReason, "hint-reason");
    await pane.locator("[role=grid] .sudoku-placement").waitFor();
    await press(sudoku.apply, "applied");
    expect([...(await grid())].filter((digit, cell) => digit === SOLUTION[cell])).toHaveLength(32);

    await playground.fill("C14", [["mine"]]);
    await press(text.solve, "occupied");
    await press(excel.replace, "unique");
    expect(await playground.values("B13:J21")).toEqual(rowsOf(SOLUTION));

    await playground.go("sudoku", "learn");
    await press(text.explainAll, "explained");
    expect((await playground.values("L14"))[0][0]).toMatch(/[B-J]\d/);

    await playground.fill("L1:L2", [[PUZZLE], ["?!"]]);
    await playground.drag("L1", "L2");
    await playground.go("sudoku", "enter");
    await button(text.columnTitle).click();
    await pane.getByLabel(text.ratesColumn).check();
    await press(text.solveColumn, "column");
    expect(await playground.values("M1:O1")).toEqual([[SOLUTION, sudoku.shortVerdicts.unique, 1.2]]);
  });
}
