// What a player sees on a game's sheet, read back from its cells.
import type { Size } from "../../engine/board";
import type { Tile } from "../../engine/picture";
import { minesLeft } from "../../engine/rules";
import { type Area, cellCount, cellOf } from "../../../../excel/address";
import type { CellContent } from "../../../../excel/exchange";
import { barOf, boardOf, frameOf } from "../../sheet/places";
import type { MinesweeperGame } from "../sheetGame";
import { SIGNS, isOdds, markedStart, tilesInView } from "./faces";
import { type FaceState, meaningOf, faceStateOf } from "./labels";
import { indexIn } from "../../../../game/sheet/picture";

type Seen = Exclude<Tile, "hit"> | "start";

/** Whatever a person's entry hides is undefined. */
export interface BoardOnSheet extends Size {
  readonly tiles: readonly (Seen | undefined)[];
  readonly status?: FaceState;
  readonly minesLeft?: number;
  readonly flagging?: boolean;
  readonly showsOdds: boolean;
  readonly offersFlag: boolean;
}

const BY_SIGN: Record<string, Seen> = {
  "": 0,
  [SIGNS.flag]: "flag",
  [SIGNS.mine]: "mine",
  [SIGNS.wrongFlag]: "wrong-flag",
  [SIGNS.start]: "start",
  [SIGNS.safe]: "covered",
  [SIGNS.guess]: "covered",
};

function tileOf(entry: CellContent): Seen | undefined {
  const { value, format } = entry;
  if (format.startsWith(";") || isOdds(entry)) return "covered";
  if (typeof value === "number")
    return Number.isInteger(value) && value > 0 && value <= 8 ? value : undefined;
  return Object.entries(BY_SIGN).find(([sign]) => sign === value)?.[1];
}

/** `found` has the entries of the frame. */
export function visibleBoardOf({ width, height }: Size, found: readonly CellContent[]): BoardOnSheet {
  const size = { width, height };
  const frame = frameOf(size);
  const board = boardOf(size);
  const bar = barOf(size);
  const at = (area: Area): CellContent => found[indexIn(frame, area)];
  const status = meaningOf(at(bar.face).value)?.faceState;
  const counter = at(bar.counter).value;
  const flag = meaningOf(at(bar.flag).value);
  const tiles = Array.from({ length: cellCount(board) }, (_, cell) => tileOf(at(cellOf(board, cell))));
  return {
    ...size,
    // Until the game is lost, a mine that shows is one that a hint has marked.
    tiles: tiles.map((tile) => (tile === "mine" && status !== "lost" ? "covered" : tile)),
    status,
    minesLeft: typeof counter === "number" ? counter : undefined,
    flagging: flag?.isOn,
    showsOdds: found.some(isOdds),
    offersFlag: flag?.button === "flagInstead",
  };
}

function seenOf(game: MinesweeperGame): Seen[] {
  const start = markedStart(game);
  return tilesInView(game.state).map((tile, cell) =>
    cell === start ? "start" : tile === "hit" ? "mine" : tile,
  );
}

/** Whether nothing in sight contradicts `game`. */
export function shows(visible: BoardOnSheet, game: MinesweeperGame): boolean {
  const { state } = game;
  if (state.cover.length !== visible.tiles.length || state.width !== visible.width) return false;
  if (visible.status !== undefined && visible.status !== faceStateOf(state)) return false;
  if (visible.minesLeft !== undefined && visible.minesLeft !== minesLeft(state)) return false;
  return seenOf(game).every((tile, cell) => (visible.tiles[cell] ?? tile) === tile);
}

/** Whether the tiles are what a write from one game's picture to the other's could have left. */
export function showsEither(visible: BoardOnSheet, one: MinesweeperGame, other: MinesweeperGame): boolean {
  const [before, after] = [one, other].map(seenOf);
  // Formats go before values, so a tile that the write changes may be half of each.
  return visible.tiles.every(
    (tile, cell) => before[cell] !== after[cell] || (tile ?? before[cell]) === before[cell],
  );
}
