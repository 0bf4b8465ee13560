// The rules. A game is plain JSON, and a move returns a new game, or the same object when it does nothing.
import { PuzzleError, requireInteger } from "../errors";
import { neighboursOf, validateSettings, type Settings } from "./board";
import { countsOf, flood, MINE, SAFE, type Minefield } from "./minefield";

export const COVERED = "#";
export const FLAGGED = "F";
export const OPENED = "o";

export interface Game extends Settings {
  /** `null` until the first click. */
  readonly minefield: Minefield | null;
  /** One character for each cell, row by row: `COVERED`, `FLAGGED` or `OPENED`. */
  readonly cover: string;
  /** The mines that the losing move hit. That move changes nothing else, so it can be taken back. */
  readonly hit: readonly number[];
}

export type Status = "ready" | "playing" | "won" | "lost";

export function newGame(settings: Settings): Game {
  validateSettings(settings);
  const { width, height, mines } = settings;
  return { width, height, mines, minefield: null, cover: COVERED.repeat(width * height), hit: [] };
}

/** Throws `bad-argument` unless the rules could have led to `game`, which may come from storage. */
export function validateGame(game: Game): void {
  validateSettings(game);
  const { minefield, cover, hit, mines } = game;
  const cells = game.width * game.height;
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

export function statusOf(game: Game): Status {
  if (game.minefield === null) return "ready";
  if (game.hit.length > 0) return "lost";
  return count(game.cover, OPENED) === game.cover.length - game.mines ? "won" : "playing";
}

export function isOver(game: Game): boolean {
  const status = statusOf(game);
  return status === "won" || status === "lost";
}

/** Mines less flags, so it is negative when there are too many flags. A win flags every mine. */
export function minesLeft(game: Game): number {
  return statusOf(game) === "won" ? 0 : game.mines - count(game.cover, FLAGGED);
}

/** Whether opening `cell` is the first click, which `startGame` makes. */
export function needsMinefield(game: Game, cell: number): boolean {
  return game.minefield === null && stateOf(game, cell) === COVERED;
}

/** The first click: takes a minefield made for `cell`, by `layMines` or `layNoGuessMines`, and opens the cell. */
export function startGame(game: Game, cell: number, minefield: Minefield): Game {
  if (!needsMinefield(game, cell)) return game;
  const started = { ...game, minefield };
  validateGame(started);
  return open(started, cell);
}

/** Opens a covered cell, and the region around it if it touches no mine. A flag blocks both. */
export function open(game: Game, cell: number): Game {
  return stateOf(game, cell) === COVERED ? openAll(game, [cell]) : game;
}

/** Opens the other neighbours of a number that has exactly that many flags around it. */
export function chord(game: Game, cell: number): Game {
  if (stateOf(game, cell) !== OPENED) return game;
  const around = neighboursOf(game)[cell];
  const flags = around.filter((neighbour) => game.cover[neighbour] === FLAGGED);
  const mines = around.filter((neighbour) => game.minefield?.[neighbour] === MINE);
  const covered = around.filter((neighbour) => game.cover[neighbour] === COVERED);
  return flags.length === mines.length && covered.length > 0 ? openAll(game, covered) : game;
}

export function toggleFlag(game: Game, cell: number): Game {
  const state = stateOf(game, cell);
  if (state === OPENED || isOver(game)) return game;
  const toggled = state === FLAGGED ? COVERED : FLAGGED;
  return { ...game, cover: game.cover.slice(0, cell) + toggled + game.cover.slice(cell + 1) };
}

/** The game as it was before the losing move. */
export function takeBack(game: Game): Game {
  return game.hit.length > 0 ? { ...game, hit: [] } : game;
}

function openAll(game: Game, cells: number[]): Game {
  const { minefield } = game;
  if (minefield === null) {
    throw new PuzzleError("bad-argument", "The first click needs a minefield: call startGame", {
      details: { argument: "game" },
    });
  }
  if (isOver(game)) return game;
  const hit = cells.filter((cell) => minefield[cell] === MINE);
  if (hit.length > 0) return { ...game, hit };
  const cover = [...game.cover];
  flood(game, countsOf(game, minefield), cells, (cell) => {
    if (cover[cell] !== COVERED) return false;
    cover[cell] = OPENED;
    return true;
  });
  return { ...game, cover: cover.join("") };
}

function stateOf(game: Game, cell: number): string {
  requireInteger("cell", cell, 0, game.cover.length - 1);
  return game.cover[cell];
}

function count(text: string, character: string): number {
  let found = 0;
  for (let index = 0; index < text.length; index++) if (text[index] === character) found++;
  return found;
}
