import { type ExcelKit, openExcel } from "../support/office";
import { batch, codeOf, loaded, read, write } from "./support";

let excel: ExcelKit;
beforeEach(async () => {
  excel = await openExcel({ excelApi: "1.20" });
});

const usedIn = async (address: string, valuesOnly: boolean) =>
  (await loaded((sheet) => sheet.getRange(address).getUsedRangeOrNullObject(valuesOnly), "address"))?.address;
const mergedIn = async (address: string) =>
  (await loaded((sheet) => sheet.getRange(address).getMergedAreasOrNullObject(), "address"))?.address;

test("strings are parsed as if typed", async () => {
  const cases = [
    ["007", 7, "Double"],
    ["+1", 1, "Double"],
    ["-", "-", "String"],
    ["=1+1", 2, "Double"],
    ["-A99", 0, "Double"],
    ["1,234", 1234, "Double"],
    ["50%", 0.5, "Double"],
    ["1234567890123456789", 1234567890123450000, "Double"],
    ["9".repeat(81), 9.99999999999999e80, "Double"],
    ["true", true, "Boolean"],
    ["#N/A", "#N/A", "Error"],
    ["=1/0", "#DIV/0!", "Error"],
    ["'#N/A", "#N/A", "String"],
    ["'007", "007", "String"],
    ["'=1+1", "=1+1", "String"],
    ["５", "５", "String"],
    ["1 2 3", "1 2 3", "String"],
    ["4..5.", "4..5.", "String"],
    ['=""', "", "String"],
    ["", "", "Empty"],
  ];
  const found = await batch((sheet) => {
    const range = sheet.getRange(`A1:A${cases.length}`);
    range.values = cases.map(([input]) => [input]);
    range.load("values,valueTypes");
    return () => cases.map(([input], row) => [input, range.values[row][0], range.valueTypes[row][0]]);
  });
  expect(found).toEqual(cases);
});

test("a date changes the format, and the format @ keeps text", async () => {
  excel.format("B1:C1", { numberFormat: "@" });
  await write("A1:C1", [["1/2", "1/2", "=1+1"]]);
  expect(await read("A1:C1", "values")).toEqual([[expect.any(Number), "1/2", "=1+1"]]);
  expect(await read("A1", "numberFormat")).not.toEqual([["General"]]);
  expect(await codeOf(write("D1", [["=SUM(1"]]))).toBe("InvalidArgument");
});

test("null leaves a cell alone, and an empty string clears a value or a format", async () => {
  excel.paste("A1", [[1, "=A1+1", 3]]);
  excel.format("A1:C1", { numberFormat: "0.0" });
  await write("A1:C1", [[5, null, ""]]);
  await batch((sheet) => (sheet.getRange("A1:C1").numberFormat = [["", null, ";;;"]]));
  expect(await loaded((sheet) => sheet.getRange("A1:C1"), "formulas,text,numberFormat")).toEqual({
    formulas: [[5, "=A1+1", ""]],
    text: [["5", "6.0", ""]],
    numberFormat: [["General", "0.0", ";;;"]],
  });
  expect(await codeOf(write("A1", null))).toBe("InvalidArgument");
});

test(";;; hides numbers and text, but not errors", async () => {
  excel.paste("A1", [[3, "●", "#N/A"]]);
  await batch((sheet) => (sheet.getRange("A1:C1").numberFormat = ";;;" as any));
  expect(await read("A1:C1", "text")).toEqual([["", "", "#N/A"]]);
  expect(await read("A1:C1", "values")).toEqual([[3, "●", "#N/A"]]);
});

test("one value fills a range, and an array must have the range's shape", async () => {
  await write("A1:B2", 7);
  await write("A2:B2", [[8]]);
  expect(excel.values("A1:B2")).toStrictEqual([
    [7, 7],
    [8, 8],
  ]);
  excel.switches.oneByOneFills = false;
  for (const wrong of [[[1]], [[1, 2]], [[1, 2], [3]], [1, 2], Array(1600).fill([1, 2])]) {
    expect(await codeOf(write("A1:B2", wrong))).toBe("InvalidArgument");
  }
});

test("whole rows and columns read as null and cannot be written", async () => {
  expect(await loaded((sheet) => sheet.getRange("C:C"), "address,values,rowCount")).toEqual({
    address: "Sheet1!C:C",
    values: null,
    rowCount: 1_048_576,
  });
  expect(await loaded((sheet) => sheet.getRange(), "address,cellCount")).toEqual({
    address: "Sheet1!1:1048576",
    cellCount: -1,
  });
  expect(await read("A1:Z200000", "values")).toBeNull();
  expect(await codeOf(write("3:3", 1))).toBe("InvalidArgument");
});

