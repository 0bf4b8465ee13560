import { writeXlsx } from "hucre/xlsx";
import { LANGUAGES } from "../../../../src/common/words";
import { listWords } from "../../../../src/puzzles/sudoku/words/list";
import { browserTest } from "../../../support/browser";
import { HARD, PUZZLE, SEVERAL, SOLUTION, lineOf } from "../../../support/sudoku";
import { kindWords, sudokuWords } from "../../../../src/puzzles/sudoku/words";

// For each cage, the keys that pick it from its first cell, where the cursor is waiting, and its sum.
const CAGES = [
  [["Right"], 3],
  [["Right"], 7],
  [["Down"], 5],
  [["Right", "Left", "Down"], 8],
  [["Down"], 3],
  [["Down"], 6],
  [["Right"], 5],
  [[], 3],
] as const;

for (const [lang, words] of [
  ["en-US", LANGUAGES.en],
  ["ja-JP", LANGUAGES.ja],
] as const) {
  const sudoku = sudokuWords(words);
  const sudokuKinds = kindWords(words);
  const sudokuList = listWords(words);

  browserTest(
    `a kind is chosen, and a killer is entered by keys alone (${lang})`,
    { lang },
    async (playground) => {
      const { pane, page } = playground;
      const text = sudokuKinds.pane;
      const button = (name: string) => pane.getByRole("button", { name, exact: true });
      const press = async (name: string, code: string) => {
        await button(name).last().press("Enter");
        await playground.outcome(code);
        await playground.idle();
      };

      await playground.go("sudoku", "play");
      await button(text.title).click();
      await pane.getByLabel(sudoku.pane.level).first().selectOption("medium");
      for (const rule of [text.killer, text.jigsaw, text.diagonals])
        await pane.getByRole("checkbox", { name: rule, exact: true }).check();
      await press(sudoku.pane.newSheet, "new-puzzle");
      const kind = { size: 9, killer: true, jigsaw: true, diagonals: true };
      expect(await playground.values("B1")).toEqual([[sudokuKinds.title(kind, sudoku.levels.medium)]]);

      for (const rule of [text.jigsaw, text.diagonals])
        await pane.getByRole("checkbox", { name: rule, exact: true }).uncheck();
      await pane.getByRole("radio", { name: "4×4" }).check();
      await playground.go("sudoku", "enter");
      await press(sudoku.pane.newEmpty, "empty-sheet");
      await button(text.shapeTitle).press("Enter");
      const diagram = pane.getByRole("grid", { name: text.diagram });
      const uncaged = diagram.getByRole("gridcell", { name: /^[B-E]\d$/ });
      const cageless = () => uncaged.count();
      await diagram.focus();
      for (const [arrows, sum] of CAGES) {
        for (const arrow of arrows) await page.keyboard.press(`Shift+Arrow${arrow}`);
        await page.keyboard.type(`${sum}\n`);
      }
      for (const left of [12, 7, 3, 1])
        await playground.until(async () => expect(await cageless()).toBeLessThanOrEqual(left));
      await pane.getByText(sudokuKinds.stillToEnter(0, 0)).waitFor();
      await diagram.getByRole("gridcell", { name: text.cell("C5", undefined, 8) }).waitFor();
      await press(sudoku.pane.solve, "unique");
      expect(lineOf(await playground.values("B8:E11"))).toMatch(/^(12|21)(34|43)[1-4]{11}3$/);
    },
  );

  browserTest(
    `a file is listed with its levels, then played, solved and made a book (${lang})`,
    { lang },
    async (playground) => {
      const { pane, page } = playground;
      const text = sudokuList.pane;
      const press = async (name: string, code: string) => {
        await pane.getByRole("button", { name, exact: true }).click();
        await playground.outcome(code);
        await playground.idle();
      };
      await playground.go("sudoku", "enter");
      const lines = [HARD, `55${PUZZLE.slice(2)}`, SEVERAL, ...Array(9).fill(HARD), PUZZLE];
      // As Notepad saves "Unicode".
      const buffer = Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le");
      const choosing = page.waitForEvent("filechooser");
      await pane.getByRole("button", { name: text.open }).click();
      await (await choosing).setFiles({ name: "mine.sdm", mimeType: "text/plain", buffer });

      const items = pane.getByRole("list", { name: text.list }).getByRole("listitem");
      await items.nth(0).getByText(sudoku.levels.expert).waitFor();
      await items.nth(1).getByText(sudokuList.line(2)).waitFor();
      await items.nth(2).getByText(text.noLevel).waitFor();
      await pane.getByRole("button", { name: text.later, exact: true }).click();
      await press(text.playNumber(13), "pasted");
      expect(lineOf(await playground.values("B3:J11"))).toBe(PUZZLE);
      await playground.go("sudoku", "enter");
      await press(text.solveAll, "column");
      expect(await playground.values("A14:B14")).toEqual([[PUZZLE, SOLUTION]]);
      await press(text.makeBook, "own-puzzles");
      await pane.locator("#panel-sudoku-print").getByText("mine.sdm").first().waitFor();

      await playground.go("sudoku", "enter");
      const workbook = await writeXlsx({ sheets: [{ name: "Mine", rows: [[HARD], [PUZZLE.slice(9)]] }] });
      const choosingAgain = page.waitForEvent("filechooser");
      await pane.getByRole("button", { name: text.open }).click();
      await (
        await choosingAgain
      ).setFiles({ name: "mine.xlsx", mimeType: "", buffer: Buffer.from(workbook) });
      await items.nth(1).getByText("Mine!A2").waitFor();
    },
  );
}
