import { onBothProfiles } from "../../../support/office";
import { GAME_KEY, OPTIONS_KEY, TABLE, openRigged, openWithPlayer } from "./player";

onBothProfiles((profile) => {
  test("New game reuses its sheet, from anywhere and at any size", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.newGame();
    const fresh = excel.snapshot().sheets.Minesweeper.cells;
    for (const board of ["classic", "expert", "beginner", "intermediate", "classic"]) {
      await game.click("C3");
      await game.choose({ board });
      excel.activateSheet("Sheet1");
      await game.newGame();
      expect([excel.sheetNames(), excel.activeSheet()]).toEqual([["Sheet1", "Minesweeper"], "Minesweeper"]);
      expect(game.opened()).toEqual([]);
      game.expectPictureOfStoredGame();
    }
    const varying = { A1: 0, L1: 0, M1: 0 };
    expect({ ...excel.snapshot().sheets.Minesweeper.cells, ...varying }).toEqual({ ...fresh, ...varying });
  });

  test("New game keeps what a person put beside the board", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.paste("N3", TABLE);
    excel.type("M1", "my heading");
    await game.newGame();
    expect(excel.sheetNames()).toHaveLength(2);
    expect([excel.values("N3:O4"), excel.value("M1")]).toEqual([TABLE, "my heading"]);

    const before = excel.snapshot().sheets.Minesweeper;
    await game.choose({ board: "expert" });
    await game.newGame();
    expect(excel.activeSheet()).toBe("Minesweeper 2");
    expect(excel.snapshot().sheets.Minesweeper).toEqual(before);
    await game.newGame();
    expect(excel.sheetNames()).toHaveLength(3);
  });

  test("a larger board does not cover a person's formatting", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.format("C15", { fill: { color: "#FFFF00" } });
    await game.choose({ board: "expert" });
    await game.newGame();
    expect([excel.activeSheet(), excel.formatOf("Minesweeper!C15").fill]).toEqual([
      "Minesweeper 2",
      "#FFFF00",
    ]);
  });

  test("New game keeps what a person put on a finished board, and a sheet of theirs with its name", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    excel.renameSheet("Sheet1", "Minesweeper");
    await game.rig();
    await game.click("B4");
    excel.type("B2", 7);
    await game.click("C2");
    await game.newGame();
    expect(excel.sheetNames()).toEqual(["Minesweeper", "Minesweeper 2", "Minesweeper 3"]);
    expect(excel.value("'Minesweeper 2'!B2")).toBe(7);
  });

  test("each sheet has its own game, through copying, renaming and deleting", async () => {
    const { excel, game } = await openRigged({ profile, switches: { copyKeepsProperties: true } });
    const copy = excel.copySheet();
    await game.click("C4");
    excel.renameSheet("Minesweeper", "Tom's, too");
    excel.activateSheet("Tom's, too");
    await game.click("E4");
    expect(game.opened().slice(20)).toEqual(["E4"]);
    await excel.load("puzzles/minesweeper/actions/newGame").newMinesweeperSheet();
    expect([excel.sheetNames().length, game.opened()]).toEqual([4, []]);

    excel.beforeBatch("write", () => excel.deleteSheet("Minesweeper"));
    await game.click("B2");
    expect(game.outcome().code).toBe("sheet-gone");
    excel.activateSheet(copy);
    await game.click("G4");
    expect(game.opened().slice(20)).toEqual(["C4", "G4"]);
    game.expectPictureOfStoredGame();
  });

  test("a sheet whose board was deleted can be freed for other work", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.remove("A:M");
    await excel.settled();
    excel.paste("H8", TABLE);
    await game.click("C3");
    expect(excel.paneVisible()).toBe(true);
    expect((await game.accept("Remove the game from this sheet")).code).toBe("removed");
    expect([excel.properties()[GAME_KEY], excel.values("H8:I9")]).toEqual([undefined, TABLE]);
    await game.click("B2");
    excel.select("B2:D4");
    await excel.press("insertMagicSquare");
    expect(excel.value("C3")).toBe(5);
  });

  test("a protected sheet says so and changes nothing", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.protect();
    const before = excel.snapshot();
    await game.click("C4");
    expect(game.outcome().message).toContain("“Minesweeper” is protected");
    expect(excel.paneVisible()).toBe(true);
    await game.newGame();
    expect(game.outcome().code).toBe("protected");
    expect(excel.snapshot()).toEqual(before);
    excel.unprotect();
    await game.click("E4");
    expect(game.opened().slice(20)).toEqual(["E4"]);
  });

  test.each([
    ["damaged-state", () => "{"],
    ["damaged-state", (saved) => JSON.stringify({ ...saved, start: { ...saved.start, cover: "100o" } })],
    ["damaged-state", (saved) => JSON.stringify({ ...saved, moves: "o100+5" })],
    ["newer-state", (saved) => JSON.stringify({ ...saved, version: 3 })],
  ])("a stored game that is a %s is told of and left in place", async (code, spoil) => {
    const { excel, game } = await openRigged({ profile });
    excel.setProperty(GAME_KEY, spoil(JSON.parse(excel.properties()[GAME_KEY])));
    const before = excel.snapshot().sheets.Minesweeper;
    await game.click("C4");
    expect(game.outcome().code).toBe(code);
    await excel.reloadAddIn();
    await game.click("E4");
    expect(game.outcome().code).toBe(code);
    expect(await excel.roundTrips(() => excel.click("G4"))).toBe(0);
    await game.newGame();
    expect(excel.activeSheet()).toBe("Minesweeper 2");
    expect(game.outcome().message).toContain("the game on the sheet “Minesweeper”");
    expect(excel.snapshot().sheets.Minesweeper).toEqual(before);
  });

  test("version 1 of the stored game and preferences opens", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    excel.setSetting(
      OPTIONS_KEY,
      '{"version":1,"board":"custom","width":4,"height":3,"mines":2,"noGuess":false,"preventPeeking":null,"controls":"click"}',
    );
    await game.newGame();
    excel.setProperty(
      GAME_KEY,
      '{"version":1,"width":4,"height":3,"mines":2,"layout":"CAg=","cover":"3oF3o#3o#","hit":[],"noGuess":false,"preventPeeking":true,"flagging":false,"showsOdds":false,"assisted":false,"clicks":2,"startedAt":1700000000000,"endedAt":null,"revision":7,"marked":false}',
    );
    await excel.reopen();
    // The cells are those of another game, so the first click only has this one drawn.
    await game.click("E4", "E3");
    expect(game.view()).toEqual(["..1⚑", "..22", "..1⚑"]);
    expect(game.state()).toBe("You won");
    // Version 1's clock never stopped, and its clicks still count.
    expect(game.saved()).toMatchObject({ version: 2, clicks: 3, assisted: false });
    expect(game.saved().elapsed).toBeGreaterThan(Date.now() - 1700000000000 - 60_000);
  });

  test("a trial game touches no setting, and not how the workbook starts", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    const { startTrialGame, openTrialCell } = excel.load("puzzles/minesweeper/actions/selfCheck");
    const { data } = await excel.load("excel/actions/action").action(async (book) => {
      const { sheet } = await book.read("active", {});
      await startTrialGame(book, sheet);
      return { tone: "info", code: "trial", message: "", data: await openTrialCell(book, sheet, 44) };
    })();
    expect(["playing", "won"]).toContain(data);
    expect(game.opened()).toContain("F6");
    expect([excel.settings(), excel.loadsOnOpen()]).toEqual([{}, false]);
  });
});
