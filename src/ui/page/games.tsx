// What a page does with its saved games, whatever the puzzle.
import { type ReactElement, useSyncExternalStore } from "react";
import { clockText } from "../../common/words/clock";
import type { Timed } from "../../game/rules";
import type { GameRunner } from "../../game/runner";
import type { ListedGame, SavedGames } from "../../game/savedGames";
import { Button, Group, Note, useObservable } from "..";
import { gameWords } from "../game/words";
import { attempt } from "./notice";
import { siteWords, words } from "./page";

type AnyGames<Setup, State, Move extends Timed, Options> = Pick<
  SavedGames<Setup, State, Move, Options, GameRunner<Setup, State, Move>>,
  "stored" | "unfinished" | "open"
>;

/** Stops the clock, and saves it, whenever the page is out of sight. */
export function followSight(games: { setInSight(isInSight: boolean): void }): void {
  const look = (): void => games.setInSight(!document.hidden);
  look();
  document.addEventListener("visibilitychange", look);
  addEventListener("pageshow", look);
  addEventListener("pagehide", () => games.setInSight(false));
}

export function useGame<Game>(runner: {
  readonly game: Game;
  subscribe(listener: () => void): () => void;
}): Game {
  return useSyncExternalStore(runner.subscribe, () => runner.game);
}

/** The games to resume, each with the parts of its name and its clock. It also tells when games are not being saved. */
export function UnfinishedGames<Setup, State, Move extends Timed, Options>(props: {
  readonly games: AnyGames<Setup, State, Move, Options>;
  name(game: ListedGame<Setup, Move>): string[];
}): ReactElement {
  const { games, name } = props;
  useObservable(games.stored);
  const { unfinished } = games;
  const trouble = games.stored.trouble();
  const resume = (game: ListedGame<Setup, Move>): void => {
    void attempt(() => games.open(game));
    scrollTo(0, 0);
  };
  return (
    <>
      {trouble && <Note>{siteWords.notKept[trouble]}</Note>}
      {unfinished.length > 0 && (
        <Group title={gameWords(words).unfinished}>
          {unfinished.map((game) => (
            <Button key={game.id} onClick={() => resume(game)}>
              {[...name(game), game.daily, clockText(game.time)].filter(Boolean).join(" · ")}
            </Button>
          ))}
        </Group>
      )}
    </>
  );
}
