// What a person can do on sudoku.html.
import { recordSudoku, sudokuHistory } from "../../device/history";
import { today } from "../../../../common/device/today";
import { PuzzleError } from "../../../../common/errors";
import { linkError, readLink } from "../../../../game/links";
import { observable } from "../../../../common/observable";
import { levelsOf } from "../../engine/kinds";
import { streakOf } from "../../../../game/daily";
import { dailyPuzzle } from "../../engine/play/daily";
import { type Advise, SudokuRunner } from "../../engine/play/runner";
import { logOf, sudokuRules } from "../../engine/play/gameRules";
import { openGame } from "../../../../game/record";
import { BOXES } from "../../engine/units";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { attempt, notice } from "../../../../ui/page/notice";
import { siteWords, words } from "../../../../ui/page/page";
import { type Options, saved, type SavedGame } from "./saved";
import { playWords } from "../../words";

type Facts = Pick<SavedGame, "puzzle" | "level" | "daily">;

export interface Table extends Facts {
  readonly runner: SudokuRunner;
  readonly serial: number;
}

export const table = observable<Table | undefined>(undefined);

const asSaved = ({ puzzle, level, daily, runner }: Table): SavedGame => ({
  puzzle,
  level,
  daily,
  game: logOf(runner.game),
  time: runner.time,
});

function save(): void {
  const current = table.get();
  if (current) saved.update((all) => ({ ...all, current: asSaved(current) }));
}

function sitAt({ game, time, ...facts }: SavedGame): void {
  const runner = new SudokuRunner(
    openGame(sudokuRules, { id: "", setup: { ...facts, start: game.start }, moves: game.moves, time }),
  );
  runner.setInSight(!document.hidden);
  runner.subscribe((move) => {
    if (!move) return;
    save();
    if (runner.view.state.status === "finished") celebrate(runner, facts);
  });
  table.set({ ...facts, runner, serial: (table.get()?.serial ?? 0) + 1 });
}

function celebrate(runner: SudokuRunner, facts: Facts): void {
  const text = playWords(words);
  const isBest = recordSudoku(runner.view.state, facts);
  const streak = facts.daily && text.streak(streakOf(sudokuHistory.get().days, today()));
  notice.set(words.sentences([isBest && text.newBest, streak]));
}

/** A game under way is kept, so that it can be brought back. */
function replaceWith(next: SavedGame): void {
  const old = table.get();
  const isUnderWay = old && old.runner.game.moves.length > 0 && !old.runner.view.state.result;
  saved.update(({ options, left }) => ({
    options,
    current: next,
    left: isUnderWay ? asSaved(old) : left === next ? undefined : left,
  }));
  sitAt(next);
}

function begin({ puzzle, level, daily }: Facts): void {
  const plain = { ...puzzle, givens: Array.from(puzzle.givens) };
  replaceWith({ puzzle: plain, level, daily, game: { start: {}, moves: [] }, time: 0 });
}

/** What the options come to: a size with no boxes is a jigsaw, and a small one lacks the harder levels. */
export function recipeOf(options: Options): Options {
  const kind = { ...options, jigsaw: options.jigsaw || !BOXES[options.size] };
  const levels = levelsOf(kind);
  return { ...kind, level: levels.includes(kind.level) ? kind.level : levels[levels.length - 1] };
}

async function generate(watcher: JobWatcher): Promise<void> {
  begin(await compute(watcher, "newSudoku", { ...recipeOf(saved.get().options), seed: Math.random() }));
}

export const newGame = (): Promise<void> => attempt(generate);

export function playToday(): void {
  const daily = today();
  if (table.get()?.daily === daily) return notice.set(playWords(words).dailyFor(daily));
  if (saved.get().left?.daily === daily) return bringBack();
  void attempt(() => begin(dailyPuzzle(daily, "medium")));
}

export function bringBack(): void {
  const { left } = saved.get();
  if (left) void attempt(() => replaceWith(left));
}

/** It shows at once, unless that would end a game under way. */
export function choose(change: Partial<Options>): void {
  saved.update((all) => ({ ...all, options: { ...all.options, ...change } }));
  const runner = table.get()?.runner;
  if (!runner || runner.game.moves.length === 0 || runner.view.state.result) void newGame();
}

async function openLinked(watcher: JobWatcher, line: string): Promise<void> {
  const { puzzle, level } = await compute(watcher, "readSudokuToPlay", line).catch((error: unknown) => {
    throw error instanceof PuzzleError ? linkError("damaged") : error;
  });
  // A puzzle has a level only if it is known to have one solution.
  if (level || (await compute(watcher, "countSudoku", puzzle, 2)) === 1) begin({ puzzle, level });
  else notice.set(siteWords.notUnique);
}

/** Opens the puzzle in the page's address, or else goes on with the saved game, or else makes one. */
export async function openAddress(address: string): Promise<void> {
  const { current } = saved.get();
  if (current && !table.get()) sitAt(current);
  await attempt((watcher) => {
    const line = readLink(address, "sudoku");
    return line && openLinked(watcher, line);
  });
  if (table.get()) return;
  const refusal = notice.get();
  await newGame();
  if (refusal) notice.set(refusal);
}

export function askForHint(runner: SudokuRunner, how: "hint" | "jump" | "back"): void {
  if (how === "back") return runner.back();
  const adviseIn =
    (watcher: JobWatcher): Advise =>
    (...rest) =>
      compute(watcher, "adviseSudoku", ...rest);
  void attempt((watcher) => runner[how](adviseIn(watcher)));
}

/** Stops the clock while the page is out of sight, and saves it. */
export function setInSight(isInSight: boolean): void {
  table.get()?.runner.setInSight(isInSight);
  if (!isInSight) save();
}
