import { generatePuzzle, solve, writePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { en } from "../../../../src/common/words/en";
import { browserTest } from "../../../support/browser";
import { dragThrough } from "../../../support/browser/boardTest";
import { kindWords, sudokuWords } from "../../../../src/puzzles/sudoku/words";
import { expectAxeClean } from "../../../support/browser/axe";

const EXPERT = generatePuzzle({ level: "expert", seed: 3 });
const KILLER = generatePuzzle({ level: "medium", killer: true, seed: 3 });
const answerTo = (puzzle) => Array.from(solve(puzzle).solution!);
const blanksOf = (puzzle) =>
  Array.from<number>(puzzle.givens).flatMap((digit, cell) => (digit ? [] : [cell]));
const nameOf = (cell: number) => `${"BCDEFGHIJ"[cell % 9]}${Math.floor(cell / 9) + 3}`;
const cellOf = ({ pane }, cell: number) => pane.getByRole("gridcell").nth(cell);
const button = ({ pane }, name: string | RegExp) =>
  pane.locator(".sudoku-player").getByRole("button", { name, exact: true });

async function begin(playground, puzzle) {
  const { pane } = playground;
  await playground.ribbon("newSudokuSheet");
  await pane.getByRole("grid").waitFor();
  await playground.go("sudoku", "enter");
  await pane.getByLabel(sudokuWords(en).pane.pasteLabel).fill(writePuzzle(puzzle));
  await pane.getByRole("button", { name: sudokuWords(en).pane.paste, exact: true }).click();
  await playground.outcome("pasted");
  await playground.idle();
  await pane.getByRole("grid").scrollIntoViewIfNeeded();
}

async function expectFinish(playground, puzzle, hints: RegExp) {
  await playground.outcome("solved");
  expect(await playground.pane.locator("[data-code=solved]").innerText()).toMatch(hints);
  await playground.until(async () =>
    expect((await playground.values("B3:J11")).flat()).toEqual(answerTo(puzzle)),
  );
}

const expectSpoken = (playground, cell: number, label: RegExp) =>
  playground.until(async () =>
    expect(await cellOf(playground, cell).getAttribute("aria-label")).toMatch(label),
  );

browserTest("an Expert puzzle is finished by keys alone", async (playground) => {
  const { keyboard } = playground.page;
  await begin(playground, EXPERT);
  const [first] = blanksOf(EXPERT);
  for (const key of ["Alt+Digit1", "Space", "3", "8", "Space"]) await keyboard.press(key);
  await expectSpoken(playground, first, /: marks 1 3 8$/);
  await playground.expectValues(nameOf(first), [["1 3 8"]]);
  await expectAxeClean(await playground.paneFrame());
  await keyboard.press("Control+z");
  await expectSpoken(playground, first, /: marks 1 3$/);
  await keyboard.press("Delete");
  await keyboard.press("h");
  await playground.outcome("hint-where");

  const answer = answerTo(EXPERT);
  for (let cell = first; cell < 81; cell++) {
    // Givens ignore the key.
    await keyboard.press(String(EXPERT.givens[cell] ? (answer[cell] % 9) + 1 : answer[cell]));
    await keyboard.press("ArrowRight");
    if (cell % 9 === 8) await keyboard.press("ArrowDown");
  }
  await expectFinish(playground, EXPERT, /with 1 hint/);
});

browserTest("a killer is finished by touch alone", { touch: true }, async (playground) => {
  await begin(playground, KILLER);
  await button(playground, "Fill all candidates").tap();
  await button(playground, "Next digit").tap();
  await playground.outcome("hint-reason");
  await button(playground, "Apply").tap();
  const centreOf = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    return [x + width / 2, y + height / 2] as const;
  };
  const { touchscreen } = playground.page;
  const pad = await Promise.all(
    [..."123456789"].map((digit) => centreOf(button(playground, new RegExp(`^${digit}, \\d left`)))),
  );
  const answer = answerTo(KILLER);
  for (const cell of blanksOf(KILLER)) {
    if (!(await playground.pane.locator(".sudoku-pad").count())) break;
    await touchscreen.tap(...(await centreOf(cellOf(playground, cell))));
    await touchscreen.tap(...pad[answer[cell] - 1]);
  }
  await expectFinish(playground, KILLER, /with 1 hint/);
});

