// A sudoku of any kind, as plain data, and the checks that it must pass.
//
// A wrong shape throws `bad-shape`, with the cells at fault. `details.fault` says which, beside these details:
//
//   size            found: the number of cells, which is not the square of 4 to 16 (the code is `wrong-size`)
//   needs-regions   size: one that has no boxes
//   no-region       size; the cells are in none of the regions 0 to size - 1
//   region-size     found, expected: cells in the region
//   two-cages       the cells are in more than one cage, or twice in one
//   cage-size       found, size: the cage has more cells than there are digits
//   cage-sum        sum, count, min, max: no `count` different digits make the sum
//   cage-total      found, expected: cages that fill whole units have the wrong total
//   unknown-rule    rule: the kind, which this release does not have
//   bad-rule        rule, size: its cells or its sum make no sense
//   many-rules      most

import { quoteCell } from "../../../common/cells";
import { PuzzleError, type PuzzleErrorDetails } from "../../../common/errors";
import { type Grid, requireGrid } from "./grid";
import { type Cage, requireRules, type PuzzleRules } from "./rules";
import { BOXES, boxRegions, cageOfEachCell, LARGEST_SIZE, SMALLEST_SIZE, unitsFor, unitTotal } from "./units";

export type { Cage };

export interface Puzzle extends PuzzleRules {
  /** size × size cells, row by row; 0 is blank. The size is 4 to 16. */
  givens: ArrayLike<number>;
  /** The digits that each blank cell may still take. What it says of a filled cell is ignored. */
  candidates?: number[][];
}

export type ShapeFault =
  | "needs-regions"
  | "no-region"
  | "region-size"
  | "two-cages"
  | "cage-size"
  | "cage-sum"
  | "cage-total"
  | "unknown-rule"
  | "bad-rule"
  | "many-rules";

const isList = (value: unknown): boolean => Array.isArray(value) || ArrayBuffer.isView(value);
const isBetween = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

export const isPuzzle = (input: Grid | Puzzle): input is Puzzle =>
  typeof input === "object" && input !== null && !isList(input) && "givens" in input;

export const asPuzzle = (input: Grid | Puzzle): Puzzle => (isPuzzle(input) ? input : { givens: input });

export const sizeOfPuzzle = ({ givens }: Puzzle): number => Math.sqrt(givens.length);

/** The least and the most that `count` different digits can add up to. Every sum between them can be made. */
export function sumRange(count: number, size: number): { min: number; max: number } {
  return { min: unitTotal(count), max: unitTotal(size) - unitTotal(size - count) };
}

/** Throws unless the input is a classic grid, or a puzzle whose shape makes sense. Digits may clash. */
export function requirePuzzle(input: Grid | Puzzle): void {
  if (!isPuzzle(input)) return requireGrid(input);
  const { givens, regions, diagonals, cages, rules, candidates } = input;
  const size = requireGivens(givens);
  if (diagonals !== undefined && typeof diagonals !== "boolean") {
    throw badArgument("diagonals", "true or false", diagonals);
  }
  if (regions !== undefined) requireRegions(regions, size);
  else if (!BOXES[size])
    throw badShape("needs-regions", `A ${size}×${size} grid needs regions`, [], { size });
  if (cages !== undefined) {
    requireCages(cages, size);
    const summed = cages.filter(({ sum }) => sum > 0);
    requireTotals(summed, size, unitsFor(size, regions ?? boxRegions(size), diagonals ?? false));
  }
  if (rules !== undefined) requireRules(rules, size);
  if (candidates !== undefined) requireCandidates(candidates, givens, size);
}

function badArgument(argument: string, expected: string, found: unknown, cells?: number[]): PuzzleError {
  return new PuzzleError("bad-argument", `${argument} must be ${expected}`, {
    cells,
    details: { argument, found: quoteCell(found) },
  });
}

function badShape(
  fault: ShapeFault,
  message: string,
  cells: number[],
  details: PuzzleErrorDetails = {},
): PuzzleError {
  return new PuzzleError("bad-shape", message, { cells, details: { fault, ...details } });
}

function cellsWhere(size: number, holds: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < size * size; cell++) if (holds(cell)) cells.push(cell);
  return cells;
}

function requireGivens(givens: ArrayLike<number>): number {
  if (typeof givens !== "object" || typeof givens?.length !== "number") {
    throw badArgument("givens", "an array of numbers", givens);
  }
  const size = Math.sqrt(givens.length);
  if (!isBetween(size, SMALLEST_SIZE, LARGEST_SIZE)) {
    throw new PuzzleError("wrong-size", `${givens.length} cells make no grid from 4×4 to 16×16`, {
      details: { fault: "size", unit: "cells", found: givens.length },
    });
  }
  const cells = cellsWhere(size, (cell) => !isBetween(givens[cell], 0, size));
  if (cells.length === 0) return size;
  throw new PuzzleError("bad-cell", `Cell ${cells[0]} must be a whole number from 0 to ${size}`, {
    cells,
    details: { found: quoteCell(givens[cells[0]]), size },
  });
}

