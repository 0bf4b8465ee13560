import { solve } from "../../../../src/puzzles/sudoku/engine";
import { boardTest, dragThrough, labelsOn } from "../../../support/browser/boardTest";
import { expectAxeClean } from "../../../support/browser/axe";

boardTest(
  "a puzzle is set by dragging, with a verdict at each change, and kept through a reload",
  async (page) => {
    const open = () => page.evaluate(() => (window as any).set());
    const verdict = (status: string) => page.locator(`[data-verdict=${status}]`).waitFor();
    const take = (label: string) => page.getByLabel("Put on the grid").selectOption({ label });
    await open();
    await page.getByLabel("Size").selectOption("4");
    await take("Thermometer");
    await dragThrough(page, [0, 3]);
    await page.getByRole("gridcell", { name: "B1: marks 2, Thermometer 2 of 4" }).waitFor();
    await verdict("multiple");
    await dragThrough(page, [4, 7, 15]);
    await page.locator("[data-tone=warning]").waitFor();

    await take("Killer cage");
    await dragThrough(page, [4, 5]);
    await page.keyboard.type("3\n");
    await verdict("none");
    await page.keyboard.press("Control+z");
    await verdict("multiple");
    await dragThrough(page, [4, 8]);
    await page.keyboard.type("5\n");
    await take("Little killer");
    await dragThrough(page, [7, 10]);
    await page.keyboard.type("9\n");
    await verdict("unique");
    await expectAxeClean(page, "main");
    const labels = await labelsOn(page);

    await page.reload();
    await open();
    await verdict("unique");
    expect(await labelsOn(page)).toEqual(labels);
    await page.getByRole("button", { name: "Play this puzzle" }).click();
    const played = await page.evaluate(() => (window as any).played);
    expect(played.rules[1]).toEqual({ kind: "little-killer", cells: [7, 10, 13], sum: 9 });
    expect(solve(played).status).toBe("unique");

    // A size without boxes starts with no region, and so with no verdict.
    await page.getByLabel("Size").selectOption("5");
    await take("Jigsaw region");
    for (const path of [
      [0, 2, 7, 6],
      [3, 4, 9, 8, 13],
      [5, 10, 11, 16, 15],
    ]) {
      await dragThrough(page, path);
      await page.keyboard.press("Enter");
    }
    await page.getByText("10 cells have no region yet.").waitFor();
    await page.reload();
    await open();
    await take("Jigsaw region");
    await dragThrough(page, [12, 22, 20]);
    await page.keyboard.press("Enter");
    await verdict("multiple");
    expect((await labelsOn(page)).filter((label) => label.includes("marks"))).toEqual([]);

    await page.getByLabel("Size").selectOption("16");
    await page.getByText("Rules for the whole grid").click();
    for (const rule of ["Anti-knight", "Anti-king", "Non-consecutive", "Diagonals"])
      await page.getByLabel(rule, { exact: true }).check();
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByRole("button", { name: "Count the solutions" }).waitFor();
    await page.getByLabel("Size").selectOption("4");
    await verdict("multiple");
  },
);
