import { type ExcelKit, openExcel } from "../support/office";
import { batch, codeOf, loaded } from "./support";

let excel: ExcelKit;
beforeEach(async () => {
  excel = await openExcel({ excelApi: "1.20" });
});

function addRule(sheet: Excel.Worksheet, address: string, formula: string, fill: string) {
  const { rule, format } = sheet.getRanges(address).conditionalFormats.add("Custom").custom;
  rule.formula = formula;
  format.fill.color = fill;
  return format;
}
const rulesIn = async (address: string) =>
  (
    await loaded(
      (sheet) => sheet.getRange(address).conditionalFormats,
      "items/id,items/type,items/customOrNullObject/rule/formula",
    )
  ).items;

test("formats read back as set, and as null where cells differ", async () => {
  const font = {
    bold: true,
    italic: true,
    strikethrough: true,
    underline: "Single",
    name: "Arial",
    size: 14,
  } as const;
  const layout = {
    horizontalAlignment: "Center",
    verticalAlignment: "Top",
    wrapText: true,
    shrinkToFit: true,
  } as const;
  await batch((sheet) =>
    sheet
      .getRanges("A1:A2,C1")
      .format.set({ ...layout, font: { ...font, color: "red" }, fill: { color: "#abcdef" } }),
  );
  const properties = `${Object.keys(layout)},font,fill/color`;
  expect(await loaded((sheet) => sheet.getRange("A1:A2").format, properties)).toEqual({
    ...layout,
    font: { ...font, color: "#FF0000" },
    fill: { color: "#ABCDEF" },
  });
  expect(await loaded((sheet) => sheet.getRange("A1:C1").format, "font/bold")).toEqual({
    font: { bold: null },
  });
  await batch((sheet) => sheet.getRange("C1").format.fill.clear());
  expect(excel.formatOf("C1")).toMatchObject({ bold: true });
  expect(excel.formatOf("C1").fill).toBeUndefined();
  expect(await codeOf(batch((sheet) => (sheet.getRange("A1").format.fill.color = "#12")))).toBe(
    "InvalidArgument",
  );
});

test("formatting leaves values and formulas as they are", async () => {
  excel.paste("A1", [[5, "=A1*2", "'007"]]);
  await batch((sheet) =>
    sheet.getRange("A1:C1").set({ numberFormat: [["@", "0.0", "0"]], format: { font: { bold: true } } }),
  );
  await excel.settled();
  expect(excel.formulas("A1:C1")).toEqual([[5, "=A1*2", "007"]]);
  expect(excel.texts("A1:C1")).toEqual([["5", "10.0", "007"]]);
});

test("sizes are in points, kept in whole pixels", async () => {
  await batch((sheet) => sheet.getRange("B2:C3").format.set({ columnWidth: 40, rowHeight: 30 }));
  expect(await loaded((sheet) => sheet.getRange("C3").format, "columnWidth,rowHeight")).toEqual({
    columnWidth: 39.75,
    rowHeight: 30,
  });
  expect(await codeOf(batch((sheet) => (sheet.getRange("A1").format.rowHeight = 500)))).toBe(
    "InvalidArgument",
  );
});

test("a border is shared with the neighbour, and the later line wins", async () => {
  await batch((sheet) => {
    sheet
      .getRange("A1:C3")
      .format.borders.getItem("InsideVertical")
      .set({ style: "Continuous", color: "#999999" });
    sheet
      .getRange("B1:B3")
      .format.borders.getItem("EdgeRight")
      .set({ style: "Continuous", weight: "Thick", color: "#000000" });
  });
  expect(excel.formatOf("B2").borders).toEqual({
    left: { style: "Continuous", weight: "Thin", color: "#999999" },
    right: { style: "Continuous", weight: "Thick", color: "#000000" },
  });
  expect(excel.formatOf("C2").borders).toEqual({});
  expect(await loaded((sheet) => sheet.getRange("B2").format.borders.getItem("EdgeRight"), "weight")).toEqual(
    { weight: "Thick" },
  );
});

test("setCellProperties formats cell by cell", async () => {
  excel.format("B1", { font: { italic: true } });
  const top = { style: "Continuous", weight: "Medium" } as const;
  await batch((sheet) =>
    sheet
      .getRange("A1:C1")
      .setCellProperties([
        [
          { format: { fill: { color: "#FF0000" }, font: { bold: true } } },
          {},
          { format: { borders: { top } } },
        ],
      ]),
  );
  expect(excel.snapshot().sheets.Sheet1.cells).toEqual({
    A1: { fill: "#FF0000", bold: true },
    B1: { italic: true },
    C1: { borders: { top: { ...top, color: "#000000" } } },
  });
});