function requireRegions(regions: number[], size: number): void {
  if (!isList(regions) || regions.length !== size * size) {
    throw badArgument("regions", `an array of ${size * size} numbers`, regions);
  }
  const outside = cellsWhere(size, (cell) => !isBetween(regions[cell], 0, size - 1));
  if (outside.length > 0) {
    throw badShape("no-region", `Cell ${outside[0]} is in no region from 0 to ${size - 1}`, outside, {
      size,
    });
  }
  const counts = new Array<number>(size).fill(0);
  for (const region of regions) counts[region]++;
  // A region that lacks cells may have none to name, but then another has too many.
  const region = counts.findIndex((count) => count > size);
  if (region < 0) return;
  const cells = cellsWhere(size, (cell) => regions[cell] === region);
  throw badShape("region-size", `Region ${region} has ${cells.length} cells, not ${size}`, cells, {
    found: cells.length,
    expected: size,
  });
}

function requireCages(cages: Cage[], size: number): void {
  if (!Array.isArray(cages)) throw badArgument("cages", "an array", cages);
  const uses = new Uint32Array(size * size);
  for (const cage of cages) {
    if (!Array.isArray(cage?.cells) || cage.cells.length === 0 || typeof cage.sum !== "number") {
      throw badArgument("cages", "objects with a sum and one or more cells", cage);
    }
    for (const cell of cage.cells) {
      if (!isBetween(cell, 0, uses.length - 1)) {
        throw badArgument("cages", `made of cells from 0 to ${uses.length - 1}`, cell);
      }
      uses[cell]++;
    }
  }
  const shared = cellsWhere(size, (cell) => uses[cell] > 1);
  if (shared.length > 0) throw badShape("two-cages", `Cell ${shared[0]} is in two cages`, shared);

  for (const { sum, cells } of cages) {
    const count = cells.length;
    if (count > size) {
      const message = `The cage of cell ${cells[0]} has ${count} cells, but there are only ${size} digits`;
      throw badShape("cage-size", message, [...cells], { found: count, size });
    }
    const { min, max } = sumRange(count, size);
    if (sum === 0 || isBetween(sum, min, max)) continue;
    const message = `The cage of cell ${cells[0]} must add up to ${min} to ${max}, not ${sum}`;
    throw badShape("cage-sum", message, [...cells], { sum, count, min, max });
  }
}

/** Cages that exactly fill some units must total what those do. The smallest area at fault is named. */
function requireTotals(cages: Cage[], size: number, units: number[][]): void {
  const cageOf = cageOfEachCell(size * size, cages);
  const faults: { cells: number[]; found: number; expected: number }[] = [];

  // Units of one kind are joined by the cages that they share, until no cage leaves the area.
  const families = [0, 1, 2].map((kind) => units.slice(kind * size, (kind + 1) * size));
  for (const family of [...families, ...units.slice(3 * size).map((diagonal) => [diagonal])]) {
    const unitOf = new Int8Array(size * size).fill(-1);
    family.forEach((cells, unit) => cells.forEach((cell) => (unitOf[cell] = unit)));
    const isJoined = new Uint8Array(family.length);
    const isCounted = new Uint8Array(cages.length);
    for (let first = 0; first < family.length; first++) {
      if (isJoined[first]) continue;
      isJoined[first] = 1;
      const area = [first];
      let found = 0;
      let isFilled = true;
      for (const unit of area) {
        for (const cell of family[unit]) {
          const cage = cageOf[cell];
          if (cage < 0) isFilled = false;
          if (cage < 0 || isCounted[cage]) continue;
          isCounted[cage] = 1;
          found += cages[cage].sum;
          for (const other of cages[cage].cells) {
            if (unitOf[other] < 0) isFilled = false;
            else if (!isJoined[unitOf[other]]) area.push(unitOf[other]);
            if (unitOf[other] >= 0) isJoined[unitOf[other]] = 1;
          }
        }
      }
      const expected = area.length * unitTotal(size);
      if (isFilled && found !== expected) {
        faults.push({ cells: area.flatMap((unit) => family[unit]), found, expected });
      }
    }
  }
  if (faults.length === 0) return;
  const [{ cells, found, expected }] = faults.sort((a, b) => a.cells.length - b.cells.length);
  cells.sort((a, b) => a - b);
  const message = `The cages from cell ${cells[0]} to cell ${cells.at(-1)} total ${found}, not ${expected}`;
  throw badShape("cage-total", message, cells, { found, expected });
}

function requireCandidates(candidates: number[][], givens: ArrayLike<number>, size: number): void {
  if (!Array.isArray(candidates) || candidates.length !== size * size) {
    throw badArgument("candidates", `an array of ${size * size} arrays`, candidates);
  }
  const isValid = (digits: number[]): boolean =>
    isList(digits) && digits.findIndex((digit) => !isBetween(digit, 1, size)) < 0;
  const cells = cellsWhere(size, (cell) => givens[cell] === 0 && !isValid(candidates[cell]));
  if (cells.length === 0) return;
  const expected = `digits from 1 to ${size}, which those of cell ${cells[0]} are not`;
  throw badArgument("candidates", expected, candidates[cells[0]], cells);
}
