// A search that shares nothing with the engines: it tries each digit against the rules as they are stated.
import type { Puzzle } from "../../../../src/puzzles/sudoku/engine/puzzle";

const BOX_HEIGHTS = { 4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 16: 4 };

/** The groups in which no digit may repeat. */
export function groupsOf({ givens, regions, diagonals, cages = [] }: Puzzle): number[][] {
  const size = Math.sqrt(givens.length);
  const cells = Array.from(givens, (_, cell) => cell);
  const row = (cell) => Math.floor(cell / size);
  const column = (cell) => cell % size;
  const height = BOX_HEIGHTS[size];
  const region = (cell) =>
    regions?.[cell] ?? `${Math.floor(row(cell) / height)} ${Math.floor(column(cell) / (size / height))}`;
  const groups = [row, column, region].flatMap((key: (cell: number) => unknown) =>
    [...new Set(cells.map(key))].map((value) => cells.filter((cell) => key(cell) === value)),
  );
  if (diagonals) {
    groups.push(cells.filter((cell) => row(cell) === column(cell)));
    groups.push(cells.filter((cell) => row(cell) + column(cell) === size - 1));
  }
  return [...groups, ...cages.map((cage) => cage.cells)];
}

export function isSolution(puzzle: Puzzle, solution: ArrayLike<number>): boolean {
  const { givens, cages = [], candidates } = puzzle;
  const fits = (given, cell) =>
    given === 0 ? (candidates?.[cell].includes(solution[cell]) ?? true) : given === solution[cell];
  return (
    solution.length === givens.length &&
    Array.from(solution).every((digit) => digit >= 1 && digit * digit <= givens.length) &&
    Array.from(givens).every(fits) &&
    groupsOf(puzzle).every((cells) => new Set(cells.map((cell) => solution[cell])).size === cells.length) &&
    cages.every(({ sum, cells }) => sum === 0 || cells.reduce((all, cell) => all + solution[cell], 0) === sum)
  );
}

export function plainCount(puzzle: Puzzle, limit: number): number {
  const grid = Array.from(puzzle.givens);
  const digits = Array.from({ length: Math.sqrt(grid.length) }, (_, index) => index + 1);
  const groups = groupsOf(puzzle);
  const peers = grid.map((_, cell) => [...new Set(groups.filter((cells) => cells.includes(cell)).flat())]);
  const cageOf = grid.map((_, cell) => puzzle.cages?.find(({ sum, cells }) => sum && cells.includes(cell)));
  const fits = (cell, digit) => {
    if (puzzle.candidates && !puzzle.candidates[cell].includes(digit)) return false;
    if (peers[cell].some((peer) => grid[peer] === digit)) return false;
    const cage = cageOf[cell];
    if (!cage) return true;
    const total = cage.cells.reduce((all, each) => all + grid[each], digit);
    return cage.cells.some((each) => each !== cell && grid[each] === 0)
      ? total < cage.sum
      : total === cage.sum;
  };
  const count = (wanted) => {
    let best: { cell: number; options: number[] } | undefined;
    for (let cell = 0; cell < grid.length && !(best && best.options.length < 2); cell++) {
      if (grid[cell] !== 0) continue;
      const options = digits.filter((digit) => fits(cell, digit));
      if (!best || options.length < best.options.length) best = { cell, options };
    }
    if (!best) return isSolution(puzzle, grid) ? 1 : 0;
    let found = 0;
    for (const digit of best.options) {
      grid[best.cell] = digit;
      if (found < wanted) found += count(wanted - found);
    }
    grid[best.cell] = 0;
    return found;
  };
  return count(limit);
}
