import { shortcutsMetadata } from "../../src/commands/shortcuts";
import { functionsMetadata } from "../../src/functions/metadata";
import { openExcel } from "../support/office";
import { morePuzzles, toy } from "../support/toyPuzzle";

test("a listed puzzle gets its command, its tab and its shortcut", async () => {
  const excel = await openExcel({ addIn: true, morePuzzles });
  await excel.press("toyGreeting");
  const { latestOutcome, topic } = excel.load("excel/actions/activity");
  expect([latestOutcome.get().message, topic.get()]).toEqual(["The toy is on Sheet1.", "toy"]);
  expect(shortcutsMetadata([toy])).toMatchObject({
    shortcuts: [{ action: "toyGreeting", key: { default: "Ctrl+Shift+Alt+T" } }],
  });
});

test("a listed puzzle gets its worksheet function", async () => {
  const excel = await openExcel({ addIn: true, morePuzzles });
  excel.registerFunctions("PUZZLE", functionsMetadata([toy], "en"));
  excel.type("A1", "=PUZZLE.TOY.DOUBLE(21)");
  await excel.settled();
  expect(excel.values("A1")).toEqual([[42]]);
});

test("other puzzles keep off a listed puzzle's sheet", async () => {
  const excel = await openExcel({ addIn: true, morePuzzles });
  excel.setProperty("cellPuzzles.toy", "{}");
  await excel.press("insertMagicSquare");
  expect(excel.load("excel/actions/activity").latestOutcome.get()).toMatchObject({
    code: "reserved-sheet",
    message: "This sheet is the toy's.",
  });
});
