import { onBothProfiles, openExcel } from "../support/office";
import { selfCheckOf } from "../support/office/selfCheck";

onBothProfiles((profile) => {
  async function open(language?: string) {
    const excel = await openExcel({ profile, language, addIn: true });
    excel.addSheet("Self-check");
    excel.type("B3", "mine");
    excel.addSheet("Last");
    excel.activateSheet("Self-check");
    await excel.settled();
    return {
      excel,
      before: excel.snapshot(),
      selfCheck: selfCheckOf(excel),
    };
  }

  test("the self-check reports on the platform and each job, and leaves the workbook as it was", async () => {
    const { excel, before, selfCheck } = await open();
    const { code, data: report } = await selfCheck();
    expect(report).toMatch(
      /Platform: Excel PC [\d.]+\nLanguage: en-US\nAPI sets: ExcelApi 1\.14, SharedRuntime 1\.1/,
    );
    for (const job of ["Sudoku", "Magic square", "Minesweeper", "Selection event", "Delete the sheet"]) {
      expect(report).toMatch(new RegExp(`${job}: OK\nRound trips \\(ms\\): \\d+`));
    }
    expect(code).toBe("passed");
    await excel.settled();
    expect(excel.snapshot()).toEqual(before);
    expect([excel.activeSheet(), excel.loadsOnOpen()]).toEqual(["Self-check", false]);
  });

  test("it tells of a job whose cells come out wrong, and goes on with the others", async () => {
    const { excel, before, selfCheck } = await open("ja-JP");
    const writesAnswer = ({ writes, members }: any) =>
      writes && members.includes("values") && members.includes("numberFormat");
    excel.afterBatch(writesAnswer, () => excel.clear("動作確認!B13"));
    const { code, data: report } = await selfCheck();
    expect(report).toMatch(/数独: 失敗.*B13:J21[^]*魔方陣: 成功/);
    expect(code).toBe("failed");
    expect(excel.snapshot()).toEqual(before);
  });

  const scratchOf = (excel) => excel.sheetNames().find((name) => name === "Self-check 2");
  const cellsOn = (excel, name) =>
    Object.entries<any>(excel.snapshot().sheets[name].cells).flatMap(([address, { value }]) =>
      value === undefined ? [] : [[address, value]],
    );

  test.each([
    ["C5", "while it shows", ({ members }) => members.includes("select")],
    ["M30", "as it is hidden", ({ writes, members }) => writes && members.includes("visibility")],
    ["C5", "before a trial writes there", ({ writes, members }) => writes && members.includes("values")],
    ["C5", "before it is erased", ({ members }) => members.includes("clear")],
    ["M30", "as it is deleted", ({ members }) => members.includes("delete")],
  ])("what is typed in %s of its sheet %s is kept", async (address, _, which) => {
    const { excel, selfCheck } = await open();
    excel.beforeBatch(which, () => excel.type(`Self-check 2!${address}`, 77));
    expect(await selfCheck()).toMatchObject({
      code: "interrupted",
      message: expect.stringContaining("Self-check 2"),
    });
    await excel.reloadAddIn();
    await excel.settled();
    expect(cellsOn(excel, "Self-check 2")).toEqual([[address, 77]]);
    expect(excel.properties("Self-check 2")).toEqual({});
  });

  describe.each([
    ["it shows", ({ members }) => members.includes("select")],
    ["a trial has filled it", ({ members }) => members.includes("clear")],
    ["it is about to go", ({ members }) => members.includes("delete")],
  ])("after a reload when %s", (_, which) => {
    async function cutShort(typing?: string) {
      const { excel, before, selfCheck } = await open();
      let isReached = false;
      excel.hangBatch((batch) => (isReached ||= which(batch)));
      void selfCheck();
      await excel.until(() => isReached);
      if (typing) excel.type(`Self-check 2!${typing}`, 77);
      expect(scratchOf(excel)).toBeDefined();
      await excel.reloadAddIn();
      await excel.settled();
      return { excel, before };
    }

    test("its sheet goes", async () => {
      const { excel, before } = await cutShort();
      expect(excel.snapshot().sheets).toEqual(before.sheets);
    });

    test("its sheet stays for a person's entry", async () => {
      const { excel } = await cutShort("M30");
      expect(cellsOn(excel, "Self-check 2")).toEqual([["M30", 77]]);
    });
  });

  test("Cancel still deletes the scratch sheet", async () => {
    const { excel, before, selfCheck } = await open();
    excel.afterBatch(6, () => excel.load("excel/actions/activity").running.get()[0].cancel());
    expect(await selfCheck()).toMatchObject({ code: "cancelled" });
    expect(excel.snapshot()).toEqual(before);
  });
});
