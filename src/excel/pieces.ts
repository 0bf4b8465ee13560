// Cutting output into pieces, so that both a batch and what it reads back stay small.
import { type Area, intersection } from "./address";
import type { Found } from "./survey";
import { type Operation, cellBytes, textBytes } from "./operations";
import { type Output, sliceRows, writeOutput } from "./output";
import type { CellValue } from "./queries";

/** Cells from which output was worked out, as `valuesIn` gave them. */
export interface Input {
  readonly area: Area;
  readonly values: readonly (readonly CellValue[])[];
}

/** One operation, so that no band ends between a cell's format and its entry. */
export interface WritePiece extends Operation {
  readonly block: Output;
  readonly found: Found;
}

const BYTES_PER_PIECE = 200_000;
// An empty cell's entry, value and format.
const BYTES_PER_CELL_READ = 16;
const BYTES_PER_FORMAT = 12;
// Those that write one array with its formats.
const BYTES_OF_CALLS = 1_600;

function bytesRead(cells: readonly CellValue[] | undefined): number {
  return (cells ?? []).reduce<number>(
    (sum, cell) => sum + (typeof cell === "string" ? textBytes(cell) : 9),
    0,
  );
}

export function intoPieces(output: Output, found: Found, inputs: readonly Input[]): WritePiece[] {
  const { seen, hasHiddenRows } = found;
  const pieces: WritePiece[] = [];
  let [first, sent, read] = [0, 0, 0];
  output.rows.forEach((cells, index) => {
    const row = output.area.row + index;
    for (const cell of cells) sent += cellBytes(cell);
    sent += (seen ? BYTES_PER_FORMAT : 2) * cells.length + (hasHiddenRows ? BYTES_OF_CALLS : 0);
    read += BYTES_PER_CELL_READ * cells.length + 2 * bytesRead(seen?.entries[row - seen.area.row]);
    for (const { area, values } of inputs) read += bytesRead(values[row - area.row]);
    if (Math.max(sent, read) < BYTES_PER_PIECE && index < output.rows.length - 1) return;

    const block = sliceRows(output, first, index + 1 - first);
    // Formats are worked out band by band, since doing so for a million cells at once would hold up the pane.
    const apply: Operation["apply"] = (sheet) => {
      for (const operation of writeOutput(block, seen, hasHiddenRows)) operation.apply(sheet);
    };
    pieces.push({ block, found, bytes: Math.max(sent, read) + BYTES_OF_CALLS, apply });
    [first, sent, read] = [index + 1, 0, 0];
  });
  return pieces;
}

export const isPiece = (operation: Operation): operation is WritePiece => "found" in operation;

/** The parts of `inputs` in the sheet's rows from `top` up to, but not including, `bottom`. */
export function inputsBetween(inputs: readonly Input[], top: number, bottom: number): Input[] {
  return inputs.flatMap(({ area, values }) => {
    const part = intersection(area, { ...area, row: top, rows: bottom - top });
    return part
      ? [{ area: part, values: values.slice(part.row - area.row, part.row - area.row + part.rows) }]
      : [];
  });
}
