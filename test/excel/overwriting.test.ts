// One test for each way in which a person's cells were once at risk. nothingIsLost.test.ts mixes them at random.
import { LO_SHU_OCTAVE, choose, openMagic } from "../puzzles/magic/actions/support";
import { type Options, onBothProfiles } from "../support/office";
import { PUZZLE, SOLUTION, lineOf, rowsOf } from "../support/sudoku";

const changesCells = ({ writes, members }: any) => writes && members.includes("values");
const labels = (outcome: any) => outcome.offers?.map(({ label }) => label) ?? [];
const TABLE = [
  ["Rent", 700, "=C2*12"],
  ["Food", 0.25, true],
  ["'=text", "'007", "#N/A"],
];

onBothProfiles((profile) => {
  async function open(options: Options = {}) {
    const kit = await openMagic({ profile, ...options });
    const { excel } = kit;
    const cells = (name = "Sheet1") => excel.snapshot().sheets[name].cells;
    return { ...kit, cells, solve: excel.load("puzzles/sudoku/actions/solve").solveSudoku };
  }

  describe("only our own output of the same kind at the same anchor is overwritten unasked", () => {
    test("a square that overlaps another is asked about, and Replace changes only the cells that it names", async () => {
      const { excel, insertAt, cells } = await open();
      await insertAt("B2:F6");
      const first = cells();
      const refused = await insertAt("F6:H8");
      expect(refused).toMatchObject({ code: "occupied", message: expect.stringContaining("F6:H8") });
      expect(cells()).toEqual(first);
      await choose(refused, "Replace");
      expect(excel.values("F6:H8")).toEqual(LO_SHU_OCTAVE);
      expect(cells()).toMatchObject({ ...first, F6: { value: 8 } });
    });

    test("so is one whose live sums only touch another's labels", async () => {
      const { excel, insertAt, set } = await open();
      await set({ liveSums: true });
      await insertAt("B2:D4");
      const refused = await insertAt("F2:H4");
      expect(refused.message).toBe("There is other data in F5:H5, so nothing was written.");
      await choose(refused, "Replace");
      expect(excel.values("B2:D4")).toEqual(LO_SHU_OCTAVE);
      expect([excel.formula("E2"), excel.value("F6")]).toEqual(["=SUM(B2:D2)", "diagonal ↙"]);
    });

    test("the question names the sums of the earlier square that Replace will clear", async () => {
      const { excel, insertAt, set } = await open();
      await set({ liveSums: true });
      await insertAt("B2:D4");
      excel.type("B2", 99);
      await set({ liveSums: false });
      expect((await insertAt("B2:D4")).message).toMatch(/also clears .* E2:E4, B5:D5, E5:F6/);
    });

    test("a magic square is not a sudoku's answer, nor the answer a magic square", async () => {
      const { excel, insertAt, solve } = await open();
      excel.paste("B3", rowsOf(PUZZLE));
      await insertAt("B13:D15");
      await choose(await solve(), "Replace");
      expect((await insertAt("B13:J21")).code).toBe("occupied");
      expect(lineOf(excel.values("B13:J21"))).toBe(SOLUTION);
    });

    test("a sheet of many outputs still knows its V4", async () => {
      const { excel, insertAt, set, solve } = await open();
      excel.paste("B3", rowsOf(PUZZLE));
      excel.type("D3", "a");
      await solve();
      await set({ liveSums: true });
      for (let row = 30; row < 102; row += 6) await insertAt(`A${row}:C${row + 2}`);
      excel.clear("D3");
      expect((await solve()).code).toBe("unique");
      expect((await insertAt("A30:D33")).code).toBe("inserted");
    });
  });

  describe("Replace", () => {
    test("asks again if the cells are no longer those that were shown", async () => {
      const { excel, insertAt, cells } = await open();
      excel.type("C3", "old note");
      const refused = await insertAt("B2:D4");
      excel.insert("1:6");
      excel.paste("B2", TABLE);
      await excel.settled();
      const before = cells();
      const again = await choose(refused, "Replace");
      expect(again).toMatchObject({ code: "occupied", message: expect.stringContaining("have changed") });
      expect(cells()).toEqual(before);
      expect((await choose(again, "Replace")).code).toBe("inserted");
    });

    test.each([false, true])(
      "can be put back whole (spills among the formulas: %s)",
      async (spillsShowInFormulas) => {
        const { excel, insertAt, set } = await open({ switches: { spillsShowInFormulas } });
        excel.paste("B2", TABLE);
        excel.type("E2", "=SEQUENCE(2)");
        excel.type("B5", "merged");
        excel.merge("B5:B8");
        excel.format("C2:C3", { numberFormat: "0%", font: { bold: true } });
        excel.format("C4", { numberFormat: "@" });
        excel.format("D2:D5", { wrapText: true });
        await set({ colourScale: true, numbering: "steps", start: 1e12, order: 4 });
        await excel.settled();
        const state = () => [
          excel.formulas("A1:F9"),
          excel.values("A1:F9"),
          excel.formats("A1:F9"),
          excel.sheet().merged,
        ];
        const before = state();

        const refused = await choose(await insertAt("B2"), "Replace");
        expect(refused.message).toContain("also unmerges B5:B8");
        const replaced = await choose(refused, "Replace");
        expect(excel.value("B2")).toBeGreaterThan(1e12);
        expect((await choose(replaced, "Put it back")).code).toBe("put-back");
        await excel.settled();
        expect(state()).toEqual(before);
        expect([excel.conditionalFormats(), excel.properties()]).toEqual([[], {}]);
      },
    );

    test("Put it back asks before it overwrites what was typed since, and can use a new sheet", async () => {
      const { excel, insertAt } = await open({ language: "ja-JP" });
      excel.paste("B2", TABLE);
      const before = excel.formulas("B2:D4");
      const replaced = await choose(await insertAt("B2:D4"), "置き換える");
      excel.type("C3", 12);
      const asked = await choose(replaced, "元に戻す");
      expect([asked.code, excel.value("C3")]).toEqual(["occupied", 12]);
      await choose(asked, "新しいシートを使う");
      expect(excel.formulas("元の内容!B2:D4")).toEqual(before);
    });

    test("that fails partway can be put back too", async () => {
      const { excel, solve, cells } = await open();
      excel.paste("B3", rowsOf(PUZZLE));
      excel.paste("B13", TABLE);
      excel.type("V4", "mine");
      await excel.settled();
      const before = cells();
      const refused = await solve();
      excel.failBatch(changesCells, { at: 1 });
      const failed = await choose(refused, "Replace");
      expect([failed.code, excel.value("B13")]).toEqual(["excel-error", 5]);
      await choose(failed, "Put it back");
      await excel.settled();
      expect(cells()).toEqual(before);
    });

    test("is not offered back where nothing of the person's went", async () => {
      const { insertAt } = await open();
      await insertAt("B2:D4");
      expect(labels(await insertAt("B2:E5"))).toEqual([]);
    });
  });

  describe("what is typed into the target is kept", () => {
    test.each([7, "2/3", "=1+1", "'=text"])("between the check and the write: %s", async (entry) => {
      const { excel, insertAt, set, cells } = await open();
      await set({ colourScale: true });
      let typed;
      excel.beforeBatch(changesCells, () => {
        excel.type("C3", entry);
        typed = [excel.formulas("B2:D4"), excel.numberFormats("B2:D4")];
      });
      expect((await insertAt("B2:D4")).code).toBe("occupied");
      expect([excel.formulas("B2:D4"), excel.numberFormats("B2:D4")]).toEqual(typed);
      expect([Object.keys(cells()), excel.conditionalFormats(), excel.properties()]).toEqual([
        ["C3"],
        [],
        {},
      ]);
    });

    test("and then again while that is being put back", async () => {
      const { excel, insertAt } = await open();
      excel.beforeBatch(changesCells, () => excel.type("C3", 70));
      excel.afterBatch(changesCells, () => excel.type("D3", 71));
      await insertAt("B2:D4");
      expect(excel.values("B3:D3")).toEqual([["", 70, 71]]);
    });

    test("while the edit is awaited", async () => {
      const { excel, solve, activity } = await open();
      excel.paste("B3", rowsOf(PUZZLE));
      excel.beforeBatch(changesCells, () => excel.beginEdit("C14", 3));
      const solving = solve();
      await excel.until(() => activity.running.get()[0].waitingForEdit);
      excel.commitEdit();
      expect([(await solving).code, excel.value("C14"), excel.value("B13")]).toEqual(["occupied", 3, ""]);
    });

    test("in a blank that Complete is about to fill", async () => {
      const { excel, magic } = await open();
      excel.paste("B2", [[8, 1]]);
      excel.select("B2:D4");
      excel.beforeBatch(
        (batch) => changesCells(batch) && !batch.members.includes("getMergedAreasOrNullObject"),
        () => excel.type("D4", "mine"),
      );
      expect((await magic.completeMagicSquare()).code).toBe("bad-cell");
      expect(excel.values("B4:D4")).toEqual([["", "", "mine"]]);
    });

    test("under a write that arrives after it was given up", async () => {
      const { excel, insertAt } = await open();
      const { patience } = excel.load("excel/roundTrip");
      const usual = { ...patience };
      excel.afterBatch(
        ({ members }) => members.includes("getMergedAreasOrNullObject"),
        () => Object.assign(patience, { baseMs: 50, perMegabyteMs: 0 }),
      );
      const release = excel.hangBatch(changesCells);
      expect((await insertAt("B2:D4")).code).toBe("timeout");
      Object.assign(patience, usual);
      excel.type("C3", 70);
      const sent = excel.batches.length;
      release();
      await excel.until(() => excel.batches.length > sent);
      await excel.settled();
      expect(excel.values("B3:D3")).toEqual([["", 70, ""]]);
    });

    test("between two bands over our own old output, after which nothing more is written", async () => {
      const { excel, insertAt } = await open();
      await insertAt("A1:GH190");
      excel.afterBatch(changesCells, () => excel.type("A190", 0.5));
      const stopped = await insertAt("A1:GH190");
      expect(stopped).toMatchObject({
        code: "changed-meanwhile",
        message: expect.stringMatching(/A190.*Written: A1:/),
      });
      expect(excel.value("A190")).toBe(0.5);
    });
  });

  describe("results stay with their inputs", () => {
    test("Solve starts again if its puzzle changes just before the write", async () => {
      const { excel, solve } = await open();
      excel.paste("B3", rowsOf(PUZZLE));
      excel.beforeBatch(changesCells, () => excel.type("D3", 1));
      expect([(await solve()).code, excel.value("B13")]).toEqual(["none", ""]);
    });

    const ROWS = 12_000;
    /** Writes beside each of a column of long lines its own number. */
    async function copyColumn(interfere: (excel: any) => void) {
      const { excel } = await open();
      const lines = Array.from({ length: ROWS }, (_, row) => [`${row}`.padStart(81, "n")]);
      excel.paste("A1", lines);
      const { areaOf } = excel.load("excel/address");
      const copy = excel.load("excel/actions/action").sheetAction(async (context) => {
        const { sheet } = await context.read("active", {});
        context.commit();
        const block = { area: areaOf(`B1:B${ROWS}`), rows: lines, kind: "copy" };
        await excel
          .load("excel/place")
          .place(context, sheet, [block], { inputs: [{ area: areaOf(`A1:A${ROWS}`), values: lines }] });
        return { code: "copied", message: "" };
      });
      interfere(excel);
      const { code } = await copy();
      const written = excel.values(`A1:B${ROWS + 1}`).filter(([, result]) => result !== "");
      expect(written.filter(([line, result]) => line !== result)).toEqual([]);
      return { code, count: written.length };
    }
    const swap = (one: string, other: string) => (excel) => {
      const [first, second] = [excel.value(one), excel.value(other)];
      excel.type(one, second);
      excel.type(other, first);
    };

    test.each([
      ["a row is inserted", (excel) => excel.insert("5:5")],
      ["two are swapped, one of them written", swap("A5", "A11999")],
      ["two written ones are swapped", swap("A5", "A6")],
      ["rows are filtered", (excel) => excel.filter("11000:11010")],
    ])("when between two bands %s", async (_, change) => {
      const { code, count } = await copyColumn((excel) =>
        excel.afterBatch(changesCells, () => change(excel)),
      );
      expect(code).toBe("changed-meanwhile");
      expect(count).toBeGreaterThan(1000);
    });

    test("across filtered rows", async () => {
      const { excel, insertAt } = await open();
      excel.filter("3:3");
      await insertAt("B2:D4");
      expect(excel.values("B2:D4")).toEqual(LO_SHU_OCTAVE);
    });

    test("a large square stops if its written rows move", async () => {
      const { excel, insertAt } = await open();
      excel.afterBatch(changesCells, () => excel.remove("1:1"));
      expect((await insertAt("A2:IZ261")).code).toBe("changed-meanwhile");
    });
  });

  describe("one action at a time on a sheet", () => {
    test("of Solve and an Insert into the answer's place, the second asks", async () => {
      const { excel, insertAt, solve } = await open({ switches: { latency: 5 } });
      excel.paste("B3", rowsOf(PUZZLE));
      const outcomes = await Promise.all([solve(), insertAt("B13:D15")]);
      expect(outcomes.map(({ code }) => code)).toEqual(["unique", "occupied"]);
      expect(lineOf(excel.values("B13:J21"))).toBe(SOLUTION);
    });

    test("Hint deletes no rule of the person's that an Insert has renumbered", async () => {
      const { excel, insertAt, set } = await open({ switches: { positionalFormatIds: true } });
      const { sudokuHint } = excel.load("puzzles/sudoku/actions/hint");
      excel.paste("B3", rowsOf(PUZZLE));
      await set({ colourScale: true });
      await insertAt("M2:O4");
      await sudokuHint();
      excel.highlight("A1:Z30", '=A1="mine"', { font: { italic: true } });
      await set({ colourScale: false });
      let inserting;
      excel.afterBatch(1, async () => {
        inserting = insertAt("M2:O4");
        await Promise.race([inserting, new Promise((resolve) => setTimeout(resolve, 300))]);
      });
      await sudokuHint();
      await inserting;
      expect(excel.conditionalFormats().filter(({ formula }) => formula?.includes("mine"))).toHaveLength(1);
    });

    test("another sheet need not wait, and a waiting action can be cancelled", async () => {
      const { excel, insertAt, solve, activity } = await open();
      excel.paste("B3", rowsOf(PUZZLE));
      const release = excel.hangBatch(changesCells);
      const solving = solve();
      await excel.until(() => excel.batches.some(changesCells));
      const waiting = insertAt("M2:O4");
      await excel.settled();
      activity.running.get()[1].cancel();
      expect((await waiting).code).toBe("cancelled");
      excel.addSheet("Other");
      expect((await insertAt("M2:O4")).code).toBe("inserted");
      release();
      expect((await solving).code).toBe("unique");
    });
  });

  test("a copied sheet's square with live sums is taken up from its cells", async () => {
    const { excel, insertAt, set, magic } = await open();
    await set({ liveSums: true, colourScale: true });
    await insertAt("B2:E5");
    excel.copySheet();
    expect(excel.properties()).toEqual({});
    excel.clear("B2:E2");
    excel.select("C2");
    expect((await magic.completeMagicSquare()).message).toContain("B2:E5: Filled 4 blanks.");
    await set({ liveSums: false, colourScale: false });
    await choose(await insertAt("B2:E5"), "Replace");
    expect([
      Object.keys(excel.snapshot().sheets[excel.activeSheet()].cells).length,
      excel.conditionalFormats(),
    ]).toEqual([16, []]);
  });

  test.each(["checkMagicSquare", "completeMagicSquare"])("%s takes no date for a number", async (name) => {
    const { excel, magic } = await open();
    excel.paste("B2", LO_SHU_OCTAVE);
    excel.type("C3", "2/3");
    excel.select("B2:D4");
    const { code, message } = await magic[name]();
    expect([code, message]).toEqual(["date", expect.stringMatching(/C3 holds a date.*0 2\/3/)]);
  });
});
