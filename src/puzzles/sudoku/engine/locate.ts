// Finds a sudoku among other cells: how large the one at the expected place is, or where else it stands.
import { clashesIn } from "./conflicts";
import { readDigit } from "./entries";
import type { Puzzle } from "./puzzle";
import { type PuzzleRules, Shape, plainShape } from "./shape";
import { countSolutions } from "./solve";
import { BOXES, LARGEST_SIZE, boxRegions } from "./units";

type Rows = readonly (readonly unknown[])[];

/** A square of cells, by its top-left one. */
export interface GridLocation {
  readonly row: number;
  readonly column: number;
  readonly size: number;
}

/** Each cell's digit, 0 for a blank, or undefined for anything else. */
type Digits = (number | undefined)[][];

const digitsIn = (rows: Rows): Digits =>
  rows.map((row) => row.map((value) => readDigit(value, LARGEST_SIZE)));

const cut = (digits: Digits, { row, column, size }: GridLocation): (number | undefined)[] =>
  digits.slice(row, row + size).flatMap((cells) => cells.slice(column, column + size));

const countDigits = (cells: (number | undefined)[]): number => cells.filter(Boolean).length;

/** The square's cells, if all are blanks or digits of its size, and they differ enough to allow a single solution. */
function gridAt(digits: Digits, square: GridLocation): number[] | undefined {
  const { size } = square;
  const cells = cut(digits, square).filter((digit): digit is number => digit !== undefined && digit <= size);
  return cells.length === size * size && new Set(cells.filter(Boolean)).size >= size - 1 ? cells : undefined;
}

const isProper = (puzzle: Puzzle): boolean => countSolutions(puzzle, 2) === 1;

const clashCount = (givens: number[], rules?: PuzzleRules): number => {
  const size = Math.sqrt(givens.length);
  return clashesIn(rules ? new Shape(size, rules) : plainShape(size), givens).length;
};

/** The size of the plain sudoku that starts at `home`, which is 9 unless the cells clearly show another. */
export function sizeAt(rows: Rows, home: GridLocation): { size: number; regions?: number[] } {
  const all = digitsIn(rows);
  const classic = gridAt(all, home);
  for (const size of [4, 6, 16, 12, 10, 8]) {
    const answer = { ...home, row: home.row + size + 1, size };
    const isAnswered = gridAt(all, answer)?.includes(0) === false;
    // A small grid's answer lies within the cells of a 9×9.
    const digits = isAnswered ? without(all, answer) : all;
    const square = { ...home, size };
    if (size < 9 && cut(without(digits, square), home).some((digit) => digit !== 0)) continue;

    const givens = gridAt(size > 9 ? withoutSlips(digits, square) : digits, square);
    // An answer tells the size even where the grid has since been spoilt or emptied.
    if (!givens && isAnswered && !classic) return { size };
    if (!givens) continue;
    // A 9×9 can lack a digit, a row and a column, or have numbers beside it, so these need more proof.
    if (size >= 8 && classic && isProper({ givens: classic }) && !(size > 9 && isProper({ givens })))
      continue;
    if (size >= 8 && !isLikeSudoku(givens, size)) continue;
    return { size, ...uprightBoxes(givens, size) };
  }
  return { size: 9 };
}

function blanked(digits: Digits, square: GridLocation, isGone: (digit?: number) => boolean): Digits {
  const isInside = (index: number, start: number): boolean => index >= start && index < start + square.size;
  return digits.map((cells, row) =>
    cells.map((digit, column) =>
      isInside(row, square.row) && isInside(column, square.column) && isGone(digit) ? 0 : digit,
    ),
  );
}

const without = (digits: Digits, square: GridLocation): Digits => blanked(digits, square, () => true);

const MOST_SLIPS = 2;

function withoutSlips(digits: Digits, square: GridLocation): Digits {
  const isSlip = (digit?: number): boolean => digit === undefined || digit > square.size;
  return cut(digits, square).filter(isSlip).length > MOST_SLIPS ? digits : blanked(digits, square, isSlip);
}

function isLikeSudoku(givens: number[], size: number): boolean {
  const count = countDigits(givens);
  const reachesItsSize = size < 9 || givens.some((digit) => digit > 9) || isProper({ givens });
  const mostClashes = size < 9 ? 0 : count / 8;
  return reachesItsSize && count >= (size * size) / 5 && clashCount(givens) <= mostClashes;
}

/** Some papers print their boxes taller than wide. */
function uprightBoxes(givens: number[], size: number): PuzzleRules {
  if (BOXES[size]?.rows === BOXES[size]?.columns || countSolutions({ givens }, 1) > 0) return {};
  const regions = boxRegions(size).map(
    (_, cell, boxes) => boxes[size * (cell % size) + Math.floor(cell / size)],
  );
  return isProper({ givens, regions }) ? { regions } : {};
}

/**
 * The place of a puzzle that was meant for `home` and stands elsewhere, if the cells show one. It is of one of
 * `sizes`, and one of home's size follows home's `rules`.
 */
export function findMisplaced(
  rows: Rows,
  home: GridLocation,
  sizes: number[],
  rules: PuzzleRules = {},
): GridLocation | undefined {
  const digits = digitsIn(rows);
  const atHome = cut(digits, home).map((digit) => (digit && digit <= home.size ? digit : 0));
  const homeCount = countDigits(atHome);
  const homeClashes = clashCount(atHome, rules);
  let isHomeProper: boolean | undefined;

  const found = squaresIn(digits, sizes).flatMap((square) => {
    const givens = gridAt(digits, square);
    if (!givens) return [];
    const shared = countDigits(atHome.filter((_, cell) => holds(square, home, cell)));
    const count = countDigits(givens);
    const holdsHome = shared === homeCount;
    const isLarger = count > shared || square.size !== home.size;
    if (!isLarger || !givens.includes(0) || (!holdsHome && (square.size !== home.size || shared < count / 2)))
      return [];

    const ownRules = square.size === home.size ? rules : undefined;
    const clashes = clashCount(givens, ownRules);
    const isUnique = clashes === 0 && isProper({ ...ownRules, givens });
    if (isUnique && holdsHome) return [{ square, isUnique, count }];
    // Short of that proof, home must be at fault, and the other place clearly better.
    const isBetter =
      isUnique ||
      (holdsHome && homeCount > 0 && count > shared + 1 && (clashes === 0 || 2 * clashes < homeClashes));
    if (!isBetter || (isHomeProper ??= homeClashes === 0 && isProper({ ...rules, givens: atHome })))
      return [];
    return square.size === home.size || isUnique ? [{ square, isUnique, count }] : [];
  });
  const distance = ({ row, column }: GridLocation): number =>
    Math.abs(row - home.row) + Math.abs(column - home.column);
  found.sort(
    (one, other) =>
      Number(other.isUnique) - Number(one.isUnique) ||
      other.count - one.count ||
      distance(one.square) - distance(other.square),
  );
  return found[0]?.square;
}

function squaresIn(digits: Digits, sizes: number[]): GridLocation[] {
  const squares: GridLocation[] = [];
  for (const size of sizes) {
    for (let row = 0; row + size <= digits.length; row++) {
      for (let column = 0; column + size <= digits[0].length; column++) squares.push({ row, column, size });
    }
  }
  return squares;
}

/** Whether `square` holds this cell of `home`. */
function holds(square: GridLocation, home: GridLocation, cell: number): boolean {
  const row = home.row + Math.floor(cell / home.size) - square.row;
  const column = home.column + (cell % home.size) - square.column;
  return row >= 0 && row < square.size && column >= 0 && column < square.size;
}
