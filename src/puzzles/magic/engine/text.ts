// Squares in a text or a workbook: a row to a line, or a whole matrix on one. Every line is a row or plainly words.
import { PuzzleError } from "../../../common/errors";
import { CsvLines } from "../../../common/files/csv";
import {
  type TextLine,
  datesAsWords,
  fieldsOf,
  isFrameLine,
  linesOf,
  rowsOnLine,
  separatorOf,
  tidy,
  withoutBrackets,
  withoutComment,
  withoutMarkup,
} from "../../../common/files/lines";
import { type WorkbookContents, addressIn, textsOf } from "../../../common/files/workbook";
import { inPlainNotation, isOneNumber } from "./notation";
import { isLetter } from "./read";

export interface SquareText {
  /** That of its first row, from 1. */
  readonly line: number;
  /** In a workbook, its first cell. */
  readonly address?: string;
  /** The cells as they are written, for `readSquare` and its like to judge. */
  readonly values: string[][];
  readonly error?: PuzzleError;
}

interface Row {
  readonly line: number;
  readonly cells: string[];
  readonly column?: number;
  /** It is in a program's notation, or between commas, so a point is a decimal point. */
  readonly hasPoints?: boolean;
}

const SEPARATORS = "\t;|&,";

export function squaresIn(text: string): SquareText[] {
  const blocks: Row[][] = [[]];
  const faults: SquareText[] = [];
  const csv = new CsvLines({
    fault: (line, error) => faults.push({ line, values: [], error }),
    line(line) {
      const rows = line.isQuoted ? undefined : rowsOn(line);
      if (rows?.length === 1 && !isWords(rows[0].cells)) blocks[blocks.length - 1].push(rows[0]);
      else if (rows)
        blocks.push(rows.length > 1 && !rows.every(({ cells }) => isWords(cells)) ? rows : [], []);
    },
  });
  for (const line of linesOf(text)) csv.push(line);
  csv.end();
  const filled = blocks.filter((block) => block.length > 0);
  // Empty lines within one square do not part it.
  const all = filled.flat();
  const isOne = all.every(({ cells }) => cells.length === all.length);
  const squares = (isOne ? [all] : filled.flatMap(squaresOf)).map(textOf);
  return [...squares, ...faults].sort((one, other) => one.line - other.line);
}

export function squaresInWorkbook({ sheets }: WorkbookContents): SquareText[] {
  const squares = sheets.flatMap((sheet) => {
    const blocks: Row[][] = [[]];
    textsOf(sheet).forEach((cells, row) => {
      if (isWords(cells)) blocks.push([]);
      else
        blocks[blocks.length - 1].push({
          line: row + 1,
          cells: cells.map((cell) => cell.trim()),
          hasPoints: true,
        });
    });
    return blocks
      .map(trimmed)
      .filter((rows) => rows.length > 0)
      .flatMap(squaresOf)
      .map((rows) => ({ ...textOf(rows), address: addressIn(sheet, rows[0].line - 1, rows[0].column ?? 0) }));
  });
  return squares.length > 0 ? squares : [{ line: 1, address: "", values: [] }];
}

function textOf(rows: Row[]): SquareText {
  const [line, written] = [rows[0]?.line ?? 1, rows.map(({ cells }) => cells)];
  try {
    return {
      line,
      values: inPlainNotation(
        written,
        rows.some(({ hasPoints }) => hasPoints),
      ),
    };
  } catch (error) {
    if (error instanceof PuzzleError) return { line, values: written, error };
    throw error;
  }
}

