// A shape's tables, in the forms that the techniques read fastest.
//
// Up to 64 units do not fit in one mask, so a set of units is two: its lines (rows, then columns) and its areas
// (boxes or regions, then any others). Bit n of the lines is unit n; bit n of the areas is unit `firstBox` + n.

import { MOST_UNITS_OF_A_CELL } from "../rules/constraint";
import type { Shape } from "../shape";
import { indexesOf } from "./masks";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Keeps what `make` gives for each shape or board, for as long as that is in use. */
export function keptFor<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const kept = new WeakMap<Key, Value>();
  return (key) => {
    let value = kept.get(key);
    if (value === undefined) kept.set(key, (value = make(key)));
    return value;
  };
}

/** A cell's units, and a 0 to end the list. */
export const HOMES_PER_CELL = MOST_UNITS_OF_A_CELL + 1;

/** Below, a "box" is also a jigsaw's region. */
export class Geometry {
  readonly size: number;
  readonly allDigits: number;
  readonly cells: readonly number[];
  readonly units: Shape["units"];
  readonly unitsOf: Shape["unitsOfCell"];
  readonly firstBox: number;
  readonly firstDiagonal: number;
  readonly boxes: readonly number[];
  /** Rows, columns, diagonals and the units of other rules. */
  readonly lines: readonly number[];
  /** The order in which people find things most easily. */
  readonly boxesThenLines: readonly number[];
  /** No two units share more cells than this. */
  readonly widestOverlap: number;
  readonly rowOf: Uint8Array;
  readonly columnOf: Uint8Array;
  /** As a unit. */
  readonly boxOf: Uint8Array;
  /** For each unit of each cell: the unit from bit 20 up, and a bit below 16 for the cell's position in it. */
  readonly homes: Int32Array;
  /** `units`, flat, with room for 16 cells in each. */
  readonly unitCells: Uint8Array;
  readonly lineMask: Int32Array;
  readonly areaMask: Int32Array;
  private readonly cageOf: Int16Array;
  /** At `256 * cell + other`, 1 if they are peers. Only a shape with groups needs it. */
  private readonly isPeer?: Uint8Array;

  constructor(private readonly shape: Shape) {
    const { size, cellCount, units } = shape;
    this.size = size;
    this.allDigits = (1 << size) - 1;
    this.cells = upTo(cellCount);
    this.units = units;
    this.unitsOf = shape.unitsOfCell;
    this.cageOf = shape.cageOf;
    this.firstBox = 2 * size;
    this.firstDiagonal = 3 * size;
    this.boxes = upTo(size).map((box) => this.firstBox + box);
    this.lines = upTo(units.length).filter((unit) => !this.isBox(unit));
    this.boxesThenLines = [...this.boxes, ...this.lines];
    this.widestOverlap = shape.kinds.includes("extra") ? size : (shape.box?.columns ?? size);
    if (shape.groups.length > 0) {
      const isPeer = (this.isPeer = new Uint8Array(256 * cellCount));
      shape.peers.forEach((others, cell) => others.forEach((other) => (isPeer[256 * cell + other] = 1)));
    }
    this.rowOf = new Uint8Array(cellCount);
    this.columnOf = new Uint8Array(cellCount);
    this.boxOf = new Uint8Array(cellCount);
    this.homes = new Int32Array(HOMES_PER_CELL * cellCount);
    this.unitCells = new Uint8Array(16 * units.length);
    this.lineMask = new Int32Array(cellCount);
    this.areaMask = new Int32Array(cellCount);
    units.forEach((cells, unit) =>
      cells.forEach((cell, place) => {
        if (unit < this.firstBox) this.lineMask[cell] |= 1 << unit;
        else this.areaMask[cell] |= 1 << (unit - this.firstBox);
        if (this.isRow(unit)) [this.rowOf[cell], this.columnOf[cell]] = [unit, place];
        if (this.isBox(unit)) this.boxOf[cell] = unit;
        this.homes[HOMES_PER_CELL * cell + this.unitsOf[cell].indexOf(unit)] = (unit << 20) | (1 << place);
        this.unitCells[16 * unit + place] = cell;
      }),
    );
  }

  get peers(): Shape["peers"] {
    return this.shape.peers;
  }

  isRow(unit: number): boolean {
    return unit < this.size;
  }

  isColumn(unit: number): boolean {
    return unit >= this.size && unit < this.firstBox;
  }

  isBox(unit: number): boolean {
    return unit >= this.firstBox && unit < this.firstDiagonal;
  }

  isIn(unit: number, cell: number): boolean {
    return unit < this.firstBox
      ? (this.lineMask[cell] & (1 << unit)) !== 0
      : (this.areaMask[cell] & (1 << (unit - this.firstBox))) !== 0;
  }

  /** Whether two cells cannot hold the same digit. */
  sees(cell: number, other: number): boolean {
    const { lineMask, areaMask, cageOf } = this;
    if (this.isPeer) return this.isPeer[256 * cell + other] === 1;
    if (cell === other) return false;
    if (((lineMask[cell] & lineMask[other]) | (areaMask[cell] & areaMask[other])) !== 0) return true;
    return cageOf[cell] >= 0 && cageOf[cell] === cageOf[other];
  }

  unitsIn(lines: number, areas: number): number[] {
    const units = indexesOf(lines);
    for (const area of indexesOf(areas)) units.push(this.firstBox + area);
    return units;
  }

  /** The units that hold all the cells. */
  sharedUnits(cells: readonly number[]): number[] {
    let [lines, areas] = [-1, -1];
    for (const cell of cells) {
      lines &= this.lineMask[cell];
      areas &= this.areaMask[cell];
    }
    return this.unitsIn(lines, areas);
  }

  cellsAt(unit: number, positions: number): number[] {
    return indexesOf(positions).map((position) => this.units[unit][position]);
  }

  boxesOf(cells: readonly number[]): number[] {
    return [...new Set(cells.map((cell) => this.boxOf[cell]))].sort((a, b) => a - b);
  }
}

export const geometryOf = keptFor((shape: Shape) => new Geometry(shape));
