// Starting, leaving and timing games, and playing them on the drawn board.
import { secondsOf, stateOf } from "../../../../src/puzzles/minesweeper/engine";
import { onBothProfiles } from "../../../support/office";
import { MINEFIELD, openRigged, openWithPlayer, sleep } from "./player";

onBothProfiles((profile) => {
  test("the face restarts in mid-game, and the game that was left comes back, even after reopening", async () => {
    const { excel, game } = await openRigged({ profile });
    const before = game.view();
    await game.click("D1");
    expect([game.state(), excel.text("L1"), game.note()]).toEqual([
      "Ready",
      "↶",
      expect.stringContaining("Click ↶"),
    ]);
    await game.accept("Bring the last game back");
    expect([game.view(), excel.text("L1")]).toEqual([before, expect.stringMatching(/^◷ \d{3}$/)]);

    await game.choose({ board: "expert" });
    for (let again = 0; again < 6; again++) await game.newGame();
    await excel.reopen();
    await game.click("L1");
    expect([game.view(), game.saved().assisted, game.statistics()]).toEqual([before, false, []]);
  });

  test("the clock stops on another sheet, while paused and while the workbook is closed", async () => {
    const { excel, game } = await openRigged({ profile });
    let now = Date.now();
    const clock = jest.spyOn(Date, "now").mockImplementation(() => now);
    const offset = now - performance.now();
    const steadyClock = jest.spyOn(performance, "now").mockImplementation(() => now - offset);
    const { playOnBoard, gameTime } = excel.load("puzzles/minesweeper/actions/boardPlay");
    const started = secondsOf(game.onBoard().state, gameTime());
    const pass = async (seconds: number, act: () => unknown) => {
      now += 1000 * seconds;
      await act();
      await excel.settled();
    };
    await pass(1, () => excel.activateSheet("Sheet1"));
    await pass(100, () => excel.activateSheet("Minesweeper"));
    await pass(2, () => playOnBoard({ kind: "pause" }));
    expect([game.state(), new Set(game.view().join(""))]).toEqual(["Paused", new Set("#")]);
    await pass(200, () => excel.click("B4"));
    expect(game.state()).toBe("Playing");
    await pass(4, () => excel.click("C4"));
    await pass(400, excel.reopen);
    await pass(8, () => excel.click("E4"));
    for (const mock of [clock, steadyClock]) mock.mockRestore();
    expect(secondsOf(game.saved())).toBeCloseTo(started + 15);
  });

  test("the drawn board answers at once, and a slow or failing sheet follows with no move lost", async () => {
    const { excel, game } = await openRigged({ profile });
    const { playOnBoard } = excel.load("puzzles/minesweeper/actions/boardPlay");
    excel.switches.latency = 150;
    excel.failBatch(2, { at: 0.5 });
    excel.click("K11");
    const trips = await excel.roundTrips(async () => {
      for (let cell = 30; cell < 40; cell++) {
        playOnBoard({ kind: "open", cell });
        expect(game.onBoard().state.cover[cell]).toBe("o");
        await sleep(30);
      }
      playOnBoard({ kind: "flag", cell: 20 });
      playOnBoard({ kind: "chord", cell: 10 });
    });
    expect(trips).toBeLessThan(8);
    expect([game.flags(), game.saved().clicks]).toEqual([["B4"], 14]);
    expect(game.saved().cover).toBe(game.onBoard().state.cover);
    expect(stateOf(game.onBoard().game)).toEqual(game.onBoard().state);
    game.expectPictureOfStoredGame();
  });

  test("on the drawn board, presses wait for a no-guess board's mines, and a loss counts though F2 follows at once", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.choose({ board: "expert" });
    await game.newGame();
    const { playOnBoard, restartOnBoard } = excel.load("puzzles/minesweeper/actions/boardPlay");
    playOnBoard({ kind: "open", cell: 0 });
    playOnBoard({ kind: "flag", cell: 479 });
    await excel.settled();
    expect([game.state(), game.flags()]).toEqual(["Playing", ["AE17"]]);
    playOnBoard({ kind: "open", cell: game.saved().minefield.indexOf("*") });
    restartOnBoard();
    await excel.settled();
    expect([game.state(), game.statistics()]).toMatchObject(["Ready", [{ mines: 99, games: 1, wins: 0 }]]);
  });

  test("a retry has the same mines and a marked start, and sets no time", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.newGame();
    await game.click("F6");
    const mines = game.mines();
    await game.click(mines[0]);
    await excel.load("puzzles/minesweeper/actions/newGame").retryBoard();
    expect([game.mines(), game.opened(), excel.text("F6")]).toEqual([mines, [], "◎"]);
    expect(game.note()).toContain("start at F6");
    expect(game.note()).not.toContain("always safe");
    await game.win();
    expect(game.statistics()).toMatchObject([{ games: 2, wins: 1, latest: [] }]);
  });

  test("today's board is the same in any workbook, and a board from a file is played as it is", async () => {
    const boards: string[] = [];
    for (const language of ["ja-JP", "en-US"]) {
      const { excel, game } = await openWithPlayer({ profile, language });
      const { todaysBoard, playBoard } = excel.load("puzzles/minesweeper/actions/newGame");
      await todaysBoard();
      boards.push(game.saved().minefield);
      expect([game.saved().mines, excel.values("B2:Q17").flat().join("")]).toEqual([40, "◎"]);
      await playBoard(excel.load("puzzles/minesweeper/engine/knownBoard").knownBoard(MINEFIELD));
      expect(game.saved().minefield).toBe(MINEFIELD.join(""));
    }
    expect(boards[0]).toBe(boards[1]);
  });

  test("the deep option reaches the generator, or says that there is no such board", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.choose({ board: "custom", width: 5, height: 5, mines: 1 });
    await excel.load("puzzles/minesweeper/actions/switches").setSwitch("deep", true);
    await game.newGame();
    await game.click("D4");
    expect(game.note()).toMatch(/^No deep 5×5 board/);
    await game.choose({ board: "intermediate" });
    await game.newGame();
    await game.click("E5");
    expect(game.saved()).toMatchObject({ deep: true, noGuess: true, status: "playing" });
  });

  test.each(["classic", "expert"])("a copy of a %s game goes on apart from its original", async (board) => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.choose({ board });
    await game.newGame();
    await game.click("F6");
    const [mines, opened, safe] = [game.mines(), game.opened(), game.safe()[0]];
    excel.copySheet();
    await game.click(safe);
    expect([game.mines(), game.opened().includes(safe), game.saved().assisted]).toEqual([mines, true, true]);
    game.expectPictureOfStoredGame();
    excel.activateSheet("Minesweeper");
    expect(game.opened()).toEqual(opened);
  });

  test.each([
    ["under way, with a right flag and a wrong one", ["J1", "B4", "C4", "H1"], "E4", "Playing"],
    ["lost", ["D4"], "H1", "Playing"],
    ["not begun", ["D1"], "F6", "Playing"],
  ])("with its original gone, a Classic copy is read from its cells: %s", async (_, moves, next, state) => {
    const { excel, game } = await openRigged({ profile });
    await game.click(...moves);
    const [mines, flags] = [game.mines(), game.flags()];
    const deliver = excel.holdEvents();
    excel.copySheet();
    excel.deleteSheet("Minesweeper");
    deliver();
    await excel.settled();
    await game.click(next);
    expect([game.state(), game.flags(), excel.loadsOnOpen()]).toEqual([state, flags, true]);
    expect(game.mines()).toEqual(mines.length > 0 ? mines : Array(15).fill(expect.any(String)));
    game.expectPictureOfStoredGame();
  });

  test("a copy whose cells do not tell the mines says so, and stays as it is", async () => {
    const { excel, game } = await openRigged({ profile }, { preventPeeking: true });
    const deliver = excel.holdEvents();
    excel.copySheet();
    excel.deleteSheet("Minesweeper");
    deliver();
    await excel.settled();
    const before = excel.snapshot();
    await game.click("C4");
    expect([game.outcome().code, excel.snapshot()]).toEqual(["unknown-copy", before]);
  });

  test("the workbook starts the add-in only while it has a game, even a hidden one", async () => {
    const { excel, game } = await openRigged({ profile });
    await excel.load("puzzles/minesweeper/actions/newGame").newMinesweeperSheet();
    excel.hideSheet("Minesweeper");
    for (const [name, loads] of [
      ["Minesweeper 2", true],
      ["Minesweeper", false],
    ] as const) {
      excel.deleteSheet(name);
      await excel.settled();
      expect(excel.loadsOnOpen()).toBe(loads);
    }

    await game.newGame();
    excel.switches.droppedEvents = ["deleted"];
    excel.deleteSheet();
    await excel.reopen();
    await excel.settled();
    expect(excel.loadsOnOpen()).toBe(false);
  });
});
