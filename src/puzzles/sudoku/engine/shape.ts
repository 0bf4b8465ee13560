// The geometry and rules of a sudoku, without its digits.

import { type Cage, isPuzzle, type Puzzle, requirePuzzle, sizeOfPuzzle } from "./puzzle";
import { type Box, BOXES, boxRegions, cageOfEachCell, unitsFor } from "./units";

export type UnitKind = "row" | "column" | "box" | "region" | "diagonal";

/** What a puzzle has beyond its size and its digits. */
export type Rules = Pick<Puzzle, "regions" | "diagonals" | "cages">;

export class Shape {
  readonly cellCount: number;
  /** Undefined for a jigsaw. */
  readonly box: Box | undefined;
  /** Each cell's box or region, from 0. */
  readonly regions: readonly number[];
  readonly diagonals: boolean;
  readonly cages: readonly Cage[];
  /** 9×9 with boxes, and no other rule. */
  readonly isClassic: boolean;
  /**
   * The groups that each hold every digit once, with their cells in rising order: `size` rows, `size` columns,
   * `size` boxes or regions, and then the diagonals from the top left and from the top right. A cage is no unit.
   */
  readonly units: readonly (readonly number[])[];
  readonly kinds: readonly UnitKind[];
  /** Each cell's box or region, its row, its column, and any diagonals, as indexes into `units`. */
  readonly unitsOfCell: readonly (readonly number[])[];
  /** Each cell's index into `cages`, or -1. */
  readonly cageOf: Int16Array;
  private knownPeers?: readonly (readonly number[])[];

  /** Trusts its arguments. `shapeOf` checks them. */
  constructor(
    readonly size: number,
    { regions, diagonals = false, cages = [] }: Rules = {},
  ) {
    this.cellCount = size * size;
    this.box = regions ? undefined : BOXES[size];
    this.regions = regions ? Array.from(regions) : boxRegions(size);
    this.diagonals = diagonals;
    this.cages = cages.map(({ sum, cells }) => ({ sum, cells: [...cells].sort((a, b) => a - b) }));
    this.isClassic = size === 9 && !regions && !diagonals && cages.length === 0;
    this.units = unitsFor(size, this.regions, diagonals);
    const kinds: UnitKind[] = ["row", "column", regions ? "region" : "box", "diagonal"];
    this.kinds = this.units.map((_, unit) => kinds[Math.floor(unit / size)]);

    const unitsOfCell = this.regions.map((region, cell) => [
      2 * size + region,
      Math.floor(cell / size),
      size + (cell % size),
    ]);
    for (let unit = 3 * size; unit < this.units.length; unit++) {
      for (const cell of this.units[unit]) unitsOfCell[cell].push(unit);
    }
    this.unitsOfCell = unitsOfCell;
    this.cageOf = cageOfEachCell(this.cellCount, cages);
  }

  /** For each cell, the others that share a unit or a cage with it, in rising order. Worked out on first use. */
  get peers(): readonly (readonly number[])[] {
    return (this.knownPeers ??= this.unitsOfCell.map((_, cell) => this.peersOf(cell)));
  }

  private peersOf(cell: number): number[] {
    const isPeer = new Uint8Array(this.cellCount);
    for (const unit of this.unitsOfCell[cell]) for (const other of this.units[unit]) isPeer[other] = 1;
    if (this.cageOf[cell] >= 0) for (const other of this.cages[this.cageOf[cell]].cells) isPeer[other] = 1;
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
  if (!isPuzzle(puzzle)) return plainShape();
  const size = sizeOfPuzzle(puzzle);
  return puzzle.regions || puzzle.cages?.length
    ? new Shape(size, puzzle)
    : plainShape(size, puzzle.diagonals);
}

/** The cells of each unit: the table that a step's units index. */
export const unitsOf = (puzzle: Uint8Array | Puzzle): number[][] =>
  shapeOf(puzzle).units.map((cells) => [...cells]);
