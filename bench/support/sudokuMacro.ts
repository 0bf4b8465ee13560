import type { Grid } from "../../src/puzzles/sudoku/engine/grid";
import type { Random } from "../../src/common/random";

/**
 * The original macro's algorithm: it fills the blanks column by column, tries digits in steps of four from
 * a random one, and scans the column, the row and the box for each. It stops at the first solution, or
 * gives up with `undefined` after `tries` digits.
 */
export function solveLikeTheMacro(puzzle: Grid, random: Random, tries: number): Grid | undefined {
  const grid = puzzle.slice();

  function fits(row: number, column: number, digit: number): boolean {
    for (let other = 0; other < 9; other++) if (grid[9 * other + column] === digit) return false;
    for (let other = 0; other < 9; other++) if (grid[9 * row + other] === digit) return false;
    const corner = 9 * (row - (row % 3)) + column - (column % 3);
    for (let start = corner; start < corner + 27; start += 9) {
      for (let cell = start; cell < start + 3; cell++) if (grid[cell] === digit) return false;
    }
    return true;
  }

  function fill(position: number): boolean {
    if (position === 81) return true;
    const row = position % 9;
    const column = (position - row) / 9;
    if (grid[9 * row + column] !== 0) return fill(position + 1);
    const offset = random.below(9);
    for (let step = 1; step <= 9 && tries-- > 0; step++) {
      const digit = ((offset + 4 * step) % 9) + 1;
      if (!fits(row, column, digit)) continue;
      grid[9 * row + column] = digit;
      if (fill(position + 1)) return true;
      grid[9 * row + column] = 0;
    }
    return false;
  }

  return fill(0) ? grid : undefined;
}
