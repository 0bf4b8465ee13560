// Squares in a text: a row to a line, or rows parted by semicolons on one line, with an empty line between squares.
import Papa from "papaparse";
import { normalizeText } from "../../../common/cells";
import { readNumber } from "../../../common/fractions";

export interface SquareText {
  /** That of its first row, from 1. */
  readonly line: number;
  /** The cells as they are written, for `readSquare` and its like to judge. */
  readonly values: string[][];
}

interface Row {
  readonly line: number;
  readonly cells: string[];
}

const DELIMITERS = ["\t", ";", "|", ","];
const RULE = /^[\s|+=:]*-{2}[\s|+=:-]*$/;

export function squaresIn(text: string): SquareText[] {
  const blocks: Row[][] = [[]];
  text.split(/\r\n|[\r\n]/).forEach((raw, index) => {
    const written = normalizeText(raw);
    if (RULE.test(written)) return;
    const rows = rowsOn(written).map((cells) => ({ line: index + 1, cells }));
    if (rows.length === 1 && isRow(rows[0].cells)) blocks[blocks.length - 1].push(rows[0]);
    else blocks.push(rows.length > 1 ? rows : [], []);
  });
  const filled = blocks.filter((block) => block.length > 0);
  // Empty lines within one square do not part it.
  const all = filled.flat();
  const squares = all.every(({ cells }) => cells.length === all.length) ? [all] : filled;
  return squares.map((rows) => ({
    line: rows[0]?.line ?? 1,
    values: withoutMargins(rows.map(({ cells }) => cells)),
  }));
}

function rowsOn(line: string): string[][] {
  const lists = line.match(/\[[^[\]]+\]/g) ?? line.split(";");
  const rows = lists.map((list) => cellsOn(list.replace(/[[\]]/g, "")));
  return rows.length > 1 && rows.every(({ length }) => length > 1)
    ? rows
    : [cellsOn(line.replace(/^[\s[]*\[|\][\]\s,]*$/g, ""))];
}

function cellsOn(line: string): string[] {
  const delimiter = DELIMITERS.find((candidate) => line.includes(candidate));
  const cells = delimiter ? Papa.parse<string[]>(line, { delimiter }).data[0] : (line.match(/\S+/g) ?? []);
  return cells.map((cell) => cell.trim().replace(/^(null|None)$/, ""));
}

/** A title or a heading is mostly words. A row with one bad cell is still a row, so that the cell is named. */
function isRow(cells: string[]): boolean {
  const bad = cells.filter((cell) => readNumber(cell) === undefined).length;
  const hasNumber = cells.some((cell) => typeof readNumber(cell) === "number");
  return bad === 0 ? cells.length > 0 : bad === 1 && hasNumber && cells.length > 2;
}

/** Empty rows and columns around a square go, but only where what is left has none: they may be its own blanks. */
function withoutMargins(rows: string[][]): string[][] {
  const used = rows.filter((cells) => cells.some(Boolean));
  const columns = [...(rows[0] ?? []).keys()].filter((column) => used.some((cells) => cells[column]));
  const isEven = used.every((cells) => !cells.slice(rows[0].length).some(Boolean));
  const isSquare = rows.every(({ length }) => length === rows.length);
  if (isSquare || !isEven || used.length !== columns.length) return rows;
  return used.map((cells) => columns.map((column) => cells[column] ?? ""));
}
