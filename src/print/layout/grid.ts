// A square grid of numbers, with its top left cell at the origin.
import { type Area, cellOf } from "./area";
import { EMPTY, type Layout, type Stroke, type Style, type Value } from "./layout";

export interface GridLook {
  /** The side of a cell. */
  readonly cell: number;
  readonly given: Style;
  /** For the other cells, blank or filled. */
  readonly entry: Style;
  readonly thin: Stroke;
  readonly heavy: Stroke;
  /** The size of a small number in a cell's corner, where it is not the usual share of the cell. */
  readonly label?: number;
}

/** `givens` has `null` for a blank, which `entries` may fill. */
export function plainGrid(
  givens: readonly (number | null)[],
  look: GridLook,
  entries?: ArrayLike<Value>,
): Layout {
  const size = Math.sqrt(givens.length);
  const grid: Area = { row: 0, column: 0, rows: size, columns: size };
  const sides = new Array<number>(size).fill(look.cell);
  return {
    ...EMPTY,
    columns: sides,
    rows: sides,
    cells: givens.map((given, cell) => ({
      area: cellOf(grid, cell),
      value: given ?? entries?.[cell] ?? "",
      style: given === null ? look.entry : look.given,
    })),
    lines: [
      { area: grid, side: "between", pen: look.thin },
      { area: grid, side: "around", pen: look.heavy },
    ],
  };
}
