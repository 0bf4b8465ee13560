import { openExcel } from "../support/office";

const URL = "https://localhost/dialog.html#hello";
const display = (url: string) =>
  new Promise<any>((resolve) =>
    Office.context.ui.displayDialogAsync(url, { width: 30, height: 20 }, resolve),
  );

test("a dialog and the add-in exchange messages until the person closes it", async () => {
  const excel = await openExcel();
  const { value: dialog } = await display(URL);
  const heard: unknown[] = [];
  dialog.addEventHandler(Office.EventType.DialogMessageReceived, ({ message }) => heard.push(message));
  dialog.addEventHandler(Office.EventType.DialogEventReceived, ({ error }) => heard.push(error));
  dialog.messageChild("down");
  excel.dialog()!.messageParent("up");
  await excel.settled();
  expect(excel.dialog()).toMatchObject({ url: URL, width: 30, height: 20, received: ["down"] });
  excel.dialog()!.close();
  await excel.settled();
  expect([heard, excel.dialog()]).toEqual([["up", 12006], undefined]);
});

test("there is one dialog at a time, from our own origin, if the person allows it", async () => {
  const excel = await openExcel();
  const { value: dialog } = await display(URL);
  expect((await display(URL)).error.code).toBe(12007);
  dialog.close();
  await excel.settled();
  expect((await display("https://localhost:1/")).error.code).toBe(12004);
  expect((await display("dialog.html")).error.code).toBe(12005);
  excel.switches.refusesDialogs = true;
  expect((await display(URL)).error.code).toBe(12009);
});

test("a dialog that has just been closed still counts as open", async () => {
  const excel = await openExcel({ switches: { dialogClosingMs: 60_000 } });
  (await display(URL)).value.close();
  await excel.settled();
  expect([excel.dialog(), (await display(URL)).error.code]).toEqual([undefined, 12007]);
});

test.each([
  ["desktop", [URL]],
  ["web", []],
] as const)("on %s, openBrowserWindow opens %j", async (profile, opened) => {
  const excel = await openExcel({ profile });
  for (const url of [URL, "blob:nothing"]) Office.context.ui.openBrowserWindow(url);
  await excel.settled();
  expect(excel.browserWindows()).toEqual(opened);
  expect(Office.context.requirements.isSetSupported("OpenBrowserWindowApi", "1.1")).toBe(opened.length > 0);
});
