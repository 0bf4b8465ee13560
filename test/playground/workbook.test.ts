import { type ExcelKit, openExcel } from "../support/office";
import { batch, codeOf, loaded, write } from "./support";

let excel: ExcelKit;
beforeEach(async () => {
  excel = await openExcel({ excelApi: "1.20" });
});

const add = (name?: string) => codeOf(batch((_, { worksheets }) => worksheets.add(name)));

describe("sheets", () => {
  test("a new sheet goes last and is not activated", async () => {
    await add("数独");
    await add();
    expect([excel.sheetNames(), excel.activeSheet()]).toEqual([["Sheet1", "数独", "Sheet3"], "Sheet1"]);
    expect(await loaded((_, { worksheets }) => worksheets, "items/name")).toMatchObject({
      items: excel.sheetNames().map((name) => ({ name })),
    });
  });

  test("names follow Excel's rules", async () => {
    for (const name of ["", "x".repeat(32), "a/b", "a[1]", "'a", "History"])
      expect(await add(name)).toBe("InvalidArgument");
    expect(await add("SHEET1")).toBe("ItemAlreadyExists");
  });

  test("an id outlives a new name, but not deletion", async () => {
    excel.addSheet("Old");
    const { id } = excel.sheet();
    const find = () => loaded((_, { worksheets }) => worksheets.getItem(id), "name");
    excel.renameSheet("Old", "New");
    expect(await find()).toEqual({ id, name: "New" });
    await batch((sheet) => sheet.delete());
    expect(await codeOf(find())).toBe("ItemNotFound");
    expect(await loaded((_, { worksheets }) => worksheets.getItemOrNullObject(id), "name")).toBeNull();
    expect(await codeOf(batch((sheet) => sheet.delete()))).toBe("InvalidOperation");
  });

  test("their appearance reads back as set", async () => {
    excel.addSheet("Two");
    const look = {
      name: "First",
      position: 0,
      tabColor: "#FF0000",
      showGridlines: false,
      showHeadings: false,
    };
    await batch((sheet) => (sheet.set(look), sheet.freezePanes.freezeRows(2)));
    expect(await loaded((sheet) => sheet, `${Object.keys(look)}`)).toMatchObject(look);
    expect(excel.sheet().frozenRows).toBe(2);
    await batch((sheet) => (sheet.visibility = "Hidden"));
    expect([excel.activeSheet(), excel.sheet("First").visible]).toEqual(["Sheet1", false]);
  });

  test("a copy has the cells and rules, and no custom properties", async () => {
    excel.paste("A1", [[1, "=A1+1"]]);
    excel.highlight("A1", "=TRUE", { fill: { color: "#FF0000" } });
    excel.setProperty("game", "state");
    await excel.settled();
    expect(excel.copySheet()).toBe("Sheet1 (2)");
    await excel.settled();
    const { Sheet1: original, "Sheet1 (2)": copy } = excel.snapshot().sheets;
    expect(copy).toEqual({ ...original, id: copy.id, name: "Sheet1 (2)", properties: {} });
    excel.switches.copyKeepsProperties = true;
    expect(excel.properties(excel.copySheet("Sheet1"))).toEqual({ game: "state" });
  });

  test("inserting and deleting rows and columns moves cells, references and rules", async () => {
    excel.paste("B2", [[1, "=B2+1"]]);
    excel.highlight("B2", "=TRUE", { fill: { color: "#FF0000" } });
    excel.insert("1:2");
    excel.insert("A:A");
    excel.remove("1:1");
    await excel.settled();
    expect(excel.formulas("C3:D3")).toEqual([[1, "=C3+1"]]);
    expect(excel.conditionalFormats()[0].address).toBe("C3");
    excel.remove("A:B");
    expect(excel.value("A3")).toBe(1);
  });
});

test("the selection can be several areas or whole columns, which getSelectedRange cannot give", async () => {
  const selected = async () =>
    (await loaded((_, workbook) => workbook.getSelectedRanges(), "address")).address;
  expect(await selected()).toBe("Sheet1!A1");
  excel.select("C:D,F3:G4");
  expect(await selected()).toBe("Sheet1!C:D,Sheet1!F3:G4");
  expect(await loaded((_, workbook) => workbook.getActiveCell(), "address")).toEqual({
    address: "Sheet1!F3",
  });
  expect(await codeOf(loaded((_, workbook) => workbook.getSelectedRange(), "address"))).toBe(
    "InvalidSelection",
  );
  excel.merge("B2:C3");
  await batch((sheet) => sheet.getRangeByIndexes(1, 1, 1, 1).select());
  expect(excel.selection()).toBe("B2:C3");
});