/** None for an empty line, and undefined for a rule or for markup alone. */
function rowsOn({ number, text: raw, fields }: TextLine): Row[] | undefined {
  const text = withoutComment(tidy(raw)).replace(/\\[dt]?frac\{(\d+)\}\{(\d+)\}/g, " $1/$2");
  if (/^ *$/.test(text)) return [];
  const bare = (row: string): string => withoutBrackets(withoutMarkup(row).replace(/^ *row ?\d+:/i, ""));
  const isDrawn = isFrameLine(text) && /--|[`=+\u2500\u2550]/.test(text);
  if (isDrawn || /^[ [\],;]*[[\]][ ,;]*$|^ *$/.test(withoutMarkup(text))) return undefined;
  // Semicolons part a row's cells, unless what stands between them is a row itself.
  const parts = bare(text)
    .split(";")
    .filter((part, index, { length }) => index < length - 1 || part.trim() !== "");
  const areRows =
    !fields &&
    parts.every((part) => cellsOn(part).length > 1) &&
    !parts.every((part) => isOneNumber(part.trim()));
  const rows = rowsOnLine(text, 2)?.map(bare) ?? (areRows ? parts : [bare(text)]);
  const hasPoints = /[[{&]/.test(text) || (separatorOf(text, SEPARATORS, 2) === "," && !isSpaced(text));
  return rows.map((row) => ({
    line: number,
    cells: cellsOn(row, rows.length > 1 ? undefined : fields),
    hasPoints,
  }));
}

/** In `0,6 0,1 0,8` the commas belong to the numbers. */
const isSpaced = (text: string): boolean =>
  !/[\t;|&]|, | ,|^,|,$/.test(text) &&
  text.trim().split(/ +/).length > 2 &&
  text.trim().split(/ +/).every(isOneNumber);

function cellsOn(row: string, fields?: TextLine["fields"]): string[] {
  const text = row.replace(/[│┃║]/g, "|");
  return (!isSpaced(text) && fieldsOf({ text, fields }, SEPARATORS, 2)) || (text.match(/[^\s"]+/g) ?? []);
}

/** A title has as many words or dates as numbers. A row with bad cells is still a row, so that they are named. */
function isWords(cells: string[]): boolean {
  const texts = cells.filter((cell) => /[\p{L}\d]/u.test(cell) && !isLetter(cell)).map(datesAsWords);
  const words = texts.filter((text) =>
    /^[^#\d]?\p{L}|^[^#].*\p{L}{3}|\p{sc=Han}{2}|\p{sc=Hira}/u.test(text.slice(0, 50)),
  );
  return words.length > 0 && 2 * words.length >= texts.length;
}

const isEmpty = ({ cells }: Row): boolean => !cells.some(Boolean);
const isSquare = (rows: Row[]): boolean => rows.every(({ cells }) => cells.length === rows.length);
const columnsOf = (rows: Row[], from: number, to?: number): Row[] =>
  rows.map((row) => ({ ...row, column: (row.column ?? 0) + from, cells: row.cells.slice(from, to) }));

/** The stretches, as start and end, of the places that are in use. */
function stretches(inUse: boolean[]): [number, number][] {
  const signs = inUse.map(Number).join("");
  return [...signs.matchAll(/1+/g)].map(({ index, 0: { length } }) => [index, index + length]);
}

const usedColumns = (rows: Row[]): [number, number][] =>
  stretches(
    (
      rows.reduce((most, row) => (row.cells.length > most.cells.length ? row : most), rows[0])?.cells ?? []
    ).map((_, column) => rows.some(({ cells }) => cells[column])),
  );

function trimmed(rows: Row[]): Row[] {
  const [down, across] = [stretches(rows.map((row) => !isEmpty(row))), usedColumns(rows)];
  if (down.length === 0) return [];
  return columnsOf(
    rows.slice(down[0][0], down[down.length - 1][1]),
    across[0][0],
    across[across.length - 1][1],
  );
}

/** Margins, a caption or a heading go, and neighbours part, only where squares are left: blanks may be a square's own. */
function squaresOf(block: Row[]): Row[][] {
  if (isSquare(block)) return [block];
  const rows = trimmed(block);
  const [first, ...rest] = block;
  const isHeading = first.cells.filter(Boolean).every((cell) => isLetter(cell) || first.cells.length === 1);
  const width = rows[0]?.cells.length ?? 0;
  const ways = [
    () => [rows],
    () => (isHeading && rest.length > 0 ? [isSquare(rest) ? rest : trimmed(rest)] : []),
    () => stretches(rows.map((row) => !isEmpty(row))).map(([from, to]) => rows.slice(from, to)),
    () => usedColumns(rows).map(([from, to]) => trimmed(columnsOf(rows, from, to))),
    () => rows.flatMap((_, at) => (at % width === 0 ? [rows.slice(at, at + width)] : [])),
  ];
  for (const way of ways) {
    const pieces = way();
    const squares =
      pieces.length > 1 ? pieces.flatMap((piece) => (piece.length > 0 ? squaresOf(piece) : [])) : pieces;
    const areSquares = squares.filter((square) => square.length > 2 && isSquare(square)).length;
    // One bad square among others costs only itself.
    if (
      areSquares > 0 &&
      (way !== ways[4] || rows.length % width === 0) &&
      squares.every(({ length }) => length > 1)
    )
      return squares;
  }
  return [block];
}
