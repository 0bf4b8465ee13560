import { readFileSync } from "node:fs";
import { findSteps } from "../../../../src/puzzles/sudoku/engine";
import { browserTest } from "../../../support/browser";
import { PUZZLE, rowsOf } from "../../../support/sudoku";
import { expectAxeClean } from "../../../support/browser/axe";

const press = ({ pane }, name: string | RegExp) => pane.getByRole("button", { name }).click();

async function expectAccessible(playground) {
  await expectAxeClean(await playground.paneFrame(), "body");
}

browserTest(
  "a technique is practised by mouse and keys, and a wrong answer is refused",
  async (playground) => {
    const { pane } = playground;
    await playground.go("sudoku", "learn");
    await press(playground, "Practise a technique");
    await pane.getByLabel("Technique to practise").selectOption("w-wing");
    await pane.getByText(/^Find two cells with the same candidates/).waitFor();
    await press(playground, "New position");
    await pane.getByRole("grid").waitFor();
    // The position is read as a screen reader would tell it.
    const labels = await pane
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel!.split(":")[1]));
    const numbers = labels.map((label) => label.match(/\d/g)!.map(Number));
    const isBlank = (cell: number) => labels[cell].includes("candidates");
    const [step] = findSteps(
      { givens: numbers.map(([digit], cell) => (isBlank(cell) ? 0 : digit)), candidates: numbers },
      "w-wing",
    );

    const [kept] = step.candidates;
    await pane.getByRole("gridcell").nth(kept.cell).click();
    for (const digit of numbers[kept.cell]) await playground.page.keyboard.press(`${digit}`);
    await playground.page.keyboard.press("Enter");
    await pane.getByText(/would spoil the solution/).waitFor();
    await expectAccessible(playground);
    for (const digit of numbers[kept.cell]) await playground.page.keyboard.press(`${digit}`);

    for (const { cell, digit } of step.eliminations) {
      await pane.getByRole("gridcell").nth(cell).click();
      await pane
        .getByRole("group", { name: /^Candidates of/ })
        .getByRole("button", { name: `${digit}` })
        .click();
    }
    await press(playground, "Check my answer");
    await pane.getByText("Right!").waitFor();
    await pane.getByText(/^W-Wing: .* So remove/).waitFor();
  },
);

browserTest(
  "a step is chosen from the list and applied, in Japanese",
  { lang: "ja-JP" },
  async (playground) => {
    const { pane } = playground;
    await playground.fill("B3:J11", rowsOf(PUZZLE));
    await playground.go("sudoku", "learn");
    await press(playground, "マスの呼び方と印");
    await pane.getByLabel("ヒントと手順でのマスの呼び方").selectOption("r1c1");
    await press(playground, "すべての手を探す");
    await pane.getByLabel("解法", { exact: true }).selectOption("naked-single");
    await pane.getByText(/^ネイキッドシングル: r5c5 に入るのは 5/).waitFor();
    await press(playground, "この手を適用");
    await playground.expectValues("F7", [[5]]);
    await pane.getByRole("button", { name: "この手を適用" }).waitFor();
    await expectAccessible(playground);
  },
);

browserTest(
  "Explain all draws the selected row, also after a reload, and saves a PDF",
  { host: "web" },
  async (playground) => {
    const { pane, page } = playground;
    await playground.go("sudoku", "learn");
    await press(playground, /new sudoku by rating/);
    await pane.getByLabel("Lowest rating").selectOption("7");
    await pane.getByLabel("Highest rating").selectOption("7.5");
    await press(playground, "New sudoku in this range");
    await playground.outcome("new-puzzle");
    await playground.go("sudoku", "learn");
    await press(playground, "Explain all");
    await pane.getByText(/^Step 1 of/).waitFor();
    expect((await playground.values("B1"))[0][0]).toMatch(/^Expert, rated 7\.[0-5]/);
    await playground.click("L16");
    await pane.getByText(/^Step 3 of/).waitFor();
    await playground.reload();
    await playground.click("L15");
    await playground.pane.getByText(/^Step 2 of/).waitFor();
    await press(playground, /^Next$/);
    await playground.pane.getByText(/^Step 3 of/).waitFor();
    const download = page.waitForEvent("download");
    await press(playground, "Save the steps as PDF");
    expect(readFileSync(await (await download).path(), "latin1")).toMatch(/^%PDF/);
  },
);

browserTest("a nested proof opens one level at a time", async (playground) => {
  const { pane } = playground;
  await playground.go("sudoku", "learn");
  await press(playground, "Practise a technique");
  await pane.getByLabel("Technique to practise").selectOption("nested-forcing-chain");
  await press(playground, "New position");
  await press(playground, "Show the answer");
  const first = pane.getByText(/^Inner step \d+, .*Chain/).first();
  await first.waitFor();
  expect(await pane.getByRole("grid").count()).toBe(1);
  await first.click();
  await playground.until(async () => expect(await pane.getByRole("grid").count()).toBe(2));
});
