import { browserTest } from "../support/browser";
import { PUZZLE, SEVERAL, SOLUTION, rowsOf } from "../support/sudoku";

for (const [lang, host, label] of [
  ["en-US", "desktop", "Solving took"],
  ["ja-JP", "web", "作成時間は"],
]) {
  browserTest(
    `all three jobs from the ribbon, by mouse and keys (${lang}, ${host})`,
    { lang, host },
    async (playground) => {
      await playground.closePane();

      // The last given is still being typed when Solve is pressed.
      await playground.fill("B3:J11", rowsOf(`..${PUZZLE.slice(2)}`));
      await playground.click("B3");
      await playground.type("5\t3");
      await playground.ribbon("solveSudoku", { wait: false });
      await playground.pane.getByRole("status").getByText("Enter").waitFor();
      // On the desktop the pane has taken the keyboard. `click` would wait for Solve.
      const { x, y } = await playground.pointOf("C3");
      await playground.page.mouse.click(x, y);
      await playground.press("Enter");
      await playground.expectValues("B13:J21", rowsOf(SOLUTION));
      await playground.expectValues("V3:W3", [[label, expect.any(Number)]]);
      await playground.expectValues("B3:C3", [[5, 3]]);

      await playground.drag("C23", "E25");
      await playground.ribbon("insertMagicSquare");
      await playground.expectValues("C23:E25", [
        [8, 1, 6],
        [3, 5, 7],
        [4, 9, 2],
      ]);

      await playground.ribbon("newMinesweeper");
      await playground.click("F6");
      const board = await playground.until(async () => {
        const cells = (await playground.values("B2:K11")).flat();
        expect(cells.filter((cell) => cell === "●")).toHaveLength(15);
        return cells;
      });
      expect((await playground.text("B2:K11")).flat()).not.toContain("●");

      await playground.reload();
      const mine = board.indexOf("●");
      await playground.click(`${"BCDEFGHIJK"[mine % 10]}${2 + Math.floor(mine / 10)}`);
      await playground.until(async () =>
        expect(
          (await playground.text("B2:K11")).flat().filter((text) => text === "●").length,
        ).toBeGreaterThanOrEqual(14),
      );
      expect(await playground.values("B13:J21", (await playground.state()).sheets[0])).toEqual(
        rowsOf(SOLUTION),
      );
    },
  );
}

browserTest(
  "Solve, Insert and Classic minesweeper from the ribbon lose nothing in a cluttered workbook",
  async (playground) => {
    const offer = (name: string) =>
      playground.pane.getByRole("status").getByRole("button", { name, exact: true }).click();
    const budget = [
      ["Rent", 7, "=N3*12"],
      ["Food", 3, "=N4*12"],
      ["Fuel", 1, "=N5*12"],
    ];
    await playground.fill("B3:J11", rowsOf(PUZZLE));
    await playground.fill("B13:J21", rowsOf(SEVERAL));
    await playground.fill("M3:O5", budget);
    await playground.fill("V4", [["Ring the bank"]]);
    await playground.page.evaluate(() => {
      const workbook = (window as any).playground.univerAPI.getActiveWorkbook();
      const home = workbook.getActiveSheet();
      workbook.insertSheet("Minesweeper").getRange("C3").setValue("Our own scores");
      workbook.setActiveSheet(home);
    });
    const [home] = (await playground.state()).sheets;
    await playground.expectValues("O3:O5", [[84], [36], [12]]);
    const before = await playground.values("A1:X21");
    await playground.closePane();

    await playground.ribbon("solveSudoku");
    await playground.outcome("occupied");
    expect(await playground.values("A1:X21")).toEqual(before);
    await offer("Replace");
    await playground.expectValues("B13:J21", rowsOf(SOLUTION));
    await offer("Put it back");
    await playground.expectValues("A1:X21", before);

    await playground.drag("M3", "O5");
    await playground.ribbon("insertMagicSquare");
    await offer("Replace");
    await playground.expectValues("M3:O3", [[8, 1, 6]]);
    await offer("Put it back");
    await playground.expectValues("A1:X21", before);
    await playground.click("N3");
    await playground.type("10\n");
    await playground.expectValues("O3", [[120]]);

    await playground.ribbon("newMinesweeper");
    await playground.click("F6");
    await playground.until(async () =>
      expect((await playground.values("B2:K11")).flat().filter((cell) => cell === "●")).toHaveLength(15),
    );
    expect(await playground.values("C3", "Minesweeper")).toEqual([["Our own scores"]]);
    expect(await playground.values("B13:J21", home)).toEqual(rowsOf(SEVERAL));
  },
);
