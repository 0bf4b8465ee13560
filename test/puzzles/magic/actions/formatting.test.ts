import { setTimeout } from "node:timers/promises";
import { type ExcelKit, onBothProfiles } from "../../../support/office";
import { LO_SHU_OCTAVE, choose, openMagic } from "./support";

const rules = (excel: ExcelKit) =>
  excel
    .conditionalFormats()
    .map(({ type, address }) => `${type} ${address}`)
    .sort();

onBothProfiles((profile) => {
  test.each([false, true])(
    "a neighbour keeps its scale (ids by position: %s)",
    async (positionalFormatIds) => {
      const { excel, set, insertAt } = await openMagic({ profile, switches: { positionalFormatIds } });
      await set({ colourScale: true });
      for (const address of ["B2:F6", "H2:J4"]) await insertAt(address);
      const replaced = await choose(await insertAt("F6:J10"), "Replace");
      expect(rules(excel)).toEqual(["ColorScale B2:F6", "ColorScale F6:J10", "ColorScale H2:J4"]);
      await choose(replaced, "Put it back");
      expect(rules(excel)).toEqual(["ColorScale B2:F6", "ColorScale H2:J4"]);
    },
  );

  test("a changed square keeps its scale and its sums beside a new one", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    await set({ colourScale: true, liveSums: true });
    await insertAt("B2:D4");
    excel.type("B2", 99);
    const before = rules(excel);
    await set({ colourScale: false, liveSums: false });
    expect((await choose(await insertAt("F6:H8"), "Replace")).code).toBe("inserted");
    await excel.settled();
    expect(rules(excel)).toEqual(before);
    expect(excel.values("E2:E6").flat()).toEqual([106, 15, 15, 106, 15]);
  });

  test("Insert goes on where Excel cannot load the conditional formats", async () => {
    const { excel, insertAt } = await openMagic({ profile });
    await insertAt("A1:E5");
    let failures = 0;
    const loadsRules = (batch) => batch.members.some((member) => /conditionalFormats/i.test(member));
    const failNext = () =>
      excel.failBatch((batch) => loadsRules(batch) && ++failures > 0, { code: "GeneralException" });
    failNext();
    expect((await insertAt("A1:C3")).code).toBe("inserted");
    expect(failures).toBe(1);
    expect(excel.values(excel.sheet().used!)).toEqual(LO_SHU_OCTAVE);
  });

  test("two inserts at once delete no rule of the person's", async () => {
    const { excel, set, insertAt } = await openMagic({ profile, switches: { positionalFormatIds: true } });
    excel.highlight("A1:J9", "=A1=5", { font: { italic: true } });
    await set({ colourScale: true });
    await insertAt("A1:C3");
    await set({ colourScale: false });
    let second;
    // The first has read the ids. The second gets time to overtake it, if it can.
    excel.beforeBatch("write", async () => {
      second = insertAt("A1:C3");
      await Promise.race([second, setTimeout(1000)]);
    });
    const outcomes = [await insertAt("A1:C3"), await second];
    expect(outcomes.map(({ code }) => code)).toEqual(["inserted", "inserted"]);
    expect(rules(excel)).toEqual(["Custom A1:J9"]);
  });

  test("a range that was formatted for the square stays so, where it is filled and where it is cleared", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    excel.format("B2:H8", { numberFormat: "00", horizontalAlignment: "Left", wrapText: true });
    const before = excel.formats("B2:H8");
    await set({ liveSums: true });
    for (const address of ["B2:F6", "B2:D4"]) {
      await insertAt(address);
      expect(excel.formats("B2:H8")).toEqual(before);
    }
    expect(excel.texts("B2:D2")).toEqual([["08", "01", "06"]]);
  });

  test("only what would hide digits is changed", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    excel.format("A1:C3", { wrapText: true });
    excel.format("A1", { numberFormat: "#,##0" });
    excel.format("C1", { numberFormat: "yyyy-mm-dd" });
    await set({ numbering: "steps", start: 1e12, step: 1 });
    await insertAt("A1:C3");
    expect(excel.texts("A1:C1")).toEqual([["1,000,000,000,007", "1000000000000", "1000000000005"]]);
    expect(excel.formatOf("B2")).toMatchObject({ shrinkToFit: true, wrapText: false });
    await set({ start: 0.5 });
    await insertAt("A1:C3");
    expect(excel.text("B1")).toBe("0.5");

    excel.format("F1:F3", { font: { size: 72 } });
    await set({ start: 11 });
    await insertAt("E1:G3");
    expect(excel.formats("E1:G1")[0].map(({ shrinkToFit }) => shrinkToFit)).toEqual([false, true, false]);
  });
});
