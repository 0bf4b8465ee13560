// What a person can do on minesweeper.html.
import { today } from "../../../../common/device/today";
import { findDaily } from "../../../../game/daily";
import { GameRunner } from "../../../../game/runner";
import { runPageJob, isWorking, showNotice } from "../../../../ui/page/notice";
import { showBoard, wordsOfPage } from "../../../../ui/page/page";
import { dailyId, minesweeperStatistics } from "../../device/statistics";
import { MAX_SIDE, MIN_SIDE, PRESETS, type Settings } from "../../engine/board";
import { readBoardLink } from "../../engine/files/link";
import { start } from "../../engine/game";
import { type MinesweeperRecord, minesweeperRules, setupOn, setupForRetry } from "../../engine/gameRules";
import type { KnownBoard } from "../../engine/knownBoard";
import { statusOf } from "../../engine/rules";
import { pageWords } from "../../words/page";
import type { Play } from "../board/MinesweeperBoard";
import { type Options, SAVED } from "./saved";
import { gamePage } from "../../../../ui/page/gamePage";
import { moveFor, openInWorker } from "../../game/opening";

export type Runner = GameRunner<MinesweeperRecord>;

const text = pageWords(wordsOfPage);

const page = gamePage<MinesweeperRecord, Options, Runner>({
  format: SAVED,
  history: minesweeperStatistics,
  createRunner: (game, options) => new GameRunner(minesweeperRules, game, options),
  onOpen({ id, daily, state }) {
    const isCounted = minesweeperStatistics
      .get()
      .results.some((result) => result.id === (daily ? dailyId(daily) : id));
    if (isCounted && statusOf(state) !== "playing") showNotice(text.playedBefore);
    showBoard();
  },
  openLink(address) {
    const board = readBoardLink(address);
    // A link does not show its mines. For a daily board, nobody has chosen them either.
    if (board) page.openPuzzle(setupOn(board), !findDaily(minesweeperRules, setupOn(board), today()));
  },
  openFirst: () => begin(PRESETS.beginner),
});

export const { games, openAddress } = page;

export function play(runner: Runner, press: Play): void {
  if (isWorking()) return;
  showNotice("");
  const move = moveFor(runner.game, press);
  if (move) runner.play(move);
  else if (press.kind === "open")
    void runPageJob(async (watcher) => {
      const opening = await openInWorker(watcher, runner.game, press.cell);
      if (opening) runner.play(opening);
      else showNotice(text.noSuchBoard, "error");
    });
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
    () => text.badBoard(MIN_SIDE, MAX_SIDE),
  );
}

/** Another game on a board of the same size. */
export const restart = (runner: Runner): void => void runPageJob(() => begin(runner.game.state));

export const playDaily = (date = today()): void => page.openDaily(date);

/** A board from a file or a paste, which shows its mines. */
export const playBoard = (board: KnownBoard): void =>
  void runPageJob(() => page.openPuzzle(setupOn(board), true));

export function retry({ game }: Runner): void {
  const setup = setupForRetry(game);
  if (setup) void runPageJob(() => games.open({ id: freshId(), setup, daily: game.daily, known: true }));
  showBoard();
}

/** It shows at once, unless a game is under way. */
export function choose(change: Partial<Options>): void {
  games.choose(change);
  if (!games.isUnderWay && games.stored.get().options.board !== "custom") void newGame();
}
