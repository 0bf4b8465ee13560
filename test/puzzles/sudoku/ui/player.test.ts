import { generatePuzzle, solve } from "../../../../src/puzzles/sudoku/engine";
import { boardTest, dragThrough, labelsOn } from "../../../support/browser/boardTest";
import { expectAxeClean } from "../../../support/browser/axe";

const BLANK = new Array(81).fill(0);

async function play(page, puzzle) {
  await page.evaluate((given) => (window as any).play(given), puzzle);
  await page.getByRole("grid").waitFor();
}

const press = async (page, ...keys: string[]) => {
  for (const key of keys) await page.keyboard.press(key);
};

const heard = (page): Promise<string> => page.getByRole("status").textContent();

boardTest(
  "several cells take corner marks, centre marks and colours, and Undo takes each back",
  async (page) => {
    await play(page, { givens: BLANK, cages: [{ sum: 8, cells: [27, 28, 29] }] });
    await dragThrough(page, [0, 2]);
    await press(page, "Shift+Digit1", "Control+Digit2", "c", "3", "Control+Shift+Digit2");
    const noted = "marks 2 3, 1 in the corners, green";
    expect((await labelsOn(page)).slice(0, 4)).toEqual([
      `A1: ${noted}`,
      `B1: ${noted}`,
      `C1: ${noted}`,
      "D1: empty",
    ]);
    const cell = page.getByRole("gridcell").first();
    const [box, marks] = await Promise.all([cell, cell.getByText("2 3")].map((part) => part.boundingBox()));
    expect((marks.x + marks.width / 2 - box.x) / box.width).toBeCloseTo(0.5, 1);
    expect((marks.y + marks.height / 2 - box.y) / box.height).toBeCloseTo(0.5, 1);
    await press(page, "Control+z", "Delete");
    expect((await labelsOn(page))[1]).toBe("B1: corner marks 1");

    await dragThrough(page, [10, 30]);
    await press(page, "Shift+ArrowLeft");
    expect(await page.getByRole("gridcell", { selected: true }).count()).toBe(4);
    expect(await page.locator(".sudoku-cage-sets").textContent()).toBe("8 in 3 cells: 125 134 ");
    await press(page, "Escape", "z", "5", "k");
    expect(await heard(page)).toBe(
      "cage of 3 cells, sum 8: A4 empty, B4 empty, C4 5. Possible digits: 1 2 5.",
    );
    await page.keyboard.down("Shift");
    await page.getByRole("button", { name: "Corner marks", pressed: true }).waitFor();
    await page.keyboard.up("Shift");
    await dragThrough(page, [80]);
    await press(page, "5");
    await page.getByRole("gridcell").nth(29).dblclick();
    expect(await page.getByRole("gridcell", { selected: true }).count()).toBe(2);
    await page.getByRole("button", { name: "Fill all candidates" }).click();
    expect((await labelsOn(page))[27]).toMatch(/^A4: marks 1 2, /);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expectAxeClean(page, "main");
    }
  },
);

boardTest("a rule is drawn, stated and spoken, and a digit that breaks it shows at once", async (page) => {
  const row = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const rules = [
    { kind: "thermometer", cells: [9, 10, 11] },
    { kind: "sandwich", cells: row, sum: 12 },
  ];
  await play(page, { givens: BLANK, rules });
  await page.getByText("digits rise from the bulb").waitFor();
  const clue = await page.locator(".sudoku-decorations text").boundingBox();
  expect(clue.x).toBeGreaterThanOrEqual((await page.locator(".sudoku-board").boundingBox()).x);
  expect(clue.x + clue.width).toBeLessThan((await page.getByRole("grid").boundingBox()).x);
  await dragThrough(page, [9]);
  await press(page, "8");
  expect(await heard(page)).toBe("A2: 8, breaks a rule, Thermometer 1 of 3. 80 cells left.");
});

boardTest("a game is finished by keys alone, from what is spoken", async (page) => {
  await play(page, generatePuzzle({ level: "easy", size: 6, seed: 1 }));
  await press(page, "Tab", "Home");
  const here = (): Promise<string> => page.evaluate(() => document.activeElement!.getAttribute("aria-label"));
  const givens: number[] = [];
  for (let row = 0; row < 6; row++) {
    await press(page, "r");
    const [, cells] = /^Row A\d–F\d: (.*?)\./.exec(await heard(page))!;
    givens.push(...cells.split(", ").map((cell) => Number(cell) || 0));
    await press(page, "ArrowDown");
  }
  await press(page, "o");
  expect(await heard(page)).toMatch(/^Column A1–A6: /);
  await press(page, "n");
  expect(await heard(page)).toMatch(/^Box A1–C2: /);
  let left = givens.filter((digit) => digit === 0).length;
  for (const [cell, digit] of solve({ givens }).solution!.entries()) {
    const [name, holds] = (await here()).split(": ");
    if (holds === "empty") {
      await press(page, String(digit));
      const rest = --left === 0 ? "The puzzle is solved." : `${left} cell${left > 1 ? "s" : ""} left.`;
      expect(await heard(page)).toBe(`${name}: ${digit}. ${rest}`);
    }
    await press(page, "ArrowRight", ...(cell % 6 === 5 ? ["ArrowDown"] : []));
  }
  expect(left).toBe(0);
});

boardTest("zooming to 200% makes the board larger", async (page) => {
  await play(page, { givens: BLANK });
  const sideAt = async (zoom: number) => {
    await page.setViewportSize({ width: 320 / zoom, height: 640 / zoom });
    await page.locator("[data-layout=narrow]").waitFor();
    return zoom * (await page.getByRole("grid").boundingBox()).width;
  };
  expect((await sideAt(2)) / (await sideAt(1))).toBeGreaterThan(1.3);
});
