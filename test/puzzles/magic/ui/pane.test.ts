import { browserTest } from "../../../support/browser";
import { expectAxeClean } from "../../../support/browser/axe";

function tab(playground) {
  const panel = playground.pane.locator("#panel-magic");
  const status = playground.pane.locator(".pane-status");
  return {
    panel,
    status,
    button: (name: string) => panel.getByRole("button", { name, exact: true }),
    field: (label: string) => panel.getByLabel(label, { exact: true }).filter({ visible: true }),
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

  await playground.go("magic", "learn");
  await button("List and count squares").click();
  await button("How many are there of order 5?").click();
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
    const expectSound = async () => {
      const place = panel.getByRole("tabpanel");
      expect(await place.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
      await expectAxeClean(await playground.paneFrame(), "#panel-magic");
    };
    await playground.pane.locator("#tab-magic").click();
    for (const section of ["挿入のオプション", "有名な魔方陣・誕生日魔方陣"]) {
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
    await expectSound();
    await playground.go("magic", "learn");
    await button("列挙と数え上げ").press("Enter");
    await button("探索の順番を表示").click();
    await status.getByRole("button", { name: "新しいシートを使う" }).click();
    await playground.expectValues("B2:E2", [[0, 8, 9, 4]]);
    await button("すべて列挙").click();
    await says("3 次の魔方陣（全 8 個）");
    await expectSound();
    await playground.go("magic", "print");
    await button("シートを作る").click();
    await says("問題を 1 ページ");
    expect((await playground.state()).sheets.slice(1)).toEqual([
      "魔方陣",
      "3次魔方陣の一覧",
      "魔方陣プリント",
      "魔方陣の答え",
    ]);
    await expectSound();
  },
);

browserTest(
  "a teacher types in exercises, watches the search and prints for a class",
  { host: "web" },
  async (playground) => {
    const { panel, status, button, field, says } = tab(playground);
    const offer = (name: string) => status.getByRole("button", { name }).click();
    await playground.pane.locator("#tab-magic").click();
    await playground.click("B2");
    await playground.type("2/3\t\t1/2\n");
    await playground.click("C3");
    await playground.type("5/12\n");
    await playground.drag("B2", "D4");
    await playground.ribbon("completeMagicSquare");
    await offer("Turn back into fractions");
    await says("Every line makes 5/4");
    expect((await playground.text("B2:D2"))[0].map((text) => text.trim())).toEqual(["2/3", "1/12", "1/2"]);
    await offer("Show the working");
    await says("three times the centre");

    await playground.fill("D6:D8", [[6], [""], [8]]);
    await playground.drag("B6", "D8");
    await playground.go("magic", "enter");
    await field("Line sum").fill("27");
    await field("Line sum").press("Enter");
    await playground.expectValues("B6:D6", [[10, 11, 6]]);
    await status.getByRole("button", { name: "Close" }).click();

    await playground.go("magic", "learn");
    for (let step = 0; step < 6; step++) await button("Step").click();
    await panel.getByText("That line makes 6, not 15.").waitFor();
    await button("Race").click();
    await button("Start the race").click();
    await panel.getByText("Tries: 1,625").waitFor();
    await panel.getByText("Tries: 416").waitFor();

    await playground.go("magic", "print");
    await field("Numbers").selectOption("fractions");
    await field("To").fill("1");
    await panel.getByText("That range has 12 numbers").waitFor();
    await field("To").fill("1 1/2");
    await field("Different pages").fill("3");
    await panel.getByText("3 pages of 6 squares").waitFor();
    const download = playground.page.waitForEvent("download");
    await button("Save a PDF").click();
    expect((await download).suggestedFilename()).toMatch(/^Magic worksheets [A-Z]{5}\.pdf$/);
    await says("3 different pages");
    await button("Make a sheet").click();
    await says("the key is on “Magic answers”");
  },
);

browserTest("Check's advice is followed, and thirds are typed and inserted", async (playground) => {
  const { button, field, says } = tab(playground);
  await playground.fill("B2:E5", [
    [8, -5, -6, 5],
    [-3, "", 3, ""],
    [1, "", -1, ""],
    [-4, "", "", ""],
  ]);
  await playground.drag("B2", "E5");
  await playground.ribbon("checkMagicSquare");
  await says("Use Complete");
  await playground.ribbon("completeMagicSquare");
  await says("B2:E5: Filled 7 blanks.");

  await playground.go("magic", "enter");
  await field("Line sum").fill("27");
  await playground.go("magic", "make");
  await button("Options for Insert").click();
  await field("Numbers").selectOption("steps");
  await field("Step").first().fill("1/3");
  await playground.drag("B8", "D10");
  await button("Insert").click();
  await says("adds up to 7.");
  expect(await field("Step").first().inputValue()).toBe("1/3");
  await playground.go("magic", "enter");
  await button("Check").click();
  await says("“27” comes from Line sum");
  await playground.pane.getByRole("button", { name: "Clear Line sum" }).click();
  expect(await field("Line sum").inputValue()).toBe("");
});