test("addresses are checked, quoted where need be, and cut at 8,192 characters", async () => {
  excel.renameSheet("Sheet1", "Ann's, 1");
  expect(await read("'Ann''s, 1'!$b$2:A1", "address")).toBe("'Ann''s, 1'!A1:B2");
  for (const address of ["A0", "XFE1", "A1048577", "A1,B2", "Other!A1", "hello"]) {
    expect(await codeOf(read(address, "address"))).toBe("InvalidArgument");
  }
  const many = Array.from({ length: 2000 }, (_, index) => `AB${1000 + index}`).join(",");
  expect(await loaded((sheet) => sheet.getRanges(`A1,${many}`), "areaCount")).toEqual({ areaCount: 1171 });
});

test("the used range counts formats unless asked for values only", async () => {
  expect(await usedIn("A1:Z99", false)).toBeUndefined();
  excel.type("C3", 1);
  excel.type("D5", '=""');
  excel.format("F7", { font: { bold: true } });
  await excel.settled();
  expect(await usedIn("A:Z", false)).toBe("Sheet1!C3:F7");
  expect(await usedIn("A:Z", true)).toBe("Sheet1!C3:D5");
  expect(await usedIn("D3:E4", true)).toBeUndefined();
  excel.switches.looseUsedRange = true;
  expect(await usedIn("D3:E4", true)).toBe("Sheet1!D3:D4");
  excel.switches.emptyFormulaIsUsed = false;
  expect(await usedIn("A:Z", true)).toBe("Sheet1!C3");
});

test("spilled cells have values but no formulas, and a value in the way gives #SPILL!", async () => {
  await write("A1", [["=SEQUENCE(3)"]]);
  expect(await loaded((sheet) => sheet.getRange("A1:A3"), "values,formulas,hasSpill")).toEqual({
    values: [[1], [2], [3]],
    formulas: [["=SEQUENCE(3)"], [""], [""]],
    hasSpill: true,
  });
  expect([await read("A3:A4", "hasSpill"), await read("B1", "hasSpill")]).toEqual([null, false]);
  expect(await usedIn("A2:A9", true)).toBe("Sheet1!A2:A3");
  await write("A2", [[9]]);
  expect(await read("A1:A3", "values")).toEqual([["#SPILL!"], [9], [""]]);
  excel.undo();
  expect(await read("A1:A3", "values")).toEqual([[1], [2], [3]]);
});

test("a merged area holds one value and is found only by its top-left cell", async () => {
  excel.paste("B2", [
    ["", "first"],
    ["second", ""],
  ]);
  await batch((sheet) => sheet.getRange("B2:C3").merge());
  await write("C3", [["lost"]]);
  expect(excel.values("B2:C3")).toEqual([
    ["first", ""],
    ["", ""],
  ]);
  expect([await mergedIn("A1:B2"), await mergedIn("C3:D4")]).toEqual(["Sheet1!B2:C3", undefined]);
  excel.switches.findsMergesFromOutside = true;
  expect(await mergedIn("C3:D4")).toBe("Sheet1!B2:C3");
  await batch((sheet) => sheet.getRange("C3").unmerge());
  expect(excel.sheet().merged).toEqual([]);

  await batch((sheet) => sheet.getRange("E1:F513").merge(true));
  expect(await codeOf(mergedIn("E1:F513"))).toBe("GeneralException");
  expect(await codeOf(mergedIn("E1:F512"))).toBe("ok");
});

test("clear takes contents, formats or both", async () => {
  excel.fill("A1:C1", 1);
  excel.format("A1:C1", { fill: { color: "#FFFF00" } });
  await batch((sheet) => {
    sheet.getRange("A1").clear("Contents");
    sheet.getRange("B1").clear("Formats");
    sheet.getRange("C:C").clear();
  });
  expect(excel.snapshot().sheets.Sheet1.cells).toEqual({ A1: { fill: "#FFFF00" }, B1: { value: 1 } });
});

test("the sheet grows on demand, and large blocks arrive whole", async () => {
  const rows = Array.from({ length: 3000 }, (_, row) => [row, `row ${row}`]);
  await write("ZZ99001:AAA102000", rows);
  expect(await read("ZZ99001:AAA102000", "values")).toEqual(rows);
  expect(await read("XFD1048576", "values")).toEqual([[""]]);
});

test("a range outlives its batch within Excel.run, and releasing it is a round trip", async () => {
  await Excel.run(async (context) => {
    const cell = context.workbook.getActiveCell().getOffsetRange(1, 1);
    await context.sync();
    excel.select("F6");
    cell.values = [[4]];
    await context.sync();
  });
  await excel.settled();
  expect(excel.value("B2")).toBe(4);
  expect(excel.batches).toHaveLength(3);
  expect(await excel.roundTrips(() => batch((sheet) => sheet.getRange("A1").untrack().select()))).toBe(1);
});

test("the surrounding region reaches to the nearest empty rows and columns, even across a corner", async () => {
  for (const address of ["A1", "B2", "C2", "E2", "B4"]) excel.type(address, 1);
  const regionOf = async (address: string) =>
    (await loaded((sheet) => sheet.getRange(address).getSurroundingRegion(), "address")).address;
  expect(await regionOf("C2:E9")).toBe("Sheet1!A1:C2");
  expect(await regionOf("H8")).toBe("Sheet1!H8");
});
