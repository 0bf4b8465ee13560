// Picks a puzzle's rows out from titles, headings, labels, borders and margins.
import { readCell } from "../../../../common/cells";

type Row = string[];

const LABELS = ["123456789", "012345678", "abcdefghi", "abcdefghj"];
const SHORTEST_ROW = 5;

const isReadable = (cell: string): boolean => readCell(cell) !== undefined;
const isEmpty = (cells: Row): boolean => cells.every((cell) => cell === "");
const isDashes = (cells: Row): boolean => cells.length === 9 && cells.every((cell) => cell === "-");

/** The lines that belong to the puzzle. Where that is in doubt they all stay, and their number is refused. */
export function pickRows(lines: Row[]): Row[] {
  const labelled = withoutLabels(lines);
  if (labelled) return labelled;
  const rows = withoutHeading(withoutRules(withoutWords(lines)));
  const nine = withoutEmptyColumns(withoutSpare(rows, (row) => isEmpty(row) || isDashes(row)));
  return inOrderOfHeading(nine, lines);
}

/** A table's columns go by their names, if a program has written them in another order. */
function inOrderOfHeading(rows: Row[], lines: Row[]): Row[] {
  const heading = lines.find((cells) => cells.length === 9 && !isRow(cells) && areLabels([...cells].sort()));
  if (!heading || rows.some((row) => row.length !== 9)) return rows;
  const columns = [...heading].sort().map((name) => heading.indexOf(name));
  return rows.map((row) => columns.map((column) => row[column]));
}

function areLabels(cells: Row): boolean {
  const names = cells.map((cell) => cell.toLowerCase().replace(/^(row|r|col|c) ?(?=\d)/, ""));
  return names.length === 9 && LABELS.includes(names.join(""));
}

function withoutLabels(lines: Row[]): Row[] | undefined {
  const wide = lines.filter((cells) => cells.length === 10 && cells.slice(1).some(isReadable));
  const rows = wide.length === 10 && areLabels(wide[0].slice(1)) ? wide.slice(1) : wide;
  // If every line ends with a separator, the first column is the puzzle's own.
  if (!areLabels(rows.map((row) => row[0])) || isEmpty(rows.map((row) => row[9]))) return undefined;
  return rows.map((row) => row.slice(1));
}

function withoutWords(lines: Row[]): Row[] {
  const rows = lines.filter(isRow);
  const long = rows.filter((row) => row.length >= SHORTEST_ROW);
  if (long.length >= 9) return long;
  // A row with several bad cells looks like a title, but the puzzle is short without it.
  const nineWide = lines.filter((cells) => cells.length === 9 && (isRow(cells) || !areLabels(cells)));
  return nineWide.length === 9 ? nineWide : rows;
}

function isRow(cells: Row): boolean {
  const bad = cells.filter((cell) => !isReadable(cell)).length;
  return bad === 0 || (bad === 1 && cells.some((cell) => typeof readCell(cell) === "number"));
}

/** Nine dashes are a rule, unless the other rows have dashes for blanks. */
function withoutRules(rows: Row[]): Row[] {
  const others = rows.filter((row) => !isDashes(row));
  const hasOtherBlanks = others.some((row) => row.some((cell) => !/^[1-9-]$/.test(cell)));
  return hasOtherBlanks && !others.some((row) => row.includes("-")) ? others : rows;
}

/** Column numbers above nine rows. A digit that stands again below them shows that they are not a row. */
function withoutHeading(rows: Row[]): Row[] {
  if (rows.length !== 10 || !areLabels(rows[0])) return rows;
  const [heading, ...rest] = rows;
  return rest.some((row) => row.some((cell, column) => cell === heading[column])) ? rest : rows;
}

function withoutEmptyColumns(rows: Row[]): Row[] {
  if (rows.length !== 9 || rows.some((row) => row.length !== rows[0].length)) return rows;
  const columns = withoutSpare([...rows[0].keys()], (column) => rows.every((row) => row[column] === ""));
  return rows.map((row) => columns.map((column) => row[column]));
}

/**
 * Cuts a list to `size` by dropping spare items, but only if every choice of them gives the same result:
 * an empty row may be a margin, or one of the puzzle's own.
 */
export function withoutSpare<Item>(items: Item[], isSpare: (item: Item) => boolean, size = 9): Item[] {
  const surplus = items.length - size;
  const spare = items.flatMap((item, index) => (isSpare(item) ? [index] : []));
  if (surplus <= 0 || spare.length < surplus) return items;
  const areTogether = spare[spare.length - 1] - spare[0] === spare.length - 1;
  if (spare.length > surplus && !areTogether) return items;
  const dropped = new Set(spare.slice(0, surplus));
  return items.filter((_, index) => !dropped.has(index));
}
