// Written against GameRules alone, and run for both games in Excel. runner.test.ts does the same for two tabs of the site.
import fc from "fast-check";
import { WindowLink, positionKey } from "../../../src/game/remote";
import { GameRunner } from "../../../src/game/runner";
import { minesweeperRules } from "../../../src/puzzles/minesweeper/engine/gameRules";
import { sudokuRules } from "../../../src/puzzles/sudoku/engine/play/gameRules";
import { MINEFIELD, player } from "../../puzzles/minesweeper/actions/player";
import { newDevice, onBothProfiles, openExcel } from "../../support/office";
import { PUZZLE } from "../../support/sudoku";

const GAMES: Record<string, any> = {
  sudoku: {
    rules: sudokuRules,
    async start(excel) {
      await excel.press("newSudokuSheet");
      await excel.load("puzzles/sudoku/actions/newPuzzle").pasteSudoku(PUZZLE);
    },
    sheets: (excel) => excel.load("puzzles/sudoku/actions/play/sync").sync.sheets,
    window: (excel) => excel.load("puzzles/sudoku/actions/play/games").largeBoard,
    moves: fc.record({
      kind: fc.constantFrom("enter", "enter", "mark", "undo"),
      cell: fc.constantFrom(2, 3, 5, 6),
      digit: fc.integer({ min: 1, max: 9 }),
    }),
    inCells: (excel) => excel.values("B3:J11").flat(),
    expected: ({ position }) =>
      position.entries.map(
        ({ digit, marks }) => digit || (marks.length === 1 ? `(${marks})` : marks.join(" ")),
      ),
  },
  minesweeper: {
    rules: minesweeperRules,
    start: (excel) => player(excel).rig(),
    sheets: (excel) => excel.load("puzzles/minesweeper/actions/sync/sheets").sheets,
    window: (excel) => excel.load("puzzles/minesweeper/actions/largeBoard").largeBoard,
    moves: fc
      .tuple(fc.boolean(), fc.integer({ min: 20, max: 49 }))
      .map(([opens, cell]) => ({ kind: opens && MINEFIELD.join("")[cell] === "." ? "open" : "flag", cell })),
    inCells: (excel) => player(excel).view().join("").replace(/[.\d]/g, "o").replaceAll("⚑", "F"),
    expected: ({ cover }) => cover,
  },
};

onBothProfiles((profile) => {
  test.each(Object.keys(GAMES))(
    "%s: sheet, pane and window follow one game through moves, Undo, reloads and faults",
    async (name) => {
      const { rules, start, sheets, window, moves, inCells, expected } = GAMES[name];
      const kinds = fc.constantFrom(
        "pane",
        "pane",
        "window",
        "window",
        "undo",
        "fail",
        "reload",
        "hang",
        "hang late",
      );
      const seen = new Set<string>();
      const run = async (steps) => {
        newDevice();
        const excel = await openExcel({ profile, addIn: true, excelApi: "1.20" });
        await start(excel);
        await excel.settled();
        // It empties Excel's Undo list, so that the sheet itself is never undone.
        excel.protect("Sheet1");
        const pane = () => sheets(excel).active.get().runner;
        const send = (message) => excel.dialog().messageParent(JSON.stringify(message));
        let link: WindowLink<any, any>;
        async function openWindow() {
          Object.assign(excel.load("game/sheet/catchUp").retryDelays, { firstMs: 5, longestMs: 50 });
          await window(excel).open();
          link = new WindowLink<any, any>(rules, (game) => new GameRunner(rules, game), send);
          send({ kind: "hello" });
          await excel.settled();
        }
        const inWindow = () => link.receive(JSON.parse(excel.dialog().received.at(-1)));
        await openWindow();

        for (const [kind, move, at] of steps) {
          const before = pane().game.state;
          let { game } = pane();
          if (kind === "undo") excel.undo();
          if (kind === "fail") excel.failBatch("write", { at });
          if (kind.startsWith("hang")) excel.hangBatch("write", { applied: kind === "hang late" });
          if (kind !== "undo" && kind !== "reload") {
            const runner = kind === "window" ? inWindow() : pane();
            runner.play(move);
            ({ game } = runner);
          }
          await excel.settled();
          excel.stopInterfering();
          if (kind === "reload" || kind.startsWith("hang")) {
            window(excel).close();
            await excel.reloadAddIn();
            await openWindow();
          }

          // Only Undo may take anything away.
          if (kind === "undo") ({ game } = pane());
          const keys = [pane().game, inWindow().game].map((shown) =>
            positionKey(rules, { ...shown, id: game.id }),
          );
          expect(keys).toEqual(Array(2).fill(positionKey(rules, game)));
          expect(inCells(excel)).toEqual(expected(game.state));
          if (kind === "reload" || String(expected(before)) !== String(expected(game.state))) seen.add(kind);
        }
      };
      const steps = fc.array(fc.tuple(kinds, moves, fc.constantFrom(0, 0.3, 0.6, 0.9)), {
        minLength: 30,
        maxLength: 30,
      });
      await fc.assert(fc.asyncProperty(steps, run), {
        numRuns: Number(process.env.FC_RUNS ?? 1),
        endOnFailure: true,
      });
      // Whatever the seed, most kinds of step have changed the game.
      expect(seen.size).toBeGreaterThan(4);
    },
  );
});
