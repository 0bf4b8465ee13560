// A sudoku that is played in the cells, by an add-in that runs as it does in Excel: with or without its pane.
import { newDevice, onBothProfiles, openExcel } from "../../../support/office";
import { PUZZLE, SOLUTION, addressOf, rowsOf } from "../../../support/sudoku";

const BLANKS = [...PUZZLE].flatMap((symbol, cell) => (symbol === "." ? [cell] : []));
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(newDevice);

onBothProfiles((profile) => {
  /** With all but `left` digits played on the board. */
  async function start(left = BLANKS.length) {
    const excel = await openExcel({ profile, addIn: true, excelApi: "1.20" });
    const load = (name: string) => excel.load(`puzzles/sudoku/${name}`);
    await excel.press("newSudokuSheet");
    await load("actions/newPuzzle").pasteSudoku(PUZZLE);
    await excel.settled();
    const runner = () => load("actions/play/games").activeGame.get().runner;
    const enter = (cell: number) => runner().play({ kind: "enter", cell, digit: Number(SOLUTION[cell]) });
    BLANKS.slice(left).forEach(enter);
    await excel.settled();
    return {
      excel,
      runner,
      enter,
      type: (cell: number) => excel.type(addressOf(cell), Number(SOLUTION[cell])),
      results: () => load("device/history").sudokuHistory.get().results,
    };
  }

  test("a move is one round trip, on the board or typed", async () => {
    const { excel, enter, type, runner } = await start();
    expect(await excel.roundTrips(() => enter(2))).toBe(1);
    expect(await excel.roundTrips(() => runner().play({ kind: "fill" }))).toBe(1);
    expect(await excel.roundTrips(() => type(3))).toBe(1);
    expect(await excel.roundTrips(() => runner().play({ kind: "undo" }))).toBe(1);
    expect(excel.values("D3:E3")).toEqual([[4, "2 6"]]);
  });

  test.each([
    ["an entry", (excel) => excel.type("D3", "call Ann")],
    ["a row", (excel) => excel.insert("3:3")],
  ])("a move that comes upon %s that no event told of is taken off the sheet again", async (_, change) => {
    const { excel, enter, runner } = await start();
    excel.switches.droppedEvents = ["changed"];
    change(excel);
    const before = excel.formulas("B3:J12");
    enter(2);
    await excel.settled();
    expect([excel.formulas("B3:J12"), runner().game.state.position.entries[2].digit]).toEqual([before, 4]);
  });

  test("a formula is not taken for the digit that its event told", async () => {
    const { excel, runner } = await start();
    excel.type("D3", "=2+2");
    await excel.settled();
    runner().play({ kind: "enter", cell: 2, digit: 1 });
    await excel.settled();
    expect(excel.formula("D3")).toBe("=2+2");
  });

  test("the last digits, typed briskly at 500 ms of latency, count", async () => {
    const { excel, type, results } = await start(12);
    excel.switches.latency = 500;
    for (const cell of BLANKS.slice(0, 12)) await sleep(40).then(() => type(cell));
    await excel.settled();
    expect([excel.value("V4"), results().length]).toEqual([expect.stringMatching(/^Solved in /), 1]);
  });

  test("a pasted answer is said not to count, though its last digit is typed after a reload", async () => {
    const { excel, type, results } = await start();
    excel.paste("B3", rowsOf(`53.${SOLUTION.slice(3)}`));
    await excel.settled();
    newDevice();
    await excel.reloadAddIn();
    type(2);
    await excel.settled();
    expect([excel.value("V4"), results()]).toEqual([expect.stringMatching(/left out of your history/), []]);
  });

  test("an answer that is copied from Solve's is said not to count", async () => {
    const { excel, type, results } = await start(2);
    await excel.press("solveSudoku");
    for (const cell of BLANKS.slice(0, 2)) await excel.settled().then(() => type(cell));
    await excel.settled();
    expect([excel.value("V4"), results()]).toEqual([expect.stringMatching(/left out of your history/), []]);
  });

  test("it is finished in the cells after the workbook is opened again, with the pane closed", async () => {
    const { excel, type, results } = await start(5);
    await excel.reopen();
    for (const cell of BLANKS.slice(0, 5)) await excel.settled().then(() => type(cell));
    await excel.settled();
    expect([excel.value("V4"), results().length]).toEqual([expect.stringMatching(/^Solved in /), 1]);
    expect(excel.paneVisible()).toBe(false);
    excel.deleteSheet();
    await excel.settled();
    expect(excel.loadsOnOpen()).toBe(false);
  });

  test("a move has a workbook start the add-in again, as one from an earlier release does not", async () => {
    const { excel, type } = await start();
    excel.load("excel/addin").stopStartingWithWorkbook();
    await excel.settled();
    expect(excel.loadsOnOpen()).toBe(false);
    type(2);
    await excel.settled();
    expect(excel.loadsOnOpen()).toBe(true);
  });

  test("a finish that the add-in did not see sets no time", async () => {
    const { excel, type, results } = await start(2);
    excel.holdEvents();
    BLANKS.slice(0, 2).forEach(type);
    await excel.reopen();
    expect([excel.value("V4"), results()]).toEqual([expect.stringMatching(/left out of your history/), []]);
  });

  test("a hint outlasts a reload, and is not counted again", async () => {
    const { excel, runner } = await start();
    for (let press = 0; press < 2; press++) await excel.press("sudokuHint");
    const { hint } = runner().view;
    await excel.reloadAddIn();
    expect(runner().view).toMatchObject({
      hint: { stage: "technique", advice: hint.advice },
      state: { hints: 1 },
    });
  });

  test("a co-author's longer log is taken in, and not saved over", async () => {
    const { excel, enter, runner } = await start();
    const key = "cellPuzzles.sudoku.game";
    enter(2);
    await excel.settled();
    const record = JSON.parse(excel.properties()[key]);
    const moves = [
      ...record.game.moves,
      { kind: "hint", at: 1 },
      { kind: "enter", cell: 3, digit: 6, at: 2 },
    ];
    excel.setProperty(key, JSON.stringify({ ...record, count: 3, game: { ...record.game, moves } }));
    excel.asCoAuthor(() => excel.type("E3", 6));
    await excel.settled();
    expect([runner().game.state.hints, JSON.parse(excel.properties()[key]).count]).toEqual([1, 3]);
  });
});
