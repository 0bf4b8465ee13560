// Finds the rows of cells in a text, however they are spaced or separated, and what its header says of them.
import { quoteCell } from "../../../../common/cells";
import { LINE_END, datesAsWords, fieldsOf, tidy, withoutMargins } from "../../../../common/files/lines";
import { MAX_SIDE, type Settings } from "../board";
import { refusal, requirePlayableSize } from "./faults";

export interface SignGrid {
  /** A sign for each cell, in upper case. A blank cell is "". */
  readonly rows: readonly (readonly string[])[];
  readonly header: Partial<Settings>;
}

const RULE = /^(?=.*[|+=])[-|+=: ]+$|^```|^[[\]]$/;
const SIZE = /^(\d+) ?[x×] ?(\d+)(?: ?[x×/] ?(\d+))?$/i;
const FIELD = /^(width|height|mines)[\s,;]*[:=]?[\s,;]*(\d+)$/i;

export const tidyLinesOf = (text: string): string[] => tidy(text).split(LINE_END);

/** `signs` are all that a cell can hold. Lines of other text above and below the rows are passed over. */
export function readSignGrid(lines: readonly string[], signs: string): SignGrid {
  const isRow = (line: string): boolean => line !== "" && !isNote(bare(line), signs) && !RULE.test(line);
  const first = lines.findIndex(isRow);
  if (first < 0) throw refusal({ cause: "empty" });
  const end = lines.length - [...lines].reverse().findIndex(isRow);
  const body = lines.slice(first, end).filter((line) => !/^ *$/.test(line) && !RULE.test(line));
  const longest = body.reduce((most, line) => Math.max(most, line.length), 0);
  if (body.length > 3 * MAX_SIDE || longest > 10 * MAX_SIDE) {
    requirePlayableSize({ width: bare(body[0] ?? "").length, height: body.length });
  }
  const header = headerOf([...lines.slice(0, first), ...lines.slice(end)]);
  const rows = withoutSpare(cellsOf(withoutBareSize(body)));
  requireSound(rows, signs);
  for (const [field, found] of [["width", rows[0].length] as const, ["height", rows.length] as const]) {
    const expected = header[field] ?? found;
    if (found !== expected) throw refusal({ cause: "header", field, found, expected });
  }
  return { rows, header };
}

const bare = (line: string): string =>
  line
    .replace(/^[\s,;"]+|"/g, "")
    .split(/[\s,;]+/)
    .join(" ")
    .trim();

/** A row with a slip in it is no note: it must be refused, not dropped. */
function isNote(line: string, signs: string): boolean {
  const characters = [...line.toUpperCase().replace(/[\s|]/g, "")];
  const foreign = characters.filter((character) => !signs.includes(character));
  // "8x8" is a size, and "1x1" or "01x10" is a row with a mine in it.
  const isDate = /^date( date)?$/.test(datesAsWords(line)) && !SIZE.test(line);
  const isSize = SIZE.test(line) && !/^[01]\D|^0/.test(line);
  const loneSigns = line.split(" ").filter((word) => word.length === 1 && signs.includes(word)).length;
  if (loneSigns >= 3 && !isSize) return false;
  return (
    isSize || isDate || FIELD.test(line) || (foreign.length >= 3 && 3 * foreign.length >= characters.length)
  );
}

function headerOf(notes: readonly string[]): Partial<Settings> {
  const header: { -readonly [Field in keyof Settings]?: number } = {};
  for (const note of notes.map(bare)) {
    const [, width, height, mines] = SIZE.exec(note) ?? [];
    if (width) Object.assign(header, { width: +width, height: +height }, mines && { mines: +mines });
    const [, field, value] = FIELD.exec(note) ?? [];
    if (field) header[field.toLowerCase() as keyof Settings] = Number(value);
  }
  return header;
}

/** Programming puzzles put a line such as "16 30" above the rows. */
function withoutBareSize(lines: readonly string[]): readonly string[] {
  const [first = "", ...rest] = lines;
  const isSize = /^\d+ \d+( \d+)?$/.test(first.trim()) && !/[ \t,;]/.test(rest.join("").trim());
  return isSize && first.trim().split(" ", 2).includes(String(rest.length)) ? rest : lines;
}

function cellsOf(lines: readonly string[]): string[][] {
  const upper = lines.map((line) => line.toUpperCase());
  const split = upper.map(
    (line) => fieldsOf({ text: line }, "\t;,|", 2) ?? [line.replaceAll('"', "").trim()],
  );
  // Rows of signs that were copied from one column of a sheet, or from a list in a program, are not separated.
  const isSeparated = split.some((cells) => cells.length > 1) && !split.every(isOneRun);
  if (isSeparated) return split;
  const runs = upper.map((line) => line.replace(/["'[\]\t,;|]/g, ""));
  const packed = runs.map((run) => [...run.replaceAll(" ", "")]);
  const isSpaced = runs.every((run) => !/\S\S/u.test(run));
  const isPadded = runs.every(
    (run) => !run.trim().includes(" ") && run.search(/\S/) === runs[0].search(/\S/),
  );
  if (isSpaced || isPadded) return packed;
  // Here a space is a cell, unless the rows come out even without.
  if (
    new Set(runs.map((run) => run.length)).size > 1 &&
    new Set(packed.map((row) => row.length)).size === 1
  ) {
    return packed;
  }
  return runs.map((run) => [...run].map((sign) => sign.trim()));
}

function isOneRun(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.length === 0 || (filled.length === 1 && [...filled[0]].length > 1);
}

/** Drops empty rows and columns, unless the rows use blanks for cells. */
function withoutSpare(rows: string[][]): string[][] {
  const inner = withoutMargins(rows);
  const usesBlanks = inner.some((row) => row.includes("")) || new Set(inner.flat()).size === 1;
  return usesBlanks ? rows : inner;
}

function requireSound(rows: readonly string[][], signs: string): void {
  if (rows.length === 0) throw refusal({ cause: "empty" });
  const known = new Set(["", ...signs]);
  rows.forEach((cells, row) => {
    const column = cells.findIndex((sign) => !known.has(sign));
    if (column >= 0) throw badSign(rows, row, column);
  });
  const lengths = rows.map((row) => row.length);
  const expected = [...lengths].sort((a, b) => a - b)[lengths.length >> 1];
  const row = lengths.findIndex((length) => length !== expected);
  if (row >= 0) throw refusal({ cause: "ragged", row: row + 1, found: lengths[row], expected });
  requirePlayableSize({ width: expected, height: rows.length });
}

export function badSign(rows: SignGrid["rows"], row: number, column: number): Error {
  return refusal({ cause: "symbol", row: row + 1, column: column + 1, found: quoteCell(rows[row][column]) });
}
