// Cuts a run of lines into grids, leaving out rules, headings, labels and margins.
import { withoutSpare } from "../parsing/layout";
import { cellsOf, isRule } from "./rows";
import { chunks } from "./write";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

interface Row {
  readonly number: number;
  readonly cells: string[];
}

/** A grid's cells, row by row, and the line of its first row. */
export type CutGrid = Row;

/** The commoner go first, since a labelled 9×9 is also ten cells wide. */
const SIZES = [9, 16, 12, 6, 8, 10, 4, 5, 7, 11, 13, 14, 15];
const LETTERS = ["abcdefghijklmnop", "abcdefghjklmnopq"];

/** The grids that the lines make, if they make nothing but whole grids of one size. */
export function cutIntoGrids(lines: readonly Line[]): CutGrid[] | undefined {
  for (const size of SIZES) {
    const grids = size <= lines.length && gridsOfSize(lines, size);
    if (grids) return grids;
  }
  return undefined;
}

function gridsOfSize(lines: readonly Line[], size: number): CutGrid[] | undefined {
  const hasDashBlanks = lines.some(({ text }) => /\d/.test(text) && /[-_](?!\d,)/.test(text));
  const rows = lines
    .map(({ number, text }) => ({ number, text, cells: cellsOf(text, size) }))
    .filter(
      ({ text, cells }) => !isRule(text) || (hasDashBlanks && isDashes(cells, size) && !text.includes("+")),
    );
  const grids = stacked(withoutHeadings(inOrderOfHeading(rows, size), size, lines), size)?.map((grid) =>
    trimmed(grid, size),
  );
  return grids?.every((grid): grid is Row[] => grid !== undefined)
    ? grids.map((grid) => ({ number: grid[0].number, cells: grid.flatMap(({ cells }) => cells) }))
    : undefined;
}

const isEmpty = (cells: string[]): boolean => cells.every((cell) => cell === "");
const isDashes = (cells: string[], size: number): boolean =>
  cells.length === size && cells.every((cell) => cell === "-" || cell === "_");

function areLabels(cells: string[], size: number): boolean {
  const names = cells.map((cell) => cell.toLowerCase().replace(/^(row|r|col|c) ?(?=\d)/, ""));
  const countsFrom = (first: number): boolean => names.every((name, index) => name === String(first + index));
  const spells = (letters: string): boolean => names.every((name, index) => name === letters[index]);
  return names.length === size && (countsFrom(1) || countsFrom(0) || LETTERS.some(spells));
}

/** A table's columns go by their names, if a program has written them in another order. */
function inOrderOfHeading(rows: Row[], size: number): Row[] {
  const names = rows[0]?.cells ?? [];
  const sorted = [...names].sort();
  if (size > 9 || !/^[a-z]/i.test(sorted[0]) || !areLabels(sorted, size)) return rows;
  const reordered = (cells: string[]): string[] => sorted.map((name) => cells[names.indexOf(name)]);
  return rows.map((row) => (row.cells.length === size ? { ...row, cells: reordered(row.cells) } : row));
}

/** Numbers in order may also be a row of the puzzle, so they go only where there is a row too many. */
function withoutHeadings(rows: Row[], size: number, lines: readonly Line[]): Row[] {
  // A Markdown table must have a heading, above its only rule, so people leave that empty.
  const ruled = new Set(lines.filter(({ text }) => isRule(text)).map(({ number }) => number - 1));
  const isHeading = ({ number, cells }: Row): boolean =>
    areLabels(cells.filter(Boolean), size) || (isEmpty(cells) && ruled.has(number));
  if (
    rows.length % (size + 1) === 0 &&
    rows.every((row, index) => index % (size + 1) > 0 || isHeading(row))
  ) {
    return rows.filter((_, index) => index % (size + 1) > 0);
  }
  const isFramedByLabels = rows.length === size + 2 && isHeading(rows[0]) && isHeading(rows[size + 1]);
  return isFramedByLabels ? rows.slice(1, -1) : rows;
}

/** One grid with spare rows, or several with the same number of empty rows between them. */
function stacked(rows: Row[], size: number): Row[][] | undefined {
  const one = withoutSpare(rows, ({ cells }) => isEmpty(cells) || isDashes(cells, size), size);
  if (one.length === size) return [one];
  for (const gap of [1, 2, 0]) {
    const grids = chunks(rows, size + gap);
    const isWhole = (grid: Row[]): boolean =>
      grid.length >= size && grid.slice(size).every(({ cells }) => isEmpty(cells));
    if (grids.length > 1 && grids.every(isWhole)) return grids.map((grid) => grid.slice(0, size));
  }
  return undefined;
}

/** Without its column of labels and its empty margins. */
function trimmed(rows: Row[], size: number): Row[] | undefined {
  const { length } = rows[0].cells;
  if (length < size || rows.some(({ cells }) => cells.length !== length)) return undefined;
  const columnAt = (column: number): string[] => rows.map(({ cells }) => cells[column]);
  const all = [...rows[0].cells.keys()];
  const unlabelled = length > size && areLabels(columnAt(0), size) ? all.slice(1) : all;
  const columns = withoutSpare(unlabelled, (column) => isEmpty(columnAt(column)), size);
  if (columns.length !== size) return undefined;
  return rows.map(({ number, cells }) => ({ number, cells: columns.map((column) => cells[column]) }));
}
