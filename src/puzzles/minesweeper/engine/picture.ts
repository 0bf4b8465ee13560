// What a board shows.
import { cutIntoRows } from "./board";
import { COVERED, FLAGGED, OPENED, statusOf, type Board } from "./rules";
import { countsOf, MINE } from "./minefield";

/** An opened cell is its number. "mine", "hit" and "wrong-flag" appear only after a loss. */
export type Tile = number | "covered" | "flag" | "mine" | "hit" | "wrong-flag";

/** One tile for each cell. */
export function tilesOf(board: Board): Tile[] {
  const status = statusOf(board);
  const minefield = board.minefield ?? "";
  const counts = countsOf(board, minefield);
  return Array.from(board.cover, (state, cell): Tile => {
    if (state === OPENED) return counts[cell];
    if (status === "won") return "flag";
    if (status !== "lost") return state === FLAGGED ? "flag" : "covered";
    if (state === FLAGGED) return minefield[cell] === MINE ? "flag" : "wrong-flag";
    if (minefield[cell] !== MINE) return "covered";
    return board.hit.includes(cell) ? "hit" : "mine";
  });
}

/** What the coach may see: the numbers, without flags. After a loss, what the player saw before that move. */
export function viewOf(board: Board): string[] {
  const cells = tilesOf(board).map((tile) => (typeof tile === "number" ? tile : COVERED));
  return cutIntoRows(board, cells.join(""));
}
