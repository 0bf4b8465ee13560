// The geometry and rules of a sudoku, without its digits.

import { type Cage, isPuzzle, type Puzzle, requirePuzzle, sizeOfPuzzle } from "./puzzle";
import {
  allowsUniqueness,
  constraintsOf,
  hasRules,
  type Rule,
  type PuzzleRules,
  type Sourced,
} from "./rules";
import { type Condition, isCondition, type UnitKind } from "./rules/constraint";
import { type BoxSize, BOXES, boxRegions, cageOfEachCell } from "./units";

export type { PuzzleRules, UnitKind };

const rising = (cells: readonly number[]): number[] => [...cells].sort((a, b) => a - b);

export class Shape {
  readonly cellCount: number;
  /** Undefined for a jigsaw. */
  readonly box: BoxSize | undefined;
  /** Each cell's box or region, from 0. */
  readonly regions: readonly number[];
  readonly diagonals: boolean;
  readonly cages: readonly Cage[];
  readonly rules: readonly Rule[];
  /** The groups without repeats that are neither units nor cages. */
  readonly groups: Sourced[] = [];
  readonly conditions: Sourced<Condition>[] = [];
  readonly allowsUniqueness: boolean;
  /** 9×9 with boxes, and no other rule. */
  readonly isClassic: boolean;
  /**
   * The groups that each hold every digit once, with their cells in rising order: `size` rows, `size` columns,
   * `size` boxes or regions, the diagonals from the top left and from the top right, and then those of `rules`.
   * A cage is no unit.
   */
  readonly units: readonly (readonly number[])[];
  readonly kinds: readonly UnitKind[];
  /** For a unit of the kind `extra`, the rule that makes it. */
  readonly ruleOfUnit: (Rule | undefined)[] = [];
  /** Each cell's box or region, its row, its column, and any further units, as indexes into `units`. */
  readonly unitsOfCell: readonly (readonly number[])[];
  /** Each cell's index into `cages`, or -1. */
  readonly cageOf: Int16Array;
  private knownPeers?: readonly (readonly number[])[];

  /** Trusts its arguments. `shapeOf` checks them. */
  constructor(
    readonly size: number,
    given: PuzzleRules = {},
  ) {
    const { regions, diagonals = false, rules = [] } = given;
    this.cellCount = size * size;
    this.box = regions ? undefined : BOXES[size];
    this.regions = regions ? Array.from(regions) : boxRegions(size);
    this.diagonals = diagonals;
    this.rules = rules;
    this.isClassic = size === 9 && !hasRules(given);
    this.allowsUniqueness = allowsUniqueness(given);

    const units: number[][] = [];
    const kinds: UnitKind[] = [];
    while (units.length < 2 * size) kinds.push(units.push([]) <= size ? "row" : "column");
    for (let cell = 0; cell < this.cellCount; cell++) {
      units[Math.floor(cell / size)].push(cell);
      units[size + (cell % size)].push(cell);
    }
    const cages: Cage[] = [];
    for (const constraint of constraintsOf(size, given)) {
      if (isCondition(constraint)) this.conditions.push(constraint);
      else if (constraint.type === "distinct-sum")
        cages.push({ sum: constraint.total, cells: rising(constraint.cells) });
      else if (!constraint.unit) this.groups.push(constraint);
      else {
        this.ruleOfUnit[units.length] = constraint.rule;
        units.push(rising(constraint.cells));
        kinds.push(constraint.unit);
      }
    }
    [this.units, this.kinds, this.cages] = [units, kinds, cages];

    const unitsOfCell = this.regions.map((region, cell) => [
      // While a jigsaw is being entered, a cell may have no region.
      region < 0 ? Math.floor(cell / size) : 2 * size + region,
      Math.floor(cell / size),
      size + (cell % size),
    ]);
    for (let unit = 3 * size; unit < this.units.length; unit++) {
      for (const cell of this.units[unit]) unitsOfCell[cell].push(unit);
    }
    this.unitsOfCell = unitsOfCell;
    this.cageOf = cageOfEachCell(this.cellCount, cages);
  }

  /** For each cell, the others that cannot hold the same digit, in rising order. Worked out on first use. */
  get peers(): readonly (readonly number[])[] {
    return (this.knownPeers ??= this.unitsOfCell.map((_, cell) => this.peersOf(cell)));
  }

  private peersOf(cell: number): number[] {
    const isPeer = new Uint8Array(this.cellCount);
    for (const unit of this.unitsOfCell[cell]) for (const other of this.units[unit]) isPeer[other] = 1;
    if (this.cageOf[cell] >= 0) for (const other of this.cages[this.cageOf[cell]].cells) isPeer[other] = 1;
    for (const { cells } of this.groups)
      if (cells.includes(cell)) for (const other of cells) isPeer[other] = 1;
    const peers: number[] = [];
    for (let other = 0; other < this.cellCount; other++) {
      if (isPeer[other] === 1 && other !== cell) peers.push(other);
    }
    return peers;
  }
}

const plainShapes = new Map<number, Shape>();

/** The shape with boxes and no cages. The same arguments give the same object, so tables can be kept for it. */
export function plainShape(size = 9, diagonals = false): Shape {
  const key = diagonals ? -size : size;
  let shape = plainShapes.get(key);
  if (!shape) plainShapes.set(key, (shape = new Shape(size, { diagonals })));
  return shape;
}

/** Checks a grid or a puzzle as `requirePuzzle` does, and gives its shape. */
export function shapeOf(puzzle: Uint8Array | Puzzle): Shape {
  requirePuzzle(puzzle);
  return isPuzzle(puzzle) ? trustedShapeOf(puzzle) : plainShape();
}

/** As `shapeOf`, without the check. */
export function trustedShapeOf(puzzle: Puzzle): Shape {
  const size = sizeOfPuzzle(puzzle);
  return hasRules({ ...puzzle, diagonals: false })
    ? new Shape(size, puzzle)
    : plainShape(size, puzzle.diagonals);
}

/** The cells of each unit: the table that a step's units index. */
export const unitsOf = (puzzle: Uint8Array | Puzzle): number[][] =>
  shapeOf(puzzle).units.map((cells) => [...cells]);
