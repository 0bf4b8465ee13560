// What a person can do on sudoku.html.
import { today } from "../../../../common/device/today";
import { PuzzleError } from "../../../../common/errors";
import { clockText } from "../../../../common/words/clock";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { linkError, readLink } from "../../../../game/links";
import { runPageJob, notice, showNotice, tellFailure } from "../../../../ui/page/notice";
import { wordsOfPage } from "../../../../ui/page/page";
import { sudokuHabits } from "../../device/habits";
import { sudokuHistory } from "../../device/history";
import { fittedKind } from "../../engine/kinds";
import type { SudokuRecord, SudokuSetup } from "../../engine/play/gameRules";
import { SudokuRunner } from "../../engine/play/runner";
import { own } from "../../engine/text/formats/own";
import { type Puzzle, requirePuzzle } from "../../engine/puzzle";
import { SYMBOLS } from "../../engine/units";
import { playWords } from "../../words";
import { pageWords } from "../../words/page";
import { shownPlace, solving } from "./place";
import { type Options, SAVED } from "./saved";
import { gamePage } from "../../../../ui/page/gamePage";
import { withKnownAnswer } from "../../../../game/record";
import { adviseIn } from "../board/hints";

const text = pageWords(wordsOfPage);

const page = gamePage<SudokuRecord, Options, SudokuRunner>({
  format: SAVED,
  history: sudokuHistory,
  notCounted: text.notCounted,
  createRunner: (game, options) => new SudokuRunner(game, options),
  onOpen({ id }) {
    shownPlace.set("play");
    const solved = sudokuHistory.get().results.find((result) => result.id === id);
    if (solved) showNotice(text.solvedBefore(solved.date, clockText(1000 * (solved.seconds ?? 0))));
  },
  openLink,
  // It needs no generator, so a first visit is playable before the worker has been fetched.
  openFirst: () => playDaily(),
});

export const { games, openAddress } = page;

/** The worker gives typed arrays, which JSON does not keep. */
export const openPuzzle = ({ puzzle, level }: SudokuSetup): SudokuRunner =>
  page.openPuzzle({ puzzle: { ...puzzle, givens: Array.from(puzzle.givens) }, level });

export const newGame = (): Promise<void> =>
  runPageJob(async (watcher) => {
    const recipe = { ...fittedKind(games.stored.get().options), seed: Math.random() };
    openPuzzle(await compute(watcher, "sudoku.generate", recipe));
  });

export function playDaily(date = today(), level = sudokuHabits.get().dailyLevel): void {
  const before = games.current.get()?.game.id;
  page.openDaily(date, level);
  // Or the button would seem to do nothing.
  if (games.current.get()?.game.id === before && !notice.get())
    showNotice(playWords(wordsOfPage).dailyFor(date));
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
function openLink(address: string): void {
  const line = readLink(address, "sudoku");
  if (!line) return;
  const runner = openPuzzle({ puzzle: linkedPuzzle(line) });
  if (runner.game.setup.level) return;
  // It is not the page's job, which a hint would cancel.
  const warn = (): void => void (games.current.get() === runner && showNotice(text.notUnique, "warning"));
  judge(new AbortController(), line).then(
    ({ level, isProper }) => {
      if (!isProper) warn();
      else if (games.current.get() === runner)
        runner.update((game) => ({ ...game, setup: { ...game.setup, level } }));
    },
    // The reader refuses an empty grid, and givens that clash.
    (error) => (error instanceof PuzzleError ? warn() : tellFailure(error)),
  );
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

export function askForHint(runner: SudokuRunner, how: "hint" | "jump" | "back"): void {
  if (how === "back") runner.back();
  else void runPageJob((watcher) => runner[how](adviseIn(watcher)));
}

/** An answer that has been seen can be copied, so the game no longer counts. */
export function showSolution(runner: SudokuRunner): void {
  runner.update(withKnownAnswer);
  showNotice("");
  solving.set(runner.game.setup.puzzle);
}
