// What a person can do on minesweeper.html.
import { withQuickMines } from "../board/firstOpening";
import type { Play } from "../board/MinesweeperBoard";
import { recordGame } from "../../device/statistics";
import { today } from "../../../../common/device/today";
import { PuzzleError } from "../../../../common/errors";
import { MAX_SIDE, MIN_SIDE, PRESETS, type Settings } from "../../engine/board";
import { dailyBoard } from "../../engine/daily";
import { readBoardLink } from "../../engine/files/link";
import { apply, folded, type GameState, type Move, start } from "../../engine/game";
import { boardOfGame, type KnownBoard } from "../../engine/knownBoard";
import { needsMinefield, statusOf } from "../../engine/rules";
import { compute } from "../../../../common/worker/compute";
import { attempt, isWorking, notice } from "../../../../ui/page/notice";
import { siteWords } from "../../../../ui/page/page";
import { type Options, saved, type SavedGame, stateOfSaved } from "./saved";

const MOST_MOVES = 3000;
const MOVES_KEPT = 2000;

type Untimed = Play | { readonly kind: "hint" | "take-back" | "away" };

export function move(untimed: Untimed): void {
  const { current } = saved.get();
  if (!current) return;
  const timed: Move = { ...untimed, at: Date.now() };
  const state = apply(stateOfSaved(current), timed);
  if (state === stateOfSaved(current)) return;
  const game = { ...current.game, moves: [...current.game.moves, timed] };
  const next = { ...current, game: game.moves.length > MOST_MOVES ? folded(game, MOVES_KEPT) : game };
  stateOfSaved(next, state);
  saved.update((all) => ({ ...all, current: next }));
  if ("cell" in timed)
    notice.set(
      recordGame(next.id, state, { known: next.known, daily: next.daily ? next.id.slice(6) : undefined })
        ? siteWords.newBest
        : "",
    );
}

export function play(given: Play): void {
  const { current } = saved.get();
  if (!current || isWorking()) return;
  const state = stateOfSaved(current);
  const { laying } = current;
  const laid = withQuickMines(given, state, laying);
  const waits = laid.kind === "open" && !laid.minefield && needsMinefield(state, laid.cell);
  if (!waits || laying === "random") return move(laid);
  void attempt(
    async (watcher) => {
      const minefield = await compute(watcher, "minesweeperNoGuess", state, laid.cell, Math.random(), laying);
      if (saved.get().current?.id === current.id) move({ ...laid, minefield });
    },
    (error) => error instanceof PuzzleError && siteWords.noSuchBoard,
  );
}

/** Stops the clock while the page is out of sight. */
export function setInSight(isInSight: boolean): void {
  const { current } = saved.get();
  if (current && !stateOfSaved(current).paused) move({ kind: isInSight ? "resume" : "away" });
}

/** A game under way is kept, so that it can be brought back. */
function replaceWith(next: SavedGame): void {
  setInSight(false);
  saved.update(({ options, current, left }) => {
    const isUnderWay = current && statusOf(stateOfSaved(current)) === "playing";
    return { options, current: next, left: isUnderWay ? current : left === next ? undefined : left };
  });
  setInSight(true);
}

function begin(first: GameState, facts: Partial<SavedGame> = {}): void {
  const { laying } = saved.get().options;
  replaceWith({ id: String(Math.random()), game: { start: first, moves: [] }, laying, ...facts });
}

const covered = ({ width, height, mines }: Settings): GameState => start({ width, height, mines });

export function newGame(): Promise<void> {
  const { options } = saved.get();
  return attempt(
    () => begin(covered(options.board === "custom" ? options : PRESETS[options.board])),
    () => siteWords.badBoard(MIN_SIDE, MAX_SIDE),
  );
}

/** Another game on a board of the same size. */
export function restart(): void {
  const { current } = saved.get();
  if (current) void attempt(() => begin(covered(current.game.start)));
}

export function playBoard(board: KnownBoard): void {
  void attempt(() => begin(start(board), { safeStart: board.start, known: true }));
  scrollTo(0, 0);
}

export function retry(): void {
  const { current } = saved.get();
  const board = current && boardOfGame(current.game);
  if (board) playBoard({ ...board, start: current.safeStart ?? board.start });
}

export function playToday(): void {
  const id = `daily-${today()}`;
  const { current, left } = saved.get();
  if (left?.id === id) return bringBack();
  if (current?.id === id) return;
  const board = dailyBoard(today());
  void attempt(() => begin(start(board), { id, safeStart: board.start, daily: true }));
}

export function bringBack(): void {
  const { left } = saved.get();
  if (left) void attempt(() => replaceWith(left));
}

/** Opens the board in the page's address, or else goes on with the saved game. */
export function openAddress(address: string): void {
  if (!saved.get().current) begin(covered(PRESETS.beginner));
  void attempt(() => {
    const board = readBoardLink(address);
    if (board) playBoard(board);
  });
}

/** It shows at once, unless that would end a game under way. */
export function choose(change: Partial<Options>): void {
  saved.update((all) => ({ ...all, options: { ...all.options, ...change } }));
  const { current, options } = saved.get();
  const isUnderWay = current && statusOf(stateOfSaved(current)) === "playing";
  if (!isUnderWay && options.board !== "custom") void newGame();
}
