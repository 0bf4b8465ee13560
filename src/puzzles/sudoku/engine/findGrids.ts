// Finds the grids among a sheet's cells. Edges may be blank, so a grid is known by having a single solution: moved by
// one cell, its boxes clash.
import { PuzzleError } from "../../../common/errors";
import { readDigit } from "./entries";
import type { Puzzle } from "./puzzle";
import { puzzleOfValues } from "./text/cells";
import { attempt } from "./text/faults";
import { isProper } from "./text/grids";
import { BOXES, LARGEST_SIZE } from "./units";

export interface FoundGrid {
  readonly row: number;
  readonly column: number;
  readonly found: Puzzle | PuzzleError;
}

const SIZES = [16, 12, 10, 9, 8, 6, 4];
/** A cell that holds something else, or is part of a grid that was found. It outweighs all the digits of a grid. */
const OTHER = 1000;
/** A grid's last rows and columns may be blank, and so lie past the sheet's end. */
const MARGIN = 3;
const MOST_SLIPS = 2;
const MOST_STRAYS = 20;

class Cells {
  readonly height: number;
  readonly width: number;
  private readonly digits: Int16Array;

  constructor(texts: readonly string[][]) {
    [this.height, this.width] = [texts.length + MARGIN, (texts[0]?.length ?? 0) + MARGIN];
    this.digits = new Int16Array(this.height * this.width);
    texts.forEach((cells, row) =>
      cells.forEach((text, column) => {
        if (text)
          this.digits[row * this.width + column] =
            (text.length < 9 ? readDigit(text, LARGEST_SIZE) : undefined) ?? OTHER;
      }),
    );
  }

  /** Row by row. What lies off the sheet is blank. */
  square(row: number, column: number, size: number): number[] {
    const cells: number[] = [];
    for (let y = row; y < row + size; y++) {
      for (let x = column; x < column + size; x++)
        cells.push(x < 0 || x >= this.width ? 0 : (this.digits[y * this.width + x] ?? 0));
    }
    return cells;
  }

  take(row: number, column: number, size: number): void {
    for (let y = Math.max(0, row); y < row + size; y++) {
      const start = y * this.width;
      this.digits.fill(OTHER, start + Math.max(0, column), start + Math.min(column + size, this.width));
    }
  }

  /** Whether no digit stands twice in a row, a column or a box. Most squares fail within a few cells. */
  isSound(row: number, column: number, size: number): boolean {
    const [seen, box] = [new Array<number>(3 * size).fill(0), BOXES[size] ?? { rows: 1, columns: size }];
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const digit = this.digits[(row + y) * this.width + column + x];
        const [bit, inBox] = [(1 << digit) & ~1, 2 * size + y - (y % box.rows) + Math.floor(x / box.columns)];
        if (digit > size || (seen[y] | seen[size + x] | seen[inBox]) & bit) return false;
        for (const unit of [y, size + x, inBox]) seen[unit] |= bit;
      }
    }
    return true;
  }

  /** The places of the squares that have enough digits for a puzzle, and at most `slips` other cells. */
  *places(size: number, slips: number): Generator<[row: number, column: number]> {
    const weightOf = (at: number): number => (this.digits[at] === OTHER ? OTHER : Math.sign(this.digits[at]));
    // Running sums, by column and then along the row, spare looking at each square's cells.
    const weights = Int16Array.from(this.digits, (_, at) => weightOf(at));
    const sums = new Int32Array(this.width);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0, sum = 0; x < this.width; x++) {
        sums[x] += weights[y * this.width + x] - (y < size ? 0 : weights[(y - size) * this.width + x]);
        sum += sums[x] - (x < size ? 0 : sums[x - size]);
        const isFull = y >= size - 1 && x >= size - 1 && sum % OTHER >= Math.max(size, (size * size) / 5);
        if (isFull && sum < (slips + 1) * OTHER) yield [y - size + 1, x - size + 1];
      }
    }
  }
}

const isDigit = (cell: number): boolean => cell > 0 && cell < OTHER;

/** In reading order. Digits that look like a grid and make none are a fault. */
export function gridsIn(texts: readonly string[][]): FoundGrid[] {
  const cells = new Cells(texts);
  const grids: FoundGrid[] = [];
  const count = (row: number, column: number, size: number): number =>
    cells.square(row, column, size).filter(isDigit).length;
  const isAlone = (row: number, column: number, size: number): boolean =>
    count(row - 1, column - 1, size + 2) === count(row, column, size);

  for (const size of SIZES) {
    for (const [row, column] of cells.places(size, 0)) {
      if (!cells.isSound(row, column, size) || (size < 8 && !isAlone(row, column, size))) continue;
      const found = { givens: cells.square(row, column, size) };
      if (!isProper(found)) continue;
      grids.push({ row, column, found });
      cells.take(row, column, size);
    }
  }
  // A grid with a slip, or with several solutions, must show its own edges, or stand where the macro has it.
  for (const size of [9, 16, 12, 6, 4]) {
    for (const [row, column] of cells.places(size, size > 6 ? MOST_SLIPS : 0)) {
      if (!isAlone(row, column, size)) continue;
      const square = cells.square(row, column, size);
      const [rows, columns] = linesOf(square, size);
      const fills = [rows, columns].every((lines) => lines.has(0) && lines.has(size - 1));
      const isHome = size === 9 && row === 2 && column === 1;
      if (!(fills || isHome) || square.filter((cell) => cell > size).length > MOST_SLIPS) continue;
      const values = [...Array(size).keys()].map((y) =>
        [...Array(size).keys()].map((x) => texts[row + y]?.[column + x]),
      );
      grids.push({ row, column, found: attempt(() => puzzleOfValues(values, size)) });
      cells.take(row, column, size);
    }
  }
  let strays = 0;
  for (const [row, column] of cells.places(4, 0)) {
    if (linesOf(cells.square(row, column, 4), 4).some(({ size }) => size < 3)) continue;
    const details = { fault: "stray-digits" };
    grids.push({
      row,
      column,
      found: new PuzzleError("wrong-size", "These digits make no grid", { details }),
    });
    cells.take(row, column - 8, 24);
    if (++strays === MOST_STRAYS) break;
  }
  return grids.sort((one, other) => one.row - other.row || one.column - other.column);
}

/** The rows and the columns of a square that have a digit. */
function linesOf(square: number[], size: number): Set<number>[] {
  const filled = [...square.keys()].filter((cell) => isDigit(square[cell]));
  return [new Set(filled.map((cell) => Math.floor(cell / size))), new Set(filled.map((cell) => cell % size))];
}
