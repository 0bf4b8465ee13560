// What a PDF or a workbook carries out of sight, so that it can be read back: a book's puzzles, or a pupil's.
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { type StoredFormat, type Loaded, decode, encode } from "../common/versioned";
import type { WorkbookContents } from "../common/files/workbook";

const START = "CellPuzzles:";
const RECORD = /CellPuzzles:([A-Za-z0-9+/=]+)/;
const LARGEST_RECORD = 4e6;

export const writeRecord = <Value extends object>(format: StoredFormat<Value>, value: Value): string =>
  START + btoa(strFromU8(zlibSync(strToU8(encode(format, value))), true));

function readRecord<Value>(format: StoredFormat<Value>, text: string): Loaded<Value> {
  const [, packed] = RECORD.exec(text) ?? [];
  if (!packed) return { status: "absent" };
  try {
    return decode(
      format,
      strFromU8(unzlibSync(strToU8(atob(packed), true), { out: new Uint8Array(LARGEST_RECORD) })),
    );
  } catch {
    return { status: "damaged" };
  }
}

export const isPdf = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 5), true) === "%PDF-";

/** It stands, as plain text, among the document's properties. */
export const recordInPdf = <Value>(format: StoredFormat<Value>, bytes: Uint8Array): Loaded<Value> =>
  readRecord(format, new TextDecoder("latin1").decode(bytes));

/** It runs down the first column of a sheet of its own. */
export function recordInWorkbook<Value>(
  format: StoredFormat<Value>,
  { sheets }: WorkbookContents,
): Loaded<Value> {
  const sheet = sheets.find(({ rows }) => String(rows[0]?.[0]).startsWith(START));
  return readRecord(format, sheet?.rows.map(([piece]) => piece ?? "").join("") ?? "");
}
