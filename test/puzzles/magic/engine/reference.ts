// Plain definitions and brute force, which share no code with the engine.
import { PuzzleError } from "../../../../src/common/errors";

type Rows = number[][];

export const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);
export const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
export const transpose = <Cell>(rows: Cell[][]) => rows.map((_, column) => rows.map((row) => row[column]));
export const mapCells = <From, To>(rows: From[][], change: (value: From, cell: number) => To) =>
  rows.map((values, row) => values.map((value, column) => change(value, row * rows.length + column)));

export function toSquare<Cell>(cells: Cell[]) {
  const order = Math.sqrt(cells.length);
  return range(order).map((row) => cells.slice(row * order, (row + 1) * order));
}

export function lines<Cell>(rows: Cell[][]) {
  const diagonals = [rows.map((row, at) => row[at]), rows.map((row, at) => row[rows.length - 1 - at])];
  return [...rows, ...transpose(rows), ...diagonals];
}

export const isMagic = (rows: Rows) => new Set(lines(rows).map(sum)).size === 1;
export const isDistinct = (rows: Rows) => new Set(rows.flat()).size === rows.length ** 2;
export const ascending = (rows: Rows) => rows.flat().sort((a, b) => a - b);
export const isNormalMagic = (rows: Rows) =>
  isMagic(rows) && ascending(rows).every((number, index) => number === index + 1);

export function images(rows: Rows) {
  const upright = [rows, [...rows].reverse()];
  const mirrored = upright.map((image) => image.map((row) => [...row].reverse()));
  return [...upright, ...mirrored].flatMap((image) => [image, transpose(image)]);
}

export function frenicleForm(rows: Rows) {
  return images(rows).sort((a, b) => a[0][0] - b[0][0] || a[0][1] - b[0][1])[0];
}

function isBordered(rows: Rows): boolean {
  if (rows.length <= 4) return rows.length !== 4;
  const inner = rows.slice(1, -1).map((row) => row.slice(1, -1));
  return isMagic(inner) && (inner.length === 4 || isBordered(inner));
}

/** Each takes a normal magic square. */
export const IS_KIND = {
  standard: () => true,
  pandiagonal: (rows: Rows) =>
    range(rows.length).every((shift) => isMagic([...rows.slice(shift), ...rows.slice(0, shift)])),
  associative: (rows: Rows) => {
    const backwards = rows.flat().reverse();
    return rows.flat().every((number, cell) => number + backwards[cell] === backwards.length + 1);
  },
  "most-perfect": (rows: Rows) => {
    const n = rows.length;
    if (n % 2 === 1) return false;
    const at = (row: number, column: number) => rows[row % n][column % n];
    return range(n).every((r) =>
      range(n).every(
        (c) =>
          at(r, c) + at(r + 1, c) + at(r, c + 1) + at(r + 1, c + 1) === 2 * (n * n + 1) &&
          at(r, c) + at(r + n / 2, c + n / 2) === n * n + 1,
      ),
    );
  },
  bordered: isBordered,
};

/** Every normal magic square with these givens, by trying each unused number in the line nearest to full. */
export function bruteForce(partial: (number | null)[][]) {
  const order = partial.length;
  const target = (order * (order * order + 1)) / 2;
  const cells = partial.flat();
  const cellLines = lines(toSquare(range(cells.length)));
  const found: Rows[] = [];
  const fill = () => {
    let fullest: number[] | undefined;
    let lacking = 0;
    for (const line of cellLines) {
      const blanks = line.filter((cell) => cells[cell] === null);
      const rest = target - sum(line.map((cell) => cells[cell] ?? 0));
      if (blanks.length === 0 && rest !== 0) return;
      if (blanks.length > 0 && blanks.length < (fullest?.length ?? Infinity))
        [fullest, lacking] = [blanks, rest];
    }
    if (!fullest) return void found.push(toSquare(cells as number[]));
    for (let number = 1; number <= cells.length; number++) {
      if (cells.includes(number) || (fullest.length === 1 && number !== lacking)) continue;
      cells[fullest[0]] = number;
      fill();
      cells[fullest[0]] = null;
    }
  };
  fill();
  return found;
}

export const keepsGivens = (square: Rows, partial: (number | null)[][]) =>
  partial.every((row, r) => row.every((number, c) => number === null || number === square[r][c]));

export function errorOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof PuzzleError) return { code: error.code, cells: error.cells, ...error.details };
    throw error;
  }
  throw new Error("nothing was thrown");
}
