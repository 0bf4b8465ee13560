import { browserTest } from "../support/browser";

browserTest("Put it back names its sheet, and shows only there", async (playground) => {
  const { pane, page } = playground;
  const button = pane.getByRole("button", { name: "Put it back" });
  await playground.fill("C3", [["mine"]]);
  await playground.drag("B2", "D4");
  await playground.ribbon("insertMagicSquare");
  await pane.getByRole("button", { name: "Replace" }).click();
  await button.waitFor();
  await playground.ribbon("newSudokuSheet");
  await playground.outcome("new-puzzle");
  await button.waitFor({ state: "detached" });
  await page.locator('[data-u-comp="slide-tab-item"]').getByText("Sheet1", { exact: true }).click();
  await pane.getByText("B2:D4 on “Sheet1” was replaced.").waitFor();
  await button.click();
  await playground.outcome("put-back");
  await playground.expectValues("B3:D3", [["", "mine", ""]]);
  expect(await button.count()).toBe(0);
});
