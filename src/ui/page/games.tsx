// What a page does with its saved games, whatever the puzzle.
import { type ReactElement, useSyncExternalStore } from "react";
import { clockText } from "../../common/words/clock";
import type { Timed } from "../../game/rules";
import type { GameRunner } from "../../game/runner";
import type { ListedGame, SavedGames } from "../../game/savedGames";
import { Button, Group, Message, useObservable } from "..";
import { gameWords } from "../game/words";
import { runPageJob } from "./notice";
import { Panel, showBoard, siteWords, wordsOfPage } from "./page";

type AnyGames<Setup, State, Move extends Timed, Options> = Pick<
  SavedGames<Setup, State, Move, Options, GameRunner<Setup, State, Move>>,
  "stored" | "unfinished" | "open"
>;

/** Stops the clock, and saves it, whenever the board is out of sight. It gives the function that ends this. */
export function followSight(games: { setInSight(isInSight: boolean): void }, isShown = true): () => void {
  const look = (): void => games.setInSight(isShown && !document.hidden);
  const listening = new AbortController();
  const { signal } = listening;
  look();
  document.addEventListener("visibilitychange", look, { signal });
  addEventListener("pageshow", look, { signal });
  addEventListener("pagehide", () => games.setInSight(false), { signal });
  return () => listening.abort();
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
    void runPageJob(() => games.open(game));
    showBoard();
  };
  return (
    <>
      {trouble && <Message tone="warning">{siteWords.notKept[trouble]}</Message>}
      {unfinished.length > 0 && (
        <Panel>
          <Group title={gameWords(wordsOfPage).unfinished}>
            {unfinished.map((game) => (
              <Button key={game.id} onClick={() => resume(game)}>
                {[...name(game), game.daily, clockText(game.time)].filter(Boolean).join(" · ")}
              </Button>
            ))}
          </Group>
        </Panel>
      )}
    </>
  );
}
