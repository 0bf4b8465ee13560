import { lessonWords } from "../../src/common/words/lesson";
import { watchWords } from "../../src/puzzles/magic/words/watch";
import { openingWords } from "../../src/puzzles/minesweeper/words/opening";
import { solve } from "../../src/puzzles/sudoku/engine";
import { backtrackWords } from "../../src/puzzles/sudoku/words/backtrack";
import { browserTest } from "../support/browser";
import { expectAxeClean } from "../support/browser/axe";

jest.setTimeout(230_000);

const OWN = "300074050409200708020080000100520070078000320030018004000050010205009607090140005";
// No digit fits the last cell, which the search does not reach in any time that matters.
const ENDLESS = `000000009${"0".repeat(63)}123456780`;
const rowsOf = (digits) =>
  Array.from({ length: 9 }, (_, row) =>
    Array.from(digits, (digit) => Number(digit) || "").slice(9 * row, 9 * row + 9),
  );

function viewerIn(root, language) {
  const text = lessonWords({ language });
  const shown = (selector) => root.locator(selector).filter({ visible: true });
  return {
    text,
    shown,
    press: (name) => root.getByRole("button", { name, exact: true }).click(),
    field: (label) => root.getByLabel(label, { exact: true }).filter({ visible: true }),
    says: (words) => root.getByText(words).filter({ visible: true }).first().waitFor(),
    picture: () => shown(".lesson").textContent(),
  };
}

for (const language of ["en", "ja"] as const) {
  browserTest(
    `a reader follows the three lessons in ${language}`,
    { lang: language === "ja" ? "ja-JP" : "en-US", pane: 320 },
    async (playground) => {
      const [sudoku, magic, mines] = [
        backtrackWords({ language }),
        watchWords({ language }),
        openingWords({ language }),
      ];
      {
        const { text, shown, press, field, says } = viewerIn(playground.pane, language);
        await playground.fill("B3:J11", rowsOf(OWN));
        await playground.go("sudoku", "learn");
        await press(sudoku.title);
        await press(sudoku.own);
        await press(sudoku.fromSheet);
        await playground.until(async () =>
          expect(await shown(".lesson-board [data-look] > text:last-child").first().textContent()).toBe("3"),
        );
        await press(text.step);
        await says(sudoku.skip("B3"));
        for (let step = 0; step < 2; step++) await press(text.step);
        await says("fill(2)");
        await press(text.stepBack);
        await says(sudoku.skip("B4"));
        expect(await shown(".lesson-code [aria-current]").textContent()).toBe(sudoku.code[3]);

        await press(text.sheet.show);
        await says(text.sheet.added(text.sheet.name));
        await field(text.speed).selectOption("Infinity");
        await press(text.play);
        await playground.expectValues("B3:J11", rowsOf(solve({ givens: Array.from(OWN, Number) }).solution));
        expect(await playground.values("B3:J11", "Sheet1")).toEqual(rowsOf(OWN));
        await playground.go("minesweeper", "learn");
        await press(mines.title);
        await field(text.experiment).selectOption("check");
        await field(text.speed).selectOption("Infinity");
        await press(text.play);
        await says(mines.endless(200));
      }

      const { page } = playground;
      const { text, shown, press, field, says, picture } = viewerIn(page, language);
      await page.goto(new URL(`/addin/lesson.html?lang=${language}`, page.url()).href);
      await field(text.speed).selectOption("Infinity");
      await press(text.play);
      await says(sudoku.solved(3836));
      await field(text.experiment).selectOption("reset");
      await press(text.play);
      await says(sudoku.goesWrong);
      await press(text.play);
      await says(sudoku.staleSolved);
      await field(text.experiment).selectOption("skip");
      await press(text.play);
      await says(sudoku.goesWrong);
      await press(text.play);
      await says(sudoku.givensChanged(0).slice(0, 24));
      await press(text.race.title);
      await press(text.race.start);
      for (const tries of [251, 2454, 3836])
        await shown(".lesson-race").getByText(text.count(sudoku.tries, tries)).waitFor();

      await field(text.experiment).selectOption("none");
      await press(sudoku.own);
      await field(sudoku.paste).fill(`55${"0".repeat(79)}`);
      await press(sudoku.use);
      await shown(".ui-message[data-tone=warning]").waitFor();
      await field(sudoku.paste).fill(ENDLESS);
      await press(sudoku.use);
      await shown(".ui-message").waitFor({ state: "detached" });
      await playground.until(async () => expect(await shown(".lesson [data-look=given]").count()).toBe(9));
      await press(text.play);
      await shown(".lesson-counts")
        .getByText(/\d,\d{3},\d{3}/)
        .waitFor();
      await press(text.pause);
      const paused = await picture();
      await press(text.stepBack);
      await playground.until(async () => expect(await picture()).not.toBe(paused));
      await press(text.step);
      await playground.until(async () => expect(await picture()).toBe(paused));
      await expectAxeClean(page);

      await page.locator("#tab-magic").click();
      await field(text.speed).selectOption("Infinity");
      await press(text.play);
      await says(magic.found(1));
      await says(text.count(magic.tries, 416));
    },
  );
}
