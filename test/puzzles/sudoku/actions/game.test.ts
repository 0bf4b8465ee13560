// The sheet, the board and the stored game. A test plays the board's part by making moves on the runner.
import fc from "fast-check";
import { replay } from "../../../../src/puzzles/sudoku/engine";
import { type Options, newDevice, onBothProfiles, openExcel } from "../../../support/office";
import { rowsOf } from "../../../support/sudoku";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const BLANKS = [...PUZZLE].flatMap((symbol, cell) => (symbol === "." ? [cell] : []));
const GAME_KEY = "cellPuzzles.sudoku.game";
const nameOf = (cell: number) => `${"BCDEFGHIJ"[cell % 9]}${Math.floor(cell / 9) + 3}`;
const textOf = ({ digit, marks }) => digit || (marks.length === 1 ? `(${marks})` : marks.join(" "));

beforeEach(newDevice);

async function openGame(options: Options, { ownSheet = false } = {}) {
  const excel = await openExcel(options);
  const play = (name: string) => excel.load(`puzzles/sudoku/actions/play/${name}`);
  const follow = async () => {
    Object.assign(excel.load("game/sheet/catchUp").retryDelays, { firstMs: 5, longestMs: 50 });
    await play("following").followSudoku();
    await excel.settled();
  };
  await follow();
  if (ownSheet) {
    excel.paste("B3", rowsOf(PUZZLE));
    await excel.load("puzzles/sudoku/actions/check").checkSudoku();
  } else {
    const { stateAt, NEW_SHEET } = excel.load("puzzles/sudoku/actions/state");
    const puzzle = { givens: [...PUZZLE].map((symbol) => Number(symbol) || 0) };
    const state = stateAt({ puzzle, source: "generated", level: "easy" }, NEW_SHEET);
    await excel.load("excel/actions/action").action(async (context) => {
      await excel.load("puzzles/sudoku/actions/report").addSudokuSheet(context, state, "Ready.");
      return { message: "" };
    })();
  }
  await excel.settled();
  const game = () => play("games").activeGame.get();
  const state = () => game().runner.view.state;
  return {
    excel,
    play,
    game,
    state,
    outcome: () => excel.load("excel/actions/activity").latestOutcome.get(),
    move: (move: object) => game().runner.play(move),
    enter: (cell: number, digit = Number(SOLUTION[cell])) =>
      game().runner.play({ kind: "enter", cell, digit }),
    async reload() {
      // So that a write that is due has been sent, and does not run on in the next runtime.
      await new Promise(setImmediate);
      await excel.reloadAddIn();
      await follow();
    },
    expectAgreement() {
      const shown = state().position.entries.map(textOf);
      expect(excel.values("B3:J11").flat()).toEqual(shown);
      const record = JSON.parse(excel.properties()[GAME_KEY] ?? "null");
      const stored = replay(state().puzzle, record?.game ?? { start: {}, moves: [] });
      expect(stored.position.entries.map(textOf)).toEqual(shown);
    },
  };
}

