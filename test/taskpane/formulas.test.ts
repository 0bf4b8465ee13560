import { LANGUAGES } from "../../src/common/words";
import { sharingWords } from "../../src/excel/formulas/words";
import { browserTest } from "../support/browser";

for (const [lang, words] of [
  ["en-US", LANGUAGES.en],
  ["ja-JP", LANGUAGES.ja],
] as const) {
  browserTest(`the examples are shown, and copied for sharing, in ${lang}`, { lang }, async (playground) => {
    const text = sharingWords(words);
    const press = (name: string) => playground.pane.getByRole("button", { name, exact: true }).click();
    await playground.go("help");
    await playground.pane.getByText(words.help.functionsTitle, { exact: true }).click();
    await press(text.examples.button);
    await playground.expectValues("G6:J6", [[1, 2, 3, 4]]);
    await playground.until(async () =>
      expect((await playground.values("G1:G100")).flat()).not.toContain("#BUSY!"),
    );
    await press(text.button);
    await playground.outcome("copy");
    expect(await playground.values("G6:J6", `${text.examples.sheetName} (2)`)).toEqual([[1, 2, 3, 4]]);
  });
}
