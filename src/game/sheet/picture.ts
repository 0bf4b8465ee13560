// Turns the difference between two pictures into operations, whose size follows the cells that differ.
import { type Area, bounding, cellCount, cellOf, joinNeighbours } from "../../excel/address";
import { putEntries } from "../../excel/exchange";
import { type RangeStyle, style } from "../../excel/formatting";
import type { Operations } from "../../excel/operations";
import type { CellValue } from "../../excel/queries";
import { drawOnSheet } from "../../excel/layout";
import { type Cell, type Layout, contentOf } from "../../print/layout/layout";

/** What a cell holds and how it looks. A format or a look that is left out stays as it is. */
export interface Face {
  readonly value: CellValue;
  readonly format?: string;
  readonly look?: RangeStyle;
}

/** A face for each cell of a frame, row by row; none for a cell that is not the game's, or not known. */
export type SheetPicture = readonly (Face | undefined)[];

export const faceOf = ({ value, style }: Cell): Face => ({
  value: contentOf(value),
  format: style.format,
  look: style,
});

export const frameOfLayout = ({ cells }: Layout): Area => bounding(cells.map(({ area }) => area));

/** The faces of a layout's cells, which are within `frame`. */
export function pictureOf({ cells }: Layout, frame: Area): (Face | undefined)[] {
  const picture = new Array<Face | undefined>(cellCount(frame)).fill(undefined);
  for (const cell of cells) picture[indexIn(frame, cell.area)] = faceOf(cell);
  return picture;
}

/** All of a game, on cells that are empty: what its layout has besides cells, and then its picture. */
export function drawWhole(
  layout: Layout,
  frame: Area,
  picture: SheetPicture,
  groupOf?: (cell: number) => number,
): Operations {
  return [
    drawOnSheet({ ...layout, cells: [] }),
    fillPatches(frame, patchesBetween(frame, [], picture, groupOf), picture),
    restyle(frame, [], picture),
  ];
}

export const indexIn = (frame: Area, { row, column }: Area): number =>
  (row - frame.row) * frame.columns + column - frame.column;

/** A rectangle that is written in one call. It holds `cells`, counted in the frame, and perhaps others. */
export interface Patch {
  readonly area: Area;
  readonly cells: readonly number[];
}

// Skipping this many cells inside a patch takes about as many bytes as starting another.
const SKIPS_FOR_CELL = 30;

const keyOf = (look?: RangeStyle): string => JSON.stringify(look ?? null);

/** The patches in which the contents of `next` differ from those of `shown`. None spans two groups. */
export function patchesBetween(
  frame: Area,
  shown: SheetPicture,
  next: SheetPicture,
  groupOf = (cell: number): number => Math.floor(cell / frame.columns),
): Patch[] {
  const groups = new Map<number, number[]>();
  next.forEach((face, cell) => {
    const old = shown[cell];
    if (!face || (face.value === old?.value && (face.format ?? old.format) === old.format)) return;
    const group = groups.get(groupOf(cell)) ?? [];
    group.push(cell);
    groups.set(groupOf(cell), group);
  });
  return [...groups.values()].flatMap((cells) => cover(frame, cells));
}

function cover(frame: Area, cells: readonly number[]): Patch[] {
  if (cells.length === 0) return [];
  const area = bounding(cells.map((cell) => cellOf(frame, cell)));
  if (cellCount(area) <= SKIPS_FOR_CELL * cells.length) return [{ area, cells }];
  const isInFirstHalf = (cell: number): boolean => {
    const { row, column } = cellOf(frame, cell);
    return area.rows > area.columns
      ? row < area.row + area.rows / 2
      : column < area.column + area.columns / 2;
  };
  return [cells.filter(isInFirstHalf), cells.filter((cell) => !isInFirstHalf(cell))].flatMap((half) =>
    cover(frame, half),
  );
}

/** For each cell of `area`, its place in the frame. */
export function placesOf(frame: Area, area: Area): number[] {
  return Array.from({ length: cellCount(area) }, (_, index) => indexIn(frame, cellOf(area, index)));
}

export function fillPatches(frame: Area, patches: readonly Patch[], entries: SheetPicture): Operations {
  return patches.map((patch) => {
    const written = new Set(patch.cells);
    const places = placesOf(frame, patch.area);
    return putEntries(
      patch.area,
      places.map((cell) => (written.has(cell) ? entries[cell] : undefined)),
    );
  });
}

export function restyle(frame: Area, shown: SheetPicture, next: SheetPicture): Operations {
  const groups = new Map<string, { look: RangeStyle; areas: Area[] }>();
  next.forEach((face, cell) => {
    if (!face?.look || face.look === shown[cell]?.look) return;
    const key = keyOf(face.look);
    if (key === keyOf(shown[cell]?.look)) return;
    const group = groups.get(key) ?? { look: face.look, areas: [] };
    group.areas.push(cellOf(frame, cell));
    groups.set(key, group);
  });
  // Once for the cells of a row, and once more for whole rows.
  return [...groups.values()].map(({ look, areas }) => style(joinNeighbours(joinNeighbours(areas)), look));
}
