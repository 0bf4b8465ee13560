import { today } from "../../../../src/common/device/today";
import { medianOf } from "../../../../src/game/history";
import { sudokuHistory, summaries } from "../../../../src/puzzles/sudoku/device/history";
import { replay, solve } from "../../../../src/puzzles/sudoku/engine";
import { dailyPuzzle } from "../../../../src/puzzles/sudoku/engine/play/daily";
import { useStorage } from "../../../game/storage";

const KEY = "cellPuzzles.sudoku.history";
const stored = useStorage();
const kind = { size: 9, jigsaw: false, diagonals: false, killer: false };
const finish = (seconds: number, more = {}) => ({
  puzzle: `p${seconds}`,
  date: "2026-12-01",
  kind,
  level: "easy",
  seconds,
  hints: 1,
  ...more,
});

function solved(puzzle, seconds: number) {
  const cells = Array.from(solve(puzzle).solution!, (digit, cell) => ({ cell, digit, marks: [] }));
  return replay(puzzle, { start: {}, moves: [{ kind: "write", cells, at: 1000 * seconds }] });
}

const recordSudoku = (state, { level, known }: any) =>
  sudokuHistory.record({ setup: { puzzle: state.puzzle, level }, state, known } as any)?.isBest;

test("version 1 opens whole, with best and median times by kind and level, and later games join it", () => {
  const finishes = [
    finish(5, { kind: { ...kind, killer: true }, level: undefined }),
    finish(7, { level: "hard", daily: "2026-11-30" }),
    ...[900, 80, 100, 200].map((seconds) => finish(seconds)),
  ];
  stored.set(KEY, JSON.stringify({ version: 1, finishes }));
  const rows = () =>
    summaries(sudokuHistory.get()).map((each) => [each.games, each.bestTime, medianOf(each, "seconds")]);
  expect(rows()).toEqual([
    [4, 80, 150],
    [1, 7, 7],
    [1, 5, 5],
  ]);
  expect(sudokuHistory.get().days).toEqual(["2026-11-30"]);
  expect(sudokuHistory.get().results[1]).toEqual({
    id: "p7",
    date: "2026-12-01",
    kind: { ...kind, level: "hard" },
    won: true,
    seconds: 7,
    hints: 1,
    daily: "2026-11-30",
  });

  const [one, other] = ["2001-01-01", "2001-01-02"].map((date) => dailyPuzzle(date, "easy").puzzle);
  const games = [solved(one, 80), solved(one, 1), solved(other, 79)];
  expect(games.map((state) => recordSudoku(state, { level: "easy" }))).toEqual([false, false, true]);
  expect(rows()[0]).toEqual([6, 79, 90]);
});

test("today's puzzle earns its day, however it came", () => {
  recordSudoku(solved(dailyPuzzle(today(), "hard").puzzle, 60), {});
  expect(sudokuHistory.get()).toMatchObject({ days: [today()], results: [{ kind: { level: "hard" } }] });
});

test("a game whose solution was seen is left out", () => {
  recordSudoku(solved(dailyPuzzle(today(), "hard").puzzle, 60), { known: true });
  expect(sudokuHistory.get()).toMatchObject({ days: [], results: [] });
});

test("a full history keeps the totals of what it drops", () => {
  const finishes = Array.from({ length: 5000 }, (_, index) => finish(index + 1));
  stored.set(KEY, JSON.stringify({ version: 1, finishes }));
  recordSudoku(solved(dailyPuzzle("2001-01-01", "easy").puzzle, 50), { level: "easy" });
  expect(sudokuHistory.get().results).toHaveLength(5000);
  expect(summaries(sudokuHistory.get())).toMatchObject([{ games: 5001, bestTime: 1 }]);
});
