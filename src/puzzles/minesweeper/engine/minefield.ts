// Where the mines are.
import { requireInteger } from "../../../common/errors";
import type { Random } from "../../../common/random";
import { neighboursOf, validateSettings, type Settings, type Size } from "./board";

/** One character for each cell, row by row: `MINE` or `SAFE`. */
export type Minefield = string;

export const MINE = "*";
export const SAFE = ".";

/** Whether the mines leave room for `start` and all its neighbours to be safe. */
export function hasRoomForOpening(settings: Settings, start: number): boolean {
  return settings.mines < settings.width * settings.height - neighboursOf(settings)[start].length;
}

/** A random minefield in which `start` is safe, and opens a region where there is room for that. */
export function layMines(settings: Settings, start: number, random: Random): Minefield {
  validateSettings(settings);
  const cells = settings.width * settings.height;
  requireInteger("start", start, 0, cells - 1);
  const spared = hasRoomForOpening(settings, start) ? neighboursOf(settings)[start] : [];
  const places: number[] = [];
  for (let cell = 0; cell < cells; cell++) if (cell !== start && !spared.includes(cell)) places.push(cell);
  const minefield = new Array<string>(cells).fill(SAFE);
  for (const cell of random.shuffle(places).slice(0, settings.mines)) minefield[cell] = MINE;
  return minefield.join("");
}

/** For each cell, the number of mines that touch it. */
export function countsOf(size: Size, minefield: Minefield): Uint8Array {
  const neighbours = neighboursOf(size);
  const counts = new Uint8Array(minefield.length);
  for (let cell = minefield.indexOf(MINE); cell >= 0; cell = minefield.indexOf(MINE, cell + 1)) {
    for (const neighbour of neighbours[cell]) counts[neighbour]++;
  }
  return counts;
}

/** Offers the safe `cells` to `open`, and spreads from every 0 that it accepts. It must accept a cell once only. */
export function flood(
  size: Size,
  counts: Uint8Array,
  cells: readonly number[],
  open: (cell: number) => boolean,
): void {
  const neighbours = neighboursOf(size);
  const waiting = [...cells];
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    if (open(cell) && counts[cell] === 0) waiting.push(...neighbours[cell]);
  }
}

/**
 * 3BV, the fewest clicks that clear a minefield without chords: one for each region of zeros and one for
 * each number that no such region opens. With `isOpen`, only the clicks that a player has accounted for.
 */
export function threeBV(
  size: Size,
  minefield: Minefield,
  isOpen: (cell: number) => boolean = () => true,
): number {
  const counts = countsOf(size, minefield);
  const reached = new Uint8Array(minefield.length);
  const reach = (cell: number): boolean => reached[cell] === 0 && (reached[cell] = 1) === 1;
  let clicks = 0;
  for (const zerosOnly of [true, false]) {
    for (let cell = 0; cell < minefield.length; cell++) {
      if (reached[cell] || minefield[cell] === MINE || !isOpen(cell) || (zerosOnly && counts[cell] > 0))
        continue;
      flood(size, counts, [cell], reach);
      clicks++;
    }
  }
  return clicks;
}
