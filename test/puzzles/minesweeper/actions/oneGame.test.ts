// The sheet, the pane's board and the large window are pictures of one game.
import { WindowLink } from "../../../../src/game/remote";
import { GameRunner } from "../../../../src/game/runner";
import { minesweeperRules } from "../../../../src/puzzles/minesweeper/engine/gameRules";
import { onBothProfiles } from "../../../support/office";
import { openRigged, openWithPlayer } from "./player";

const actions = (excel, name: string) => excel.load(`puzzles/minesweeper/actions/${name}`);

/** Plays the part of minesweeper-board.html. */
async function openWindow(excel) {
  await actions(excel, "largeBoard").openLargeBoard();
  const send = (message) => excel.dialog().messageParent(JSON.stringify(message));
  const link = new WindowLink(minesweeperRules, (game) => new GameRunner(minesweeperRules, game), send);
  send({ kind: "hello" });
  return async () => {
    await excel.settled();
    return link.receive(JSON.parse(excel.dialog().received.at(-1)));
  };
}

onBothProfiles((profile) => {
  test("the ribbon, the sheet, the board and the large window have one Flag switch", async () => {
    const { excel, game } = await openRigged({ profile });
    const shown = await openWindow(excel);
    await excel.press("toggleFlagMode");
    expect([game.onBoard().switches.marking, (await shown()).game.switches.marking]).toEqual([true, true]);
    (await shown()).setSwitches({ marking: false });
    await excel.settled();
    expect(excel.text("H1")).toBe("◉ Open");
    actions(excel, "boardPlay").flagOnBoard(true);
    await game.click("B4");
    expect([game.state(), game.flags()]).toEqual(["Playing", ["B4"]]);
  });

  test("a move in the large window is one round trip, and one on a position that Undo took away is dropped", async () => {
    const { excel, game } = await openRigged({ profile, excelApi: "1.20" });
    const shown = await openWindow(excel);
    const runner = await shown();
    expect(await excel.roundTrips(() => runner.play({ kind: "open", cell: 21 }))).toBe(1);
    expect(game.opened()).toContain("C4");
    excel.undo();
    await excel.settled();
    runner.play({ kind: "open", cell: 23 });
    expect((await shown()).game.state.cover.slice(20, 24)).toBe("####");
  });

  describe.each([
    ["Undo", async (excel, game) => void (await game.click("C4"), excel.undo())],
    ["Hint and a reload", (excel) => excel.press("minesweeperHint").then(excel.reloadAddIn)],
  ])("after %s", (_, arrange) => {
    test.each([
      ["typed over", (excel) => excel.type("B3", 3)],
      ["deleted", (excel) => excel.clear("B3")],
    ])("a clue that is %s is put back", async (_, deface) => {
      const { excel, game } = await openRigged({ profile, excelApi: "1.20" });
      await arrange(excel, game);
      await excel.settled();
      deface(excel);
      await excel.settled();
      expect(excel.value("B3")).toBe(1);
    });
  });

  test("the odds and the hint outlast a reload, which writes nothing", async () => {
    const { excel, game } = await openRigged({ profile });
    await actions(excel, "coaching").showOdds(true);
    await excel.press("minesweeperHint");
    const { advice } = game.onBoard();
    await excel.settled();
    const before = excel.snapshot();
    await excel.reloadAddIn();
    expect(Object.keys(advice).sort()).toEqual(["hint", "odds"]);
    expect([game.onBoard().advice, excel.snapshot()]).toEqual([advice, before]);
  });

  test("when a loss is undone the pane stops telling of it, and has the odds again", async () => {
    const { excel, game } = await openRigged({ profile, excelApi: "1.20" });
    await actions(excel, "coaching").showOdds(true);
    await game.click("B4");
    expect(game.outcome().code).toBe("lost");
    excel.undo();
    await excel.settled();
    expect([game.outcome(), Object.keys(game.onBoard().advice)]).toEqual([undefined, ["odds"]]);
  });

  test.each(["sheet", "board"])(
    "today's board begins at its marked cell, wherever the %s is pressed",
    async (where) => {
      const { excel, game } = await openWithPlayer({ profile });
      await actions(excel, "newGame").todaysBoard();
      const cell = game.saved().minefield.indexOf("*");
      if (where === "sheet") await game.click(game.name(cell));
      else actions(excel, "boardPlay").playOnBoard({ kind: "open", cell });
      await excel.settled();
      expect([game.state(), game.saved().cover[game.saved().safeStart]]).toEqual(["Playing", "o"]);
    },
  );

  test("a move on the board reaches a sheet that was protected, once it is free, with no other move", async () => {
    const { excel, game } = await openRigged({ profile });
    Object.assign(excel.load("game/sheet/catchUp").retryDelays, { firstMs: 5, longestMs: 50 });
    excel.protect();
    actions(excel, "boardPlay").playOnBoard({ kind: "open", cell: 21 });
    await excel.until(() => game.outcome()?.code === "behind");
    excel.unprotect();
    await excel.until(() => !game.outcome());
    expect(game.opened()).toContain("C4");
    game.expectPictureOfStoredGame();
  });

  test("a flag on today's marked cell begins the game, which could otherwise begin nowhere", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await actions(excel, "newGame").todaysBoard();
    await excel.press("toggleFlagMode");
    await game.click(game.name(game.saved().safeStart));
    expect([game.state(), game.flags()]).toEqual(["Playing", []]);
  });

  test("today's board goes on where it was, however many games have been begun since", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await actions(excel, "newGame").todaysBoard();
    await game.click("B2");
    const opened = game.opened();
    for (let count = 0; count < 6; count++) {
      actions(excel, "boardPlay").restartOnBoard();
      actions(excel, "boardPlay").playOnBoard({ kind: "open", cell: 0 });
    }
    await excel.settled();
    await excel.reloadAddIn();
    for (let press = 0; press < 2; press++) {
      expect((await actions(excel, "newGame").todaysBoard()).message).toMatch(/as you left it/);
      expect(game.opened()).toEqual(opened);
    }
  });

  test.each([true, false])(
    "both buttons on a mine (a click: %s) end in a flag, by the menu",
    async (isClick) => {
      for (const controls of ["selection", "click"]) {
        const { excel, game } = await openRigged(
          { profile, switches: { bothButtonsClick: isClick } },
          { controls },
        );
        excel.pressBothButtons("B4");
        await excel.until(() => game.state() === "Game over" || (!isClick && controls === "click"));
        await excel.settled();
        await excel.press("flagCell");
        expect([game.state(), game.flags()]).toEqual(["Playing", ["B4"]]);
      }
    },
  );
});
