// Turns the difference between two pictures into operations, whose size follows the cells that differ.
import { type Area, bounding, cellCount, cellOf, joinNeighbours } from "../../../../excel/address";
import { type Entry, putEntries } from "../../../../excel/exchange";
import { type Style, style } from "../../../../excel/formatting";
import type { Operations } from "../../../../excel/operations";
import { type Picture, indexIn } from "./faces";

/** A rectangle that is written in one call. It holds `cells`, counted in the frame, and perhaps others. */
export interface Patch {
  readonly area: Area;
  readonly cells: readonly number[];
}

// Skipping this many cells inside a patch takes about as many bytes as starting another.
const SKIPS_FOR_CELL = 30;

const keyOf = (look?: Style): string => (look ? `${look.fill} ${look.color} ${look.size}` : "");

/** The patches in which the contents of `next` differ from those of `shown`. */
export function patchesBetween(frame: Area, shown: Picture, next: Picture): Patch[] {
  const cells = next.flatMap((face, cell) =>
    face && (face.value !== shown[cell]?.value || face.format !== shown[cell]?.format) ? [cell] : [],
  );
  // Excel can refuse a write to part of a merged area, and the first row has some.
  const inBar = cells.filter((cell) => cell < frame.columns);
  return [...inBar.map((cell) => [cell]), cells.slice(inBar.length)].flatMap((some) => cover(frame, some));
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

/** For each cell of the patch's rectangle, its place in the frame. */
export function placesOf(frame: Area, { area }: Patch): number[] {
  return Array.from({ length: cellCount(area) }, (_, index) => indexIn(frame, cellOf(area, index)));
}

export function fillPatches(
  frame: Area,
  patches: readonly Patch[],
  entries: readonly (Entry | undefined)[],
): Operations {
  return patches.map((patch) => {
    const written = new Set(patch.cells);
    const places = placesOf(frame, patch);
    return putEntries(
      patch.area,
      places.map((cell) => (written.has(cell) ? entries[cell] : undefined)),
    );
  });
}

export function restyle(frame: Area, shown: Picture, next: Picture): Operations {
  const groups = new Map<string, { look: Style; areas: Area[] }>();
  next.forEach((face, cell) => {
    if (!face || face.look === shown[cell]?.look) return;
    const key = keyOf(face.look);
    if (key === keyOf(shown[cell]?.look)) return;
    const group = groups.get(key) ?? { look: face.look, areas: [] };
    group.areas.push(cellOf(frame, cell));
    groups.set(key, group);
  });
  // Once for the cells of a row, and once more for whole rows.
  return [...groups.values()].map(({ look, areas }) => style(joinNeighbours(joinNeighbours(areas)), look));
}
