// Colour refinement: cells, units, cages and digits are coloured again and again by the colours that they touch.
// No position or digit enters a colour, so every disguise of a puzzle ends with the same ones.

import type { Grid } from "./grid";
import { asPuzzle, type Puzzle, requirePuzzle, sizeOfPuzzle } from "./puzzle";
import { boxRegions, unitsFor } from "./units";

const ROUNDS = 4;

interface Group {
  colour: number;
  cells: readonly number[];
}

/**
 * A short text that is the same for a puzzle and all its disguises: renamed digits, turns, reflections, swaps of
 * lines, bands and stacks that keep the rules, and a killer's digits counted from the top. Puzzles that really
 * differ all but always get different texts, unless they are almost full. `candidates` are left out.
 */
export function fingerprint(input: Grid | Puzzle): string {
  requirePuzzle(input);
  const puzzle = asPuzzle(input);
  const readings = puzzle.cages?.some(({ sum }) => sum > 0) ? [1, -1] : [0];
  const texts = readings.map((direction) => {
    const groups = groupsOf(puzzle, direction);
    return [1, 2].map((salt) => refine(groups, puzzle.givens.length, salt).toString(36)).join("-");
  });
  return texts.sort()[0];
}

/** `direction` is 1 or -1 where sums make the digits' values matter, and 0 where digits are only names. */
function groupsOf(puzzle: Puzzle, direction: number): Group[] {
  const size = sizeOfPuzzle(puzzle);
  const { givens, regions = boxRegions(size), diagonals = false, cages = [] } = puzzle;
  const aboveAverage = (sum: number, count: number): number => direction * (2 * sum - count * (size + 1));
  const holders = Array.from({ length: size }, (): number[] => []);
  for (let cell = 0; cell < givens.length; cell++) if (givens[cell] > 0) holders[givens[cell] - 1].push(cell);
  return [
    // Rows and columns start alike, since a turn swaps them.
    ...unitsFor(size, regions, diagonals).map((cells, unit) => ({
      colour: Math.max(1, Math.floor(unit / size)),
      cells,
    })),
    ...holders.map((cells, index) => ({ colour: 1000 + aboveAverage(index + 1, 1), cells })),
    ...cages.map(({ sum, cells }) => ({ colour: sum ? 2000 + aboveAverage(sum, cells.length) : 4, cells })),
  ];
}

function refine(groups: readonly Group[], cellCount: number, salt: number): number {
  const groupColours = Int32Array.from(groups, ({ colour }) => mix(mix(salt) + colour));
  const cellColours = new Int32Array(cellCount);
  for (let round = 0; round < ROUNDS; round++) {
    groups.forEach(({ cells }, group) => {
      for (const cell of cells) cellColours[cell] += groupColours[group];
    });
    for (let cell = 0; cell < cellCount; cell++) cellColours[cell] = mix(cellColours[cell]);
    groups.forEach(({ cells }, group) => {
      groupColours[group] = mix(
        cells.reduce((sum, cell) => (sum + cellColours[cell]) | 0, groupColours[group]),
      );
    });
  }
  return groupColours.reduce((sum, colour) => (sum + colour) | 0, 0) >>> 0;
}

/** Spreads each bit over all 32, so that a sum of colours stands for the collection of them. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
