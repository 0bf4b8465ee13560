import { PuzzleError } from "../../../../common/errors";
import { coordinatesOf, cutIntoRows } from "../board";
import { countsOf, MINE, SAFE } from "../minefield";
import { refusal, requireReadableLength } from "./faults";
import { badSign, type SignGrid, tidyLinesOf, readSignGrid } from "./grid";
import { isLikeMbf, isWholeMbf, readMbf } from "./mbf";

/** A board uses one of these. With two, the later is more likely a covered cell or a slip. */
const MINE_SIGNS = [..."*●💣XMB@9#"];
const SAFE_SIGNS = ".-_O·・□012345678";
const SIGNS = MINE_SIGNS.join("") + SAFE_SIGNS;

/** Reads MBF (bytes or hex), RAWVF or rows of text. It gives one string for each row: "*" is a mine and "." is safe. */
export function readBoard(file: string | Uint8Array): string[] {
  if (typeof file !== "string" && !ArrayBuffer.isView(file)) {
    throw new PuzzleError("bad-argument", "file must be a string or a Uint8Array", {
      details: { argument: "file" },
    });
  }
  requireReadableLength(file.length);
  const rows = typeof file === "string" ? fromText(file) : fromBytes(file);
  if (!rows.some((row) => row.includes(MINE))) throw refusal({ cause: "no-mine" });
  if (!rows.some((row) => row.includes(SAFE))) throw refusal({ cause: "no-safe-cell" });
  return rows;
}

const TAB = 9;

function fromBytes(bytes: Uint8Array): string[] {
  if (isWholeMbf(bytes)) return readMbf(bytes);
  if (!bytes.some((byte) => byte < TAB)) return fromText(new TextDecoder().decode(bytes));
  if (isLikeMbf(bytes)) return readMbf(bytes);
  throw refusal({ cause: "binary" });
}

function fromText(text: string): string[] {
  const lines = tidyLinesOf(text);
  const board = lines.findIndex((line) => /^board:$/i.test(line.trim()));
  if (board >= 0 || lines.some((line) => /^rawvf_version/i.test(line))) return fromRawvf(lines, board);
  const bytes = hexOf(lines);
  return bytes ? readMbf(bytes) : minesOf(readSignGrid(lines, SIGNS));
}

/** RAWVF is lines of "Key: value", then "Board:" and its rows, then "Events:". */
function fromRawvf(lines: readonly string[], board: number): string[] {
  const rest = board < 0 ? [] : lines.slice(board + 1);
  const end = rest.findIndex((line) => /^\s*(events|-?\d+\.\d+ )/i.test(line));
  const rows = end < 0 ? rest : rest.slice(0, end);
  if (rows.every((row) => row.trim() === "")) throw refusal({ cause: "no-board" });
  const header = lines.slice(0, board).filter((line) => /^\s*(width|height|mines):\s*\d+\s*$/i.test(line));
  return minesOf(readSignGrid([...header, ...rows], SIGNS));
}

function hexOf(lines: readonly string[]): Uint8Array | undefined {
  const words = lines
    .join(" ")
    .replace(/\b0x/gi, "")
    .split(/[\s,;:"]+/)
    .filter(Boolean);
  const digits = words.join("");
  if (!/^[\da-f]+$/i.test(digits)) return undefined;
  const bytes = Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  // Rows of digits are hex too, but they stand on several lines, and not in pairs.
  const isOneLine = lines.filter((line) => line.trim()).length === 1;
  const isPaired = words.length > 4 && words.every((word) => word.length === 2) && /[^01]/.test(digits);
  if (!isOneLine && !isPaired && !(isWholeMbf(bytes) && bytes[0] > 1)) return undefined;
  if (digits.length % 2 === 1) throw refusal({ cause: "odd-hex" });
  return bytes;
}

function minesOf({ rows, header }: SignGrid): string[] {
  const size = { width: rows[0].length, height: rows.length };
  const signs = rows.flat();
  const isBinary = signs.every((sign) => sign === "0" || sign === "1" || sign === "");
  const mine = isBinary ? "1" : MINE_SIGNS.find((sign) => signs.includes(sign));
  if (!mine) throw refusal({ cause: "no-mine" });
  const minefield = signs.map((sign) => (sign === mine ? MINE : SAFE)).join("");
  const counts = countsOf(size, minefield);
  signs.forEach((sign, cell) => {
    const { row, column } = coordinatesOf(size, cell);
    if (sign === mine) return;
    if (MINE_SIGNS.includes(sign)) throw badSign(rows, row, column);
    // RAWVF writes 0 for every safe cell.
    if (/[1-8]/.test(sign) && Number(sign) !== counts[cell]) {
      const place = { row: row + 1, column: column + 1 };
      throw refusal({ cause: "wrong-number", ...place, found: Number(sign), expected: counts[cell] });
    }
  });
  const found = signs.filter((sign) => sign === mine).length;
  const expected = header.mines ?? found;
  if (found !== expected) throw refusal({ cause: "header", field: "mines", found, expected });
  return cutIntoRows(size, minefield);
}
