import { magnitude } from "../../../../common/decimal";
import { isNought, type Measured } from "../measure";
import { listOf } from "../square";

/** A magic square, row by row, and its sum. */
export interface Numbers extends Measured {
  readonly order: number;
  readonly sum: bigint;
}

const TESTS = {
  pandiagonal: isPandiagonal,
  associative: isAssociative,
  "most-perfect": isMostPerfect,
  bordered: isBordered,
  bimagic: isBimagic,
};
export type Property = keyof typeof TESTS;

/** A single cell has every property and none of them means anything, so it is given none. */
export function propertiesOf(numbers: Numbers): Property[] {
  if (numbers.order < 3) return [];
  return (Object.keys(TESTS) as Property[]).filter((property) => TESTS[property](numbers));
}

function total(count: number, termAt: (index: number) => bigint): bigint {
  let sum = 0n;
  for (let index = 0; index < count; index++) sum += termAt(index);
  return sum;
}

function always(count: number, holdsAt: (index: number) => boolean): boolean {
  for (let index = 0; index < count; index++) if (!holdsAt(index)) return false;
  return true;
}

/** The cell at a place in a line, with lines numbered as in `linesOf`. */
function cellOf(order: number, line: number, place: number): number {
  if (line < order) return line * order + place;
  if (line < 2 * order) return place * order + line - order;
  return place * order + (line === 2 * order ? place : order - 1 - place);
}

export function lineSums(units: readonly bigint[], order: number): bigint[] {
  return listOf(2 * order + 2, (line) => total(order, (place) => units[cellOf(order, line, place)]));
}

/** Whether so many cells, which add up to `units`, have the mean of the whole square. */
export function isBalanced(numbers: Numbers, units: bigint, cells: number): boolean {
  const { order, sum } = numbers;
  return isNought(numbers, units * BigInt(order) - sum * BigInt(cells), 2 * order * cells);
}

function isPandiagonal(numbers: Numbers): boolean {
  const { order, units } = numbers;
  const diagonal = (start: number, slope: number): bigint =>
    total(order, (row) => units[row * order + ((start + slope * row) % order)]);
  return [1, order - 1].every((slope) =>
    always(order, (start) => isBalanced(numbers, diagonal(start, slope), order)),
  );
}

function isAssociative(numbers: Numbers): boolean {
  const { units } = numbers;
  const last = units.length - 1;
  return always(units.length / 2, (cell) => isBalanced(numbers, units[cell] + units[last - cell], 2));
}

function isMostPerfect(numbers: Numbers): boolean {
  const { order, units } = numbers;
  if (order % 4 !== 0) return false;
  const from = (cell: number, down: number, right: number): bigint =>
    units[((Math.floor(cell / order) + down) % order) * order + ((cell + right) % order)];
  return always(
    units.length,
    (cell) =>
      isBalanced(numbers, units[cell] + from(cell, 0, 1) + from(cell, 1, 0) + from(cell, 1, 1), 4) &&
      isBalanced(numbers, units[cell] + from(cell, order / 2, order / 2), 2),
  );
}

/**
 * What is left is magic each time a border is peeled off, down to order 3 or 4, which is so when cells that face
 * each other across a border are complements. Order 3 is a border round one cell; order 4 has nothing inside.
 */
function isBordered(numbers: Numbers): boolean {
  const { order, units } = numbers;
  const facing = (row: number, column: number, farRow: number, farColumn: number): boolean =>
    isBalanced(numbers, units[row * order + column] + units[farRow * order + farColumn], 2);
  const borders = order % 2 === 1 ? (order - 1) / 2 : (order - 4) / 2;
  return (
    borders > 0 &&
    always(borders, (first) => {
      const last = order - 1 - first;
      const sides = always(last - first - 1, (index) => {
        const along = first + 1 + index;
        return facing(first, along, last, along) && facing(along, first, along, last);
      });
      return sides && facing(first, first, last, last) && facing(first, last, last, first);
    })
  );
}

function isBimagic(numbers: Numbers): boolean {
  const { order, units, sum } = numbers;
  // Measured from the mean, so that the allowance for rounding depends on the spread and not on the size.
  const mean = sum / BigInt(order);
  const over = (line: number, term: (offset: bigint) => bigint): bigint =>
    total(order, (place) => term(units[cellOf(order, line, place)] - mean));
  const squares = (line: number): bigint => over(line, (offset) => offset * offset);
  const first = squares(0);
  const spread = over(0, magnitude);
  return always(
    2 * order + 2,
    (line) => magnitude(squares(line) - first) <= 2n * numbers.slack * (spread + over(line, magnitude)),
  );
}
