// Finds room for clues on a solved grid. `taken` holds the cells, edges and places outside that already have one.

import type { Random } from "../../../../common/random";
import type { Relation } from "./constraint";
import type { Point } from "./decoration";
import { pairKey, pairsApart } from "./moves";

export const sumOf = (digits: readonly number[]): number => digits.reduce((sum, digit) => sum + digit, 0);

function take(taken: Set<number>, key: number): boolean {
  return !taken.has(key) && Boolean(taken.add(key));
}

/** Takes a place just outside the grid, and says whether it was free. */
export const takeOutside = (taken: Set<number>, { x, y }: Point): boolean =>
  take(taken, -1 - (32 * Math.floor(y + 1) + Math.floor(x + 1)));

/** Every free edge whose cells are in the relation, in the order in which they are. */
export function inventMarks(solution: readonly number[], taken: Set<number>, relation: Relation): number[][] {
  const size = Math.sqrt(solution.length);
  return pairsApart(size, 0, 1)
    .flatMap(([one, other]) => [
      [one, other],
      [other, one],
    ])
    .filter((cells) => relation(solution[cells[0]], solution[cells[1]], size) && take(taken, pairKey(cells)));
}

/** Both are asked of the digits along a line of two or more cells. */
export interface LineStyle {
  /** Whether the line may come to be whole, given that it might without its last cell. */
  canGrow(digits: readonly number[], size: number): boolean;
  isWhole?(digits: readonly number[], size: number): boolean;
}

/** Clockwise from the right, so that the even ones are straight. */
const ACROSS = [1, 1, 0, -1, -1, -1, 0, 1];
const DOWN = [0, 1, 1, 1, 0, -1, -1, -1];

const SHORTEST = 3;
const LONGEST = 7;
/** Of the cells that are free, so that room is left for other kinds. */
const SHARE_COVERED = 0.55;

/** Lines as a setter draws them: long and mostly straight, with no sharp turn, and crossing nothing. */
export function inventLines(
  solution: readonly number[],
  random: Random,
  taken: Set<number>,
  { canGrow, isWhole = () => true }: LineStyle,
): number[][] {
  const size = Math.sqrt(solution.length);
  const longest = Math.min(LONGEST, size - 1);
  const found: { cells: number[]; score: number }[] = [];
  const [cells, digits]: number[][] = [[], []];

  function walk(x: number, y: number, heading: number, score: number): void {
    const cell = y * size + x;
    if (x < 0 || x >= size || y < 0 || y >= size || taken.has(cell) || cells.includes(cell)) return;
    cells.push(cell);
    digits.push(solution[cell]);
    if (cells.length === 1 || canGrow(digits, size)) {
      if (cells.length >= SHORTEST && isWhole(digits, size))
        found.push({ cells: [...cells], score: score + 2 * random.fraction() });
      // A line bends at most a right angle, and less once it has bent often.
      for (let way = 0; way < 8 && cells.length < longest && score > cells.length - 3.5; way++) {
        const turn = heading < 0 ? 0 : Math.min((way - heading) & 7, (heading - way) & 7);
        if (turn > 2) continue;
        walk(x + ACROSS[way], y + DOWN[way], way, score + 1 - (turn > 0 ? 0.4 : 0) - (way % 2) * 0.35);
      }
    }
    cells.pop();
    digits.pop();
  }
  for (let cell = 0; cell < solution.length; cell++) walk(cell % size, Math.floor(cell / size), -1, 0);

  const lines: number[][] = [];
  let room = SHARE_COVERED * solution.filter((_, cell) => !taken.has(cell)).length;
  for (const { cells: line } of found.sort((one, other) => other.score - one.score)) {
    if (room <= 0) break;
    if (line.some((cell) => taken.has(cell))) continue;
    const steps = line.slice(1).map((cell, at) => [line[at], cell]);
    const keys = steps.map(pairKey);
    // A slanting step crosses the one between the other two corners of its square.
    const crossed = steps.map(([one, other]) => {
      const across = (other % size) - (one % size);
      return across !== 0 && Math.abs(other - one) > 1 ? pairKey([one + across, other - across]) : NaN;
    });
    if (crossed.some((key) => taken.has(key) || keys.includes(key))) continue;
    for (const key of [...line, ...keys]) taken.add(key);
    lines.push(line);
    room -= line.length;
  }
  return lines;
}
