// Which entries on a game's sheet are ours.
import type { Size } from "../../engine/board";
import { countsOf } from "../../engine/minefield";
import type { Board } from "../../engine/rules";
import { cellOf } from "../../../../excel/address";
import type { CellContent } from "../../../../excel/exchange";
import { NOTE, STAMP, frameOf, isSameSize, targetOf } from "../../sheet/places";
import { SIGNS, isOdds } from "./faces";
import { NOTE_PREFIX, WAY_BACK_SIGN, isClock, meaningOf } from "./labels";
import { isStamp } from "./stamp";
import { type Face, indexIn } from "../../../../game/sheet/picture";

/** Whether overwriting what was `found` at a place in the frame loses nothing of a person's. */
export type IsOurs = (cell: number, found: CellContent, expected?: Face) => boolean;

const TILE_SIGNS: readonly string[] = Object.values(SIGNS);

/** Whether it is what a tile or a control might hold. */
export const isTileEntry = (value: CellContent["value"]): boolean =>
  typeof value === "number"
    ? value >= 0 && value <= 8
    : TILE_SIGNS.includes(String(value)) || meaningOf(value) !== undefined;

/** Where no face is `expected`, a number passes only if one of `boards` could have put it in that very cell. */
export function ownEntryTest(size: Size, boards: readonly Board[]): IsOurs {
  const frame = frameOf(size);
  const counts = boards
    .filter((board) => isSameSize(board, size))
    .map((board) => countsOf(size, board.minefield ?? ""));
  return (cell, found, expected) => {
    const { value, format } = found;
    if (value === "" || value === expected?.value) return true;
    if (cell === indexIn(frame, STAMP)) return isStamp(found);
    const text = String(value).replace(/^'/, "");
    if (cell === indexIn(frame, NOTE)) return text.startsWith(NOTE_PREFIX);
    const target = targetOf(size, [cellOf(frame, cell)]);
    if (target === "way-back") return text === WAY_BACK_SIGN || isClock(text);
    if (target === "counter" && typeof value === "number") {
      return !expected && format.includes(SIGNS.mine) && Math.abs(value) < size.width * size.height;
    }
    if (typeof target !== "number") return meaningOf(text) !== undefined;
    // A question mark is a player's habit as well as a hint's sign.
    if (typeof value !== "number") return TILE_SIGNS.includes(text) && !(expected && text === SIGNS.guess);
    if (isOdds(found) && value <= 1) return true;
    return !expected && value > 0 && counts.some((some) => some[target] === value);
  };
}
