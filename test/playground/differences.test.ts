// Where Microsoft's sources say that Excel differs from what one would expect.
import { onBothProfiles, openExcel } from "../support/office";
import { batch, codeOf, loaded, read, write } from "./support";

const COLUMN = [[1], [2], [3], [4], [5]];

onBothProfiles((profile) => {
  test.each([
    ["1.14", false],
    ["1.17", false],
    ["1.20", true],
  ])("with ExcelApi %s, whether a write can be undone is %s", async (excelApi, canUndo) => {
    const excel = await openExcel({ profile, excelApi });
    excel.type("A1", "mine");
    await write("A1", 1);
    expect([excel.undo(), excel.value("A1")]).toEqual([canUndo, canUndo ? "mine" : 1]);
  });
});

describe("hidden rows", () => {
  test("under a filter, an array skips them and starts afresh after them", async () => {
    const excel = await openExcel();
    excel.filter("2:3");
    await write("A1:A5", COLUMN);
    await write("B2:B3", COLUMN.slice(0, 2));
    expect(excel.values("A1:A5").flat()).toEqual([1, "", "", 1, 2]);
    expect(excel.values("B2:B3").flat()).toEqual([1, 2]);
    excel.showAll();
    excel.hide("2:3");
    await write("A1:A5", COLUMN);
    expect(excel.values("A1:A5")).toEqual(COLUMN);
  });

  test("can be found", async () => {
    const excel = await openExcel();
    excel.filter("2:3");
    expect(await Promise.all(["A1", "A2:A3", "A:A"].map((at) => read(at, "rowHidden")))).toEqual([
      false,
      true,
      null,
    ]);
    expect(await loaded((sheet) => sheet.autoFilter, "isDataFiltered")).toEqual({ isDataFiltered: true });
    const visible = await loaded((sheet) => sheet.getRange("A1:B5").getSpecialCells("Visible"), "address");
    expect(visible.address).toBe("Sheet1!A1:B1,Sheet1!A4:B5");
    const rows = await batch<object[]>((sheet) => {
      const result = sheet.getRange("A1:A2").getRowProperties({ rowHidden: true });
      return () => result.value;
    });
    expect(rows).toEqual([{ rowHidden: false }, { rowHidden: true }]);
    expect(await read("A4", "top")).toBe(excel.size("A1").height);
  });
});

test("getRanges wants the list separator", async () => {
  await openExcel({ switches: { listSeparator: ";" } });
  const codes = ["A1,B2", "A1;B2"].map((at) => codeOf(loaded((sheet) => sheet.getRanges(at), "address")));
  expect(await Promise.all(codes)).toEqual(["InvalidArgument", "ok"]);
});

test("a chart, a chart sheet and another workbook each stand in the way of the selection", async () => {
  const excel = await openExcel();
  const selection = () => codeOf(loaded((_, workbook) => workbook.getSelectedRanges(), "address"));
  excel.selectChart();
  expect(await selection()).toBe("InvalidSelection");
  excel.activateChartSheet();
  expect(await selection()).toBe("UnsupportedSheet");
  excel.select("A1");
  expect(await selection()).toBe("ok");
  excel.switches.lostFocus = "InactiveWorkbook";
  expect(await selection()).toBe("InactiveWorkbook");
});

test("of conditional formats, only one that overlaps no other can be deleted", async () => {
  const excel = await openExcel({ switches: { overlappingFormats: "undeletable" } });
  for (const address of ["A1:A2", "A2", "C1"]) excel.highlight(address, "=TRUE", {});
  const remove = (at: string) =>
    codeOf(batch((sheet) => sheet.getRange(at).conditionalFormats.getItemAt(0).delete()));
  expect([await remove("A1"), await remove("C1")]).toEqual(["ItemNotFound", "ok"]);
});

test("an add-in from Marketplace cannot open its pane", async () => {
  const excel = await openExcel({ switches: { marketplace: true } });
  await Office.addin.showAsTaskpane();
  expect(excel.paneVisible()).toBe(false);
});

test("a column prints wider than it shows", async () => {
  const excel = await openExcel();
  excel.format("A1:B1", { columnWidth: 48 });
  expect(excel.printedWidth("A1:B1")).toBe(103.5);
});
