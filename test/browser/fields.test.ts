import { browserTest } from "../support/browser";

async function retype(field, text: string) {
  await field.click({ clickCount: 3 });
  await field.pressSequentially(text);
}

for (const host of ["desktop", "web"]) {
  browserTest(
    `on ${host}, the number that a field shows is the one that is used`,
    { host },
    async (playground) => {
      const { pane } = playground;
      const field = (label: string) => pane.getByLabel(label, { exact: true });
      await pane.locator("#tab-magic").click();
      await playground.click("B2");
      await retype(field("Order"), "1500");
      await playground.ribbon("insertMagicSquare");
      await pane.getByText("“Order” in the pane holds “1500”").last().waitFor();
      expect(await playground.values("B2")).toEqual([[""]]);

      await pane.getByRole("button", { name: "Options for Insert" }).click();
      await field("Numbers").selectOption("sum");
      await retype(field("Order"), "５");
      await retype(field("Magic sum"), "1,000");
      await field("Magic sum").press("Enter");
      await playground.expectValues("B2:F2", [[204, 211, 188, 195, 202]]);

      await pane.locator("#tab-minesweeper").click();
      await field("Board").selectOption("custom");
      await retype(field("Mines"), "250");
      await playground.ribbon("newMinesweeper");
      await pane.getByText("“Mines” in the pane holds “250”").last().waitFor();
      await retype(field("Width"), "40");
      await retype(field("Height"), "30");
      await field("Height").press("Enter");
      await playground.until(async () => expect((await playground.values("B1:AO1")).join()).toContain("250"));
    },
  );
}

browserTest("a worker that ends without a word is reported", async (playground) => {
  await playground.drag("B2", "D4");
  await playground.ribbon("insertMagicSquare");
  await playground.expectValues("B2:D2", [[8, 1, 6]]);
  const worker = playground.page.workers().at(-1);
  await worker.evaluate(() => void (self.postMessage = () => self.close()));
  await playground.ribbon("checkMagicSquare");
  await playground.pane.getByText("stopped unexpectedly").last().waitFor();
});
