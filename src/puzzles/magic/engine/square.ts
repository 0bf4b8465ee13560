import { quoteCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";

export type Square = number[][];
/** A square in which `null` is a blank. */
export type PartialSquare = (number | null)[][];

/** What each line adds up to in a normal square, which is one that holds 1 to n². */
export function normalSum(order: number): number {
  return (order * (order * order + 1)) / 2;
}

export function normalNumbers(order: number): number[] {
  return listOf(order * order, (cell) => cell + 1);
}

/** Whether every given is one of 1 to n². */
export function fitsNormal(partial: PartialSquare): boolean {
  const fits = (number: number | null): boolean =>
    number === null || (Number.isInteger(number) && number >= 1 && number <= partial.length ** 2);
  return partial.every((row) => row.every(fits));
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function listOf<Item>(length: number, itemAt: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => itemAt(index));
}

export function squareOf(order: number, numberAt: (row: number, column: number) => number): Square {
  return listOf(order, (row) => {
    const numbers = new Array<number>(order);
    for (let column = 0; column < order; column++) numbers[column] = numberAt(row, column);
    return numbers;
  });
}

/** Cuts cells, given row by row, into rows. */
export function toRows(order: number, cells: ArrayLike<number>): Square {
  const rows = new Array<number[]>(order);
  for (let row = 0, cell = 0; row < order; row++) {
    const numbers = new Array<number>(order);
    for (let column = 0; column < order; column++) numbers[column] = cells[cell++];
    rows[row] = numbers;
  }
  return rows;
}

/** The cells of each row, then of each column, then of the diagonal and the anti-diagonal. */
export function linesOfSquare(order: number): number[][] {
  return [
    ...squareOf(order, (row, column) => row * order + column),
    ...squareOf(order, (column, row) => row * order + column),
    listOf(order, (row) => row * order + row),
    listOf(order, (row) => row * order + order - 1 - row),
  ];
}

/** For each cell, the lines through it, as indexes into `linesOf`. */
export function linesThroughCells(order: number): number[][] {
  const through = listOf(order * order, (): number[] => []);
  linesOfSquare(order).forEach((cells, line) => cells.forEach((cell) => through[cell].push(line)));
  return through;
}

/** Throws `bad-argument` unless `value` is one of `choices`. */
export function requireChoice(argument: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new PuzzleError("bad-argument", `${argument} must be one of: ${choices.join(", ")}`, {
    details: { argument, found: quoteCell(value) },
  });
}

/** Throws `bad-argument` unless `value` is a finite number. */
export function requireNumber(argument: string, value: number): void {
  if (Number.isFinite(value)) return;
  throw new PuzzleError("bad-argument", `${argument} must be a finite number`, {
    details: { argument, found: quoteCell(value) },
  });
}

/** The cells whose number is in another cell too. */
export function repeatedCells(cells: readonly (number | null)[]): number[] {
  const counts = new Map<number | null, number>();
  for (const number of cells) counts.set(number, (counts.get(number) ?? 0) + 1);
  return cells.flatMap((number, cell) => (number !== null && counts.get(number) !== 1 ? [cell] : []));
}
