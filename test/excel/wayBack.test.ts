import { LO_SHU_OCTAVE, choose, openMagic } from "../puzzles/magic/actions/support";
import { type Options, onBothProfiles } from "../support/office";
import { PUZZLE, rowsOf } from "../support/sudoku";

const changesCells = ({ writes, members }: any) => writes && members.includes("values");
const PARIS = { type: "LinkedEntity", text: "Paris", id: { entityId: "1", serviceId: 2, culture: "en-US" } };

/** The packaged office.js lacks this member, so it is added with the library's own means of sending one. */
function addValuesAsJson() {
  const prototype: any = Excel.Range.prototype;
  const handle = prototype._handleResult;
  prototype._handleResult = function (result) {
    handle.call(this, result);
    this.json = result?.ValuesAsJson ?? this.json;
  };
  Object.defineProperty(prototype, "valuesAsJson", {
    get() {
      return this.json;
    },
    set(rows) {
      (OfficeExtension as any).BatchApiHelper.invokeSetProperty(this, "ValuesAsJson", rows, 0);
    },
  });
}

const withCell = (address: string, work: (range: any) => unknown): Promise<any> =>
  Excel.run(async (context) => {
    const range = context.workbook.worksheets.getActiveWorksheet().getRange(address);
    work(range);
    await context.sync();
    return range;
  });

