import { LANGUAGES } from "../../../../src/common/words";
import { kindWords, playWords, sudokuWords } from "../../../../src/puzzles/sudoku/words";
import { browserTest } from "../../../support/browser";
import { HARD, PUZZLE, lineOf, rowsOf } from "../../../support/sudoku";

for (const [lang, host, words] of [
  ["en-US", "desktop", LANGUAGES.en],
  ["ja-JP", "web", LANGUAGES.ja],
] as const) {
  const [sudoku, sudokuPlay, sudokuKinds] = [sudokuWords(words), playWords(words), kindWords(words)];
  browserTest(
    `the pane's advice on a sudoku is right (${lang}, ${host})`,
    { lang, host },
    async (playground) => {
      const { pane, page } = playground;
      const button = (name: string) => pane.getByRole("button", { name, exact: true }).first();
      const press = async (name: string, code: string) => {
        await button(name).click();
        await playground.outcome(code);
        await playground.idle();
      };
      const board = pane.getByRole("grid", { name: sudokuPlay.board.name });
      const expectGrid = (line: string) =>
        playground.until(async () => expect(lineOf(await playground.values("B3:J11"))).toBe(line));

      // A typed puzzle has no board until its entering ends.
      await playground.go("sudoku", "enter");
      await button(sudoku.pane.newEmpty).click();
      await button(sudokuPlay.startPlaying).waitFor();
      await playground.fill("B3:J11", rowsOf(PUZZLE));
      expect(await board.count()).toBe(0);
      await press(sudokuPlay.startPlaying, "entered");
      await board.getByRole("gridcell").nth(2).click();
      for (const key of ["2", "ArrowRight", "6"]) await page.keyboard.press(key);
      const played = `5326${PUZZLE.slice(4)}`;
      await expectGrid(played);

      await playground.ribbon("checkSudoku");
      await board.getByRole("gridcell", { name: new RegExp(`^D3.*${sudokuPlay.board.wrong}`) }).waitFor();

      await playground.drag("B3", "J11");
      await playground.press("Delete");
      await press(sudokuPlay.restoreGivens, "mended");
      await expectGrid(played);

      await button(sudokuPlay.optionsTitle).click();
      await button(sudokuPlay.controls.restart).click();
      await expectGrid(PUZZLE);

      await playground.fill("B3:J11", rowsOf(HARD));
      await playground.ribbon("solveSudoku");
      await board
        .getByRole("gridcell", { name: sudokuPlay.board.cell("B3", [sudokuPlay.board.given("1")]) })
        .waitFor();

      // A cage with a wrong sum does not keep the next one out, and can itself be given another.
      const text = sudokuKinds.pane;
      await playground.go("sudoku", "enter");
      await button(sudoku.pane.newEmpty).click();
      await playground.outcome("empty-sheet");
      await button(text.shapeTitle).click();
      const diagram = pane.getByRole("grid", { name: text.diagram });
      const cage = async (sum: number, ...keys: string[]) => {
        for (const key of keys) await page.keyboard.press(key);
        await page.keyboard.type(`${sum}\n`);
        await playground.outcome(sum > 17 ? "bad-shape" : "shape");
        await playground.idle();
      };
      const expectCaged = (cell: string, sum: number) =>
        diagram.getByRole("gridcell", { name: text.cell(cell, undefined, sum), exact: true }).waitFor();
      await playground.idle();
      await diagram.focus();
      await cage(30, "Shift+ArrowRight");
      await cage(7, "Shift+ArrowRight");
      await expectCaged("E3", 7);
      await diagram.getByRole("gridcell", { name: "B3", exact: true }).waitFor();
      await cage(30, "Shift+ArrowDown");
      await cage(9);
      await expectCaged("F4", 9);
    },
  );
}
