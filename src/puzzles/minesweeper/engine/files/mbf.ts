// MBF: a byte for the width, one for the height, two for the number of mines (high byte first), and then each
// mine's column and row, counted from 0.
import { coordinatesOf, MAX_SIDE, cutIntoRows } from "../board";
import { MINE, SAFE } from "../minefield";
import { refusal, requirePlayableSize } from "./faults";

const HEADER = 4;

const lengthFor = (bytes: Uint8Array): number => HEADER + 2 * (256 * (bytes[2] ?? 0) + (bytes[3] ?? 0));

export const isWholeMbf = (bytes: Uint8Array): boolean => bytes.length === lengthFor(bytes);

/** Whether it could be one that is damaged. A replay may begin as one does, but is far longer. */
export function isLikeMbf(bytes: Uint8Array): boolean {
  const [width, height] = bytes;
  const longest = HEADER + 2 * width * height;
  return (
    Math.max(width, height) <= MAX_SIDE &&
    lengthFor(bytes) <= longest &&
    bytes.length <= Math.min(longest, 2 * lengthFor(bytes))
  );
}

export function readMbf(bytes: Uint8Array): string[] {
  if (!isWholeMbf(bytes)) {
    throw refusal({ cause: "mbf-length", found: bytes.length, expected: lengthFor(bytes) });
  }
  const size = { width: bytes[0], height: bytes[1] };
  requirePlayableSize(size);
  const cells = new Array<string>(size.width * size.height).fill(SAFE);
  for (let at = HEADER; at < bytes.length; at += 2) {
    const [column, row] = [bytes[at], bytes[at + 1]];
    const place = { row: row + 1, column: column + 1 };
    if (column >= size.width || row >= size.height) throw refusal({ cause: "mine-outside", ...place });
    if (cells[row * size.width + column] === MINE) throw refusal({ cause: "mine-twice", ...place });
    cells[row * size.width + column] = MINE;
  }
  return cutIntoRows(size, cells.join(""));
}

/** The bytes of an MBF file for rows of "*" and ".". */
export function writeMbf(rows: readonly string[]): Uint8Array<ArrayBuffer> {
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  requirePlayableSize(size);
  const mines = [...rows.join("")].flatMap((sign, cell) => (sign === MINE ? coordinatesOf(size, cell) : []));
  const header = [size.width, size.height, mines.length >> 8, mines.length & 255];
  return Uint8Array.from([...header, ...mines.flatMap(({ row, column }) => [column, row])]);
}
