// With the pane closed, Excel may hold the add-in's timers back.
import { onBothProfiles } from "../../../support/office";
import { openRigged, sleep } from "./player";

const NEVER = 1e9;

onBothProfiles((profile) => {
  test.each([
    ["beside the last", "C4", "Playing"],
    ["on a mine", "D4", "Game over"],
  ])("a click %s waits for no timer, though the button is held", async (_, cell, state) => {
    const { excel, game } = await openRigged({ profile });
    await game.click("C3");
    excel.switches.hiddenTimerMs = NEVER;
    const { gestures } = excel.load("puzzles/minesweeper/actions/input/gestures");
    const [before, moves] = [gestures.selection, game.saved().moves];
    excel.select(cell);
    await excel.until(() => gestures.selection !== before);
    await sleep(10);
    excel.click(cell);
    await excel.until(() => game.saved().moves !== moves);
    expect([game.state(), excel.paneVisible()]).toEqual([state, false]);
  });

  test("an arrow key on to a mine waits for one timer", async () => {
    const { excel, game } = await openRigged({ profile });
    // Forty of these would outlast the kit's patience.
    excel.switches.hiddenTimerMs = 2_000;
    excel.select("D4");
    await excel.until(() => game.state() !== "Playing");
    expect(game.state()).toBe("Game over");
  });

  test("Enter after a double click is no move, though Excel could not yet be asked about the edit", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.switches.hiddenTimerMs = 1_500;
    await game.click("D3");
    excel.beginEdit("D3");
    await sleep(450);
    excel.cancelEdit();
    excel.arrow("down");
    await sleep(1_600);
    await excel.settled();
    expect(game.state()).toBe("Playing");
    await game.click("C4");
    expect(game.opened()).toContain("C4");
  });
});