test("a conditional format follows its formula, and the newest has top priority", async () => {
  excel.paste("A1", [[1], [2], [3]]);
  await batch((sheet) => {
    addRule(sheet, "A1:A3", "=A1>1", "#00FF00").font.bold = true;
    addRule(sheet, "A1,A3", '=AND(ISTEXT("tag"),A1=3)', "#FF0000").numberFormat = '"three"';
  });
  const looks = async () => (await excel.looks("A1:A3")).map(([{ fill, bold, text }]) => [fill, bold, text]);
  expect(await looks()).toEqual([
    [undefined, false, "1"],
    ["#00FF00", true, "2"],
    ["#FF0000", true, "three"],
  ]);
  excel.type("A2", 0);
  expect((await looks())[1]).toEqual([undefined, false, "0"]);
  expect(excel.formatOf("A3").fill).toBeUndefined();
});

test("a colour scale shades by value", async () => {
  excel.paste("A1", [[1], [9]]);
  await batch((sheet) => {
    sheet.getRange("A1:A2").conditionalFormats.add("ColorScale").colorScale.criteria = {
      minimum: { type: "LowestValue", color: "#FFFFFF" },
      maximum: { type: "HighestValue", color: "#0000FF" },
    };
  });
  expect((await excel.looks("A1:A2")).flat().map(({ fill }) => fill)).toEqual(["#FFFFFF", "#0000FF"]);
  expect(await rulesIn("A1")).toMatchObject([{ type: "ColorScale" }]);
});

test("rules are listed by the range they touch, deleted by id and cut by clearAll", async () => {
  await batch((sheet) =>
    ["A1:A4", "A1:B1", "D1"].forEach((address, index) => addRule(sheet, address, `=${index}`, "#FF0000")),
  );
  const before = excel.conditionalFormats();
  const found = await rulesIn("A1");
  expect(found.map((item) => item.customOrNullObject.rule.formula)).toEqual(["=1", "=0"]);
  await batch((sheet) => {
    sheet.getRange("A1").conditionalFormats.getItem(found[0].id).delete();
    sheet.getRange("A3:A9").conditionalFormats.clearAll();
  });
  expect(excel.conditionalFormats().map(({ address }) => address)).toEqual(["D1", "A1:A2"]);
  excel.undo();
  expect(excel.conditionalFormats()).toEqual(before);
  excel.switches.positionalFormatIds = true;
  expect((await rulesIn("A1")).map(({ id }) => id)).toEqual(["1", "2"]);
});

test("validation stops typing, but neither a paste nor the add-in", async () => {
  const errorAlert = { title: "Digit", message: "1 to 9", style: "Stop", showAlert: true } as const;
  await batch((sheet) => {
    const validation = sheet.getRange("A1:A4").dataValidation;
    validation.rule = { wholeNumber: { formula1: 1, formula2: 9, operator: "Between" } };
    validation.errorAlert = errorAlert;
    sheet.getRange("A4").values = [[40]];
  });
  expect([excel.type("A1", 9), excel.type("A2", 10)]).toEqual([true, false]);
  excel.paste("A3", [[30]]);
  expect(excel.values("A1:A4").flat()).toEqual([9, "", 30, 40]);
  expect(await loaded((sheet) => sheet.getRange("A2").dataValidation, "type,errorAlert")).toEqual({
    type: "WholeNumber",
    errorAlert,
  });
  await batch((sheet) => sheet.getRange("A2:A9").dataValidation.clear());
  expect(excel.validations()).toMatchObject([{ address: "A1", message: "1 to 9" }]);
});

test("page layout and page breaks are kept", async () => {
  await batch((sheet) => {
    sheet.pageLayout.setPrintArea(sheet.getRange("A1:H80"));
    sheet.pageLayout.set({ orientation: "Landscape", leftMargin: 36 });
    sheet.horizontalPageBreaks.add("A41");
    sheet.horizontalPageBreaks.add("A21");
  });
  expect(excel.pageLayout()).toMatchObject({
    printArea: "A1:H80",
    orientation: "Landscape",
    leftMargin: 36,
    horizontalPageBreaks: ["A21", "A41"],
  });
  expect(await loaded((sheet) => sheet.horizontalPageBreaks, "items/rowIndex")).toEqual({
    items: [{ rowIndex: 20 }, { rowIndex: 40 }],
  });
});

test("a rule that reads the cells around it changes none of them, and holds in each of its own", async () => {
  excel.type("F6", 1);
  const before = excel.values("A1:F6");
  await batch((sheet) => {
    addRule(sheet, "B2:E5", "=COUNT($A$1:$F$6)=1", "#00FF00");
    addRule(sheet, "C1:C2,A4:B6", "=COUNT($A:$F)=1", "#00FF00");
  });
  const fills = [...(await excel.looks("B2:E5")), ...(await excel.looks("A4:B6"))].flat();
  expect(excel.values("A1:F6")).toEqual(before);
  expect(fills.map(({ fill }) => fill)).toEqual(Array(22).fill("#00FF00"));
});

test("getCellProperties gives each cell's own format", async () => {
  excel.format("B1", { font: { bold: true } });
  const cells = await batch<any[][]>((sheet) => {
    const result = sheet.getRange("A1:B1").getCellProperties({ format: { font: { bold: true } } });
    return () => result.value;
  });
  expect(cells[0].map(({ format }) => format.font.bold)).toEqual([false, true]);
});