test("custom properties ignore the key's case, and settings do not", async () => {
  await batch((sheet, { settings }) => {
    for (const store of [sheet.customProperties, settings])
      ["key", "KEY"].forEach((key) => store.add(key, key));
  });
  expect([excel.properties(), excel.settings()]).toEqual([{ KEY: "KEY" }, { key: "key", KEY: "KEY" }]);
  expect(await loaded((sheet) => sheet.customProperties.getItemOrNullObject("other"), "value")).toBeNull();
  await batch((_, { settings }) => settings.getItem("key").delete());
  expect(excel.settings()).toEqual({ KEY: "KEY" });
  expect(await codeOf(batch((_, { settings }) => settings.add("big", "x".repeat(1e6))))).toBe(
    "InvalidArgument",
  );
});

describe("protection", () => {
  const embolden = () => codeOf(batch((sheet) => (sheet.getRange("A1").format.font.bold = true)));

  test("a protected sheet refuses writes, even of null", async () => {
    await batch((sheet) => sheet.protection.protect({}, "word"));
    expect([await codeOf(write("A1", [[null]])), await embolden()]).toEqual(["AccessDenied", "AccessDenied"]);
    expect(await codeOf(batch((sheet) => sheet.protection.protect()))).toBe("InvalidOperation");
    expect(await codeOf(batch((sheet) => sheet.protection.unprotect("wrong")))).toBe("InvalidArgument");
    await batch(
      (sheet) => (sheet.protection.unprotect("word"), sheet.protection.protect({ allowFormatCells: true })),
    );
    expect(await embolden()).toBe("ok");

    const store = () => codeOf(batch((sheet) => sheet.customProperties.add("a", "b")));
    expect(await store()).toBe("ok");
    excel.switches.protectionBlocksProperties = true;
    expect(await store()).toBe("AccessDenied");
  });

  test("a protected structure refuses new sheets, but not writes", async () => {
    excel.protectWorkbook();
    expect(await loaded((_, workbook) => workbook.protection, "protected")).toEqual({ protected: true });
    expect([await add("New"), await codeOf(write("A1", 1))]).toEqual(["AccessDenied", "ok"]);
  });
});

describe("undo", () => {
  const changeEverything = () =>
    batch((sheet, { worksheets }) => {
      const range = sheet.getRange("A1:B2");
      range.values = [
        ["1/2", "=1+1"],
        ["", true],
      ];
      range.format.set({ columnWidth: 20, rowHeight: 20, fill: { color: "#FF0000" } });
      range.conditionalFormats.add("Custom").custom.rule.formula = "=TRUE";
      sheet.getRange("D1:E1").merge();
      sheet.showGridlines = false;
      sheet.horizontalPageBreaks.add("A9");
      sheet.customProperties.add("key", "value");
      const added = worksheets.add("Added");
      added.getRange("A1").values = [[1]];
      added.activate();
    });

  test("takes back one sync, and redo repeats it", async () => {
    excel.switches.undoStoredState = true;
    excel.paste("A2", [["=2*3", "'5"]]);
    await excel.settled();
    const before = excel.snapshot();
    await changeEverything();
    await excel.settled();
    const after = excel.snapshot();
    excel.undo();
    await excel.settled();
    expect(excel.snapshot()).toEqual(before);
    excel.redo();
    await excel.settled();
    expect(excel.snapshot()).toEqual(after);
  });

  test("leaves stored state as it is", async () => {
    await changeEverything();
    excel.undo();
    expect([excel.sheet().used, excel.properties()]).toEqual([undefined, { key: "value" }]);
  });

  test("is lost to protection, and in some builds to a search for merged cells or any write", async () => {
    excel.type("A1", 1);
    await batch((sheet) => sheet.protection.unprotect());
    expect(excel.undo()).toBe(false);
    excel.switches.mergedAreasClearUndo = true;
    excel.type("A1", 3);
    await batch((sheet) => sheet.getRange("A1").getMergedAreasOrNullObject());
    expect(excel.undo()).toBe(false);
    excel.switches.writesClearUndo = true;
    excel.type("A1", 2);
    await write("B1", 1);
    expect(excel.undo()).toBe(false);
  });
});

test("a reopened workbook is as it was", async () => {
  excel.addSheet("Two");
  excel.paste("A1", [[2, "=SEQUENCE(A1)", "'007"]]);
  excel.highlight("A1", "=TRUE", { font: { bold: true } });
  excel.setProperty("key", "value");
  excel.select("C3");
  await excel.settled();
  const before = excel.snapshot();
  await excel.reopen();
  expect([excel.snapshot(), excel.activeSheet(), excel.selection()]).toEqual([before, "Two", "C3"]);
  expect(await add("Three")).toBe("ok");
  excel.type("A1", 3);
  await excel.settled();
  expect(excel.value("B3")).toBe(3);
});
