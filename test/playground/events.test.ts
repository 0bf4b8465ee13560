import { type Options, onBothProfiles, openExcel } from "../support/office";
import { batch, write } from "./support";

async function listening(options: Options = {}) {
  const excel = await openExcel({ excelApi: "1.20", ...options });
  const events: any[] = [];
  await batch((_, { worksheets }) => {
    for (const name of ["SelectionChanged", "SingleClicked", "Changed", "Activated", "Added", "Deleted"]) {
      worksheets[`on${name}`].add(async (event) => events.push({ ...event, name }));
    }
  });
  const heard = async () => (await excel.settled(), events.splice(0));
  const summary = async () =>
    (await heard()).map(({ name, address }) => (address ? `${name} ${address}` : name));
  return { excel, heard, summary };
}

test("a click selects and then clicks; on the selected cell it only clicks, and a key only selects", async () => {
  const { excel, summary } = await listening();
  excel.click("C5");
  excel.click("C5");
  excel.arrow("right");
  excel.select("A:B,D4:E5");
  expect(await summary()).toEqual([
    "SelectionChanged C5",
    "SingleClicked C5",
    "SingleClicked C5",
    "SelectionChanged D5",
    "SelectionChanged A:B,D4:E5",
  ]);
});

onBothProfiles((profile) => {
  test("select() on the selected cell fires on desktop only", async () => {
    const { summary } = await listening({ profile });
    for (let time = 0; time < 2; time++) await batch((sheet) => sheet.getRange("B2").select());
    expect(await summary()).toHaveLength(profile === "desktop" ? 2 : 1);
  });
});

test("events can come in the other order, twice, or not at all", async () => {
  const { excel, summary } = await listening({ switches: { clickBeforeSelection: true } });
  excel.click("B2");
  expect(await summary()).toEqual(["SingleClicked B2", "SelectionChanged B2"]);
  Object.assign(excel.switches, { eventCopies: 2, droppedEvents: ["selection"] });
  excel.click("C3");
  expect(await summary()).toEqual(["SingleClicked C3", "SingleClicked C3"]);
});

test("a write or an activation can raise a selection event though nothing moved", async () => {
  const { excel, summary } = await listening();
  excel.addSheet();
  excel.select("C5");
  await summary();
  excel.switches.spuriousSelections = ["write", "activation"];
  await write("A1", 1);
  expect(await summary()).toEqual(["Changed A1", "SelectionChanged C5"]);
  excel.activateSheet("Sheet1");
  expect(await summary()).toEqual(["Activated", "SelectionChanged A1"]);
});

test("held events arrive together, rearranged", async () => {
  const { excel, summary } = await listening();
  const release = excel.holdEvents();
  ["B2", "C3"].forEach(excel.select);
  expect(await summary()).toEqual([]);
  release((events) => events.reverse());
  expect(await summary()).toEqual(["SelectionChanged C3", "SelectionChanged B2"]);
});

test.each([
  ["sheet", "Sheet1!B2,Sheet1!D:D"],
  ["absolute", "$B$2,$D:$D"],
  ["quoted-absolute", "'Sheet1'!$B$2,'Sheet1'!$D:$D"],
] as const)("an address can be spelled as %s", async (eventAddress, address) => {
  const { excel, heard } = await listening({ switches: { eventAddress } });
  excel.select("B2,D:D");
  expect(await heard()).toMatchObject([{ address, worksheetId: excel.sheet().id }]);
});

test("a change tells who made it and of what kind it is; formats and results raise none", async () => {
  const { excel, heard } = await listening();
  excel.type("A1", "=B2+1");
  await write("B2:C2", [[1, 2]]);
  excel.undo();
  excel.format("A1", { font: { bold: true } });
  excel.asCoAuthor(() => excel.type("D4", 1));
  excel.insert("9:10");
  excel.remove("F:F");
  expect(
    (await heard())
      .filter(({ name }) => name === "Changed")
      .map((event) => [event.address, event.changeType, event.source, event.triggerSource]),
  ).toEqual([
    ["A1", "RangeEdited", "Local", "Unknown"],
    ["B2:C2", "RangeEdited", "Local", "ThisLocalAddin"],
    ["B2:C2", "RangeEdited", "Local", "Unknown"],
    ["D4", "RangeEdited", "Remote", "Unknown"],
    ["9:10", "RowInserted", "Local", "Unknown"],
    ["F:F", "ColumnDeleted", "Local", "Unknown"],
  ]);
});

test("sheets tell of being added, activated and deleted", async () => {
  const { excel, summary } = await listening();
  excel.addSheet();
  excel.deleteSheet();
  expect(await summary()).toEqual(["Added", "Activated", "Activated", "Deleted"]);
});

test("a sheet's own handler hears that sheet alone, until it is removed", async () => {
  const excel = await openExcel();
  const handler = jest.fn();
  let registration: any;
  await batch((sheet) => (registration = sheet.onSelectionChanged.add(handler)));
  excel.select("B2");
  excel.addSheet();
  excel.select("C3");
  await excel.settled();
  await Excel.run(registration.context, async () => registration.remove());
  excel.select("Sheet1!D4");
  await excel.settled();
  expect(handler.mock.calls).toMatchObject([[{ address: "B2" }]]);
});

test("enableEvents mutes the add-in, and a reload loses its handlers", async () => {
  const { excel, summary } = await listening();
  await batch((sheet) => {
    sheet.context.runtime.enableEvents = false;
    sheet.getRange("A1").values = [[1]];
    sheet.context.runtime.enableEvents = true;
    sheet.getRange("A2").values = [[1]];
  });
  expect(await summary()).toEqual(["Changed A2"]);
  await excel.reloadAddIn();
  excel.click("B2");
  expect(await summary()).toEqual([]);
});
