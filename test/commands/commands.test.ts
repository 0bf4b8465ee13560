import { readFileSync } from "node:fs";
import { PUZZLES } from "../../src/puzzles";
import { openExcel } from "../support/office";
import { OFFICE_FILES } from "../../src/officeFiles";

const functionNames = [...readFileSync("manifest.xml", "utf8").matchAll(/<FunctionName>(\w+)/g)].map(
  ([, name]) => name,
);

const shortcuts: any = OFFICE_FILES["shortcuts.json"];

test("the manifest and the shortcuts reach each of the puzzles' commands, and no other", () => {
  const ids = PUZZLES.flatMap(({ commands }) => commands.map(({ id }) => id));
  expect([...new Set([...functionNames, ...shortcuts.actions.map(({ id }) => id)])].sort()).toEqual(
    ids.sort(),
  );
});

test.each(["en-US", "ja-JP"])(
  "in %s, every FunctionName of the manifest completes and has something to say",
  async (language) => {
    const excel = await openExcel({ language, addIn: true });
    const { latestOutcome } = excel.load("excel/actions/activity");
    expect(functionNames).toEqual(
      expect.arrayContaining(["solveSudoku", "newMinesweeper", "insertMagicSquare"]),
    );
    // Printing only opens the pane, which a browser test sees.
    for (const name of functionNames.filter((id) => !id.startsWith("print"))) {
      latestOutcome.set(undefined);
      await excel.press(name);
      await excel.settled();
      const { tone, message } = latestOutcome.get();
      expect([name, tone === "error", /[ぁ-ん]/.test(message)]).toEqual([name, false, language === "ja-JP"]);
    }
  },
);

test("every shortcut has keys of its own and an action that runs without an event", async () => {
  const excel = await openExcel({ addIn: true });
  const { latestOutcome } = excel.load("excel/actions/activity");
  expect(shortcuts.shortcuts.map(({ action }) => action)).toEqual(shortcuts.actions.map(({ id }) => id));
  expect(new Set(shortcuts.shortcuts.map(({ key }) => key.default)).size).toBe(shortcuts.actions.length);
  for (const { id } of shortcuts.actions) {
    latestOutcome.set(undefined);
    await excel.shortcut(id);
    expect(latestOutcome.get().tone).not.toBe("error");
  }
});
