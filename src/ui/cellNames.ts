import type { NameCell } from "../common/words/parts";

interface Coordinates {
  readonly row: number;
  readonly column: number;
}

// Where a board's first cell is. Beside a sheet its cells have the names that they have there.
export const A1: Coordinates = { row: 0, column: 0 };
export const B2: Coordinates = { row: 1, column: 1 };

export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function namer(
  { width }: { readonly width: number; readonly height: number },
  origin: Coordinates,
): NameCell {
  return (cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    return columnName(origin.column + column) + (origin.row + row + 1);
  };
}
