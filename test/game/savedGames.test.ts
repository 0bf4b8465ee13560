import { GameRunner } from "../../src/game/runner";
import { SavedGames } from "../../src/game/savedGames";
import { scoreOf, start } from "../../src/puzzles/minesweeper/engine";
import { SAVED as MINESWEEPER } from "../../src/puzzles/minesweeper/ui/page/saved";
import { puzzleDigest } from "../../src/puzzles/sudoku/engine/play/formats";
import { SAVED as SUDOKU } from "../../src/puzzles/sudoku/ui/page/saved";
import { useStorage } from "./storage";
import { withKnownAnswer } from "../../src/game/record";

const stored = useStorage();
let now = 0;
const puzzle = { givens: [..."1..4.4...1.343.1"].map((sign) => Number(sign) || 0) };
const ENTER = { kind: "enter", cell: 1, digit: 2 };

function openTab(format: any = SUDOKU) {
  const tab = new SavedGames<any, any>(
    format,
    (game, store) => new GameRunner(format.rules, game, { store, now: () => now }),
  );
  tab.setVisible(true);
  tab.resume();
  return tab;
}
const ids = (games) => games.map(({ id }) => id);

test("hiding an old tab neither undoes nor displaces what another has played since", () => {
  const first = openTab();
  first.open({ id: "a", setup: { puzzle } });
  const second = openTab();
  second.current.get().play(ENTER);
  second.open({ id: "b", setup: { puzzle } }).play(ENTER);
  now += 5000;
  first.setVisible(false);
  const reloaded = openTab();
  expect([reloaded.current.get().game.id, reloaded.unfinished]).toMatchObject([
    "b",
    [{ id: "a", moves: [ENTER] }],
  ]);
});

test("begun games and daily puzzles wait to be resumed, with their clocks, and untouched ones do not", () => {
  const tab = openTab();
  tab.open({ id: "daily", setup: { puzzle }, daily: "2026-12-25" });
  now += 3000;
  tab.open({ id: "played", setup: { puzzle } }).play(ENTER);
  for (const id of ["untouched", "last"]) tab.open({ id, setup: { puzzle } });
  now += 9000;
  expect(ids(tab.unfinished)).toEqual(["played", "daily"]);
  expect(tab.open({ id: "daily", setup: { puzzle } }).time).toBe(3000);
});

test("however many games are left unfinished, each waits with its position until it is removed", () => {
  const tab = openTab();
  for (let game = 0; game < 30; game++) tab.open({ id: `${game}`, setup: { puzzle } }).play(ENTER);
  const reloaded = openTab();
  const oldest = reloaded.unfinished.at(-1);
  expect([reloaded.unfinished.length, oldest.id, oldest.moves]).toEqual([29, "0", []]);
  reloaded.remove("0");
  expect(openTab().unfinished).toHaveLength(28);
  expect(reloaded.open(oldest).game.state.position.entries[1].digit).toBe(2);
});

test("a solution that was seen in one tab is known in the other", () => {
  const first = openTab().open({ id: "a", setup: { puzzle } });
  const second = openTab().current.get();
  first.update(withKnownAnswer);
  second.play(ENTER);
  expect(openTab().current.get().game).toMatchObject({ known: true, count: 1 });
});

test.each(["{", '{"version":99}'])("%s is never saved over, and the game goes on", (text) => {
  stored.set(SUDOKU.key, text);
  const runner = openTab().open({ id: "a", setup: { puzzle } });
  expect([runner.play(ENTER), stored.get(SUDOKU.key)]).toEqual([true, text]);
});

test("version 1's two sudokus open whole, even where they are of one puzzle", () => {
  const game = (moves, time) => ({
    puzzle,
    level: "easy",
    daily: "2026-12-25",
    game: { start: {}, moves },
    time,
  });
  const options = { ...SUDOKU.usualOptions, killer: true };
  stored.set(
    SUDOKU.key,
    JSON.stringify({ version: 1, options, current: game([], 40), left: game([{ ...ENTER, at: 7 }], 90) }),
  );
  const tab = openTab();
  expect(tab.stored.get().options).toEqual(options);
  expect(tab.current.get().game).toMatchObject({ id: puzzleDigest(puzzle), time: 40, daily: "2026-12-25" });
  const left = tab.open(tab.unfinished[0]);
  expect([left.time, left.game.setup.level, left.game.state.position.entries[1].digit]).toEqual([
    90,
    "easy",
    2,
  ]);
});

test("version 1's minesweeper goes on from the time that was played", () => {
  const at = 1_798_748_676_910;
  const moves = [
    { kind: "open", cell: 1, at },
    { kind: "away", at: at + 2000 },
    { kind: "resume", at: at + 60_000 },
    { kind: "open", cell: 3, at: at + 61_000 },
    { kind: "away", at: at + 65_000 },
  ];
  const game = { start: start({ width: 3, height: 2, mines: 2, minefield: "*.*..." }), moves };
  const current = { id: "daily-2026-12-25", daily: true, laying: "deep", safeStart: 1, game };
  stored.set(MINESWEEPER.key, JSON.stringify({ version: 1, options: MINESWEEPER.usualOptions, current }));
  const runner = openTab(MINESWEEPER).current.get();
  expect(runner.game).toMatchObject({
    daily: "2026-12-25",
    time: 7000,
    setup: { laying: "deep", safeStart: 1 },
  });
  now += 500;
  for (const cell of [4, 5]) runner.play({ kind: "open", cell });
  expect(scoreOf(runner.game.state)!.seconds).toBe(7.5);
});
