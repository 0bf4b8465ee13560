import { openExcel } from "../support/office";
import { batch } from "./support";

test("Office tells its language, theme and version", async () => {
  const theme = {
    bodyBackgroundColor: "#102030",
    bodyForegroundColor: "#ffffff",
    controlBackgroundColor: "#000000",
    controlForegroundColor: "#eeeeee",
  };
  await openExcel({ language: "ja-JP", theme });
  expect(Office.context.displayLanguage).toBe("ja-JP");
  expect(Office.context.officeTheme).toMatchObject(theme);
  expect(Office.context.diagnostics).toMatchObject({
    host: "Excel",
    platform: "PC",
    version: expect.stringMatching(/^16\./),
  });
});

test("a command ends on completed(), and the next waits for that", async () => {
  const excel = await openExcel();
  const events: Office.AddinCommands.Event[] = [];
  Office.actions.associate("slow", (event) => events.push(event));
  const presses = [excel.press("slow"), excel.press("slow")];
  await excel.until(() => events.length > 0);
  await excel.settled();
  expect(events).toHaveLength(1);
  events[0].completed();
  await presses[0];
  await excel.settled();
  events[1].completed();
  await presses[1];
  await expect(excel.press("unknown")).rejects.toThrow("no action called unknown");
});

test("a shortcut passes no event", async () => {
  const excel = await openExcel();
  const action = jest.fn();
  Office.actions.associate("quick", action);
  await excel.shortcut("quick");
  expect(action.mock.calls).toEqual([[null]]);
  await expect(excel.shortcut("unknown")).rejects.toThrow("no action called unknown");
});

test("the add-in shows and hides the pane, and hears of the person doing so", async () => {
  const excel = await openExcel();
  const modes: string[] = [];
  await Office.addin.onVisibilityModeChanged(({ visibilityMode }) => modes.push(visibilityMode));
  await Office.addin.showAsTaskpane();
  expect(excel.paneVisible()).toBe(true);
  await Office.addin.hide();
  excel.openPane();
  await excel.settled();
  expect(modes).toEqual(["Taskpane", "Hidden", "Taskpane"]);
  expect(excel.batches).toEqual([]);
});

test("the startup behaviour is saved in the workbook", async () => {
  const excel = await openExcel();
  expect(await Office.addin.getStartupBehavior()).toBe("None");
  // A game sets it. Without one, the add-in would reset it as it starts.
  await excel.press("newMinesweeper");
  await excel.settled();
  excel.openPane();
  await excel.reopen();
  expect([await Office.addin.getStartupBehavior(), excel.paneVisible()]).toEqual(["Load", false]);
});

test("a reload gives fresh modules, and a batch on its way is never answered", async () => {
  const excel = await openExcel();
  const before = excel.load("common/words");
  expect(excel.load("common/words")).toBe(before);
  const answered = jest.fn();
  const release = excel.hangBatch(1);
  void batch((sheet) => (sheet.getRange("A1").values = [[1]])).finally(answered);
  await excel.settled();
  await excel.reloadAddIn();
  release();
  await excel.settled();
  expect(excel.load("common/words")).not.toBe(before);
  expect([answered.mock.calls, excel.value("A1")]).toEqual([[], ""]);
});

test("a reload stops the add-in's timers", async () => {
  const excel = await openExcel();
  const { patience, withDeadline } = excel.load("excel/roundTrip");
  const timedOut = jest.fn();
  patience.baseMs = 150;
  withDeadline(excel.load("common/words").LANGUAGES.en, new Promise(() => undefined)).catch(timedOut);
  await excel.reloadAddIn();
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(timedOut).not.toHaveBeenCalled();
});
