// `npm run screenshots`: retakes the pictures in docs/images, in the playground.
const { mkdirSync } = require("node:fs");
const { command, fromRoot, installPackages } = require("./tools");

// Its next step is an XY-Wing, which shows what a hint can draw.
const PUZZLE = "41......82..54.167.5621.934.6.4....1.4..8..933......4..84.2537.62..9.4855..8.4.1.";

const SCENES = {
  async sudoku(playground) {
    await playground.ribbon("newSudokuSheet");
    await playground.outcome("new-puzzle");
    const panel = await playground.go("sudoku", "enter");
    await panel.locator("textarea").fill(PUZZLE);
    await panel.getByRole("button", { name: /Read the text|テキストを読み込む/ }).click();
    await playground.outcome("pasted");
    for (const stage of ["where", "technique", "reason"]) {
      await playground.ribbon("sudokuHint");
      await playground.outcome(`hint-${stage}`);
    }
  },

  async minesweeper(playground) {
    await playground.ribbon("newMinesweeperBeginner");
    await playground.outcome("new-game");
    await playground.click("F6");
    await playground.pane.locator("#panel-minesweeper").getByRole("button", { name: "Hint" }).click();
  },

  async magic(playground) {
    const { pane } = playground;
    await playground.go("magic", "make");
    await pane.getByRole("button", { name: "Options for Insert" }).click();
    await pane.getByLabel("Kind").first().selectOption("most-perfect");
    await pane.getByLabel("Live sums").check();
    await pane.getByLabel("Colour scale").check();
    await playground.drag("A2", "D5");
    await playground.ribbon("insertMagicSquare");
    await playground.outcome("inserted");
    await playground.ribbon("checkMagicSquare");
    await playground.outcome("magic");
  },
};

command(async () => {
  installPackages();
  const { openPlayground, startPlayground } = require("../test/support/browser");
  mkdirSync(fromRoot("docs/images"), { recursive: true });
  const server = await startPlayground();
  try {
    for (const [scene, lang, file] of [
      ["sudoku", "en-US", "sudoku.png"],
      ["sudoku", "ja-JP", "sudoku.ja.png"],
      ["minesweeper", "en-US", "minesweeper.png"],
      ["magic", "en-US", "magic.png"],
    ]) {
      const playground = await openPlayground({
        url: server.url,
        lang,
        context: { viewport: { width: 1180, height: 876 } },
      });
      try {
        await SCENES[scene](playground);
        await playground.page.mouse.move(0, 0);
        await playground.idle();
        await playground.screenshot(fromRoot("docs/images", file));
      } finally {
        await playground.close();
      }
    }
  } finally {
    await server.stop();
  }
});
