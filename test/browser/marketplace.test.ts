import { browserTest } from "../support/browser";

browserTest(
  "with a pane that will not open, a dialog offers Replace",
  { install: "marketplace" },
  async (playground) => {
    await playground.closePane();
    await playground.fill("C3", [["mine"]]);
    await playground.drag("B2", "D4");
    await playground.ribbon("insertMagicSquare");
    await playground.dialog.getByText(/other data/).waitFor();
    await playground.dialog.getByRole("button", { name: "Replace" }).click();
    await playground.expectValues("B3:D3", [[3, 5, 7]]);
    expect(await playground.page.locator("#pane").isVisible()).toBe(false);
  },
);
