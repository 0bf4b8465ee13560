// Written against GameRules alone, and run for both games on the store that their pages use.
import fc from "fast-check";
import { GameRunner } from "../../src/game/runner";
import { SavedGames } from "../../src/game/savedGames";
import { start } from "../../src/puzzles/minesweeper/engine";
import { SAVED as MINESWEEPER } from "../../src/puzzles/minesweeper/ui/page/saved";
import { SAVED as SUDOKU } from "../../src/puzzles/sudoku/ui/page/saved";
import { useStorage } from "./storage";
import { rewind } from "../../src/game/record";

const stored = useStorage();
const kinds = (...names: string[]) => fc.record({ kind: fc.constantFrom(...names) });
const SOLUTION = [..."1234341221434321"].map(Number);

const GAMES: Record<string, any> = {
  sudoku: {
    format: SUDOKU,
    setup: { puzzle: { givens: SOLUTION.map((digit, cell) => (cell < 3 ? 0 : digit)) } },
    moves: fc.oneof(
      fc.nat(2).map((cell) => ({ kind: "enter", cell, digit: SOLUTION[cell] })),
      fc.record({
        kind: fc.constantFrom("enter", "mark"),
        cell: fc.nat(3),
        digit: fc.integer({ min: 1, max: 4 }),
      }),
      kinds("undo", "undo", "undo", "redo", "fill", "hint", "pause", "resume", "restart"),
    ),
  },
  minesweeper: {
    format: MINESWEEPER,
    setup: { start: start({ width: 3, height: 2, mines: 2, minefield: "*.*..." }) },
    moves: fc.oneof(
      {
        weight: 2,
        arbitrary: fc.record({ kind: fc.constantFrom("open", "open", "flag", "chord"), cell: fc.nat(5) }),
      },
      kinds("take-back", "take-back", "hint", "pause", "resume"),
    ),
  },
};

/** What a picture should hold: its whole log, never folded, and how far on it is. */
interface Copy {
  log: any[];
  count: number;
  switched: number;
  marking: boolean;
}

describe.each(Object.keys(GAMES))("%s", (name) => {
  const { format, setup, moves } = GAMES[name];
  // Folding is then frequent. That a rewound game counts as helped is a puzzle's own matter.
  const rules = { ...format.rules, mostMoves: () => 6, rewound: undefined };
  const plain = (state) => JSON.parse(JSON.stringify(rules.setupAt(setup, state)));
  const stateAfter = (log) => log.reduce(rules.apply, rules.start(setup));
  const isOver = (log) => ["won", "lost"].includes(rules.status(stateAfter(log)));
  const steps = fc.array(
    fc.record({
      tab: fc.nat(1),
      wait: fc.nat(2000),
      act: fc.oneof(
        { weight: 3, arbitrary: moves },
        fc.constantFrom("reload", "rewind", "switch", "hide", "show", "fail", "mend", "mend"),
      ),
    }),
    { maxLength: 80, size: "max" },
  );

  test("two pictures follow one game through moves, undo, reloads and failed saves", () => {
    const seen = { folds: 0, ends: 0, takenIn: 0 };
    const run = (script) => {
      stored.clear();
      stored.isFull = false;
      let now = 0;
      let ends = 0;
      const open = (): GameRunner<any> =>
        new SavedGames<any, any>(
          { ...format, rules },
          (game, store) => new GameRunner(rules, game, { store, now: () => now, onEnd: () => ends++ }),
        ).open({ id: "game", setup });
      const saved = () => JSON.parse(stored.get(format.key)!).games[0];
      const tabs = [open(), open()];
      let kept: Copy = { log: [], count: 0, switched: 0, marking: false };
      const copies = [kept, kept];

      for (const { tab, wait, act } of script) {
        const runner = tabs[tab];
        const times = tabs.map(({ time }) => time);
        now += wait;
        tabs.forEach(({ game: { state }, time }, index) => {
          const mayRun = rules.status(state) === "playing" && !rules.isPaused(state);
          expect(mayRun ? [0, wait] : [0]).toContain(time - times[index]);
        });
        if (act === "fail" || act === "mend") {
          stored.isFull = act === "fail";
          continue;
        }
        const before = { count: saved().count, ends, text: stored.get(format.key) };
        const own = copies[tab];
        const isAhead = (own.count - kept.count || own.switched - kept.switched) > 0;
        let copy = isAhead && act !== "reload" ? own : kept;
        if (copy.count > own.count) seen.takenIn++;
        const wasOver = isOver(copy.log);

        if (act === "reload") tabs[tab] = open();
        else if (act === "hide" || act === "show") {
          runner.setVisible(act === "show");
          runner.refresh();
        } else if (act === "switch") {
          copy = { ...copy, marking: !copy.marking, switched: copy.switched + 1 };
          runner.setSwitches({ marking: copy.marking });
        } else if (act === "rewind") {
          runner.refresh();
          const { length } = runner.game.moves;
          if (length > 0) copy = { ...copy, log: copy.log.slice(0, -1), count: copy.count + 1 };
          runner.update((game) => rewind(rules, game, Math.max(0, length - 1)));
        } else {
          const stop = runner.subscribe((move) => {
            if (move) copy = { ...copy, log: [...copy.log, move], count: copy.count + 1 };
          });
          if (!runner.play(act) && !["undo", "redo"].includes(act.kind)) {
            const state = stateAfter(copy.log);
            expect(plain(rules.apply(state, { ...act, at: runner.time }))).toEqual(plain(state));
          }
          stop();
        }
        copies[tab] = copy;
        if (stored.get(format.key) !== before.text) kept = copy;

        const { game } = tabs[tab];
        expect(plain(game.state)).toEqual(plain(stateAfter(copy.log)));
        expect([game.count, Boolean(game.switches.marking)]).toEqual([copy.count, copy.marking]);
        expect(ends - before.ends).toBe(Number(!wasOver && isOver(copy.log)));
        expect(saved().count).toBeGreaterThanOrEqual(before.count);
        if (!stored.isFull && copy.count > own.count && !isAhead) expect(saved().count).toBe(copy.count);
        expect(game.moves.length).toBeLessThanOrEqual(6);
        if (game.moves.length < copy.log.length) seen.folds++;
      }
      seen.ends += ends;
    };
    fc.assert(fc.property(steps, run), { seed: 22, numRuns: 60 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
  });
});
