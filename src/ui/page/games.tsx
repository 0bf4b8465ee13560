// What a page does with its saved games, whatever the puzzle.
import { type ReactElement, useSyncExternalStore } from "react";
import { clockText } from "../../common/words/clock";
import type { GameRunner } from "../../game/runner";
import type { ListedGame, SavedGames } from "../../game/savedGames";
import { Button, Disclosure, Group, Message, icons, useObservable } from "..";
import { gameWords } from "../game/words";
import { runPageJob, showNotice } from "./notice";
import { Panel, showBoard, siteWords, wordsOfPage } from "./page";
import type { AnyGame } from "../../game/record";
import "./games.css";

const GAMES_IN_SIGHT = 5;

/** Stops the clock, and saves it, whenever the board is out of sight. It gives the function that ends this. */
export function followVisibility(
  games: { setVisible(isVisible: boolean): void },
  isShown = true,
): () => void {
  const look = (): void => games.setVisible(isShown && !document.hidden);
  const listening = new AbortController();
  const { signal } = listening;
  look();
  document.addEventListener("visibilitychange", look, { signal });
  addEventListener("pageshow", look, { signal });
  addEventListener("pagehide", () => games.setVisible(false), { signal });
  return () => listening.abort();
}

export const useGame = <Game extends AnyGame>(runner: GameRunner<Game>): Game =>
  useSyncExternalStore(runner.subscribe, () => runner.game);

/** The games to resume, each with the parts of its name and its clock. It also tells when games are not being saved. */
export function UnfinishedGames<Game extends AnyGame, Options>(props: {
  readonly games: Pick<SavedGames<Game, Options>, "stored" | "unfinished" | "open" | "remove">;
  name(game: ListedGame<Game>): string[];
}): ReactElement {
  const { games, name } = props;
  useObservable(games.stored);
  const text = gameWords(wordsOfPage);
  const trouble = games.stored.trouble();
  const rows = games.unfinished.map((game) => {
    const label = [...name(game), game.daily, clockText(game.time)].filter(Boolean).join(" · ");
    const resume = (): void => {
      void runPageJob(() => games.open(game));
      showBoard();
    };
    const remove = (): void => {
      games.remove(game.id);
      showNotice(text.removed, "info", [{ label: text.bringBack, run: resume }]);
    };
    return (
      <div key={game.id} className="page-unfinished">
        <Button onClick={resume}>{label}</Button>
        <Button
          subtle
          icon={icons.dismiss}
          aria-label={text.remove(label)}
          title={text.remove(label)}
          onClick={remove}
        />
      </div>
    );
  });
  return (
    <>
      {trouble && <Message tone="warning">{siteWords.notKept[trouble]}</Message>}
      {rows.length > 0 && (
        <Panel>
          <Group title={text.unfinished}>{rows.slice(0, GAMES_IN_SIGHT)}</Group>
          {rows.length > GAMES_IN_SIGHT && (
            <Disclosure title={text.older}>{rows.slice(GAMES_IN_SIGHT)}</Disclosure>
          )}
        </Panel>
      )}
    </>
  );
}