browserTest(
  "a game of board and cells goes on through a reload that Excel is too slow for",
  async (playground) => {
    const { page } = playground;
    await begin(playground, EXPERT);
    const answer = answerTo(EXPERT);
    const [marked, typed, last, ...others] = blanksOf(EXPERT);
    const onBoard = async (cells: number[]) => {
      for (const cell of cells) {
        await cellOf(playground, cell).click();
        await page.keyboard.press(String(answer[cell]));
      }
    };
    const inCell = async (cell: number, entry: unknown) => {
      await playground.click(nameOf(cell));
      await playground.type(`${entry}\n`);
    };
    await inCell(marked, "2/7");
    await expectSpoken(playground, marked, /marks 2 7/);
    await inCell(typed, answer[typed]);
    await playground.idle();
    await page.evaluate(() => ((window as any).playground.host.switches.latency = 30_000));
    await onBoard(others.slice(0, 5));
    expect(await playground.values(nameOf(others[4]))).toEqual([[""]]);
    await playground.reload();
    await playground.expectValues(nameOf(others[4]), [[answer[others[4]]]]);
    await onBoard([marked, ...others.slice(5)]);
    await playground.idle();
    await inCell(last, answer[last]);
    await expectFinish(playground, EXPERT, /with no hints/);
  },
);

browserTest(
  "in a pane 378 px high, the board, its controls and the hint are all in sight",
  async (playground) => {
    await begin(playground, EXPERT);
    const { page, pane } = playground;
    const { height } = (await page.locator("#pane iframe").boundingBox())!;
    await page.setViewportSize({ width: 1366, height: Math.round(900 - height + 378) });
    await button(playground, "Next digit").click();
    await playground.outcome("hint-reason");
    for (const press of [() => undefined, () => playground.ribbon("sudokuHint")]) {
      await press();
      const panel = (await pane.locator("#panel-sudoku-play").boundingBox())!;
      for (const part of [
        pane.getByRole("grid"),
        pane.locator(".sudoku-controls"),
        pane.locator("[data-code]"),
      ]) {
        const box = (await part.boundingBox())!;
        expect([box.y >= panel.y, box.y + box.height <= panel.y + panel.height + 1]).toEqual([true, true]);
      }
      expect((await pane.getByRole("grid").boundingBox())!.height).toBeGreaterThan(200);
    }
  },
);

browserTest("a killer's notes hold between the larger window, the sheet and the pane", async (playground) => {
  const { pane, dialog, page } = playground;
  await begin(playground, KILLER);
  const [first, second] = blanksOf(KILLER);
  const digit = answerTo(KILLER)[second];
  await pane.getByRole("button", { name: "Larger window" }).click();
  await dialog.locator("[role=gridcell]:focus").waitFor();
  for (const key of ["Shift+Digit1", "Control+Shift+Digit2", "Alt+Digit3", "Alt+Digit4"])
    await page.keyboard.press(key);
  await playground.expectValues(nameOf(first), [["3 4"]]);
  await dialog.getByRole("gridcell").nth(second).click();
  await page.keyboard.press(String(digit));
  await playground.expectValues(nameOf(second), [[digit]]);
  await page.keyboard.press("Control+z");
  await playground.expectValues(nameOf(second), [[""]]);
  await page.keyboard.press("h");
  await dialog.locator(".ui-message").waitFor();
  await playground.closeDialog();

  await pane.getByRole("button", { name: "Fill all candidates" }).click();
  await playground.idle();
  await playground.click(nameOf(first));
  await playground.type("5 6\n");
  await expectSpoken(playground, first, /: marks 5 6, 1 in the corners, green/);
  await playground.idle();
  await playground.reload();
  await expectSpoken(playground, first, /: marks 5 6, 1 in the corners, green/);
});

browserTest(
  "in Enter, a cage is dragged for the sheet, and a puzzle that is set is played",
  async (playground) => {
    const { pane, page } = playground;
    const press = (name: string) => pane.getByRole("button", { name, exact: true }).click();
    const text = kindWords(en).pane;
    await playground.go("sudoku", "enter");
    await press(sudokuWords(en).pane.newEmpty);
    await playground.outcome("empty-sheet");
    await press(text.shapeTitle);
    const diagram = pane.getByRole("grid", { name: text.diagram });
    await diagram.scrollIntoViewIfNeeded();
    await dragThrough(page, [0, 2], diagram);
    await page.keyboard.type("7\n");
    await diagram.getByRole("gridcell", { name: text.cell("C3", undefined, 7) }).waitFor();
    await playground.idle();

    await press("Set a puzzle");
    const setter = pane.locator(".sudoku-setter");
    await setter.getByLabel("Size").selectOption("4");
    for (const [cell, digit] of [
      [0, 1],
      [1, 2],
      [6, 1],
      [8, 2],
      [13, 3],
      [3, 4],
    ]) {
      await setter.getByRole("gridcell").nth(cell).click();
      await page.keyboard.press(String(digit));
    }
    await setter.locator("[data-verdict=unique]").waitFor();
    await press("Play this puzzle");
    await playground.expectValues("B3:E3", [[1, 2, "", 4]]);
  },
);
