// All of a game's sheet that stays the same from move to move.
import type { Size } from "../engine/board";
import { type Area, bounding } from "../../../print/layout/area";
import { EMPTY, type Layout, type Line, type Stroke } from "../../../print/layout/layout";
import { CENTRED } from "../../../print/layout/ranges";
import { BAR_HEIGHT, STAMP, WAY_BACK, barOf, boardOf, headOf, isTall, noteOf, tileSide } from "./places";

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
  const bar = bounding([counter, flag]);
  const columns = Math.max(size.width, headOf(size).columns);
  const { looks = [], lines } = tiles(size);
  return {
    ...EMPTY,
    sizes: [
      { area: { ...boardOf(size), columns }, width: side, height: side },
      { area: STAMP, width: MARGIN_WIDTH, height: BAR_HEIGHT },
    ],
    merges: [counter, face, open, flag, noteOf(size)],
    looks: [
      { areas: [bar, WAY_BACK], ...CENTRED, bold: true, wrap: true },
      { areas: [noteOf(size)], verticalAlign: "Center", wrap: true },
      ...looks,
    ],
    lines: [...framed(bar), ...lines],
    frozenRows: isTall(size) ? 1 : undefined,
  };
}
