// Cuts a run of rows into grids, leaving out rules, headings, labels and margins.
import { PuzzleError } from "../../../../common/errors";
import type { Puzzle } from "../puzzle";
import { countSolutions } from "../solve";
import { plainPuzzle, puzzleOfCells } from "./cells";
import type { Entry } from "./entries";
import { attempt, wrongSize } from "./faults";
import { type TextRow, cellsOfRow, stretchesOf, isCaption } from "./rows";
import { chunks } from "./write";

interface Cells {
  readonly number: number;
  readonly cells: string[];
}

/** The commoner go first, since a labelled 9×9 is also ten cells wide. */
const SIZES = [9, 16, 12, 6, 8, 10, 4, 5, 7, 11, 13, 14, 15];
const LETTERS = ["abcdefghijklmnop", "abcdefghjklmnopq"];
/** Spaces are blanks only where every row has its full width. */
export const SPACED_ROW = /^([1-9 ]{9}|([1-9 ] ){8}[1-9 ])$/;

/** The size that most of these rows have. */
export function sizeOfRows(rows: readonly TextRow[]): number | undefined {
  const sample = rows.slice(0, 30).filter((row) => !row.isRule && !isCaption(row));
  const all = sample.length > 2 ? sample : rows.slice(0, 30).filter((row) => !row.isRule);
  const fits = (row: TextRow, size: number): boolean =>
    [size, size + 1].includes(cellsOfRow(row, size).length);
  return SIZES.find((size) => 2 * all.filter((row) => fits(row, size)).length > all.length);
}

/** The grids that the rows make, if they make nothing but whole grids of one size. */
export function wholeGrids(rows: readonly TextRow[]): Entry[] | undefined {
  const [{ number, fields }] = rows;
  const isPlain = rows.length === 9 && rows.every(({ text }) => text.length === 9);
  const puzzle = isPlain && plainPuzzle(rows.map(({ text }) => text).join(""));
  if (puzzle) return [{ line: number, puzzle }];
  if (rows.length === 9 && rows.every(({ text }) => SPACED_ROW.test(text)) && rows.some(hasWideGap)) {
    const cells = rows.flatMap(({ text }) => [...(text.length > 9 ? text.replace(/(.) /g, "$1") : text)]);
    return [entryOf(number, () => cells)];
  }
  // A large table with empty edges could pass for a small one with margins.
  const isLarge =
    rows.length > 11 && fields?.length === rows.length && rows.some(({ text }) => /\b1[0-6]\b/.test(text));
  for (const size of isLarge ? SIZES.filter((size) => size > 9) : SIZES) {
    if (size > rows.length || (fields && fields.length < size && !isCaption(rows[0]))) continue;
    const grids = stacked(rowsOfSize(rows, size), size);
    const cut = grids && attempt(() => grids.map((grid) => trimmed(grid, size)));
    if (grids && Array.isArray(cut)) return cut.map((cells, at) => entryOf(grids[at][0].number, () => cells));
  }
  // A cell, a box's row or a band to a line, or a program's list of cells, wrapped anywhere.
  const parts = rows.filter((row) => !row.isRule).map(({ text }) => stretchesOf(text));
  const isList = parts.some(({ length }) => length > 10) && rows.every(({ text }) => text.includes(","));
  const lists = isList ? parts : parts.map((groups) => [...groups.join("")]);
  const isEven = lists.length > 2 && lists.every(({ length }) => length * lists.length === 81);
  return (isList || isEven) && lists.flat().length === 81 ? [entryOf(number, () => lists.flat())] : undefined;
}

const hasWideGap = ({ text }: TextRow): boolean => text.includes("  ");

