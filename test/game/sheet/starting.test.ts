// A game's code comes a while after the add-in has started. What is done meanwhile is not lost.
import { player } from "../../puzzles/minesweeper/actions/player";
import { newDevice, onBothProfiles, openExcel } from "../../support/office";
import { PUZZLE, SOLUTION, addressOf } from "../../support/sudoku";

beforeEach(newDevice);

onBothProfiles((profile) => {
  async function open() {
    let arrival: Promise<void> | undefined;
    // The kit asks for these as each runtime starts, which is the moment to hold up the listed puzzles.
    const morePuzzles = (load) => {
      for (const puzzle of load("puzzles").PUZZLES) {
        const { start } = puzzle;
        if (arrival && start) puzzle.start = () => arrival!.then(start);
      }
      return [];
    };
    const excel = await openExcel({ profile, addIn: true, morePuzzles });
    async function afterReload(play: () => void) {
      let arrive!: () => void;
      arrival = new Promise((resolve) => (arrive = resolve));
      await excel.reloadAddIn();
      expect(excel.load("puzzles/minesweeper/actions/sync/sheets").sheets.all()).toEqual([]);
      play();
      await excel.settled();
      arrive();
      await excel.settled();
    }
    return { excel, afterReload };
  }

  test("clicks on a minefield are played, once each and in order", async () => {
    const { excel, afterReload } = await open();
    const game = player(excel);
    await game.rig();
    await afterReload(() => ["C4", "J1", "B4"].forEach((cell) => excel.click(cell)));
    expect([game.opened().includes("C4"), game.flags(), game.saved().clicks]).toEqual([true, ["B4"], 3]);
  });

  test("a digit that is typed just after any of the first reads is played", async () => {
    const { excel, afterReload } = await open();
    const load = (name: string) => excel.load(`puzzles/sudoku/${name}`);
    await excel.press("newSudokuSheet");
    await load("actions/newPuzzle").pasteSudoku(PUZZLE);
    await excel.settled();
    excel.switches.latency = 10;
    for (const batch of [1, 2, 3]) {
      await afterReload(() => excel.afterBatch(batch, () => excel.type("D3", batch)));
      expect(load("actions/play/games").activeGame.get().runner.game.state.position.entries[2].digit).toBe(
        batch,
      );
    }
  });

  test("the last digits of a sudoku count", async () => {
    const { excel, afterReload } = await open();
    const load = (name: string) => excel.load(`puzzles/sudoku/${name}`);
    const blanks = [...PUZZLE].flatMap((symbol, cell) => (symbol === "." ? [cell] : []));
    await excel.press("newSudokuSheet");
    await load("actions/newPuzzle").pasteSudoku(PUZZLE);
    await excel.settled();
    const { runner } = load("actions/play/games").activeGame.get();
    for (const cell of blanks.slice(5)) runner.play({ kind: "enter", cell, digit: Number(SOLUTION[cell]) });
    await excel.settled();
    await afterReload(() =>
      blanks.slice(0, 5).forEach((cell) => excel.type(addressOf(cell), Number(SOLUTION[cell]))),
    );
    expect([excel.value("V4"), load("device/history").sudokuHistory.get().results.length]).toEqual([
      expect.stringMatching(/^Solved in /),
      1,
    ]);
  });
});
