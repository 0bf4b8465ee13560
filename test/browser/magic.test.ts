import AxeBuilder from "@axe-core/playwright";
import { browserTest } from "../support/browser";

function tab(playground) {
  const panel = playground.pane.locator("#panel-magic");
  const status = playground.pane.getByRole("status").last();
  return {
    panel,
    status,
    button: (name: string) => panel.getByRole("button", { name, exact: true }),
    field: (label: string) => panel.getByLabel(label, { exact: true }),
    says: (text: string) => status.getByText(text).waitFor(),
  };
}

browserTest("a square is inserted, spoilt, checked, completed and given live sums", async (playground) => {
  const { panel, status, button, field, says } = tab(playground);
  await playground.drag("B2", "D4");
  await playground.ribbon("insertMagicSquare");
  await playground.expectValues("B2:D2", [[8, 1, 6]]);

  await playground.click("C3");
  await playground.type("6\n");
  await playground.ribbon("checkMagicSquare");
  await says("Row B3:D3 makes 16, 1 too high.");
  await playground.drag("C3", "D4");
  await playground.press("Delete");
  await playground.drag("B2", "D4");
  await playground.ribbon("completeMagicSquare");
  await says("Filled 4 blanks. This is the only answer");
  await playground.expectValues("B3:D3", [[3, 5, 7]]);

  await playground.click("B7");
  await field("Order").fill("２");
  await button("Insert").click();
  await says("There is no magic square of order 2.");
  await field("Order").fill("5");

  // Unusable text holds Insert back only while it can be seen, and options stay in sight.
  await button("Options for Insert").click();
  await field("Live sums of rows, columns and diagonals").check();
  await field("Numbers").selectOption("sum");
  await field("Magic sum").fill("100");
  await field("Magic sum").blur();
  await field("Magic sum").fill("lots");
  expect(await button("Insert").getAttribute("aria-disabled")).toBe("true");
  await button("Options for Insert").click();
  await panel.getByText("Options in use: magic sum 100, live sums.").waitFor();
  await button("Insert").click();
  await playground.expectValues("G7:G13", Array(7).fill([100]));
  await playground.expectValues("B12:F12", [Array(5).fill(100)]);

  await playground.reload();
  await playground.pane.locator("#tab-magic").click();
  await button("Reset options").press("Enter");
  await playground.press("Enter");
  await playground.expectValues("B7:G7", [[17, 24, 1, 8, 15, ""]]);

  await button("Search and count").click();
  await button("Count all squares of order 5").click();
  await status.getByText(/^\d+%$/).waitFor();
  await status.getByRole("button", { name: "Cancel" }).click();
  await says("Cancelled.");
});

browserTest(
  "in Japanese, in a narrow dark pane, every section works and is accessible",
  { lang: "ja-JP", host: "web", theme: "dark", pane: 320 },
  async (playground) => {
    const { panel, status, button, field, says } = tab(playground);
    await playground.pane.locator("#tab-magic").click();
    for (const section of [
      "挿入のオプション",
      "有名な魔方陣・誕生日魔方陣",
      "印刷用プリント",
      "探索と数え上げ",
    ]) {
      await button(section).press("Enter");
    }
    await field("カラー スケール").check();
    await button("洛書").click();
    await playground.expectValues("A1:C1", [[4, 9, 2]]);
    for (const [label, text] of Object.entries({ 年: "1987", 月: "6", 日: "25" }))
      await field(label).fill(text);
    await button("誕生日魔方陣を挿入").click();
    await playground.expectValues("A1:D1", [[19, 87, 6, 25]]);

    await playground.fill("B2", [["メモ"]]);
    await button("探索の順番を表示").click();
    await status.getByRole("button", { name: "新しいシートを使う" }).click();
    await playground.expectValues("B2:E2", [[0, 8, 9, 4]]);
    await button("すべて列挙").click();
    await says("3 次の魔方陣（全 8 個）");
    await button("プリントを作成").click();
    await says("6 問を作りました");
    expect((await playground.state()).sheets.slice(1)).toEqual([
      "魔方陣",
      "3次魔方陣の一覧",
      "魔方陣プリント",
    ]);

    expect(await panel.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    const { violations } = await new AxeBuilder({ page: playground.page })
      .include(["#pane iframe", "#panel-magic"])
      .analyze();
    expect(violations).toEqual([]);
  },
);
