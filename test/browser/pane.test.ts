import { LANGUAGES } from "../../src/common/words";
import { browserTest } from "../support/browser";
import { PUZZLE, rowsOf } from "../support/sudoku";
import { runAxe } from "../support/browser/axe";

/** The elements that stick out of the pane, or whose text does not fit in them. */
function findClipped() {
  const measure = document.createElement("canvas").getContext("2d")!;
  const isClipped = (element: HTMLElement) => {
    const { left, right, width } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (width <= 1 || style.visibility === "hidden" || element.closest("svg")) return false;
    if (left < 0 || right > document.documentElement.clientWidth) return true;
    if (!(element instanceof HTMLSelectElement)) {
      return (
        element.matches("button, label, [role=tabpanel]") && element.scrollWidth > element.clientWidth + 1
      );
    }
    measure.font = `${style.fontSize} ${style.fontFamily}`;
    const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    return [...element.options].some(({ text }) => measure.measureText(text).width > room);
  };
  return [...document.querySelectorAll<HTMLElement>("#root *")]
    .filter(isClipped)
    .map((element) => element.textContent);
}

// Each look inspects some fifteen screens.
jest.setTimeout(300_000);

const LOOKS = [
  { lang: "en-US", pane: 320, theme: "light" },
  { lang: "ja-JP", pane: 320, theme: "dark" },
  { lang: "en-US", pane: 350, theme: "dark", context: { forcedColors: "active", colorScheme: "dark" } },
  { lang: "ja-JP", pane: 350, theme: "light", context: { forcedColors: "active" } },
];

for (const look of LOOKS) {
  const name = `${look.lang}, ${look.pane} px, ${look.theme}${look.context ? ", high contrast" : ""}`;
  browserTest(
    `on every screen, axe finds nothing and nothing is clipped (${name})`,
    look,
    async (playground) => {
      const { pane } = playground;
      const { help } = LANGUAGES[look.lang.slice(0, 2)];
      const useTab: Record<string, () => Promise<unknown>> = {
        async sudoku() {
          await playground.fill("B3:J11", rowsOf(PUZZLE));
          for (const stage of ["where", "technique", "reason"]) {
            await playground.ribbon("sudokuHint");
            await playground.outcome(`hint-${stage}`);
          }
        },
        async magic() {
          await playground.click("B3");
          await playground.ribbon("insertMagicSquare");
          await playground.outcome("occupied");
        },
        async minesweeper() {
          await playground.ribbon("newMinesweeper");
          await playground.click("F6");
        },
        async help() {
          await pane.getByRole("button", { name: help.troubleTitle }).click();
          await pane.getByRole("button", { name: help.selfCheckTitle, exact: true }).click();
          await pane.getByRole("button", { name: help.run }).click();
          await playground.outcome("passed");
        },
      };

      const faults: unknown[] = [];
      const inspect = async (screen: string) => {
        const closed = pane.getByRole("button", { expanded: false });
        while ((await closed.count()) > 0) await closed.first().click();
        const frame = await playground.paneFrame();
        await frame.waitForFunction(
          () =>
            !document.querySelector("[aria-busy=true]") &&
            document.getAnimations().every(({ playState }) => playState !== "running"),
        );
        const { violations, passes } = await runAxe(frame);
        faults.push(...violations.map((violation) => [screen, ...violation]));
        expect(passes).toContain("button-name");
        faults.push(...(await frame.evaluate(findClipped)).map((text) => [screen, "clipped", text]));
      };
      await pane.locator(".pane-welcome").waitFor();
      await inspect("welcome");
      const inspectedJobs = new Set();
      for (const [tab, use] of Object.entries(useTab)) {
        const panel = await playground.go(tab);
        await use();
        await inspect(tab);
        for (const place of (await panel.getByRole("tab").all()).slice(1)) {
          await place.click();
          await inspect(`${tab} ${await place.textContent()}`);
          const printJobs = panel.locator(`#panel-${tab}-print [role=radiogroup]:visible`).first();
          for (const job of (await printJobs.locator("label").all()).slice(1)) {
            const name = await job.textContent();
            // The class's screens are the same for each puzzle.
            if (inspectedJobs.has(name)) continue;
            inspectedJobs.add(name);
            await job.click();
            await inspect(`${tab} ${name}`);
          }
        }
      }
      expect(faults).toEqual([]);
      expect(inspectedJobs.size).toBeGreaterThan(1);
    },
  );
}

browserTest(
  "the pane works by keyboard alone, and the self-check gives a report to copy",
  async (playground) => {
    const { page, pane } = playground;
    const frame = await playground.paneFrame();
    const tabTo = async (name: string, key = "Tab") => {
      for (
        let presses = 0;
        (await frame.evaluate(() => document.activeElement?.textContent)) !== name;
        presses++
      ) {
        expect(presses).toBeLessThan(50);
        await page.keyboard.press(key);
      }
    };
    const pressEnterOn = async (name: string, code: string) => {
      await tabTo(name);
      await page.keyboard.press("Enter");
      await playground.outcome(code);
      await playground.idle();
    };

    await pane.locator("#tab-sudoku").focus();
    await page.keyboard.press("Enter");
    await pressEnterOn("New sudoku sheet", "new-puzzle");
    await pane.locator("[role=gridcell]:focus").waitFor();
    await pressEnterOn("Hint", "hint-where");
    await pressEnterOn("More", "hint-technique");
    await pressEnterOn("More", "hint-reason");
    await tabTo("Apply");
    const before = await playground.values("B3:J11");
    await page.keyboard.press("Enter");
    await playground.until(async () => expect(await playground.values("B3:J11")).not.toEqual(before));

    await tabTo("Sudoku", "Shift+Tab");
    await tabTo("Help", "ArrowRight");
    await tabTo("If something goes wrong");
    await page.keyboard.press("Enter");
    await tabTo("Self-check");
    await page.keyboard.press("Enter");
    await pressEnterOn("Run the self-check", "passed");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await tabTo("Copy the report");
    await page.keyboard.press("Enter");
    await pane.getByRole("status").getByText("The report is copied.").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /ExcelApi 1\.14[^]*Minesweeper: OK/,
    );
    expect((await playground.state()).sheets).toEqual(["Sheet1", "Sudoku"]);
  },
);

browserTest("the pane says so outside Excel, and when office.js cannot load", async (playground) => {
  // In a new tab, since office.js remembers its host for the life of one.
  const page = await playground.page.context().newPage();
  await page.goto((await playground.paneFrame()).url().split("?")[0]);
  await page.getByRole("alert").getByText(LANGUAGES.en.pane.outsideExcel).waitFor();

  await page.route("**/office.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.reload();
  await page.getByRole("alert").getByText(LANGUAGES.en.pane.officeMissing).waitFor();
  expect(await page.getByRole("button").count()).toBe(0);
});
