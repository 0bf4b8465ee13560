import { readFileSync } from "node:fs";
import { onBothProfiles } from "../../../support/office";
import { sharedPath, testWithShared } from "../../../support/shared";
import { LO_SHU_OCTAVE, ascending, expectNormalMagic, lineSums, openMagic, withoutLoading } from "./support";

onBothProfiles((profile) => {
  test("the ribbon fills a selected square in one write, and leaves the pane shut", async () => {
    const { excel } = await openMagic({ profile, excelApi: "1.20" });
    excel.closePane();
    excel.select("B2:D4");
    await excel.press("insertMagicSquare");
    await excel.settled();
    expect(excel.values("B2:D4")).toEqual(LO_SHU_OCTAVE);
    expect(excel.sheet().used).toBe("B2:D4");
    expect(excel.paneVisible()).toBe(false);
    excel.undo();
    expect(excel.sheet().used).toBeUndefined();
  });

  testWithShared("one cell gets Octave's square of the order set in the pane", async () => {
    const octave = JSON.parse(readFileSync(sharedPath("data/magic/octave-magic.json"), "utf8"));
    const { excel, set, insertAt } = await openMagic({ profile });
    for (const [order, square] of Object.entries(octave)) {
      await set({ order: Number(order) });
      expect((await insertAt("C3")).code).toBe("inserted");
      expect(excel.values(excel.sheet().used!)).toEqual(square);
    }
  });

  test("order 2 gets an explanation, from a selection or from the pane", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    await set({ order: 2 });
    for (const address of ["B2:C3", "B2"]) {
      const outcome = await withoutLoading(excel, () => insertAt(address));
      expect(outcome.message).toMatch(/^There is no magic square of order 2\. .*same number/);
    }
  });

  test("other selections are refused before any value is loaded", async () => {
    const { excel, insertAt } = await openMagic({ profile });
    excel.fill("A1:Z40", "their work");
    const cases = {
      "B2:D6": "B2:D6 is 5 by 3",
      "C:E": "Whole rows or columns",
      "2:4": "Whole rows or columns",
      "A1:XFD1048576": "Whole rows or columns",
      "A1:ALM1001": "the largest order is 1,000",
      "A1:C3,E1:G3": "Several ranges",
    };
    for (const [address, message] of Object.entries(cases)) {
      expect((await withoutLoading(excel, () => insertAt(address))).message).toContain(message);
    }
  });

  test("each kind is built where it exists, and explained where it does not", async () => {
    const { excel, magic, set, insertAt } = await openMagic({ profile });
    for (const kind of ["pandiagonal", "associative", "most-perfect", "bordered"]) {
      await set({ kind });
      expect((await insertAt("A1:H8")).message).toContain(`Options in use: ${kind}.`);
      expectNormalMagic(excel.values("A1:H8"));
      expect((await magic.checkMagicSquare()).data.kinds).toContain(kind);
    }
    const missing = [
      ["pandiagonal", 3, "broken diagonals"],
      ["associative", 6, "6, 10, 14"],
      ["most-perfect", 5, "multiple of 4"],
      ["bordered", 4, "order 2"],
    ];
    for (const [kind, order, why] of missing) {
      await set({ kind, order });
      const { message } = await withoutLoading(excel, () => insertAt("A1"));
      expect(message).toContain(`There is no ${kind} square of order ${order}`);
      expect(message).toContain(why);
    }
  });

  test("a random square differs each time, up to order 100", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    await set({ kind: "random", order: 7 });
    await insertAt("A1");
    const first = excel.values("A1:G7");
    await insertAt("A1");
    expectNormalMagic(excel.values("A1:G7"));
    expect(excel.values("A1:G7")).not.toEqual(first);
    await set({ order: 101 });
    expect((await insertAt("A1")).message).toContain("Random squares go up to order 100");
  });

  test("the numbers follow a start and a step, or make a chosen sum", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    await set({ numbering: "steps", start: -0.3, step: 0.1 });
    await insertAt("A1:C3");
    expect(ascending(excel.values("A1:C3"))).toEqual([-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.4, 0.5]);
    await set({ step: 0 });
    expect((await insertAt("A1:C3")).message).toContain("step of 0");
    await set({ start: 1e15, step: 1 });
    expect((await insertAt("A1:C3")).message).toContain("15 digits");

    await set({ numbering: "sum", sum: 100 });
    await insertAt("A1:C3");
    expect(excel.texts("A1:C1")).toEqual([["36 1/3", "29 1/3", "34 1/3"]]);
    expect(lineSums(excel.values("A1:C3"))).toEqual([100]);
    expect((await insertAt("A1:D4")).message).toContain("adds up to 100. Options in use: magic sum 100.");
    expect(lineSums(excel.values("A1:D4"))).toEqual([100]);
    await set({ sum: 1e9 });
    expect((await insertAt("A1:C3")).message).toContain("rounded");
  });

  test("famous and birthday squares keep their own numbers, whatever the options", async () => {
    const { excel, magic, set } = await openMagic({ profile });
    await set({ kind: "bordered", order: 9, numbering: "sum", sum: 1000 });
    excel.select("B2");
    expect((await magic.insertNamedSquare("durer")).message).not.toContain("Options");
    expect(excel.values("B5:E5")).toEqual([[4, 15, 14, 1]]);
    await magic.insertNamedSquare("lo-shu");
    expect(excel.values("B2:E2")).toEqual([[4, 9, 2, ""]]);
    await magic.insertNamedSquare("khajuraho");
    expect(excel.values("B2:E2")).toEqual([[7, 12, 1, 14]]);

    await magic.insertBirthdaySquare({ year: 1887, month: 12, day: 22 });
    const square = excel.values("B2:E5");
    expect(square[0]).toEqual([22, 12, 18, 87]);
    expect(lineSums(square)).toEqual([139]);
    expect(new Set(square.flat().filter((number) => Number(number) > 0)).size).toBe(16);
    const crowded = await magic.insertBirthdaySquare({ year: 2001, month: 1, day: 1 });
    expect(crowded.message).toMatch(/The date itself repeats 1\. .* had to be repeated/);
    const unreal = await magic.insertBirthdaySquare({ year: 2023, month: 2, day: 29 });
    expect(unreal.message).toBe("The day cannot be 29 here. Choose a whole number from 1 to 28.");
  });

  test("the search order is the article's, for any order", async () => {
    const { excel, magic, set } = await openMagic({ profile });
    await set({ order: 5, liveSums: true });
    await magic.showSearchOrder();
    expect(excel.values("A1:F3")).toEqual([
      [0, 9, 10, 11, 5, ""],
      [12, 1, 13, 6, 14, ""],
      [15, 16, 2, 17, 18, ""],
    ]);
    excel.select("H1:I2");
    await magic.showSearchOrder();
    expect(excel.values("H1:I2").flat()).toEqual([0, 2, 3, 1]);
  });

  test("live sums follow an edit", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    await set({ liveSums: true });
    await insertAt("A1:C3");
    expect(excel.formulas("D4:D5").flat()).toEqual(["=SUM(A1,B2,C3)", "=SUM(C1,B2,A3)"]);
    excel.type("C1", 16);
    await excel.settled();
    expect(excel.values("D1:D5").flat()).toEqual([25, 15, 15, 15, 25]);
    expect(excel.values("A4:C4")).toEqual([[15, 15, 25]]);
    expect((await excel.look("D1")).bold).toBe(true);
    expect((await excel.look("C1")).bold).toBe(false);
  });

  test("numbers show as numbers in cells that were text, dates or hidden, and no other format changes", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    ["@", "yyyy-mm-dd", ";;;", "@"].forEach((numberFormat, row) =>
      excel.format(`A${row + 1}:F${row + 1}`, { numberFormat }),
    );
    const { columnWidths } = excel.snapshot().sheets.Sheet1;
    await set({ liveSums: true });
    await insertAt("A1:C3");
    await excel.settled();
    expect(excel.values("A1:C3")).toEqual(LO_SHU_OCTAVE);
    expect(excel.texts("A1:D4").join(" ")).toBe("8,1,6,15 3,5,7,15 4,9,2,15 15,15,15,15");
    expect(excel.numberFormats("E1:E3").flat()).toEqual(["@", "yyyy-mm-dd", ";;;"]);
    expect(excel.snapshot().sheets.Sheet1.columnWidths).toEqual(columnWidths);

    await set({ numbering: "steps", start: 1e12, step: 1 });
    await insertAt("A1:C3");
    expect(excel.text("B1")).toBe("1000000000000");
  });

  test("options saved in the workbook reach the ribbon, which opens the pane to name them", async () => {
    const { excel, activity } = await openMagic({ profile, language: "ja-JP" });
    excel.setSetting(
      "cellPuzzles.magic",
      '{"version":1,"order":3,"kind":"standard","numbering":"steps","start":10,"step":10,"sum":150,"liveSums":false,"colourScale":true}',
    );
    excel.closePane();
    await excel.press("insertMagicSquare");
    await excel.settled();
    expect(excel.values("A1:C1")).toEqual([[80, 10, 60]]);
    expect(excel.paneVisible()).toBe(true);
    expect(activity.latestOutcome.get().message).toContain(
      "使用中のオプション: 10 から 10 刻み、カラー スケール。",
    );
  });
});