/** Grids of which some are damaged. Undefined if the rows are too few to be meant for one. */
export function damagedGrids(all: readonly TextRow[]): Entry[] | undefined {
  const size = sizeOfRows(all) ?? (all.length > 8 && all.every(({ fields }) => fields) ? 9 : 0);
  const rows = size > 0 ? rowsOfSize(all, size) : [];
  if (2 * rows.length <= size || size === 0) return undefined;
  const read = (grid: Cells[]): Entry => entryOf(grid[0].number, () => trimmed(grid, size));
  const grids = stacked(rows, size);
  if (grids) return grids.map(read);

  // A row is missing or spare, and nothing shows where. A grid that is out of step has no single solution, unless it
  // is small, so those that have one are taken from each end.
  const soundFrom = (start: number, step: number): Entry[] => {
    const sound: Entry[] = [];
    for (
      let at = start;
      size > 6 && rows.length > size + 1 && at >= 0 && at + size <= rows.length;
      at += step
    ) {
      const entry = read(rows.slice(at, at + size));
      if (!entry.puzzle || !isProper(entry.puzzle)) break;
      sound.push(entry);
    }
    return sound;
  };
  const [front, back] = [soundFrom(0, size), soundFrom(rows.length - size, -size)];
  const left = (): number => rows.length - (front.length + back.length) * size;
  while (left() < 0) [front, back].forEach((sound) => sound.pop());
  const fault = { line: rows[front.length * size].number, error: wrongSize("rows", left(), size) };
  return [...front, fault, ...back.reverse()];
}

export const isProper = (puzzle: Puzzle): boolean => attempt(() => countSolutions(puzzle, 2)) === 1;

function entryOf(line: number, cells: () => string[]): Entry {
  const read = attempt(() => puzzleOfCells(cells()));
  return read instanceof PuzzleError ? { line, error: read } : { line, puzzle: read };
}

function rowsOfSize(all: readonly TextRow[], size: number): Cells[] {
  const hasDashBlanks = all.some(({ text }) => /[-_](?!\d,)/.test(text) && /\d/.test(text));
  const isDashRow = (row: TextRow): boolean =>
    hasDashBlanks && !row.text.includes("+") && isDashes(cellsOfRow(row, size), size);
  const kept = all.filter((row) => !row.isRule || isDashRow(row));
  // Where the rows come out even, a short one is a damaged row, unless each grid has such a caption.
  const hasCaptions = kept.length % size > 0 || kept.filter(isCaption).length * (size + 1) === kept.length;
  const rows: Cells[] = [];
  for (const row of kept) {
    const cells = cellsOfRow(row, size);
    const isBetweenGrids = rows.length % size === 0 || rows.length % (size + 1) === 0;
    const isAside = hasCaptions && isBetweenGrids && cells.length !== size && isCaption(row);
    if (!isAside) rows.push({ number: row.number, cells });
  }
  // A Markdown table must have a heading, above its only rule, so people leave that empty.
  const ruled = new Set(all.filter(({ isRule }) => isRule).map(({ number }) => number - 1));
  const isHeading = ({ number, cells }: Cells): boolean =>
    areLabels(cells.filter(Boolean), size) || (isEmpty(cells) && ruled.has(number));
  return withoutHeadings(inOrderOfHeading(rows, size), size, isHeading);
}

const isEmpty = (cells: string[]): boolean => cells.every((cell) => cell === "");
const isDashes = (cells: string[], size: number): boolean =>
  cells.length === size && cells.every((cell) => cell === "-" || cell === "_");

export function areLabels(cells: string[], size: number): boolean {
  if (cells.length !== size) return false;
  const names = cells.map((cell) => cell.toLowerCase().replace(/^(row|r|col|c) ?(?=\d)/, ""));
  const countsFrom = (first: number): boolean => names.every((name, index) => name === String(first + index));
  const spells = (letters: string): boolean => names.every((name, index) => name === letters[index]);
  return countsFrom(1) || countsFrom(0) || LETTERS.some(spells);
}

