// What a game shows.
import { toRows } from "./board";
import { COVERED, FLAGGED, OPENED, statusOf, type Game } from "./game";
import { countsOf, MINE } from "./minefield";

/** An opened cell is its number. "mine", "hit" and "wrong-flag" appear only after a loss. */
export type Tile = number | "covered" | "flag" | "mine" | "hit" | "wrong-flag";

/** One tile for each cell. */
export function tilesOf(game: Game): Tile[] {
  const status = statusOf(game);
  const minefield = game.minefield ?? "";
  const counts = countsOf(game, minefield);
  return Array.from(game.cover, (state, cell): Tile => {
    if (state === OPENED) return counts[cell];
    if (status === "won") return "flag";
    if (status !== "lost") return state === FLAGGED ? "flag" : "covered";
    if (state === FLAGGED) return minefield[cell] === MINE ? "flag" : "wrong-flag";
    if (minefield[cell] !== MINE) return "covered";
    return game.hit.includes(cell) ? "hit" : "mine";
  });
}

/** What the coach may see: the numbers, without flags. After a loss, what the player saw before that move. */
export function viewOf(game: Game): string[] {
  const cells = tilesOf(game).map((tile) => (typeof tile === "number" ? tile : COVERED));
  return toRows(game, cells.join(""));
}
