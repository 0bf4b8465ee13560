// The two ways to name a sudoku's cells, which are the same in every language.

import type { NameCell } from "../../../common/words/parts";

export const CELL_NAMINGS = ["excel", "r1c1"] as const;
export type CellNaming = (typeof CELL_NAMINGS)[number];

/** Names of the columns along the top, and of the rows down the left. */
export interface Axes {
  readonly columns: readonly string[];
  readonly rows: readonly string[];
}

/** What stands beside the grid. On a sheet it starts at B3. */
export function axesOf(naming: CellNaming, size: number): Axes {
  const lines = Array.from({ length: size }, (_, line) => line);
  return naming === "excel"
    ? {
        columns: lines.map((line) => String.fromCharCode("B".charCodeAt(0) + line)),
        rows: lines.map((line) => `${line + 3}`),
      }
    : { columns: lines.map((line) => `c${line + 1}`), rows: lines.map((line) => `r${line + 1}`) };
}

export function cellNamer(naming: CellNaming, size: number): NameCell {
  const { columns, rows } = axesOf(naming, size);
  return (cell) => {
    const [row, column] = [rows[Math.floor(cell / size)], columns[cell % size]];
    return naming === "excel" ? column + row : row + column;
  };
}
