import { type ExcelKit, openExcel } from "../support/office";
import { batch, codeOf, loaded, read, write } from "./support";

let excel: ExcelKit;
beforeEach(async () => {
  excel = await openExcel({ profile: "web" });
});

const writeFour = () =>
  batch((sheet) => [0, 1, 2, 3].forEach((column) => (sheet.getCell(0, column).untrack().values = [[1]])));

test("a member that the host lacks is an error that names it", async () => {
  await expect(batch((sheet) => sheet.pivotTables.getCount())).rejects.toThrow("lacks Worksheet.pivotTables");
  await expect(read("A1", "formulasR1C1")).rejects.toThrow("lacks Range.formulasR1C1");
  expect(excel.hostFaults.splice(0)).toHaveLength(2);
});

test("the client refuses a member newer than the host's version", async () => {
  expect(
    ["1.14", "1.15"].map((version) => Office.context.requirements.isSetSupported("ExcelApi", version)),
  ).toEqual([true, false]);
  await openExcel({ excelApi: "1.11" });
  expect(await codeOf(batch((sheet) => sheet.customProperties))).toBe("ApiNotFound");
});

test("a failed batch is partly applied, and its error names the member", async () => {
  const failed = batch((sheet) => {
    sheet.getRange("A1").values = [[1]];
    sheet.getRange("B1").values = [[1, 2]];
    sheet.getRange("C1").values = [[3]];
  });
  await expect(failed).rejects.toMatchObject({
    code: "InvalidArgument",
    debugInfo: { errorLocation: "Range.values" },
  });
  expect(excel.values("A1:C1")).toEqual([[1, "", ""]]);
});

test.each([
  [false, [1, 1, "", ""]],
  [true, ["", "", "", ""]],
])("a batch can be made to fail halfway (rollBack: %s)", async (rollBack, left) => {
  excel.switches.rollBack = rollBack;
  excel.failBatch("write");
  await expect(writeFour()).rejects.toMatchObject({
    code: "GeneralException",
    debugInfo: { errorLocation: "Range.values" },
  });
  expect(excel.values("A1:D1")).toEqual([left]);
  expect(await codeOf(writeFour())).toBe("ok");
});

test("a batch can be made to fail at a member", async () => {
  excel.failBatch(1, { at: "add", code: "AccessDenied" });
  const failed = batch(
    (sheet, { worksheets }) => ((sheet.getRange("A1").values = [[1]]), worksheets.add("New")),
  );
  await expect(failed).rejects.toMatchObject({
    code: "AccessDenied",
    debugInfo: { errorLocation: "WorksheetCollection.add" },
  });
  expect([excel.value("A1"), excel.sheetNames()]).toEqual([1, ["Sheet1"]]);
});

test.each([false, true])("a sync can hang (applied: %s) while later ones go on", async (applied) => {
  const release = excel.hangBatch(1, { applied });
  const done = jest.fn();
  const hung = writeFour().then(done);
  await excel.settled();
  expect(await read("A1", "values")).toEqual([[applied ? 1 : ""]]);
  expect(done).not.toHaveBeenCalled();
  release();
  await hung;
  expect(excel.value("A1")).toBe(1);
});

test("a test can act before and after a batch", async () => {
  excel.beforeBatch(1, () => excel.type("A1", "before"));
  excel.afterBatch(1, () => excel.type("A1", "after"));
  expect([await read("A1", "values"), excel.value("A1")]).toEqual([[["before"]], "after"]);
});

test.each(["InvalidOperationInCellEditMode", "InvalidOperation"] as const)(
  "an edit refuses a batch with %s, or delays it",
  async (code) => {
    excel.switches.editMode = code;
    excel.beginEdit("A1", 7);
    expect(await codeOf(read("A1", "values"))).toBe(code);
    const delayed = Excel.run({ delayForCellEdit: true }, async (context) => {
      const cell = context.workbook.getActiveCell().load("values");
      await context.sync();
      return cell.values;
    });
    await excel.settled();
    excel.commitEdit();
    expect(await delayed).toEqual([[7]]);
  },
);

test("where an edit allows batches, a write to its cell is lost", async () => {
  excel.switches.editMode = "allowed";
  excel.beginEdit("A1", 7);
  await write("A1", 1);
  excel.commitEdit();
  expect(excel.value("A1")).toBe(7);
});

test("only the web refuses a request or a reply over 5 MB", async () => {
  const rows = Array(60).fill(["あ".repeat(30_000)]);
  expect(await codeOf(write("A1:A60", rows))).toBe("RequestPayloadSizeLimitExceeded");
  expect(excel.sheet().used).toBeUndefined();
  excel.paste("A1", rows);
  expect(await codeOf(read("A1:A60", "values"))).toBe("ResponsePayloadSizeLimitExceeded");
  await openExcel({ profile: "desktop" });
  expect(await codeOf(write("A1:A60", rows))).toBe("ok");
});

test("latency holds a batch up", async () => {
  excel.switches.latency = 200;
  const order: string[] = [];
  setTimeout(() => order.push("100 ms"), 100);
  await writeFour();
  expect(order).toEqual(["100 ms"]);
});

test("no more than 50 batches can wait", async () => {
  const codes = await Promise.all(Array.from({ length: 52 }, () => codeOf(loaded((sheet) => sheet, "name"))));
  expect(codes.filter((code) => code === "ok")).toHaveLength(50);
});

test("without the focus, selecting fails and writing does not", async () => {
  excel.switches.lostFocus = true;
  expect(await codeOf(batch((sheet) => sheet.getRange("B2").select()))).toBe("GeneralException");
  expect(await codeOf(loaded((_, workbook) => workbook.getSelectedRanges(), "address"))).toBe(
    "InvalidSelection",
  );
  expect(await codeOf(writeFour())).toBe("ok");
});
