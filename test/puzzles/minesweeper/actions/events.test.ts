import { onBothProfiles } from "../../../support/office";
import { GAME_KEY, openRigged, openWithPlayer, sleep } from "./player";

const ROW_5 = [..."BCDEFGHIJK"].map((column) => `${column}5`);

onBothProfiles((profile) => {
  test.each([
    ["as they should", {}],
    ["with the click first", { clickBeforeSelection: true }],
    ["three times over", { eventCopies: 3 }],
    ["twice, with the click first", { eventCopies: 2, clickBeforeSelection: true }],
    ["with no selection", { droppedEvents: ["selection", "activated"] }],
    ["with a sheet's name and $", { eventAddress: "quoted-absolute" }],
  ])("one click is one move, and the same cell twice is two, when events come %s", async (_, switches) => {
    const { excel, game } = await openRigged({ profile });
    Object.assign(excel.switches, switches);
    await game.click("J1", "B4", "D4");
    expect(game.flags()).toEqual(["B4", "D4"]);
    await game.clickAgain("D4");
    expect(game.flags()).toEqual(["B4"]);
    await game.clickAgain("D4");
    await game.click("B4");
    expect(game.flags()).toEqual(["D4"]);
    expect(game.saved().clicks).toBe(6);
  });

  test("without click events, selection alone plays", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.switches.droppedEvents = ["click"];
    await game.click("J1", "B4", "D4", "B4", "H1", "C4");
    excel.arrow("down");
    await excel.settled();
    expect(game.flags()).toEqual(["D4"]);
    expect(game.opened().slice(20)).toEqual(["C4", "C5"]);
  });

  test.each(["click", "selection"])("moves count once when every %s event lags behind", async (late) => {
    const { excel, game } = await openRigged({ profile });
    const deliver = excel.holdEvents();
    ["J1", "B4", "D4", "F4"].forEach(excel.click);
    await excel.settled();
    deliver((events) => [...events].sort((a, b) => Number(a.kind === late) - Number(b.kind === late)));
    await excel.settled();
    expect(game.flags()).toEqual(["B4", "D4", "F4"]);
  });

  test("twenty fast clicks at 500 ms of latency all land, in order", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.switches.latency = 500;
    // Any other order would flag a safe cell, open a mine or miss the chord at B3.
    const clicks = [...ROW_5, "J1", "B4", "D4", "F4", "D4", "B3", "H1", "E4", "F4", "G4"];
    const trips = await excel.roundTrips(async () => {
      for (const address of clicks) {
        excel.click(address);
        await sleep(90);
      }
    });
    expect(game.flags()).toEqual(["B4", "F4"]);
    expect(game.opened().slice(20)).toEqual(["C4", "E4", "G4", ...ROW_5]);
    expect(trips).toBeLessThan(clicks.length);
    game.expectPictureOfStoredGame();
  });

  test("a shortcut plays the cell that it was pressed on, though the player has moved on", async () => {
    const { excel, game } = await openRigged({ profile }, { controls: "click" });
    const { flagCell } = excel.load("puzzles/minesweeper/actions/moves");
    excel.switches.latency = 700;
    for (const address of ["B4", "D4", "F4"]) {
      excel.select(address);
      await sleep(30);
      void flagCell();
      await sleep(250);
    }
    excel.select("K11");
    await excel.settled();
    expect(game.flags()).toEqual(["B4", "D4", "F4"]);
  });

  test("a command plays the real selection where its event went missing", async () => {
    const { excel, game } = await openRigged({ profile }, { controls: "click" });
    excel.select("B4");
    await excel.settled();
    excel.switches.droppedEvents = ["selection"];
    excel.select("C4");
    await excel.shortcut("openCell");
    expect([game.state(), game.opened().slice(20)]).toEqual(["Playing", ["C4"]]);
    game.expectPictureOfStoredGame();
  });

  test("a command plays the real selection where its event comes just after it", async () => {
    const { excel, game } = await openRigged({ profile }, { controls: "click" });
    excel.select("B4");
    await excel.settled();
    const deliver = excel.holdEvents();
    excel.select("C4");
    await excel.settled();
    // A busy machine must not stretch the moment between the two.
    const clock = jest.spyOn(Date, "now").mockReturnValue(Date.now());
    void excel.load("puzzles/minesweeper/actions/moves").openCell();
    deliver();
    await excel.settled();
    clock.mockRestore();
    expect([game.state(), game.opened().slice(20)]).toEqual(["Playing", ["C4"]]);
    game.expectPictureOfStoredGame();
  });

  test("a move made as a cell is edited waits for the edit, and lands once", async () => {
    const { excel, game } = await openRigged({ profile });
    const { running } = excel.load("excel/actions/activity");
    await game.click("J1");
    excel.beginEdit("B4", "oops");
    await excel.until(() => running.get().some((task) => task.waitingForEdit));
    excel.commitEdit();
    await excel.until(() => running.get().length === 0);
    await excel.settled();
    expect(game.flags()).toEqual(["B4"]);
    expect(game.outcome().message).toContain("“oops”");
    game.expectPictureOfStoredGame();
  });

  test("New game asks for Enter where it starts the add-in during a cell edit", async () => {
    const { excel, game } = await openWithPlayer({ profile, addIn: false });
    excel.beginEdit("A1", "total");
    await excel.press("newMinesweeper");
    expect(excel.load("excel/actions/activity").running.get()).toMatchObject([{ waitingForEdit: true }]);
    excel.commitEdit();
    await excel.until(() => game.outcome());
    await game.click("F6");
    expect([excel.value("Sheet1!A1"), game.state()]).toEqual(["total", "Playing"]);
  });

  test.each([0, 0.3, 0.7, "add"])("a move whose sync fails at %s lands once", async (at) => {
    const { excel, game } = await openRigged({ profile });
    await game.click("J1");
    excel.failBatch("write", { at });
    await game.click("C4");
    expect([game.flags(), game.outcome()]).toEqual([["C4"], undefined]);
    game.expectPictureOfStoredGame();
    expect(await excel.roundTrips(() => excel.click("D4"))).toBe(1);
  });

  test("a move that Excel keeps refusing is told of, and drawn before any other is played", async () => {
    const { excel, game } = await openRigged({ profile });
    for (let nth = 1; nth <= 9; nth++) excel.failBatch(nth, { at: 0 });
    await game.click("C4");
    expect(game.outcome().message).toMatch(/GeneralException.*Your move is kept/);
    excel.stopInterfering();
    await game.click("E4");
    expect([game.outcome().code, game.opened().slice(20)]).toEqual(["redrawn", ["C4"]]);
    await game.clickAgain("E4");
    expect(game.opened().slice(20)).toEqual(["C4", "E4"]);
    game.expectPictureOfStoredGame();
  });

  test.each([false, true])(
    "a sync that hangs (applied: %s) holds up no move, even if it comes late",
    async (applied) => {
      const { excel, game } = await openRigged({ profile });
      excel.load("excel/roundTrip").patience.baseMs = 6_000;
      await game.click("J1");
      const release = excel.hangBatch("write", { applied });
      await game.click("B4", "D4");
      await excel.until(() => game.flags().length === 2);
      await excel.settled();
      release();
      await excel.settled();
      expect(game.flags()).toEqual(["B4", "D4"]);
      game.expectPictureOfStoredGame();
    },
  );

  test("the game goes on after a reload and after reopening, with the pane closed", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.choose({ board: "intermediate" });
    await game.newGame();
    await game.click("B2", "J1");
    for (const restart of [excel.reloadAddIn, excel.reopen]) {
      await restart();
      const mine = game.mines().find((cell) => !game.flags().includes(cell))!;
      expect(await excel.roundTrips(() => excel.click(mine))).toBe(1);
      expect(game.flags()).toContain(mine);
    }
    game.expectPictureOfStoredGame();
    expect(excel.paneVisible()).toBe(false);
  });

  test("a sheet with no game costs one read in all, and never a message", async () => {
    const { excel, game } = await openRigged({ profile });
    const work = async () => {
      await game.click("B2", "C3", "A1");
      excel.type("A1", "total");
      excel.select("C:C");
    };
    expect(await excel.roundTrips(() => (excel.addSheet("Budget"), work()))).toBe(1);
    expect(
      await excel.roundTrips(() => (excel.activateSheet("Minesweeper"), excel.activateSheet("Budget"))),
    ).toBe(0);
    expect(await excel.roundTrips(work)).toBe(0);

    excel.switches.droppedEvents = ["activated"];
    for (let nth = 1; nth <= 9; nth++) excel.failBatch(nth, { at: 0 });
    excel.addSheet("Other");
    await work();
    await excel.settled();
    expect([game.outcome(), excel.paneVisible(), excel.properties()[GAME_KEY]]).toEqual([
      undefined,
      false,
      undefined,
    ]);
  });
});