onBothProfiles((profile) => {
  async function open(options: Options = {}) {
    const kit = await openMagic({ profile, ...options });
    return {
      ...kit,
      solve: kit.excel.load("puzzles/sudoku/actions/solve").solveSudoku,
      replaceAt: async (address: string) => choose(await kit.insertAt(address), "Replace"),
      ways: () => kit.activity.waysBack.get(),
    };
  }

  describe("Put it back", () => {
    test("stays through a protected sheet and a failed batch, until it has worked", async () => {
      const { excel, replaceAt, ways } = await open();
      excel.type("C3", "mine");
      await replaceAt("B2:D4");
      expect(ways()[0].message).toBe("B2:D4 on “Sheet1” was replaced.");
      excel.protect();
      expect((await ways()[0].run()).code).toBe("protected");
      excel.unprotect();
      excel.failBatch(changesCells, { at: "values" });
      expect((await ways()[0].run()).code).toBe("excel-error");
      excel.renameSheet("Sheet1", "Budget");
      expect((await ways()[0].run()).message).toBe("What was in B2:D4 on “Budget” is back.");
      expect([excel.values("B3:D3"), ways()]).toEqual([[["", "mine", ""]], []]);
    });

    test("stays through its own question, and through a later Replace", async () => {
      const { excel, replaceAt, ways } = await open();
      excel.paste("B2", [["first", null, null, null, "second"]]);
      await replaceAt("B2:D4");
      await replaceAt("F2:H4");
      excel.type("C3", 70);
      const asked = await ways()[0].run();
      expect([asked.code, ways().length]).toEqual(["occupied", 2]);
      await choose(asked, "Use a new sheet");
      expect([excel.value("B2"), ways().map(({ message }) => message)]).toEqual([
        "first",
        ["F2:H4 on “Sheet1” was replaced."],
      ]);
    });

    test("leaves the pane on another sheet, and is still there to come back to", async () => {
      const { excel, replaceAt, ways, activity } = await open();
      await excel.load("taskpane/following").followWork(excel.load("puzzles").PUZZLES);
      excel.type("C3", "mine");
      await replaceAt("B2:D4");
      expect(activity.activeSheetId.get()).toBe(ways()[0].sheetId);
      excel.addSheet("Other");
      await excel.settled();
      expect([activity.latestOutcome.get(), activity.activeSheetId.get()]).toEqual([
        undefined,
        excel.sheet().id,
      ]);
      expect(ways()).toHaveLength(1);
    });

    test.each([
      ["=SUM(B10:B12)", (excel) => excel.insert("8:9"), false],
      ["=SUM($F:$F)", (excel) => excel.remove("E:E"), false],
      ["='My data'!A5", (excel) => excel.insert("My data!2:2"), false],
      ["='My data'!A5", (excel) => excel.renameSheet("My data", "Old"), false],
      ["='My data'!A50", (excel) => excel.insert("8:9"), true],
      ['=LOG10(A7)&"B10"', (excel) => excel.insert("8:9"), true],
    ])("gives %s its meaning, or says that it cannot (%#)", async (formula, change, isSame) => {
      const { excel, replaceAt } = await open();
      excel.addSheet("My data");
      excel.activateSheet("Sheet1");
      excel.type("C3", formula);
      const replaced = await replaceAt("B2:D4");
      change(excel);
      await excel.settled();
      const { tone, message } = await choose(replaced, "Put it back");
      await excel.settled();
      expect([tone, /C3 would now point/.test(message)]).toEqual([isSame ? "success" : "warning", !isSame]);
      expect([excel.formula("Sheet1!C3"), excel.value("Sheet1!C3") === formula]).toEqual([formula, !isSame]);
    });

    test("uses a new sheet if the cells themselves have moved", async () => {
      const { excel, replaceAt } = await open();
      excel.paste("B2", [["mine", "=A9"]]);
      const replaced = await replaceAt("B2:D4");
      excel.insert("1:6");
      await excel.settled();
      expect((await choose(replaced, "Put it back")).message).toMatch(/cannot go back.*“Put back”.*C2 would/);
      expect([excel.values("Put back!B2:C2"), excel.value("Sheet1!B2")]).toEqual([[["mine", "=A9"]], ""]);
    });

    test("keeps a data type, where Excel and its office.js have valuesAsJson", async () => {
      const { excel, replaceAt } = await open({ excelApi: "1.16" });
      addValuesAsJson();
      const held = async () => (await withCell("C3", (cell) => cell.load("valuesAsJson"))).valuesAsJson[0][0];
      await withCell("C3", (cell) => (cell.valuesAsJson = [[PARIS]]));
      const replaced = await replaceAt("B2:D4");
      expect(await held()).toMatchObject({ type: "Double", basicValue: 5 });
      excel.failBatch(({ members }) => members.includes("valuesAsJson"));
      expect((await choose(replaced, "Put it back")).message).toContain("except for the data types in C3");
      expect((await choose(replaced, "Put it back")).code).toBe("put-back");
      expect(await held()).toEqual(PARIS);
    });

    test.each(["1.14", "1.20"])("does without it where one of them lacks it (%s)", async (excelApi) => {
      const { excel, replaceAt } = await open({ excelApi });
      if (excelApi === "1.14") addValuesAsJson();
      excel.type("C3", "mine");
      await choose(await replaceAt("B2:D4"), "Put it back");
      expect(excel.value("C3")).toBe("mine");
      expect(excel.batches.flatMap(({ members }) => members)).not.toContain("valuesAsJson");
    });
  });

  describe("an entry between the check and a write that fails", () => {
    test.each([70, "'007", true])("is kept: %s", async (entry) => {
      const { excel, insertAt, set } = await open();
      await set({ colourScale: true });
      let typed;
      excel.beforeBatch(changesCells, () => (excel.type("C3", entry), (typed = excel.value("C3"))));
      excel.failBatch(changesCells, { at: 1 });
      expect((await insertAt("B2:D4")).message).toContain("entered in C3 was kept");
      expect(excel.values("B3:D3")).toEqual([[3, typed, 7]]);
    });

    test("is named where Excel does not tell what it was", async () => {
      const { excel, insertAt, set } = await open();
      await set({ colourScale: true });
      excel.beforeBatch(changesCells, () => excel.paste("C3", [[70, 71]]));
      excel.failBatch(changesCells, { at: 1 });
      expect((await insertAt("B2:D4")).message).toContain("may have been overwritten, so check it (C3, D3)");
    });

    test("is left alone if the write did not reach it", async () => {
      const { excel, insertAt } = await open();
      excel.beforeBatch(changesCells, () => excel.type("C3", "=1+1"));
      excel.failBatch(changesCells, { at: 0 });
      expect((await insertAt("B2:D4")).message).not.toContain("just entered");
      expect(excel.formula("C3")).toBe("=1+1");
    });
  });

  describe("Excel's Undo", () => {
    test.each(["solve", "insert"])("outlasts a refused %s", async (name) => {
      const { excel, solve, insertAt } = await open({ switches: { mergedAreasClearUndo: true } });
      excel.paste("B3", rowsOf(PUZZLE));
      excel.type("C14", "mine");
      expect((await (name === "solve" ? solve() : insertAt("B13:D15"))).code).toBe("occupied");
      excel.undo();
      expect(excel.value("C14")).toBe("");
    });

    test("takes back Solve, which takes three round trips also over its own answer and near merges", async () => {
      const { excel, solve } = await open({ excelApi: "1.20" });
      excel.paste("B3", rowsOf(PUZZLE));
      excel.merge("B1:J1");
      expect([await excel.roundTrips(solve), excel.value("B13")]).toEqual([3, 5]);
      excel.undo();
      expect([excel.value("B13"), excel.value("V4"), excel.value("B3")]).toEqual(["", "", 5]);
      excel.redo();
      expect(await excel.roundTrips(solve)).toBe(3);
    });

    // The packaged office.js does not send the option, so only what is asked of it can be seen.
    test.each([false, true])(
      "is asked to merge the bands of a long write (it refuses: %s)",
      async (refuses) => {
        const { excel, insertAt } = await open({ excelApi: "1.20" });
        const { run } = Excel as any;
        let syncs = 0;
        (Excel as any).run = (options, batch) => {
          if (!options.mergeUndoGroup) return run(options);
          if (refuses) excel.failBatch(1);
          return run(options, (context) => {
            const sync = context.sync.bind(context);
            context.sync = (value) => (syncs++, sync(value));
            return batch(context);
          });
        };
        expect((await insertAt("A1:IZ260")).code).toBe("inserted");
        const bands = excel.batches.filter(changesCells).length;
        expect(bands).toBeGreaterThan(1);
        expect(syncs > bands).toBe(!refuses);
      },
    );
  });

  test("a merge that reaches out of the searched cells is named whole, and put back whole", async () => {
    const { excel, insertAt, set } = await open({ switches: { cutsMergeAddresses: true } });
    await set({ order: 3 });
    excel.merge("D4:F6");
    const asked = await insertAt("B2");
    expect(asked.message).toContain("also unmerges D4:F6");
    const before = excel.sheet().merged;
    const replaced = await choose(asked, "Replace");
    expect(excel.values("B2:D4")).toEqual(LO_SHU_OCTAVE);
    await choose(replaced, "Put it back");
    expect(excel.sheet().merged).toEqual(before);
  });
});
