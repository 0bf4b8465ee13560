// The shape of a board. A cell is a number, counted from 0, row by row.
import { requireInteger } from "../../../common/errors";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Settings extends Size {
  readonly mines: number;
}

export interface Coordinates {
  row: number;
  column: number;
}

export const PRESETS = {
  classic: { width: 10, height: 10, mines: 15 },
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, Settings>;

export type Preset = keyof typeof PRESETS;

export const MIN_SIDE = 2;
export const MAX_SIDE = 100;

/** The first click is safe, so one cell stays free. */
export function mostMines({ width, height }: Size): number {
  return width * height - 1;
}

/** Throws `bad-argument`, with `argument`, `found`, `min` and `max` in its details, for a board that cannot be played. */
export function validateSettings(settings: Settings): void {
  requireInteger("width", settings.width, MIN_SIDE, MAX_SIDE);
  requireInteger("height", settings.height, MIN_SIDE, MAX_SIDE);
  requireInteger("mines", settings.mines, 1, mostMines(settings));
}

export function coordinatesOf({ width }: Size, cell: number): Coordinates {
  return { row: Math.floor(cell / width), column: cell % width };
}

/** Cuts a string or list with one item for each cell into rows. */
export function cutIntoRows<List extends { slice(start: number, end: number): List }>(
  { width, height }: Size,
  cells: List,
): List[] {
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** For each cell, the cells that touch it, in rising order. */
export type Neighbours = readonly (readonly number[])[];

let latest: (Size & { neighbours: Neighbours }) | undefined;

export function neighboursOf({ width, height }: Size): Neighbours {
  if (latest?.width === width && latest.height === height) return latest.neighbours;
  const neighbours: number[][] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const around: number[] = [];
      for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, height - 1); r++) {
        for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, width - 1); c++) {
          if (r !== row || c !== column) around.push(r * width + c);
        }
      }
      neighbours.push(around);
    }
  }
  latest = { width, height, neighbours };
  return neighbours;
}

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const BOARD_NAMES = [...PRESET_NAMES, "custom"] as const;
export type BoardName = (typeof BOARD_NAMES)[number];
