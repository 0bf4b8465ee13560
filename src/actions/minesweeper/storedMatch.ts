// A match in its sheet's custom property. Every move saves it, so it is packed: the minefield takes a bit for each
// cell, and the cover grows only with the edge of what has been opened.
import * as v from "valibot";
import { MAX_SIDE } from "../../engines/minesweeper/board";
import { validateGame } from "../../engines/minesweeper/game";
import { type Minefield, MINE, SAFE } from "../../engines/minesweeper/minefield";
import type { Query } from "../../excel/roundTrip";
import type { Operation } from "../../excel/operations";
import { type Loaded, stored } from "../../excel/stored";
import { GAME_KEY } from "../reservations";
import type { Match } from "./match";

export interface SavedMatch {
  readonly match: Match;
  /** A random number that names this save. The sheet carries it too, which shows whether the two are in step. */
  readonly revision: number;
  /** Whether the coach's marks are on the board, which the match alone cannot redraw. */
  readonly marked: boolean;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.pipe(count, v.maxValue(MAX_SIDE));

const schema = v.object({
  width: side,
  height: side,
  mines: count,
  layout: v.nullable(v.string()),
  cover: v.string(),
  hit: v.array(count),
  noGuess: v.boolean(),
  preventPeeking: v.boolean(),
  flagging: v.boolean(),
  showsOdds: v.boolean(),
  assisted: v.boolean(),
  clicks: count,
  startedAt: v.nullable(v.number()),
  endedAt: v.nullable(v.number()),
  revision: count,
  marked: v.boolean(),
});

const store = stored({ home: "sheet", key: GAME_KEY, schema });

export const matchBackup = store.backup;
export const removeMatch = store.remove;

export const savedMatch: Query<Loaded<SavedMatch>> = (sheet) => {
  const collect = store.query(sheet);
  return () => {
    const loaded = collect();
    if (loaded.status !== "ok") return loaded;
    try {
      return { status: "ok", value: unpack(loaded.value) };
    } catch {
      return { status: "damaged" };
    }
  };
};

export function saveMatch(match: Match, revision: number): Operation {
  const { game, advice, ...facts } = match;
  return store.save({
    ...game,
    layout: game.minefield && toBits(game.minefield),
    cover: game.cover.replace(/(.)\1+/g, (run, state: string) => run.length + state),
    hit: [...game.hit],
    ...facts,
    revision,
    marked: Boolean(advice.hint ?? advice.odds ?? advice.review),
  });
}

function unpack(fields: v.InferOutput<typeof schema>): SavedMatch {
  const { width, height, mines, layout, cover, hit, revision, marked, ...facts } = fields;
  const cells = width * height;
  const game = {
    width,
    height,
    mines,
    minefield: layout === null ? null : fromBits(layout, cells),
    cover: fromRuns(cover, cells),
    hit,
  };
  validateGame(game);
  return { match: { game, ...facts, advice: {} }, revision, marked };
}

/** "3#oF" is "###oF". */
function fromRuns(runs: string, cells: number): string {
  let cover = "";
  for (const [, length, state] of runs.matchAll(/(\d{0,5})(.)/gs)) {
    cover += state.repeat(Number(length || 1));
    if (cover.length > cells) break;
  }
  return cover;
}

/** Base64, with the first cell in the lowest bit of the first byte. */
function toBits(minefield: Minefield): string {
  const bytes = new Uint8Array(Math.ceil(minefield.length / 8));
  for (let cell = 0; cell < minefield.length; cell++)
    if (minefield[cell] === MINE) bytes[cell >> 3] |= 1 << (cell % 8);
  return btoa(String.fromCharCode(...bytes));
}

function fromBits(bits: string, cells: number): Minefield {
  const bytes = atob(bits);
  const isMine = (cell: number): boolean => (bytes.charCodeAt(cell >> 3) & (1 << (cell % 8))) !== 0;
  return Array.from({ length: cells }, (_, cell) => (isMine(cell) ? MINE : SAFE)).join("");
}
