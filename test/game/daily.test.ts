import { createHash } from "node:crypto";
import { addDays, longestStreak, streakOf, findDaily } from "../../src/game/daily";
import { dailyBoard } from "../../src/puzzles/minesweeper/engine";
import { minesweeperRules } from "../../src/puzzles/minesweeper/engine/gameRules";
import { sudokuRules } from "../../src/puzzles/sudoku/engine/play/gameRules";
import { countSolutions, rate } from "../../src/puzzles/sudoku/engine";
import { DAILY_LEVELS, dailyPuzzle } from "../../src/puzzles/sudoku/engine/play/daily";

const datesFrom = (first: string, count: number, step = 1) =>
  Array.from({ length: count }, (_, index) => addDays(first, index * step));
const sha = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

// The 4th, 11th and 18th of December 2026 are Fridays.
test.each([
  ["a week apart", [4, 11], 11, 1, 1],
  ["over a weekend off", [10, 11, 14], 14, 3, 3],
  ["with a Sunday played", [11, 13, 14], 14, 3, 3],
  ["on a Monday still open", [10, 11], 14, 2, 2],
  ["after a missed Monday", [10, 11], 15, 0, 2],
  ["of nothing", [], 15, 0, 0],
])("the streak %s", (_, won, today, streak, longest) => {
  const date = (day: number) => addDays("2026-11-30", day);
  expect([streakOf(won.map(date), date(today)), longestStreak(won.map(date))]).toEqual([streak, longest]);
});

test("a streak runs across a year's end and a leap day", () => {
  expect(streakOf(datesFrom("2027-12-20", 80), "2028-03-08")).toBe(80);
});

// People compare times and come back to past days. If one of these fails, mend the code, never the digest.
describe("a date's puzzle never changes", () => {
  test("in sudoku", () => {
    const dates = datesFrom("2026-12-25", 200, 9);
    expect(
      sha(dates.map((date) => DAILY_LEVELS.map((level) => dailyPuzzle(date, level).puzzle.givens))),
    ).toBe("3d896e657e7ebb73");
  });

  test("in minesweeper", () => {
    const boards = datesFrom("2026-12-25", 60, 29).map(dailyBoard);
    expect(sha(boards.map(({ minefield, start }) => [minefield, start]))).toBe("268a1f9d89e80181");
  });
});

test.each(DAILY_LEVELS)(
  "each %s daily sudoku is new, symmetric, of its level, and has one solution",
  (level) => {
    const puzzles = datesFrom("2027-01-01", 93).map((date) => dailyPuzzle(date, level).puzzle);
    expect(new Set(puzzles.map(({ givens }) => givens.join())).size).toBe(93);
    for (const puzzle of puzzles) {
      const pattern = puzzle.givens.map(Boolean);
      expect([rate(puzzle).level, countSolutions(puzzle, 2), pattern]).toEqual([
        level,
        1,
        [...pattern].reverse(),
      ]);
    }
  },
);

test("a daily sudoku is known for a week, and a day early", () => {
  const { puzzle } = dailyPuzzle("2027-01-10", "easy");
  const found = ["08", "09", "17", "18"].map(
    (day) => findDaily(sudokuRules, { puzzle }, `2027-01-${day}`)?.daily,
  );
  expect(found).toEqual([undefined, "2027-01-10", "2027-01-10", undefined]);
});

test("each game's rules start a date's puzzle", () => {
  const date = "2026-12-25";
  expect(sudokuRules.start(sudokuRules.daily!(date, "hard")).puzzle).toMatchObject(
    dailyPuzzle(date, "hard").puzzle,
  );
  const { minefield, start } = dailyBoard(date);
  expect(minesweeperRules.daily!(date)).toMatchObject({ start: { minefield }, safeStart: start });
});
