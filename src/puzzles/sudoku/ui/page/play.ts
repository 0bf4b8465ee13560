// What a person can do on sudoku.html.
import { today } from "../../../../common/device/today";
import { PuzzleError } from "../../../../common/errors";
import { clockText } from "../../../../common/words/clock";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { streakOf } from "../../../../game/daily";
import { linkError, readLink } from "../../../../game/links";
import { SavedGames } from "../../../../game/savedGames";
import { gameWords } from "../../../../ui/game/words";
import { attempt, notice } from "../../../../ui/page/notice";
import { siteWords, words } from "../../../../ui/page/page";
import { sudokuHabits } from "../../device/habits";
import { recordSudoku, sudokuHistory } from "../../device/history";
import { levelsOf } from "../../engine/kinds";
import { dailyLike, dailyPuzzle } from "../../engine/play/daily";
import { puzzleDigest } from "../../engine/play/formats";
import type { GameState, Move } from "../../engine/play/game";
import type { SudokuRecord, SudokuSetup } from "../../engine/play/gameRules";
import { type Advise, SudokuRunner } from "../../engine/play/runner";
import { shownPicture } from "../picture/shown";
import { BOXES } from "../../engine/units";
import { playWords } from "../../words";
import { type Options, SAVED } from "./saved";

export const games = new SavedGames<SudokuSetup, GameState, Move, Options, SudokuRunner>({
  ...SAVED,
  run: (game, store) => new SudokuRunner(game, { store, onEnd }),
});

function onEnd({ state, setup: { level }, daily }: SudokuRecord): void {
  const isBest = recordSudoku(state, { level, daily });
  const streak = daily ? streakOf(sudokuHistory.get().days, today()) : 0;
  notice.set(
    words.sentences([isBest && playWords(words).newBest, streak > 0 && gameWords(words).streak(streak)]),
  );
}

/** A puzzle has one game, however often it is opened. */
export function openPuzzle({ puzzle, level, daily }: SudokuSetup & { readonly daily?: string }): void {
  const id = puzzleDigest(puzzle);
  games.open({ id, setup: { puzzle: { ...puzzle, givens: Array.from(puzzle.givens) }, level }, daily });
  const solved = sudokuHistory.get().results.find((result) => result.id === id);
  if (solved) notice.set(siteWords.solvedBefore(solved.date, clockText(1000 * (solved.seconds ?? 0))));
}

/** What the options come to: a size with no boxes is a jigsaw, and a small one lacks the harder levels. */
export function recipeOf(options: Options): Options {
  const kind = { ...options, jigsaw: options.jigsaw || !BOXES[options.size] };
  const levels = levelsOf(kind);
  return { ...kind, level: levels.includes(kind.level) ? kind.level : levels[levels.length - 1] };
}

export const newGame = (): Promise<void> =>
  attempt(async (watcher) => {
    const recipe = { ...recipeOf(games.stored.get().options), seed: Math.random() };
    openPuzzle(await compute(watcher, "newSudoku", recipe));
  });

export function playDaily(date = today(), level = sudokuHabits.get().dailyLevel): void {
  // One that was begun with an earlier release has other givens.
  const begun = games.stored.get().games.find(({ daily, setup }) => daily === date && setup.level === level);
  void attempt(() => {
    if (begun && begun.id === games.current.get()?.game.id) notice.set(playWords(words).dailyFor(date));
    openPuzzle(begun ? { ...begun.setup, daily: date } : dailyPuzzle(date, level));
  });
  scrollTo(0, 0);
}

/** It shows at once, unless a game is under way. */
export function choose(change: Partial<Options>): void {
  games.choose(change);
  if (!games.isUnderWay) void newGame();
}

async function openLinked(watcher: JobWatcher, line: string): Promise<void> {
  const { puzzle, level } = await compute(watcher, "readSudokuToPlay", line).catch((error: unknown) => {
    throw error instanceof PuzzleError ? linkError("damaged") : error;
  });
  // A puzzle has a level only if it is known to have one solution.
  if (level || (await compute(watcher, "countSudoku", puzzle, 2)) === 1)
    openPuzzle({ level, ...dailyLike(puzzle, today()), puzzle });
  else notice.set(siteWords.notUnique);
}

export const playPictured = (line: string): Promise<void> =>
  attempt(async (watcher) => {
    await openLinked(watcher, line);
    shownPicture.set(undefined);
    scrollTo(0, 0);
  });

/** Opens the puzzle in the page's address, or else goes on with the last game, or else opens today's. */
export async function openAddress(address: string): Promise<void> {
  void attempt(() => games.resume());
  await attempt((watcher) => {
    const line = readLink(address, "sudoku");
    return line && openLinked(watcher, line);
  });
  if (games.current.get()) return;
  const refusal = notice.get();
  // It needs no generator, so a first visit is playable before the worker has been fetched.
  playDaily();
  if (refusal) notice.set(refusal);
}

export const adviseIn =
  (watcher: JobWatcher): Advise =>
  (...rest) =>
    compute(watcher, "adviseSudoku", ...rest);

export function askForHint(runner: SudokuRunner, how: "hint" | "jump" | "back"): void {
  if (how === "back") runner.back();
  else void attempt((watcher) => runner[how](adviseIn(watcher)));
}
