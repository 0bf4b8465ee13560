// Colour refinement: cells, units, cages and digits are coloured again and again by the colours that they touch.
// No position or digit enters a colour, so every disguise of a puzzle ends with the same ones.

import type { Grid } from "./grid";
import { asPuzzle, type Puzzle, requirePuzzle } from "./puzzle";
import type { Condition } from "./rules/constraint";
import { type Shape, trustedShapeOf } from "./shape";

const ROUNDS = 4;

interface Group {
  colour: number;
  cells: readonly number[];
  /** Where its cells are not all alike, the part that each plays. */
  roles?: readonly number[];
}

/**
 * A short text that is the same for a puzzle and all its disguises: renamed digits, turns, reflections, swaps of
 * lines, bands and stacks that keep the rules, and a killer's digits counted from the top. Puzzles that really
 * differ all but always get different texts, unless they are almost full. `candidates` are left out.
 */
export function fingerprint(input: Grid | Puzzle): string {
  requirePuzzle(input);
  const puzzle = asPuzzle(input);
  const shape = trustedShapeOf(puzzle);
  const readings = shape.conditions.length > 0 || shape.cages.some(({ sum }) => sum > 0) ? [1, -1] : [0];
  const texts = readings.map((direction) => {
    const groups = groupsOf(puzzle, shape, direction);
    return [1, 2].map((salt) => refine(groups, puzzle.givens.length, salt).toString(36)).join("-");
  });
  return texts.sort()[0];
}

/** `direction` is 1 or -1 where sums make the digits' values matter, and 0 where digits are only names. */
function groupsOf({ givens }: Puzzle, shape: Shape, direction: number): Group[] {
  const { size, cages } = shape;
  const aboveAverage = (sum: number, count: number): number => direction * (2 * sum - count * (size + 1));
  const holders = Array.from({ length: size }, (): number[] => []);
  for (let cell = 0; cell < givens.length; cell++) if (givens[cell] > 0) holders[givens[cell] - 1].push(cell);
  return [
    // Rows and columns start alike, since a turn swaps them.
    ...shape.units.map((cells, unit) => ({
      colour: shape.kinds[unit] === "extra" ? 5 : Math.max(1, Math.floor(unit / size)),
      cells,
    })),
    ...holders.map((cells, index) => ({ colour: 1000 + aboveAverage(index + 1, 1), cells })),
    ...cages.map(({ sum, cells }) => ({ colour: sum ? 2000 + aboveAverage(sum, cells.length) : 4, cells })),
    ...shape.groups.map(({ cells }) => ({ colour: 6, cells })),
    ...shape.conditions.flatMap((condition) => groupsOfCondition(condition, size, direction)),
  ];
}

function groupsOfCondition(condition: Condition, size: number, direction: number): Group[] {
  const digits = Array.from({ length: size }, (_, index) => (direction < 0 ? size - index : index + 1));
  const colourOf = (holds: (digit: number) => boolean | number): number =>
    digits.reduce((colour, digit) => mix(colour + Number(holds(digit))), 7);
  const colourOfSet = (set: number): number => colourOf((digit) => (set >> (digit - 1)) & 1);
  const { cells } = condition;
  switch (condition.type) {
    case "digits":
      return cells.map((cell) => ({ colour: colourOfSet(condition.digits), cells: [cell] }));
    case "sets":
      return [{ colour: condition.sets.reduce((sum, set) => (sum + colourOfSet(set)) | 0, 8), cells }];
    case "pairs": {
      const roles = [
        colourOf((own) => colourOf((other) => condition.relation(own, other, size))),
        colourOf((own) => colourOf((other) => condition.relation(other, own, size))),
      ];
      return cells.slice(1).map((cell, at) => ({ colour: 9, cells: [cells[at], cell], roles }));
    }
    case "sum": {
      const { added, total } = condition;
      const colour = 10_000 + direction * (2 * total - (2 * added - cells.length) * (size + 1));
      return [{ colour, cells, roles: cells.map((_, at) => Number(at < added)) }];
    }
    case "sandwich": {
      const roles = cells.map((_, at) => Math.min(at, size - 1 - at));
      return [{ colour: 20_000 + direction * (condition.total + 1), cells, roles }];
    }
  }
}

function refine(groups: readonly Group[], cellCount: number, salt: number): number {
  const groupColours = Int32Array.from(groups, ({ colour }) => mix(mix(salt) + colour));
  const cellColours = new Int32Array(cellCount);
  for (let round = 0; round < ROUNDS; round++) {
    groups.forEach(({ cells, roles }, group) => {
      cells.forEach((cell, at) => (cellColours[cell] += inRole(groupColours[group], roles?.[at])));
    });
    for (let cell = 0; cell < cellCount; cell++) cellColours[cell] = mix(cellColours[cell]);
    groups.forEach(({ cells, roles }, group) => {
      groupColours[group] = mix(
        cells.reduce(
          (sum, cell, at) => (sum + inRole(cellColours[cell], roles?.[at])) | 0,
          groupColours[group],
        ),
      );
    });
  }
  return groupColours.reduce((sum, colour) => (sum + colour) | 0, 0) >>> 0;
}

const inRole = (colour: number, role?: number): number => (role === undefined ? colour : mix(colour + role));

/** Spreads each bit over all 32, so that a sum of colours stands for the collection of them. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
