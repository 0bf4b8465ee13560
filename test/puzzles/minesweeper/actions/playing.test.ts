import { onBothProfiles } from "../../../support/office";
import { BEST_KEY, openRigged, openWithPlayer } from "./player";

onBothProfiles((profile) => {
  test("Classic keeps the original's contract", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.newGame();
    expect(excel.sheetNames()).toEqual(["Sheet1", "Minesweeper"]);
    expect(excel.activeSheet()).toBe("Minesweeper");
    expect(excel.paneVisible()).toBe(false);
    expect(new Set(excel.numberFormats("B2:K11").flat())).toEqual(new Set([";;;"]));
    expect(excel.size("B2").width).toBe(excel.size("B2").height);
    expect(["B1", "D1", "H1", "J1"].map(excel.text)).toEqual(["● 15", "☺ Ready", "◉ Open", "○ Flag"]);

    expect(await excel.roundTrips(() => excel.select("C3:D4"))).toBe(0);
    expect(await excel.roundTrips(() => excel.select("C3,E5"))).toBe(0);
    expect(await excel.roundTrips(() => excel.select("L12"))).toBe(0);
    expect(game.opened()).toEqual([]);

    expect(await excel.roundTrips(() => excel.select("F6"))).toBe(1);
    expect(game.opened()).toEqual(expect.arrayContaining(["E5", "F6", "G7"]));
    game.expectPictureOfStoredGame();
    expect(excel.formatOf(game.mines()[0]).color).toBe(excel.formatOf(game.mines()[0]).fill);
    const values = excel.values("B2:K11");
    expect(values.flat().filter((value) => value === "●")).toHaveLength(15);
    expect(game.mines().map(excel.value)).toEqual(Array(15).fill("●"));
    const count = (row, column) =>
      [-1, 0, 1].flatMap((r) => [-1, 0, 1].filter((c) => values[row + r]?.[column + c] === "●")).length;
    expect(values).toEqual(
      values.map((row, r) => row.map((value, c) => (value === "●" ? value : count(r, c) || ""))),
    );
  });

  test("a loss shows the hit mine on red, the others and wrong flags, and stops the board", async () => {
    const { excel, game } = await openRigged({ profile });
    await game.click("J1", "D4", "C4", "H1");
    expect(await excel.roundTrips(() => excel.click("B4"))).toBe(1);
    expect(game.view().slice(2, 5)).toEqual(["●✗⚑#●#●#●#", "##########", "●#●#●#●#●#"]);
    const reds = excel
      .formats("B2:K11")
      .flat()
      .filter(({ fill }) => fill === "#FF0000");
    expect([reds.length, excel.formatOf("B4").fill]).toEqual([1, "#FF0000"]);
    expect(game.state()).toBe("Game over");

    const before = excel.snapshot();
    await game.click("B11", "K4", "F4");
    expect(excel.snapshot()).toEqual(before);
  });

  test("a win is one round trip, shows its figures and sets a best time", async () => {
    const { excel, game } = await openRigged({ profile });
    while (game.safe().length > 0) expect(await excel.roundTrips(() => excel.click(game.safe()[0]))).toBe(1);
    const {
      clicks,
      game: { moves },
    } = game.saved();
    const seconds = (moves.at(-1).at - moves[0].at) / 1000;
    expect(game.state()).toBe("You won");
    expect(excel.value("B1")).toBe(0);
    // Two regions of zeros, and the 45 safe cells from row 4 to row 9 that neither opens.
    expect(game.note()).toBe(
      `Cleared in ${seconds.toFixed(2)} s. 3BV 47, ${(47 / seconds).toFixed(2)} 3BV/s, efficiency ${Math.round(4700 / clicks)}%. Click the face for a new game.`,
    );
    expect(game.outcome().message).toContain("best time for Classic");
    expect(game.statistics()).toMatchObject([{ width: 10, games: 1, wins: 1, bestTime: seconds }]);
    await game.click("B4");
    expect(game.state()).toBe("You won");

    excel.select("D1");
    await excel.settled();
    expect(game.state()).toBe("You won");
    await game.click("A5", "D1");
    expect(game.state()).toBe("Ready");
    expect(excel.values("B2:K11").flat().join("")).toBe("");
  });

  test.each([
    ["a better one", '{"version":1,"classic":0.001}', false],
    ["a damaged one", '{"version":1,"classic":"fast"}', true],
    ["a newer one", '{"version":2}', true],
  ])("the workbook's best times are carried over and left in place: %s", async (_, stored, isBest) => {
    const { excel, game } = await openWithPlayer({ profile });
    excel.setSetting(BEST_KEY, stored);
    await game.rig();
    await game.win();
    expect([game.state(), excel.settings()[BEST_KEY]]).toEqual(["You won", stored]);
    expect(game.outcome().message.includes("best time for")).toBe(isBest);
    expect(game.statistics()[0].bestTime > 0.001).toBe(isBest);
  });

  test("a flag blocks opening, and a number whose flags are complete chords", async () => {
    const { excel, game } = await openRigged({ profile });
    await game.click("B3");
    expect(game.opened()).toHaveLength(20);
    await excel.press("toggleFlagMode");
    expect([excel.text("H1"), excel.text("J1")]).toEqual(["○ Open", "◉ Flag"]);
    await game.click("B4", "H1", "B4");
    expect([game.flags(), game.state(), excel.value("B1")]).toEqual([["B4"], "Playing", 14]);
    await game.click("B3");
    expect(game.opened()).toContain("C4");
    game.expectPictureOfStoredGame();
  });

  test("a chord on a wrong flag loses, and the flag is named", async () => {
    const { game } = await openRigged({ profile });
    await game.click("J1", "C4", "B3");
    expect(game.state()).toBe("Game over");
    expect(game.note()).toMatch(/^B4 was a mine. B3 opened it because the flag on C4 was wrong./);
  });

  test("Click or key: arrows are free, and a game is won by keyboard alone", async () => {
    const { excel, game } = await openRigged({ profile }, { controls: "click" });
    const walk = () => (["down", "down"] as const).forEach((direction) => excel.arrow(direction));
    expect(await excel.roundTrips(walk)).toBe(0);
    expect(await excel.roundTrips(() => excel.shortcut("flagCell"))).toBe(1);
    expect(game.outcome().message).toBe("B4 has a flag, which keeps it shut.");
    await excel.shortcut("openCell");
    expect([game.flags(), game.state()]).toEqual([["B4"], "Playing"]);

    excel.arrow("right");
    await excel.settled();
    expect(await excel.roundTrips(() => excel.shortcut("openCell"))).toBe(1);
    expect(game.outcome().message).toBe("C4 is open, and touches 2 mines.");
    for (const address of game.safe()) {
      excel.select(address);
      await excel.settled();
      await excel.shortcut("openCell");
    }
    expect(game.state()).toBe("You won");
    expect(excel.paneVisible()).toBe(false);
  });

  test("a command says where the board is, or that there is none", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.select("N20");
    await excel.press("openCell");
    expect(game.outcome().message).toBe("Select one cell of the board, B2:K11.");
    excel.activateSheet("Sheet1");
    const before = excel.snapshot();
    for (const command of ["openCell", "flagCell", "toggleFlagMode", "minesweeperHint"]) {
      await excel.press(command);
      expect(game.outcome().code).toBe("no-game");
    }
    expect(excel.snapshot()).toEqual(before);
  });

  test.each([
    ["beginner", 9, 9, 10],
    ["intermediate", 16, 16, 40],
    ["expert", 30, 16, 99],
  ])("%s has its size, hides no value and needs no guess", async (board, width, height, mines) => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.choose({ board });
    await game.newGame();
    expect(await excel.roundTrips(() => excel.click("E5"))).toBe(1);
    expect(game.saved()).toMatchObject({ width, height, mines, noGuess: true });
    game.expectPictureOfStoredGame();
    expect([...game.mines(), ...game.safe()].map(excel.value).join("")).toBe("");
    for (let move = 0; move < 8 && game.safe().length > 0; move++) {
      await excel.press("minesweeperHint");
      expect(game.outcome().code).toBe("hint-safe");
      await game.click(game.note().split(" ")[0]);
    }
    expect(game.saved().hit).toEqual([]);
  });

  test("Prevent peeking takes the answers out of the cells, and lifting it rules out a best time", async () => {
    const { excel, game } = await openRigged({ profile });
    const { setSwitch } = excel.load("puzzles/minesweeper/actions/switches");
    await setSwitch("preventPeeking", true);
    expect(excel.values("B4:K11").flat().join("")).toBe("");
    expect(game.saved().assisted).toBe(false);
    await setSwitch("preventPeeking", false);
    expect(excel.value("B4")).toBe("●");
    expect(game.saved().assisted).toBe(true);
    game.expectPictureOfStoredGame();
  });

  test("impossible settings name the allowed range, and change nothing", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.choose({ board: "custom", width: 5, height: 4, mines: 40 });
    await game.newGame();
    expect(game.outcome().message).toBe(
      "The number of mines is 40. For this board it must be a whole number from 1 to 19.",
    );
    expect(excel.sheetNames()).toEqual(["Sheet1"]);
  });

  test("a board too dense for logic offers an ordinary one", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.choose({ board: "custom", width: 5, height: 5, mines: 20 });
    await game.newGame();
    await game.click("D4");
    expect([game.outcome().code, game.state(), excel.paneVisible()]).toEqual(["too-dense", "Ready", true]);
    expect(game.note()).toContain("No 5×5 board with 20 mines");
    await game.accept("Play an ordinary board");
    expect(game.opened()).toEqual(["D4"]);
  });

  test("with one mine, neither the game nor the engine speaks of several", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    const settings = { width: 2, height: 2, mines: 1 };
    await game.choose({ board: "custom", ...settings });
    await game.newGame();
    await game.click("B2");
    expect(game.note()).toMatch(/with 1 mine was.*Play an ordinary board, or a larger one\.$/);
    const { generateNoGuess } = excel.load("puzzles/minesweeper/engine");
    expect(() => generateNoGuess({ ...settings, start: { row: 0, column: 0 }, seed: 1 })).toThrow(
      "with 1 mine was",
    );
  });

  test("on 100×100 a move is hardly larger than on 10×10", async () => {
    const { excel, game } = await openRigged({ profile });
    const bytesOf = async (address: string) => {
      expect(await excel.roundTrips(() => excel.click(address))).toBe(1);
      return excel.batches.at(-1)!.requestBytes;
    };
    await game.click("J1");
    const small = await bytesOf("K11");
    await game.choose({ board: "custom", width: 100, height: 100, mines: 2000, noGuess: false });
    await game.newGame();
    expect(excel.sheet()).toMatchObject({ name: "Minesweeper", frozenRows: 1 });
    await game.click("B2", "J1");
    expect(await bytesOf("CW101")).toBeLessThan(small + 2500);
    expect(game.flags()).toEqual(["CW101"]);
    game.expectPictureOfStoredGame();
  });

  test("the game speaks Japanese", async () => {
    const { excel, game } = await openRigged({ profile, language: "ja-JP" });
    expect(excel.activeSheet()).toBe("マインスイーパ");
    expect(["D1", "H1", "J1"].map(excel.text)).toEqual(["☺ プレイ中", "◉ 開く", "○ 旗"]);
    await game.click("B4");
    expect(game.note()).toMatch(/^B4 は地雷でした。.*安全な手がありました。/);
  });
});
