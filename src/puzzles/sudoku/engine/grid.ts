import { quoteCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";

/** 81 cells, row by row; 0 is blank. */
export type Grid = Uint8Array;

export const CELL_COUNT = 81;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const CELLS: readonly number[] = upTo(CELL_COUNT);

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

/** The 27 groups that each hold every digit once: rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. */
export const UNITS: readonly (readonly number[])[] = [rowOf, columnOf, boxOf].flatMap((indexOf) =>
  upTo(9).map((index) => CELLS.filter((cell) => indexOf(cell) === index)),
);

/** For each cell, the 20 others that share a unit with it. */
export const PEERS: readonly (readonly number[])[] = CELLS.map((cell) =>
  [...new Set([...UNITS[rowOf(cell)], ...UNITS[9 + columnOf(cell)], ...UNITS[18 + boxOf(cell)]])]
    .filter((other) => other !== cell)
    .sort((a, b) => a - b),
);

/** Throws unless `grid` is a typed or plain array of 81 whole numbers from 0 to 9. Digits may clash. */
export function requireGrid(grid: Grid): void {
  if (!(ArrayBuffer.isView(grid) || Array.isArray(grid)) || typeof (grid as Grid).length !== "number") {
    throw new PuzzleError("bad-argument", "grid must be an array of 81 numbers, such as parse gives", {
      details: { argument: "grid", found: quoteCell(grid) },
    });
  }
  if (grid.length !== CELL_COUNT) {
    throw new PuzzleError("wrong-size", `A grid has 81 cells, not ${grid.length}`, {
      details: { unit: "cells", found: grid.length, expected: CELL_COUNT },
    });
  }
  for (let cell = 0; cell < 81; cell++) {
    if (!isDigitOrBlank(grid[cell])) throw badCells(grid);
  }
}

function isDigitOrBlank(value: unknown): boolean {
  return typeof value === "number" && (value & 15) === value && value <= 9;
}

function badCells(grid: Grid): PuzzleError {
  const cells = CELLS.filter((cell) => !isDigitOrBlank(grid[cell]));
  return new PuzzleError("bad-cell", `Cell ${cells[0]} must be a whole number from 0 to 9`, {
    cells,
    details: { found: quoteCell(grid[cells[0]]) },
  });
}

/** 81 characters, with "." for a blank. */
export function format(grid: Grid): string {
  requireGrid(grid);
  return grid.join("").replaceAll("0", ".");
}