/** A table's columns go by their names, if a program has written them in another order. */
function inOrderOfHeading(rows: Cells[], size: number): Cells[] {
  const names = rows[0]?.cells ?? [];
  const sorted = size > 9 || !/^[a-z]/i.test(names[0]) ? [] : [...names].sort();
  if (!areLabels(sorted, size)) return rows;
  const reordered = (cells: string[]): string[] => sorted.map((name) => cells[names.indexOf(name)]);
  return rows.map((row) => (row.cells.length === size ? { ...row, cells: reordered(row.cells) } : row));
}

/** Numbers in order may also be a row of the puzzle, so they go only where there is a row too many. */
function withoutHeadings(rows: Cells[], size: number, isHeading: (row: Cells) => boolean): Cells[] {
  const isRow = (_: Cells, index: number): boolean => index % (size + 1) > 0;
  if (rows.length % (size + 1) === 0 && rows.every((row, index) => isRow(row, index) || isHeading(row)))
    return rows.filter(isRow);
  const isFramedByLabels = rows.length === size + 2 && isHeading(rows[0]) && isHeading(rows[size + 1]);
  return isFramedByLabels ? rows.slice(1, -1) : rows;
}

/** One grid with spare rows, or several with the same number of empty rows between them. */
function stacked(rows: Cells[], size: number): Cells[][] | undefined {
  const one = withoutSpare(rows, ({ cells }) => isEmpty(cells) || isDashes(cells, size), size);
  if (one.length === size) return [one];
  for (const gap of [1, 2, 0]) {
    const grids = chunks(rows, size + gap);
    const isWhole = (grid: Cells[]): boolean =>
      grid.length >= size && grid.slice(size).every(({ cells }) => isEmpty(cells));
    if (grids.length > 1 && grids.every(isWhole)) return grids.map((grid) => grid.slice(0, size));
  }
  return undefined;
}

/** A grid's cells, without its column of labels and its empty margins. */
function trimmed(rows: Cells[], size: number): string[] {
  if (rows.every(({ cells }) => cells.length === size)) return rows.flatMap(({ cells }) => cells);
  const widths = rows.map(({ cells }) => cells.length);
  const usual = [...widths].sort((one, other) => one - other)[size >> 1];
  const uneven = widths.findIndex((width) => width !== usual);
  if (uneven >= 0) throw wrongSize("columns", widths[uneven], usual, uneven);
  const columnAt = (column: number): string[] => rows.map(({ cells }) => cells[column]);
  const all = [...rows[0].cells.keys()];
  // If every row ends with a separator, the first column is the puzzle's own.
  const isLabelled = usual > size && areLabels(columnAt(0), size) && !isEmpty(columnAt(size));
  const unlabelled = all.slice(Number(isLabelled));
  const used = unlabelled.filter((column) => !isEmpty(columnAt(column)));
  const inner = withoutSpare(
    unlabelled,
    (column) => column < used[0] || column > used[used.length - 1],
    size,
  );
  // Some leave a column between the boxes. A single one in a wide grid is the puzzle's own.
  const hasGaps = inner.length > size + 1 || size <= 6;
  const columns = hasGaps ? withoutSpare(inner, (column) => !used.includes(column), size) : inner;
  if (columns.length !== size) throw wrongSize("columns", usual, size, 0);
  return rows.flatMap(({ cells }) => columns.map((column) => cells[column]));
}

/**
 * Cuts a list to `size` by dropping spare items, but only if every choice of them gives the same result:
 * an empty row may be a margin, or one of the puzzle's own.
 */
function withoutSpare<Item>(items: Item[], isSpare: (item: Item) => boolean, size: number): Item[] {
  const surplus = items.length - size;
  const spare = surplus > 0 ? items.flatMap((item, index) => (isSpare(item) ? [index] : [])) : [];
  if (surplus <= 0 || spare.length < surplus) return items;
  const areTogether = spare[spare.length - 1] - spare[0] === spare.length - 1;
  if (spare.length > surplus && !areTogether) return items;
  const dropped = new Set(spare.slice(0, surplus));
  return items.filter((_, index) => !dropped.has(index));
}
