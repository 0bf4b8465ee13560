// A board whose mines are laid before the first click: today's, a shared one, or one from a file.
import { digest } from "../../../common/hash";
import { type Settings, cutIntoRows } from "./board";
import type { Game } from "./game";
import { countsOf, flood, MINE, type Minefield } from "./minefield";
import { type Board, statusOf } from "./rules";

export interface KnownBoard extends Settings {
  readonly minefield: Minefield;
  /** A safe cell to open first. */
  readonly start: number;
}

/** From rows of "*" and ".", as `readBoard` gives them. It starts in its largest opening. */
export function knownBoard(rows: readonly string[]): KnownBoard {
  const minefield = rows.join("");
  const size = { width: rows[0].length, height: rows.length };
  const counts = countsOf(size, minefield);
  const safe = [...counts.keys()].filter((cell) => minefield[cell] !== MINE);
  const reached = new Set<number>();
  let best = { start: safe[0], opens: 0 };
  for (const start of safe.filter((cell) => counts[cell] === 0)) {
    const before = reached.size;
    flood(size, counts, [start], (cell) => reached.size < reached.add(cell).size);
    if (reached.size - before > best.opens) best = { start, opens: reached.size - before };
  }
  return { ...size, mines: minefield.length - safe.length, minefield, start: best.start };
}

/** A game's board, from the cell that was opened first if the moves tell. Undefined until the mines are laid. */
export function boardOfGame({ start, moves }: Game): KnownBoard | undefined {
  const openings = moves.flatMap((move) => (move.kind === "open" ? move : []));
  const minefield = start.minefield ?? openings.find((move) => move.minefield)?.minefield;
  if (!minefield) return undefined;
  const board = knownBoard(rowsOf({ ...start, minefield }));
  const first = statusOf(start) === "ready" ? openings[0]?.cell : undefined;
  return first !== undefined && minefield[first] !== MINE ? { ...board, start: first } : board;
}

export const rowsOf = (board: Settings & { readonly minefield: Minefield }): string[] =>
  cutIntoRows(board, board.minefield);

export const boardDigest = ({ width, minefield }: Pick<Board, "width" | "minefield">): string =>
  digest(`${width} ${minefield}`);
