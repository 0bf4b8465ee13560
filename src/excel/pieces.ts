// Cutting output into pieces, so that both a batch and what it reads back stay small.
import { type Area, intersection } from "./address";
import type { Found } from "./claim";
import { type Operation, cellBytes, textBytes } from "./operations";
import { type Output, rowsOf, writing } from "./output";
import type { CellValue } from "./queries";

/** Cells from which output was worked out, as `valuesIn` gave them. */
export interface Input {
  readonly area: Area;
  readonly values: readonly (readonly CellValue[])[];
}

/** One operation, so that no band ends between a cell's format and its entry. */
export interface Piece extends Operation {
  readonly block: Output;
  readonly found: Found;
}

const BYTES_PER_PIECE = 200_000;
// An empty cell's entry, value and format.
const BYTES_PER_CELL_READ = 16;
const BYTES_PER_SINGLE_ROW = 1_600;

function bytesRead(cells: readonly CellValue[] | undefined): number {
  return (cells ?? []).reduce<number>(
    (sum, cell) => sum + (typeof cell === "string" ? textBytes(cell) : 9),
    0,
  );
}

export function intoPieces(output: Output, found: Found, inputs: readonly Input[]): Piece[] {
  const { seen, hasHiddenRows } = found;
  const pieces: Piece[] = [];
  let [first, sent, read] = [0, 0, 0];
  output.rows.forEach((cells, index) => {
    const row = output.area.row + index;
    for (const cell of cells) sent += cellBytes(cell);
    if (hasHiddenRows) sent += BYTES_PER_SINGLE_ROW;
    read += BYTES_PER_CELL_READ * cells.length + 2 * bytesRead(seen?.entries[row - seen.area.row]);
    for (const { area, values } of inputs) read += bytesRead(values[row - area.row]);
    if (Math.max(sent, read) < BYTES_PER_PIECE && index < output.rows.length - 1) return;

    const block = rowsOf(output, first, index + 1 - first);
    const operations = writing(block, seen, hasHiddenRows);
    const bytes = operations.reduce((sum, operation) => sum + operation.bytes, 0);
    const apply: Operation["apply"] = (sheet) => operations.forEach((operation) => operation.apply(sheet));
    pieces.push({ block, found, bytes: Math.max(bytes, read), apply });
    [first, sent, read] = [index + 1, 0, 0];
  });
  return pieces;
}

export const isPiece = (operation: Operation): operation is Piece => "found" in operation;

/** The parts of `inputs` in the sheet's rows from `top` up to, but not including, `bottom`. */
export function inputsBetween(inputs: readonly Input[], top: number, bottom: number): Input[] {
  return inputs.flatMap(({ area, values }) => {
    const part = intersection(area, { ...area, row: top, rows: bottom - top });
    return part
      ? [{ area: part, values: values.slice(part.row - area.row, part.row - area.row + part.rows) }]
      : [];
  });
}
