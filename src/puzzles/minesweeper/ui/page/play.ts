// What a person can do on minesweeper.html.
import { today } from "../../../../common/device/today";
import { PuzzleError } from "../../../../common/errors";
import { compute } from "../../../../common/worker/compute";
import { streakOf } from "../../../../game/daily";
import { GameRunner } from "../../../../game/runner";
import { SavedGames } from "../../../../game/savedGames";
import { gameWords } from "../../../../ui/game/words";
import { runPageJob, isWorking, showNotice } from "../../../../ui/page/notice";
import { showBoard, wordsOfPage } from "../../../../ui/page/page";
import { dailyId, minesweeperStatistics, recordGame } from "../../device/statistics";
import { MAX_SIDE, MIN_SIDE, PRESETS, type Settings } from "../../engine/board";
import { dailyBoard, dateOfBoard } from "../../engine/daily";
import { readBoardLink } from "../../engine/files/link";
import { type GameState, type Move, start } from "../../engine/game";
import {
  cellToOpen,
  logOf,
  type MinesweeperRecord,
  minesweeperRules,
  type MinesweeperSetup,
  setupOn,
} from "../../engine/gameRules";
import { boardDigest, boardOfGame, type KnownBoard } from "../../engine/knownBoard";
import { needsMinefield, statusOf } from "../../engine/rules";
import { pageWords } from "../../words/page";
import { withQuickMines } from "../board/firstOpening";
import type { Play } from "../board/MinesweeperBoard";
import { type Options, SAVED } from "./saved";

export type Runner = GameRunner<MinesweeperSetup, GameState, Move>;

export const games = new SavedGames<MinesweeperSetup, GameState, Move, Options, Runner>({
  ...SAVED,
  run: (game, store) => new GameRunner(minesweeperRules, game, { store, onEnd }),
});

function onEnd(game: MinesweeperRecord): void {
  const isBest = recordGame(game.id, game.state, game);
  const isDayWon = game.daily && statusOf(game.state) === "won";
  const streak = isDayWon ? streakOf(minesweeperStatistics.get().days, today()) : 0;
  showNotice(
    wordsOfPage.sentences([
      isBest && pageWords(wordsOfPage).newBest,
      streak > 0 && gameWords(wordsOfPage).streak(streak),
    ]),
    "success",
  );
}

export function play(runner: Runner, given: Play): void {
  if (isWorking()) return;
  showNotice("");
  if (given.kind !== "open") return void runner.play(given);
  const { state, setup, daily } = runner.game;
  const { laying = "random" } = setup;
  const cell = cellToOpen(state, given.cell, daily ? setup.safeStart : undefined);
  const laid = withQuickMines({ kind: "open", cell }, state, laying);
  if ("minefield" in laid || laying === "random" || !needsMinefield(state, cell))
    return void runner.play(laid);
  void runPageJob(
    async (watcher) => {
      const minefield = await compute(watcher, "minesweeper.noGuess", state, cell, Math.random(), laying);
      runner.play({ kind: "open", cell, minefield });
    },
    (error) => error instanceof PuzzleError && pageWords(wordsOfPage).noSuchBoard,
  );
}

const freshId = (): string => String(Math.random());

function begin({ width, height, mines }: Settings): void {
  const { laying } = games.stored.get().options;
  games.open({ id: freshId(), setup: { start: start({ width, height, mines }), laying } });
}

export function newGame(): Promise<void> {
  const { options } = games.stored.get();
  return runPageJob(
    () => begin(options.board === "custom" ? options : PRESETS[options.board]),
    () => pageWords(wordsOfPage).badBoard(MIN_SIDE, MAX_SIDE),
  );
}

/** Another game on a board of the same size. */
export const restart = (runner: Runner): void => void runPageJob(() => begin(runner.game.state));

function openBoard(board: KnownBoard, facts: Pick<MinesweeperRecord, "id" | "daily" | "known">): void {
  void runPageJob(() => {
    const { state } = games.open({ ...facts, setup: setupOn(board) }).game;
    const isCounted = minesweeperStatistics.get().results.some(({ id }) => id === facts.id);
    if (isCounted && statusOf(state) !== "playing") showNotice(pageWords(wordsOfPage).playedBefore);
  });
  showBoard();
}

export function playDaily(daily = today()): void {
  openBoard(dailyBoard(daily), { id: dailyId(daily), daily });
}

/** A board from a file or a link has one game, however often it is opened. */
export function playBoard(board: KnownBoard): void {
  const daily = dateOfBoard(board, today());
  if (daily) playDaily(daily);
  else openBoard(board, { id: boardDigest(board), known: true });
}

export function retry({ game }: Runner): void {
  const board = boardOfGame(logOf(game));
  const facts = { id: freshId(), daily: game.daily, known: true };
  if (board) openBoard({ ...board, start: game.setup.safeStart ?? board.start }, facts);
}

/** Opens the board in the page's address, or else goes on with the last game. */
export function openAddress(address: string): void {
  void runPageJob(() => games.resume());
  if (!games.current.get()) begin(PRESETS.beginner);
  void runPageJob(() => {
    const board = readBoardLink(address);
    if (board) playBoard(board);
  });
}

/** It shows at once, unless a game is under way. */
export function choose(change: Partial<Options>): void {
  games.choose(change);
  if (!games.isUnderWay && games.stored.get().options.board !== "custom") void newGame();
}
