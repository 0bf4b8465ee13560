// What a game's page does, whatever the puzzle: it resumes games, opens links and daily puzzles, and tells of a finish.
import { today } from "../../common/device/today";
import { dailyGame, findDaily } from "../../game/daily";
import { type HistoryStore, describeAchievement } from "../../game/history";
import type { AnyGame, NewGame } from "../../game/record";
import type { GameRunner, RunnerOptions } from "../../game/runner";
import { SavedGames, type SavedGamesFormat } from "../../game/savedGames";
import { notice, runPageJob, showNotice } from "./notice";
import { showBoard, wordsOfPage } from "./page";

interface Puzzle<Game extends AnyGame, Options, Runner> {
  readonly format: SavedGamesFormat<Game, Options>;
  readonly history: Pick<HistoryStore<Game, unknown>, "record">;
  /** Said after a game that the history leaves out. */
  readonly notCounted?: string;
  createRunner(game: Game, options: RunnerOptions<Game>): Runner;
  /** Called whenever a game has been asked for and opened. */
  onOpen(game: Game): void;
  /** Opens the puzzle in an address, if it has one. */
  openLink(address: string): void;
  /** Opens a game on a first visit. */
  openFirst(): void;
}

interface GamePage<Game extends AnyGame, Options, Runner extends GameRunner<Game>> {
  readonly games: SavedGames<Game, Options, Runner>;
  /** A puzzle has one game, however often and in whatever way it is opened. */
  openPuzzle(setup: Game["setup"], known?: boolean): Runner;
  openDaily(date: string, level?: string): void;
  /** Opens the puzzle in the page's address, or else goes on with the last game. */
  openAddress(address: string): Promise<void>;
}

export function gamePage<Game extends AnyGame, Options, Runner extends GameRunner<Game>>(
  puzzle: Puzzle<Game, Options, Runner>,
): GamePage<Game, Options, Runner> {
  const { rules } = puzzle.format;
  const games = new SavedGames(puzzle.format, (game, store) => puzzle.createRunner(game, { store, onEnd }));

  function onEnd(game: Game): void {
    const achievement = puzzle.history.record(game);
    if (achievement) showNotice(describeAchievement(wordsOfPage, achievement), "success");
    else showNotice(puzzle.notCounted ?? "");
  }

  function open(game: NewGame<Game["setup"]>): Runner {
    const runner = games.open(game);
    puzzle.onOpen(runner.game);
    return runner;
  }

  return {
    games,
    openPuzzle(setup, known) {
      const id = rules.puzzleId?.(setup) ?? String(Math.random());
      const daily = findDaily(rules, setup, today());
      // An earlier release gave a daily game another id.
      const begun = games.stored
        .get()
        .games.find((game) => daily && game.daily && rules.puzzleId?.(game.setup) === id);
      return open(begun ?? { id, setup, ...daily, known });
    },
    openDaily(date, level) {
      void runPageJob(() => open(dailyGame(rules, games.stored.get().games, date, level)));
      showBoard();
    },
    async openAddress(address) {
      void runPageJob(() => games.resume());
      await runPageJob(() => puzzle.openLink(address));
      if (games.current.get()) return;
      const refusal = notice.get();
      puzzle.openFirst();
      if (refusal) notice.set(refusal);
    },
  };
}
