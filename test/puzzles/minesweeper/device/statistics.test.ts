import { dailyBoard, start, stateOf } from "../../../../src/puzzles/minesweeper/engine";
import { addDays } from "../../../../src/game/daily";
import { today } from "../../../../src/common/device/today";

const KEY = "cellPuzzles.minesweeper.statistics";
const BOARD = { width: 3, height: 2, mines: 2, minefield: "*.*..." };
const play = (cells: number[], seconds: number, helped = false) =>
  stateOf({
    start: { ...start(BOARD), assisted: helped },
    moves: cells.map((cell, index) => ({ kind: "open", cell, at: index === 0 ? 0 : seconds * 1000 })),
  });
const won = (seconds: number, helped = false) => play([1, 3, 4, 5], seconds, helped);
const lost = play([1, 0], 1);

let stored: Map<string, string>;
beforeEach(() => {
  stored = new Map();
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  };
  Object.assign(globalThis, { localStorage: storage, Office: undefined });
});

/** The add-in as another workbook loads it. */
function load() {
  jest.resetModules();
  const loaded = require("../../../../src/puzzles/minesweeper/device/statistics");
  const boards = () => loaded.statisticsOf(loaded.minesweeperStatistics.get());
  const recordGame = (id: string, state, facts = {}) =>
    loaded.minesweeperStatistics.record({ id, setup: { start: state }, state, ...facts })?.isBest;
  return { ...loaded, recordGame, boards, figures: () => boards()[0] };
}

test("games, wins, streaks, times and 3BV/s carry across workbooks", () => {
  const [first, second] = [load(), load()];
  expect(first.recordGame("a", won(8))).toBe(true);
  expect(second.recordGame("b", won(2))).toBe(true);
  expect(first.recordGame("c", lost)).toBe(false);
  expect(second.recordGame("d", won(4))).toBe(false);
  expect(load().figures()).toMatchObject({
    ...{ games: 4, wins: 3, winRate: 0.75, streak: 1, bestStreak: 2 },
    ...{ bestTime: 2, medianTime: 4, bestSpeed: 2, medianSpeed: 1 },
  });
});

test("only a game's first end counts, and help or a known board sets no time", () => {
  const { recordGame, figures, boards } = load();
  recordGame("a", play([1], 0));
  recordGame("a", lost);
  recordGame("a", won(1));
  recordGame("b", won(1, true));
  recordGame("c", won(1), { known: true });
  expect(figures()).toMatchObject({ games: 3, wins: 2, latest: [] });
  recordGame("d", won(3), { daily: today() });
  expect(boards().map(({ games }) => games)).toEqual([1, 3]);
});

test("a workbook's best time is taken in only if it is better", () => {
  const { importBestTime, figures } = load();
  for (const seconds of [9, 5, 7]) importBestTime(BOARD, seconds);
  expect(figures()).toMatchObject({ games: 0, bestTime: 5 });
});

test("version 1 opens, under Office's partition", () => {
  Object.assign(globalThis, { Office: { context: { partitionKey: "p1" } } });
  stored.set(
    "p1" + KEY,
    '{"version":1,"boards":[{"width":9,"height":9,"mines":10,"daily":false,"games":2,"wins":1,"streak":1,"bestStreak":1,"bestTime":5,"bestSpeed":3,"latest":[{"seconds":5,"speed":3}]}],"counted":["a","b"]}',
  );
  expect(load().figures()).toMatchObject({ games: 2, medianTime: 5 });
});

test.each(["{", '{"version":99}'])("%s is never saved over, and new games still show", (text) => {
  stored.set(KEY, text);
  const { recordGame, figures, minesweeperStatistics } = load();
  recordGame("a", won(1));
  expect([stored.get(KEY), minesweeperStatistics.trouble(), figures().wins]).toEqual([text, "unreadable", 1]);
});

test("where storage is full, games count until the page closes", () => {
  localStorage.setItem = () => {
    throw new Error("Quota exceeded");
  };
  const { recordGame, figures, minesweeperStatistics } = load();
  recordGame("a", won(1));
  recordGame("b", won(1));
  expect([minesweeperStatistics.trouble(), figures().wins]).toEqual(["unavailable", 2]);
});

function wonDaily(date: string) {
  const board = dailyBoard(date);
  const safe = [...board.minefield].flatMap((sign, cell) => (sign === "." ? cell : []));
  return stateOf({ start: start(board), moves: safe.map((cell) => ({ kind: "open", cell, at: cell })) });
}

test("daily boards won a week apart are no streak", () => {
  const { recordGame, figures } = load();
  for (const daily of [addDays(today(), -7), today()]) recordGame(daily, wonDaily(daily), { daily });
  expect(figures()).toMatchObject({ wins: 2, streak: 1, bestStreak: 1 });
});

test.each([0, 30])(
  "the board of %i days ago, first won from a link, earns its day and sets no time",
  (ago) => {
    const { recordGame, figures, minesweeperStatistics } = load();
    const daily = addDays(today(), -ago);
    recordGame("link", wonDaily(daily), { known: true });
    expect(minesweeperStatistics.get().days).toEqual(ago ? [] : [daily]);
    expect(recordGame("again", wonDaily(daily), { daily })).toBe(false);
    expect([figures().latest, minesweeperStatistics.get().days]).toEqual([[], [daily]]);
  },
);

test("version 1's run of daily wins becomes dates, and its games are not counted again", () => {
  const counted = ["daily-2026-12-01", "x", "daily-2026-12-02", "daily-2026-12-03"];
  const board = {
    ...BOARD,
    daily: true,
    games: 3,
    wins: 2,
    streak: 2,
    bestStreak: 2,
    bestTime: 9,
    latest: [],
  };
  stored.set(KEY, JSON.stringify({ version: 1, boards: [board], counted }));
  const { recordGame, figures, minesweeperStatistics } = load();
  expect(minesweeperStatistics.get().days).toEqual(["2026-12-02", "2026-12-03"]);
  recordGame("y", won(1), { daily: "2026-12-03" });
  expect(figures()).toMatchObject({ games: 3, wins: 2, bestStreak: 2, bestTime: 9 });
});
