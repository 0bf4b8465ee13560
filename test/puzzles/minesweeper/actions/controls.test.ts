// Ordinary habits must not lose the game.
import { onBothProfiles } from "../../../support/office";
import { OPTIONS_KEY, openRigged, openWithPlayer, sleep } from "./player";

onBothProfiles((profile) => {
  test("Classic says that selecting opens; every other board opens by click or key, unless chosen otherwise", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.newGame();
    expect(game.note()).toMatch(/^Selecting a cell opens it, even by arrow key or right click/);
    for (const [choice, opens] of [
      [{ board: "expert" }, false],
      [{ board: "custom", width: 10, height: 10, mines: 15 }, false],
      [{ board: "beginner", controls: "selection" }, true],
    ] as const) {
      await game.choose(choice);
      await game.newGame();
      excel.select("E5");
      await excel.settled();
      expect([game.opened().includes("E5"), game.note().startsWith("Click a cell")]).toEqual([opens, !opens]);
    }
  });

  test.each(["selection", "click"])("version 1's controls of %s leave Expert to clicks", async (controls) => {
    const { excel, game } = await openWithPlayer({ profile });
    const fields = { board: "expert", width: 4, height: 3, mines: 2, noGuess: null, preventPeeking: null };
    excel.setSetting(OPTIONS_KEY, JSON.stringify({ version: 1, ...fields, controls }));
    await game.newGame();
    expect([game.saved().width, game.note()]).toEqual([30, expect.stringContaining("Click a cell")]);
  });

  test.each([
    ["Flag it instead", false],
    ["Flag it, and switch to clicks", true],
    ["J1", false],
    ["B1", true],
    ["flagCell", false],
  ])("a mine hit by a selection with no click is flagged in one press: %s", async (press, usesClicks) => {
    const { excel, game } = await openRigged({ profile });
    expect(await excel.roundTrips(() => excel.select("D4"))).toBe(1);
    expect(["B1", "D1", "H1", "J1"].map(excel.text)).toEqual([
      "⚑ Flag, use clicks",
      "☹ Game over",
      "↶ Take back",
      "⚑ Flag it",
    ]);
    if (press.length === 2) await game.click(press);
    else if (press === "flagCell") await excel.press(press);
    else await game.accept(press);
    expect([game.state(), game.flags(), excel.value("B1")]).toEqual(["Playing", ["D4"], 14]);
    game.expectPictureOfStoredGame();
    excel.select("F4");
    await excel.settled();
    expect(game.state()).toBe(usesClicks ? "Playing" : "Game over");
  });

  test("a loss by a click offers only the take-back, on the sheet, and after a reload too", async () => {
    const { excel, game } = await openRigged({ profile });
    await game.click("D4");
    expect(game.outcome().offers.map(({ label }) => label)).toEqual(["Take the move back"]);
    expect([excel.text("J1"), game.note()]).toEqual(["○ Flag", expect.stringContaining("Click “Take back”")]);
    await excel.reopen();
    await game.click("J1", "H1");
    expect([game.state(), game.flags(), excel.paneVisible()]).toEqual(["Playing", [], false]);
  });

  describe.each(["selection", "click"])("with the controls on %s", (controls) => {
    test.each([
      ["the entry first", [], false],
      ["the key first", [], true],
      ["no entry", ["changed"], false],
    ] as const)(
      "Enter after typing is no move, and the word is kept, when Excel tells of %s",
      async (_, droppedEvents, isReversed) => {
        const { excel, game } = await openRigged({ profile }, { controls });
        excel.beginEdit("D3", "hello");
        await excel.until(
          () =>
            excel.load("puzzles/minesweeper/actions/input/gestures").gestures.selection?.areas[0].column ===
            3,
        );
        Object.assign(excel.switches, { droppedEvents });
        const deliver = excel.holdEvents();
        excel.commitEdit();
        excel.arrow("down");
        deliver((events) => (isReversed ? events.reverse() : events));
        await excel.settled();
        expect([game.state(), game.opened().length]).toEqual(["Playing", 20]);
        await game.click("C4", "E4");
        expect([excel.value("D3"), excel.value("B13")]).toContain("hello");
      },
    );

    test("a dropped click on the face throws no game away, and the sheet says how to go on", async () => {
      const { excel, game } = await openRigged({ profile }, { controls });
      excel.slip("D1");
      await excel.until(() => game.note().includes("The face is selected. For a new game, click it"));
      expect(game.opened()).toHaveLength(20);
      await game.click("D1");
      expect(game.state()).toBe("Ready");
    });
  });

  test("Enter after a double click is no move, though nothing changed; the next arrow key is one", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.click("C3");
    excel.click("C3");
    await excel.settled();
    for (const opened of [[], ["C5"]]) {
      excel.arrow("down");
      await excel.settled();
      expect(game.opened().slice(20)).toEqual(opened);
    }
  });

  test("nor is it where Excel tells of one click only, and of no entry", async () => {
    const { excel, game } = await openRigged({ profile });
    await game.click("D3");
    const batches = excel.batches.length;
    excel.beginEdit("D3");
    await excel.until(() => excel.batches.length > batches);
    await excel.settled();
    excel.cancelEdit();
    excel.arrow("down");
    await excel.settled();
    expect(game.state()).toBe("Playing");
  });

  test("the Enter that the add-in asks for is no move", async () => {
    const { excel, game } = await openRigged({ profile });
    await game.click("D3");
    excel.beginEdit("D3");
    await excel.press("minesweeperHint");
    excel.cancelEdit();
    excel.arrow("down");
    await excel.until(() => game.outcome());
    await excel.settled();
    expect(game.state()).toBe("Playing");
  });

  test.each([false, true])(
    "nor is it where the selection was not known (key first: %s)",
    async (isReversed) => {
      const { excel, game } = await openRigged({ profile });
      await game.click("D3");
      excel.activateSheet("Sheet1");
      await excel.reopen();
      excel.activateSheet("Minesweeper");
      await excel.settled();
      await sleep(200);
      const deliver = excel.holdEvents();
      excel.type("D3", "hello");
      excel.arrow("down");
      await excel.settled();
      deliver((events) => (isReversed ? events.reverse() : events));
      await excel.settled();
      expect([game.state(), excel.value("B13")]).toEqual(["Playing", "hello"]);
    },
  );

  test("a click that ends an edit is a move", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.beginEdit("B2", "note");
    await game.click("C4");
    expect([game.opened().slice(20), excel.value("B13")]).toEqual([["C4"], "note"]);
  });

  test("Click or key: a dropped click plays nothing, and the sheet and the pane say how to go on", async () => {
    const { excel, game } = await openRigged({ profile }, { controls: "click" });
    expect(game.note()).toContain("If Excel misses a click, click again");
    excel.slip("C4");
    await excel.until(() => game.outcome()?.code === "not-clicked");
    expect(game.opened()).toHaveLength(20);
    await game.accept("Open cell");
    expect(game.opened()).toContain("C4");
    excel.slip("E4");
    await game.click("E4");
    expect(game.opened()).toContain("E4");
  });

  test("a right click, which Excel reports as a selection, is not called a missed click", async () => {
    const { excel, game } = await openRigged({ profile }, { controls: "click" });
    excel.select("B4");
    await excel.until(() => game.outcome()?.code === "not-clicked");
    expect(game.outcome().message).toBe(
      "B4 is selected. Ctrl+Shift+Alt+E opens it, and Ctrl+Shift+Alt+F flags it.",
    );
    await game.accept("Flag cell");
    expect(game.flags()).toEqual(["B4"]);
  });

  test("one click chords unless that is switched off, and the sheet says which", async () => {
    const { excel, game } = await openRigged({ profile }, { controls: "click" });
    const { setControls } = excel.load("puzzles/minesweeper/actions/switches");
    await game.click("J1", "B4");
    expect(game.note()).toContain("Click a number that has all its flags");
    await setControls({ oneClickChord: false });
    expect(game.note()).toContain("Open cell, on a number that has all its flags");
    await game.click("B3");
    expect(game.opened()).toHaveLength(20);
    await excel.press("openCell");
    await excel.settled();
    expect(game.opened().slice(20)).toEqual(["C4"]);
  });

  test("the sheet shows the time of the last move, in that move's round trip", async () => {
    const { excel, game } = await openRigged({ profile });
    await sleep(1100);
    expect(await excel.roundTrips(() => excel.click("C4"))).toBe(1);
    expect(game.saved().elapsed).toBeGreaterThan(1000);
    expect(excel.text("L1")).toBe(`◷ ${String(Math.floor(game.saved().elapsed / 1000)).padStart(3, "0")}`);
    excel.type("L1", 42);
    await game.click("E4");
    expect([excel.value("L1"), game.opened().length]).toEqual([42, 22]);
  });
});
