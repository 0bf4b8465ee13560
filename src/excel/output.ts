// A block of output with its number formats, as operations.
import { partOf } from "./address";
import { type FormatFor, legible } from "./legible";
import { type Block, type Operation, numberFormat, numberFormats, values } from "./operations";
import { type Snapshot, formatAt, inputAt, mapWritten } from "./snapshot";

export interface Output extends Block {
  /** The number format that each cell needs for its entry to be read. By default, one that does not disguise it. */
  readonly formatFor?: FormatFor;
  /** Number formats to set once the entries are in, where `null` leaves one alone. */
  readonly formats?: (string | null)[][];
}

/** `count` of its rows, from its row `first`. */
export function sliceRows(output: Output, first: number, count: number): Output {
  return {
    area: partOf(output.area, first, 0, count, output.area.columns),
    rows: output.rows.slice(first, first + count),
    formatFor: output.formatFor,
    formats: output.formats?.slice(first, first + count),
  };
}

/** `seen` tells the formats that the cells have. An array that spans filtered rows lands in the wrong ones. */
export function writeOutput(output: Output, seen: Snapshot | undefined, rowByRow: boolean): Operation[] {
  const { area, rows, formats, formatFor = legible } = output;
  if (rowByRow && area.rows > 1)
    return rows.flatMap((_, row) => writeOutput(sliceRows(output, row, 1), seen, false));
  const needed = mapWritten(output, (cell, row, column) => formatFor(cell, formatAt(seen, row, column)));
  return [...formatting(output, needed), ...values(area, rows), ...formatting(output, formats ?? [])];
}

function formatting({ area }: Block, codes: (string | null)[][]): Operation[] {
  const first = codes[0]?.[0] ?? null;
  if (!codes.every((row) => row.every((code) => code === first))) return [numberFormats(area, codes)];
  return first === null ? [] : [numberFormat(area, first)];
}

/** What takes `written` back, to cells that were as in `seen`. */
export function former(written: Block, seen: Snapshot | undefined): Output {
  return {
    area: written.area,
    rows: mapWritten(written, (_, row, column) => inputAt(seen, row, column)),
    // Under the text format, a formula or a number would go in as text.
    formatFor: () => "General",
    formats: mapWritten(written, (_, row, column) => formatAt(seen, row, column) ?? "General"),
  };
}
