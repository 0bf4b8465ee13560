import { browserTest } from "../../../support/browser";
import { drawnGrid, imageOf, page, pngClaiming } from "../../../support/pictures";
import { PUZZLE, SOLUTION, lineOf, rowsOf } from "../../../support/sudoku";

const GIVENS = [...PUZZLE].map((letter) => Number(letter) || 0);

browserTest(
  "a pasted picture is checked, mended and solved, and a bad one is explained",
  { context: { permissions: ["clipboard-read", "clipboard-write"] } },
  async (playground) => {
    const { pane } = playground;
    const { mouse } = playground.page;
    const review = pane.getByRole("group", { name: "Check the puzzle" });
    const button = (name: string) => review.getByRole("button", { name, exact: true });
    const paste = async (picture) => {
      const bytes = [...(await imageOf(picture).png().toBuffer())];
      await playground.page.evaluate(
        (png) =>
          navigator.clipboard.write([
            new ClipboardItem({ "image/png": new Blob([new Uint8Array(png)], { type: "image/png" }) }),
          ]),
        bytes,
      );
      await playground.go("magic");
      await playground.press("Control+V");
    };
    const choose = (buffer: Buffer) =>
      pane.locator('input[accept="image/*"]').setInputFiles({ name: "a.png", mimeType: "image/png", buffer });

    await paste(await page(300, 200, ""));
    await review.getByText(/No sudoku was found/).waitFor();
    await button("Read this area").waitFor();
    await choose(pngClaiming(30_000, 20_000));
    await review.getByText(/30,000 × 20,000 pixels/).waitFor();
    await choose(pngClaiming(300, 200));
    await review.getByText(/damaged or cut short/).waitFor();

    // The smaller of two grids is wanted, and its 7 is under a blot.
    const other = drawnGrid(GIVENS.toReversed(), 20, 20);
    await paste(
      await page(
        900,
        480,
        `${other}${drawnGrid(GIVENS, 500, 60, { cell: 40 })}<circle cx="680" cy="80" r="14"/>`,
      ),
    );
    await review.getByText(/exactly one solution/).waitFor();
    await button("Move the corners").click();
    const box = await review.locator("canvas").boundingBox();
    for (const [corner, x, y] of [
      [2, 860, 60],
      [3, 860, 420],
      [1, 500, 60],
      [4, 500, 420],
    ]) {
      await review.getByRole("button", { name: `Corner ${corner}` }).hover();
      await mouse.down();
      await mouse.move(box.x + (x / 900) * box.width, box.y + (y / 480) * box.height, { steps: 2 });
      await mouse.up();
    }
    await button("Read this area").click();
    await review.getByRole("gridcell", { name: /Row 1 Column 5: .*doubtful/ }).click();
    await button("7").click();
    await review.getByText(/exactly one solution/).waitFor();

    await review.getByRole("gridcell").first().click();
    await playground.press("ArrowRight");
    await playground.press("5");
    await review.getByText(/no solution/).waitFor();
    await playground.press("3");
    expect((await playground.values("B3:J11")).flat().join("")).toBe("");

    await button("Put on the sheet").click();
    await playground.outcome("pasted");
    await review.waitFor({ state: "detached" });
    expect(lineOf(await playground.values("B3:J11"))).toBe(PUZZLE);
    await playground.ribbon("solveSudoku");
    await playground.expectValues("B13:J21", rowsOf(SOLUTION));
  },
);
