import { onBothProfiles } from "../../../support/office";
import { LO_SHU_OCTAVE, choose, expectNormalMagic, openMagic } from "./support";

onBothProfiles((profile) => {
  test("a person's data stays until they choose a new sheet or Replace", async () => {
    const { excel, insertAt } = await openMagic({ profile });
    excel.type("C3", '=""');
    const before = excel.snapshot().sheets.Sheet1;
    const refused = await insertAt("B2:D4");
    expect(refused.message).toContain("B2:D4");

    await choose(refused, "Use a new sheet");
    expect(excel.activeSheet()).toBe("Magic square");
    expect(excel.values("B2:D4")).toEqual(LO_SHU_OCTAVE);
    expect(excel.snapshot().sheets.Sheet1).toEqual(before);
    expect((await insertAt("B2:E5")).code).toBe("inserted");

    await choose(refused, "Replace");
    expect(excel.values("Sheet1!B2:D4")).toEqual(LO_SHU_OCTAVE);
  });

  test("the cells for the sums are guarded too, and so is the edge of the sheet", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    excel.type("D2", "mine");
    await set({ liveSums: true });
    const before = excel.snapshot();
    expect((await insertAt("A1:C3")).message).toContain("D1:D3");
    expect((await insertAt("XFB1:XFD3")).code).toBe("off-sheet");
    expect(excel.snapshot()).toEqual(before);
  });

  test("a protected sheet is named and left alone", async () => {
    const { excel, insertAt } = await openMagic({ profile });
    excel.protect();
    expect((await insertAt("A1")).code).toBe("protected");
    expect(excel.sheet().used).toBeUndefined();
  });

  test.each([5, 60])("a smaller square over one of order %i leaves nothing of it", async (order) => {
    const { excel, set, insertAt } = await openMagic({ profile });
    await set({ order, liveSums: true, colourScale: true });
    await insertAt("B2");
    await set({ order: 3, liveSums: false, colourScale: false });
    expect((await insertAt("B2")).code).toBe("inserted");
    expect(excel.values("B2:D4")).toEqual(LO_SHU_OCTAVE);
    expect(Object.keys(excel.snapshot().sheets.Sheet1.cells)).toHaveLength(9);
    expect(excel.conditionalFormats()).toEqual([]);
  });

  test("a larger square takes the place of a smaller one's sums, and sums go when they are turned off", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    await set({ liveSums: true });
    await insertAt("A1:C3");
    await insertAt("A1:D4");
    await excel.settled();
    expectNormalMagic(excel.values("A1:D4"));
    expect(excel.values("A5:E5")).toEqual([[34, 34, 34, 34, 34]]);
    await set({ liveSums: false });
    await insertAt("A1:D4");
    expect(excel.sheet().used).toBe("A1:D4");
  });

  test.each([false, true])(
    "colours do not pile up, and a person's own stay (ids by position: %s)",
    async (positionalFormatIds) => {
      const { excel, set, insertAt } = await openMagic({ profile, switches: { positionalFormatIds } });
      excel.highlight("A1:J9", "=A1=5", { font: { italic: true } });
      await set({ liveSums: true, colourScale: true });
      await insertAt("G1:I3");
      for (const address of ["A1:C3", "A1:C3", "A1:D4"]) await insertAt(address);
      const rules = excel.conditionalFormats().map(({ type, address }) => `${type} ${address}`);
      expect(rules.sort()).toEqual([
        "ColorScale A1:D4",
        "ColorScale G1:I3",
        "Custom A1:J9",
        "Custom E1:E6,A5:D5",
        "Custom J1:J5,G4:I4",
      ]);
    },
  );

  test("a square that the person has changed is theirs, even where the new one does not reach", async () => {
    const { excel, insertAt } = await openMagic({ profile });
    await insertAt("A1:E5");
    excel.type("E5", "note");
    const refused = await insertAt("A1:C3");
    expect(refused.code).toBe("occupied");
    await choose(refused, "Replace");
    expect(excel.values("A5:E5")).toEqual([[11, 18, 25, 2, "note"]]);
  });

  test("a square that stands where an earlier, larger one was is not cleared with it", async () => {
    const { excel, insertAt } = await openMagic({ profile });
    for (const address of ["A1:H8", "A1:C3", "E5:G7", "A1:C3"]) await insertAt(address);
    expect(excel.values("E5:G7")).toEqual(LO_SHU_OCTAVE);
  });

  test("a square that Undo brought back is still cleared", async () => {
    const { excel, insertAt } = await openMagic({ profile, excelApi: "1.20" });
    await insertAt("A1:E5");
    await insertAt("A1:C3");
    excel.undo();
    expect(excel.sheet().used).toBe("A1:E5");
    await insertAt("A1:D4");
    expect(excel.sheet().used).toBe("A1:D4");
  });

  test("a version-1 record is read, and a damaged one is reported and kept", async () => {
    const { excel, insertAt } = await openMagic({ profile });
    await insertAt("A1:E5");
    excel.setProperty(
      "cellPuzzles.magicSquares",
      '{"version":1,"squares":[{"address":"A1:E5","sums":false}]}',
    );
    await insertAt("A1:C3");
    expect(excel.sheet().used).toBe("A1:C3");
    excel.setProperty("cellPuzzles.magicSquares", "{");
    expect((await insertAt("A1:D4")).message).toContain("the stored data is damaged");
    expect(excel.properties()["cellPuzzles.magicSquares"]).toBe("{");
  });
});
