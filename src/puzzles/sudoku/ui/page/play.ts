// What a person can do on sudoku.html.
import { today } from "../../../../common/device/today";
import { PuzzleError } from "../../../../common/errors";
import { clockText } from "../../../../common/words/clock";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { streakOf } from "../../../../game/daily";
import { linkError, readLink } from "../../../../game/links";
import { SavedGames } from "../../../../game/savedGames";
import { gameWords } from "../../../../ui/game/words";
import { runPageJob, notice, showNotice, tellFailure } from "../../../../ui/page/notice";
import { showBoard, wordsOfPage } from "../../../../ui/page/page";
import { sudokuHabits } from "../../device/habits";
import { recordSudoku, sudokuHistory } from "../../device/history";
import { levelsOf } from "../../engine/kinds";
import { dailyLike, dailyPuzzle } from "../../engine/play/daily";
import { puzzleDigest } from "../../engine/play/formats";
import type { GameState, Move } from "../../engine/play/game";
import type { SudokuRecord, SudokuSetup } from "../../engine/play/gameRules";
import { type Advise, SudokuRunner } from "../../engine/play/runner";
import { own } from "../../engine/text/formats/own";
import { type Puzzle, requirePuzzle } from "../../engine/puzzle";
import { BOXES, SYMBOLS } from "../../engine/units";
import { playWords } from "../../words";
import { pageWords } from "../../words/page";
import { shownPlace, solving } from "./place";
import { type Options, SAVED } from "./saved";

export const games = new SavedGames<SudokuSetup, GameState, Move, Options, SudokuRunner>({
  ...SAVED,
  run: (game, store) => new SudokuRunner(game, { store, onEnd }),
});

function onEnd({ state, setup: { level }, daily }: SudokuRecord): void {
  const isBest = recordSudoku(state, { level, daily });
  const streak = daily ? streakOf(sudokuHistory.get().days, today()) : 0;
  showNotice(
    wordsOfPage.sentences([
      isBest && playWords(wordsOfPage).newBest,
      streak > 0 && gameWords(wordsOfPage).streak(streak),
    ]),
    "success",
  );
}

/** A puzzle has one game, however often it is opened. */
export function openPuzzle({ puzzle, level, daily }: SudokuSetup & { readonly daily?: string }): void {
  const id = puzzleDigest(puzzle);
  games.open({ id, setup: { puzzle: { ...puzzle, givens: Array.from(puzzle.givens) }, level }, daily });
  shownPlace.set("play");
  const solved = sudokuHistory.get().results.find((result) => result.id === id);
  if (solved)
    showNotice(pageWords(wordsOfPage).solvedBefore(solved.date, clockText(1000 * (solved.seconds ?? 0))));
}

/** What the options come to: a size with no boxes is a jigsaw, and a small one lacks the harder levels. */
export function recipeOf(options: Options): Options {
  const kind = { ...options, jigsaw: options.jigsaw || !BOXES[options.size] };
  const levels = levelsOf(kind);
  return { ...kind, level: levels.includes(kind.level) ? kind.level : levels[levels.length - 1] };
}

export const newGame = (): Promise<void> =>
  runPageJob(async (watcher) => {
    const recipe = { ...recipeOf(games.stored.get().options), seed: Math.random() };
    openPuzzle(await compute(watcher, "sudoku.generate", recipe));
  });

export function playDaily(date = today(), level = sudokuHabits.get().dailyLevel): void {
  // One that was begun with an earlier release has other givens.
  const begun = games.stored.get().games.find(({ daily, setup }) => daily === date && setup.level === level);
  void runPageJob(() => {
    if (begun && begun.id === games.current.get()?.game.id) showNotice(playWords(wordsOfPage).dailyFor(date));
    openPuzzle(begun ? { ...begun.setup, daily: date } : dailyPuzzle(date, level));
  });
  showBoard();
}

/** It shows at once, unless a game is under way. */
export function choose(change: Partial<Options>): void {
  games.choose(change);
  if (!games.isUnderWay) void newGame();
}

/** A link holds `writePuzzle`'s line, which needs none of the reader that the worker has. */
function linkedPuzzle(line: string): Puzzle {
  try {
    const match = own.pattern.exec(line);
    const puzzle = match
      ? own.read(match)
      : { givens: [...line].map((sign) => SYMBOLS.indexOf(sign === "0" ? "." : sign)) };
    requirePuzzle(puzzle);
    return puzzle;
  } catch (error) {
    throw error instanceof PuzzleError ? linkError("damaged") : error;
  }
}

/** The game is playable at once. Its level, or word that it has no single solution, follows from the worker. */
function openLinked(line: string): void {
  const puzzle = linkedPuzzle(line);
  openPuzzle({ ...dailyLike(puzzle, today()), puzzle });
  const runner = games.current.get() as SudokuRunner;
  if (runner.game.setup.level) return;
  // It is not the page's job, which a hint would cancel.
  judge(new AbortController(), line).then(({ level, isProper }) => {
    if (games.current.get() !== runner) return;
    if (isProper) runner.update((game) => ({ ...game, setup: { ...game.setup, level } }));
    else showNotice(pageWords(wordsOfPage).notUnique, "warning");
  }, tellFailure);
}

/** `isProper` is whether it has exactly one solution. */
export async function judge(watcher: JobWatcher, line: string): Promise<SudokuSetup & { isProper: boolean }> {
  const puzzle = await compute(watcher, "sudoku.read", line);
  const [level] = await compute(watcher, "sudoku.levels", [line]);
  return {
    puzzle,
    level,
    isProper: Boolean(level) || (await compute(watcher, "sudoku.count", puzzle, 2)) === 1,
  };
}

/** Opens the puzzle in the page's address, or else goes on with the last game, or else opens today's. */
export async function openAddress(address: string): Promise<void> {
  void runPageJob(() => games.resume());
  await runPageJob(() => {
    const line = readLink(address, "sudoku");
    if (line) openLinked(line);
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
    compute(watcher, "sudoku.advise", ...rest);

export function askForHint(runner: SudokuRunner, how: "hint" | "jump" | "back"): void {
  if (how === "back") runner.back();
  else void runPageJob((watcher) => runner[how](adviseIn(watcher)));
}

/** It counts as a hint, so that a copied answer sets no best time. */
export function showSolution(runner: SudokuRunner): void {
  runner.play({ kind: "hint" });
  showNotice("");
  solving.set(runner.game.setup.puzzle);
}