onBothProfiles((profile) => {
  test("a move on the board reaches the sheet, and marks that are typed in any way reach the board", async () => {
    const { excel, enter, move, state, expectAgreement } = await openGame({ profile });
    enter(2);
    move({ kind: "mark", cell: 3, digit: 6 });
    expect([state().position.entries[2].digit, excel.value("D3")]).toEqual([4, ""]);
    const typed = { G3: "138", H3: "1,3,8", I3: "1 3 8", J3: "(2)", C4: "2/7" };
    for (const [address, entry] of Object.entries(typed)) excel.type(address, entry);
    await excel.settled();
    expect(excel.texts("D3:J3")).toEqual([["4", "(6)", "7", "1 3 8", "1 3 8", "1 3 8", "(2)"]]);
    expect([excel.text("C4"), excel.formatOf("C4").size < excel.formatOf("D3").size]).toEqual(["2 7", true]);
    expectAgreement();
  });

  test("whatever is played, typed, undone or made to fail, sheet, board and stored game agree", async () => {
    const kinds = [
      "enter",
      "enter",
      "mark",
      "undo",
      "redo",
      "fill",
      "type",
      "type marks",
      "ctrl+z",
      "fail",
      "edit",
      "reload",
      "wait",
    ];
    const step = fc.tuple(
      fc.constantFrom(...kinds),
      fc.constantFrom(...BLANKS.slice(0, 5)),
      fc.integer({ min: 1, max: 8 }),
    );
    const switches = fc.record({
      rollBack: fc.boolean(),
      undoStoredState: fc.boolean(),
      writesClearUndo: fc.boolean(),
    });
    const property = fc.asyncProperty(
      switches,
      fc.array(step, { minLength: 14, maxLength: 20 }),
      async (switches, steps) => {
        newDevice();
        const { excel, move, enter, state, reload, expectAgreement } = await openGame({ profile, switches });
        excel.type("Z1", "mine");
        // Clears Excel's Undo list, so that Ctrl+Z cannot take the sheet itself away.
        excel.protect("Sheet1");
        for (const [kind, cell, digit] of steps) {
          if (kind === "enter") enter(cell, digit);
          else if (kind === "type") excel.type(nameOf(cell), digit);
          else if (kind === "type marks") excel.type(nameOf(cell), `${digit} 9`);
          else if (kind === "ctrl+z") excel.undo();
          else if (kind === "fail") excel.failBatch(digit > 2 ? "write" : 1, { at: (digit % 4) / 3 });
          else if (kind === "edit") excel.beforeBatch("write", () => excel.type(nameOf(cell), digit));
          else if (kind === "reload") await reload();
          else if (kind === "wait") await excel.settled();
          else move({ kind, cell, digit });
          if (!excel.load("puzzles/sudoku/actions/play/games").activeGame.get()) {
            excel.stopInterfering();
            await reload();
          }
        }
        await excel.settled();
        excel.stopInterfering();
        expectAgreement();
        const { entries } = state().position;
        await reload();
        expect([state().position.entries, excel.value("Z1")]).toEqual([entries, "mine"]);
      },
    );
    await fc.assert(property, { numRuns: Number(process.env.FC_RUNS ?? 4) });
  }, 600_000);

  test.each([
    ["a write that fails halfway", (excel) => excel.failBatch("write", { at: 0.5 }), false],
    ["a reload before the write arrives", (excel) => excel.hangBatch("write"), true],
    ["a reload before Excel answers", (excel) => excel.hangBatch("write", { applied: true }), true],
  ])("no move is lost to %s", async (_, arrange, reloads) => {
    const { excel, enter, move, reload, expectAgreement } = await openGame({ profile });
    arrange(excel);
    enter(2);
    enter(3);
    await excel.settled();
    move({ kind: "undo" });
    enter(5);
    if (reloads) await reload();
    await excel.settled();
    expect(excel.values("D3:G3")).toEqual([[4, "", 7, 8]]);
    expectAgreement();
  });

  test("on a protected sheet the board plays on, says so, and the sheet catches up afterwards", async () => {
    const { excel, enter, outcome, expectAgreement } = await openGame({ profile });
    excel.protect();
    enter(2);
    await excel.until(() => outcome()?.code === "behind");
    excel.unprotect();
    await excel.until(() => !outcome());
    expect(excel.value("D3")).toBe(4);
    expectAgreement();
  });

  test("text, formulas and moved rows are never written over", async () => {
    const { excel, enter, move, game, play, expectAgreement } = await openGame({ profile });
    excel.paste("D3", [["call Ann", '=""']]);
    await excel.settled();
    move({ kind: "fill" });
    await excel.settled();
    expect(excel.formulas("D3:E3")).toEqual([["call Ann", '=""']]);
    excel.insert("5:5");
    await excel.settled();
    const before = excel.snapshot();
    enter(5);
    await excel.settled();
    expect(excel.snapshot()).toEqual(before);
    await play("rescue").continueSudokuElsewhere(game());
    await excel.settled();
    expect(excel.value("G3")).toBe(8);
    expectAgreement();
  });

  test("a given that is typed over is put back on request", async () => {
    const { excel, enter, game, play, expectAgreement } = await openGame({ profile });
    excel.type("B3", 1);
    enter(2);
    await excel.settled();
    expect(game().obstacles.get().changedGivens).toEqual([0]);
    await play("rescue").restoreGivens(game().sheetId);
    await excel.settled();
    expect(excel.values("B3:D3")).toEqual([[5, 3, 4]]);
    expectAgreement();
  });

  test("the board follows the active sheet, and a copy is a game of its own", async () => {
    const { excel, enter, game, state } = await openGame({ profile });
    enter(2);
    await excel.settled();
    const first = game();
    excel.copySheet();
    await excel.settled();
    enter(3);
    expect(state().position.entries.slice(2, 4).map(textOf)).toEqual([4, 6]);
    excel.activateSheet("Sheet1");
    await excel.settled();
    const { time } = first.runner;
    expect([game(), excel.value("Sudoku!E3"), excel.value("Sudoku (2)!E3")]).toEqual([undefined, "", 6]);
    await excel.settled();
    expect(first.runner.time).toBe(time);
  });

  test("on a person's own sheet, typing is followed and nothing is written", async () => {
    const { excel, state, enter } = await openGame({ profile }, { ownSheet: true });
    excel.batches.length = 0;
    excel.type("D3", 4);
    excel.type("E3", 26);
    await excel.settled();
    expect([
      state().position.entries.slice(2, 4).map(textOf),
      excel.batches.some(({ writes }) => writes),
    ]).toEqual([[4, ""], false]);
    enter(5);
    await excel.settled();
    expect(excel.values("D3:G3")).toEqual([[4, 26, 7, 8]]);
  });

  test("Solve still takes three round trips while the board follows the sheet", async () => {
    const { excel } = await openGame({ profile });
    expect(
      await excel.roundTrips(excel.load("puzzles/sudoku/actions/solve").solveSudoku),
    ).toBeLessThanOrEqual(3);
    excel.activateSheet("Sheet1");
    excel.paste("B3", rowsOf(PUZZLE));
    expect(
      await excel.roundTrips(excel.load("puzzles/sudoku/actions/solve").solveSudoku),
    ).toBeLessThanOrEqual(3);
  });

  test("Check sees the moves that were made just before it", async () => {
    const { excel, enter } = await openGame({ profile, switches: { latency: 30 } });
    enter(2);
    await excel.until(() => excel.batches.at(-1)!.writes && excel.value("D3") === 4);
    enter(3, 2);
    expect((await excel.load("puzzles/sudoku/actions/check").checkSudoku()).message).toMatch(/E3 is wrong/);
  });

  test("the last right digit ends the game, and the history goes with the device", async () => {
    const { excel, enter, outcome } = await openGame({ profile });
    await excel.load("puzzles/sudoku/actions/hint").sudokuHint();
    for (const cell of BLANKS.slice(1)) enter(cell);
    await excel.settled();
    excel.type("D3", 4);
    await excel.settled();
    expect(outcome().message).toMatch(/^Solved in 0:\d\d, with 1 hint\.$/);
    expect(excel.value("V4")).toBe(outcome().message);

    const other = await openExcel({ profile });
    await other.load("puzzles/sudoku/actions/play/historySheet").writeSudokuHistory();
    expect(other.texts("A1:E2")).toEqual([
      ["Kind", "Level", "Games", "Best", "Median"],
      ["Sudoku", "Easy", "1", expect.stringMatching(/^0:\d\d$/), expect.stringMatching(/^0:\d\d$/)],
    ]);
  });

  test("today's puzzle is the same in every workbook, and starts a streak", async () => {
    const grids: unknown[] = [];
    for (const language of ["ja-JP", "en-US"]) {
      const { excel, play, game, outcome, state, move, reload } = await openGame({ profile, language });
      for (let press = 0; press < 2; press++) await play("daily").dailySudoku().then(excel.settled);
      // From another sheet of a workbook that has just been opened, its sheet has not been seen yet.
      excel.activateSheet("Sheet1");
      await reload();
      await play("daily").dailySudoku().then(excel.settled);
      expect(excel.sheetNames()).toHaveLength(3);
      grids.push(excel.values("B3:J11"));
      if (language === "ja-JP") continue;
      const { solution } = excel.load("puzzles/sudoku/engine").solve(state().puzzle);
      solution.forEach((digit, cell) => move({ kind: "enter", cell, digit }));
      await excel.settled();
      expect([Boolean(game().runner.game.daily), outcome().message]).toEqual([
        true,
        expect.stringMatching(/Streak: 1 day/),
      ]);
    }
    expect(grids[0]).toEqual(grids[1]);
  });

  test("a version 1 sheet goes on with its entries and what its hints had ruled out", async () => {
    const excel = await openExcel({ profile });
    excel.paste("B3", rowsOf(PUZZLE));
    excel.type("E3", 6);
    const stored = {
      version: 1,
      givens: PUZZLE,
      inferred: false,
      laidOut: true,
      eliminated: [{ cell: 2, digit: 1 }],
    };
    excel.setProperty("cellPuzzles.sudoku", JSON.stringify(stored));
    await excel.load("puzzles/sudoku/actions/play/following").followSudoku();
    excel.load("puzzles/sudoku/actions/play/games").activeGame.get().runner.play({ kind: "fill" });
    await excel.settled();
    expect(excel.values("D3:E3")).toEqual([["2 4", 6]]);
  });
});
