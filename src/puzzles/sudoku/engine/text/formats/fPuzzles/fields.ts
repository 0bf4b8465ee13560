// How f-puzzles names our rules. SudokuPad takes the same JSON.
import { BOXES, boxRegions } from "../../../units";

export const FORMAT = "f-puzzles";

export const FLAGS = {
  antiknight: "anti-knight",
  antiking: "anti-king",
  disjointgroups: "disjoint-groups",
} as const;
export const LINES = {
  thermometer: "thermometer",
  palindrome: "palindrome",
  renban: "renban",
  whispers: "whisper",
} as const;
export const DOTS = { difference: "white-dot", ratio: "black-dot" } as const;

/** The regions of a grid that names none. Other sizes have the squarest boxes that fit, which for a prime are rows. */
export function usualRegions(size: number): number[] {
  if (BOXES[size]) return boxRegions(size);
  const rows = [3, 2, 1].find((each) => size % each === 0) ?? 1;
  return Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return row - (row % rows) + Math.floor((column * rows) / size);
  });
}
