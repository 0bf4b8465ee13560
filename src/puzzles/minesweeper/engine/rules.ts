// The rules. A board is plain JSON, and a move returns a new board, or the same object when it does nothing.
import { PuzzleError, requireInteger } from "../../../common/errors";
import { neighboursOf, validateSettings, type Settings } from "./board";
import { countsOf, flood, MINE, SAFE, type Minefield } from "./minefield";
import type { Status } from "../../../game/rules";

export const COVERED = "#";
export const FLAGGED = "F";
export const OPENED = "o";

export interface Board extends Settings {
  /** `null` until the first click, unless the mines were known from the start. */
  readonly minefield: Minefield | null;
  /** One character for each cell, row by row: `COVERED`, `FLAGGED` or `OPENED`. */
  readonly cover: string;
  /** The mines that the losing move hit. That move changes nothing else, so it can be taken back. */
  readonly hit: readonly number[];
}

export type { Status };

export function coveredBoard(settings: Settings): Board {
  validateSettings(settings);
  const { width, height, mines } = settings;
  return { width, height, mines, minefield: null, cover: COVERED.repeat(width * height), hit: [] };
}

/** Throws `bad-argument` unless the rules could have led to `board`, which may come from storage. */
export function validateBoard(board: Board): void {
  validateSettings(board);
  const { minefield, cover, hit, mines } = board;
  const cells = board.width * board.height;
  const mined = minefield ?? "";
  const sound =
    cover.length === cells &&
    count(cover, COVERED) + count(cover, FLAGGED) + count(cover, OPENED) === cells &&
    (minefield === null ||
      (minefield.length === cells &&
        count(minefield, MINE) === mines &&
        count(minefield, SAFE) === cells - mines)) &&
    [...cover].every((state, cell) => state !== OPENED || mined[cell] === SAFE) &&
    hit.every((cell) => mined[cell] === MINE && cover[cell] === COVERED);
  if (sound) return;
  throw new PuzzleError("bad-argument", "The game's mines and cells do not fit its board", {
    details: { argument: "game" },
  });
}

export function statusOf(board: Board): Status {
  if (board.hit.length > 0) return "lost";
  const opened = count(board.cover, OPENED);
  if (opened === 0) return "ready";
  return opened === board.cover.length - board.mines ? "won" : "playing";
}

export function isOver(board: Board): boolean {
  const status = statusOf(board);
  return status === "won" || status === "lost";
}

/** Mines less flags, so it is negative when there are too many flags. A win flags every mine. */
export function minesLeft(board: Board): number {
  return statusOf(board) === "won" ? 0 : board.mines - count(board.cover, FLAGGED);
}

/** Whether opening `cell` is the first click, which `openFirst` makes. */
export function needsMinefield(board: Board, cell: number): boolean {
  return board.minefield === null && stateOf(board, cell) === COVERED;
}

/** The first click: takes a minefield made for `cell`, by `layMines` or `layNoGuessMines`, and opens the cell. */
export function openFirst(board: Board, cell: number, minefield: Minefield): Board {
  if (!needsMinefield(board, cell)) return board;
  const started = { ...board, minefield };
  validateBoard(started);
  return open(started, cell);
}

/** Opens a covered cell, and the region around it if it touches no mine. A flag blocks both. */
export function open(board: Board, cell: number): Board {
  return stateOf(board, cell) === COVERED ? openAll(board, [cell]) : board;
}

/** Opens the other neighbours of a number that has exactly that many flags around it. */
export function chord(board: Board, cell: number): Board {
  if (stateOf(board, cell) !== OPENED) return board;
  const around = neighboursOf(board)[cell];
  const flags = around.filter((neighbour) => board.cover[neighbour] === FLAGGED);
  const mines = around.filter((neighbour) => board.minefield?.[neighbour] === MINE);
  const covered = around.filter((neighbour) => board.cover[neighbour] === COVERED);
  return flags.length === mines.length && covered.length > 0 ? openAll(board, covered) : board;
}

export function toggleFlag(board: Board, cell: number): Board {
  const state = stateOf(board, cell);
  if (state === OPENED || isOver(board)) return board;
  const toggled = state === FLAGGED ? COVERED : FLAGGED;
  return { ...board, cover: board.cover.slice(0, cell) + toggled + board.cover.slice(cell + 1) };
}

/** The board as it was before the losing move. */
export function takeBack(board: Board): Board {
  return board.hit.length > 0 ? { ...board, hit: [] } : board;
}

function openAll(board: Board, cells: number[]): Board {
  const { minefield } = board;
  if (minefield === null) {
    throw new PuzzleError("bad-argument", "The first opening must carry a minefield", {
      details: { argument: "minefield" },
    });
  }
  if (isOver(board)) return board;
  const hit = cells.filter((cell) => minefield[cell] === MINE);
  if (hit.length > 0) return { ...board, hit };
  const cover = [...board.cover];
  flood(board, countsOf(board, minefield), cells, (cell) => {
    if (cover[cell] !== COVERED) return false;
    cover[cell] = OPENED;
    return true;
  });
  return { ...board, cover: cover.join("") };
}

function stateOf(board: Board, cell: number): string {
  requireInteger("cell", cell, 0, board.cover.length - 1);
  return board.cover[cell];
}

function count(text: string, character: string): number {
  let found = 0;
  for (let index = 0; index < text.length; index++) if (text[index] === character) found++;
  return found;
}
