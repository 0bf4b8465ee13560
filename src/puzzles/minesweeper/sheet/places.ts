// Where things are on a game's sheet:
//
//       A        B C          D E F G   H I    J K    L          M …
//   1   stamp    mines left   face      Open   Flag   clock      note
//   2            board …
import type { Size } from "../engine/board";
import {
  type Area,
  WHOLE_SHEET,
  addressOf,
  areaOf,
  bounding,
  cellOf,
  contains,
  isSameArea,
  partOf,
} from "../../../print/layout/area";
import { inWholePixels, total } from "../../../print/layout/layout";

export const STAMP = areaOf("A1");
export const NOTE = areaOf("M1");
/** The clock. Until that starts, it brings back a game that was given up. */
export const WAY_BACK = areaOf("L1");
/** Where a new game leaves the selection: off the board, and an arrow key away from it. */
export const RESTING_PLACE = areaOf("A2");

const FIRST_TILE = areaOf("B2");

export const boardOf = ({ width, height }: Size): Area => partOf(FIRST_TILE, 0, 0, height, width);

export const isSameSize = (one: Size, other: Size): boolean =>
  one.width === other.width && one.height === other.height;

export const nameOf = (size: Size, cell: number): string => addressOf(cellOf(boardOf(size), cell));

/** From A1, all the cells that the game may write, and some that it does not. */
export const frameOf = (size: Size): Area => bounding([STAMP, NOTE, boardOf(size)]);

/** The column under the board, to which slips of the keys are moved. */
export function spaceUnder({ height }: Size): Area {
  const row = FIRST_TILE.row + height + 1;
  return { ...FIRST_TILE, row, rows: WHOLE_SHEET.rows - row };
}

export type Control = "counter" | "face" | "open" | "flag";

/** A cell of the board, by its number, or a control. */
export type PressTarget = number | Control | "way-back";

const WIDE_BAR_FROM = 10;

export function barOf({ width }: Pick<Size, "width">): Record<Control, Area> {
  const faceColumns = width < WIDE_BAR_FROM ? 3 : 4;
  const part = (column: number, columns: number): Area => partOf(FIRST_TILE, -1, column, 1, columns);
  return {
    counter: part(0, 2),
    face: part(2, faceColumns),
    open: part(2 + faceColumns, 2),
    flag: part(4 + faceColumns, 2),
  };
}

const CONTROL_AREAS = [WIDE_BAR_FROM - 1, WIDE_BAR_FROM].flatMap((width) => Object.values(barOf({ width })));

/** Whether `area` is one whole control, on a board of any width. */
export const isControl = (area: Area): boolean => CONTROL_AREAS.some((control) => isSameArea(control, area));

/** The board's cell or the bar's control that `areas` amount to. Several cells of the board are nothing. */
export function targetOf(size: Size, areas: readonly Area[]): PressTarget | undefined {
  if (areas.length !== 1) return undefined;
  const [area] = areas;
  const board = boardOf(size);
  if (area.rows === 1 && area.columns === 1 && contains(board, area)) {
    return (area.row - board.row) * board.columns + area.column - board.column;
  }
  if (isSameArea(area, WAY_BACK)) return "way-back";
  const bar = barOf(size);
  return (Object.keys(bar) as Control[]).find((control) => contains(bar[control], area));
}

// Sizes are in points. Small boards have room for tiles that suit a finger.
const SMALL_SIDE = 12;
const LARGE_TILE = 24;
const MOST_ROWS_ON_SCREEN = 16;
// Four lines of the note.
export const BAR_HEIGHT = 51;
const CLOCK_WIDTH = 54;
const NOTE_WIDTH = 243;
const SPARE_WIDTH = 3;

export const isTall = ({ height }: Size): boolean => height > MOST_ROWS_ON_SCREEN;

export const tileSide = ({ width, height }: Size): number =>
  Math.max(width, height) <= SMALL_SIDE ? LARGE_TILE : 21;

/** Games in released workbooks have this many columns merged. */
export const noteOf = (size: Size): Area => partOf(NOTE, 0, 0, 1, tileSide(size) === LARGE_TILE ? 12 : 16);

/**
 * The width of each column from B to the end of the note. Those beyond the board need not be square, so the clock
 * has room and the note stays on a small screen.
 */
export function headWidths(size: Size): number[] {
  const { column, columns } = headOf(size);
  const lastTile = Math.max(size.width, endOf(barOf(size).flag));
  const side = tileSide(size);
  const overBoard = Math.max(0, lastTile + 1 - NOTE.column);
  const share = inWholePixels((NOTE_WIDTH - overBoard * side) / (noteOf(size).columns - overBoard));
  return Array.from({ length: columns }, (_, index) => {
    const at = column + index;
    if (at <= lastTile) return side;
    if (at < WAY_BACK.column) return SPARE_WIDTH;
    return at === WAY_BACK.column ? CLOCK_WIDTH : Math.max(SPARE_WIDTH, share);
  });
}

const endOf = ({ column, columns }: Area): number => column + columns - 1;

const widthOver = (size: Size, area: Area): number =>
  total(headWidths(size).slice(area.column - FIRST_TILE.column, endOf(area)));

/** What the note has room for, in points. */
export const noteBox = (size: Size): { width: number; height: number } => ({
  width: widthOver(size, noteOf(size)),
  height: BAR_HEIGHT,
});

export const clockWidth = (size: Size): number => widthOver(size, WAY_BACK);

/** The width of the counter, in points. */
export const counterWidth = (size: Size): number => barOf(size).counter.columns * tileSide(size);

/** Row 1, from the counter to the end of the note. */
export const headOf = (size: Size): Area => bounding([barOf(size).counter, noteOf(size)]);
