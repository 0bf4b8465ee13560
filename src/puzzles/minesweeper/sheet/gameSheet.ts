// All of a game's sheet that stays the same from move to move.
import type { Size } from "../engine/board";
import { type Area, bounding, partOf } from "../../../print/layout/area";
import { EMPTY, type Layout, type Line, type Stroke } from "../../../print/layout/layout";
import { CENTRED } from "../../../print/layout/ranges";
import {
  BAR_HEIGHT,
  STAMP,
  WAY_BACK,
  barOf,
  boardOf,
  headOf,
  headWidths,
  isTall,
  noteOf,
  tileSide,
} from "./places";

/** Behind the counter and the clock. */
export const DISPLAY_FILL = "#1B1F26";
const NOTE_FILL = "#F7F8FA";
const MARGIN_WIDTH = 15;
const FRAME_LINE: Stroke = { width: 1.5, color: "#4A5361" };
// Wide and pale, so that covered cells stand apart as tiles and open ones run together.
const TILE_LINE: Stroke = { width: 1.5, color: "#EEF1F5" };

const framed = (area: Area): Line[] => [
  { area, side: "between", pen: TILE_LINE },
  { area, side: "around", pen: FRAME_LINE },
];

/** The part of `gameSheet` that pasting over the board takes away. */
export const tiles = (size: Size): Layout => ({
  ...EMPTY,
  looks: [{ areas: [boardOf(size)], ...CENTRED, bold: true, shrinks: true }],
  lines: framed(boardOf(size)),
});

export function gameSheet(size: Size): Layout {
  const side = tileSide(size);
  const { counter, face, open, flag } = barOf(size);
  const bar = bounding([counter, WAY_BACK]);
  const head = headOf(size);
  // Under ten columns there is one to spare before the clock, which takes it in.
  const clock = bounding([partOf(flag, 0, flag.columns, 1, 1), WAY_BACK]);
  const { looks = [], lines } = tiles(size);
  return {
    ...EMPTY,
    columns: [MARGIN_WIDTH, ...headWidths(size)],
    sizes: [
      { area: boardOf(size), width: side, height: side },
      { area: STAMP, height: BAR_HEIGHT },
    ],
    merges: [counter, face, open, flag, noteOf(size)],
    looks: [
      { areas: [bar], ...CENTRED, bold: true, wrap: true },
      { areas: [clock], fill: DISPLAY_FILL },
      { areas: [noteOf(size)], verticalAlign: "Center", wrap: true, fill: NOTE_FILL },
      ...looks,
    ],
    lines: [{ area: head, side: "around", pen: FRAME_LINE }, ...lines],
    frozenRows: isTall(size) ? 1 : undefined,
  };
}
