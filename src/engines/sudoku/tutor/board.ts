import { plainShape, type Shape } from "../shape";
import { type Geometry, geometryOf } from "./geometry";
import { bitOf, digitsOf, lowestDigit, lowestIndex, maskOf, sizeOf } from "./masks";
import type { Mark, Step } from "./step";

/** Where `Board.places` keeps a digit's places in a unit. Every unit has room for 16 digits. */
export const slotOf = (unit: number, digit: number): number => (unit << 4) + digit - 1;

/** Flips a candidate in each of its units, within a table laid out like `Board.places`. */
export function togglePlaces(geometry: Geometry, places: Uint16Array, cell: number, digit: number): void {
  const { size, firstDiagonal } = geometry;
  const row = geometry.rowOf[cell];
  const column = geometry.columnOf[cell];
  places[slotOf(row, digit)] ^= 1 << column;
  places[slotOf(size + column, digit)] ^= 1 << row;
  places[slotOf(geometry.boxOf[cell], digit)] ^= 1 << geometry.placeInBox[cell];
  if (geometry.units.length === firstDiagonal) return;
  if (row === column) places[slotOf(firstDiagonal, digit)] ^= 1 << row;
  if (row + column === size - 1) places[slotOf(firstDiagonal + 1, digit)] ^= 1 << row;
}

/** A grid with its pencil marks, kept both by cell and by unit. */
export class Board {
  readonly geometry: Geometry;
  readonly digits: Uint8Array;
  /** For each cell, the digits that it may still hold; none once it is filled. */
  readonly candidates: Uint16Array;
  /** For each unit and digit, the cells where it may still go; none once it is placed. */
  readonly places: Uint16Array;
  /** For each unit, the digits that it lacks. */
  readonly missing: Uint16Array;
  blanks = 0;

  /** `allowed` is a puzzle's `candidates`. */
  constructor(
    givens: ArrayLike<number>,
    readonly shape: Shape = plainShape(),
    allowed?: readonly (readonly number[])[],
  ) {
    const geometry = (this.geometry = geometryOf(shape));
    const { cellCount, units } = shape;
    // One buffer, because making a typed array costs more than filling it.
    const buffer = new ArrayBuffer(3 * cellCount + 34 * units.length);
    const places = (this.places = new Uint16Array(buffer, 0, 16 * units.length));
    const missing = (this.missing = new Uint16Array(buffer, 32 * units.length, units.length));
    const candidates = (this.candidates = new Uint16Array(buffer, 34 * units.length, cellCount));
    const digits = (this.digits = new Uint8Array(buffer, 34 * units.length + 2 * cellCount));
    digits.set(givens);
    missing.fill(geometry.allDigits);
    for (let cell = 0; cell < cellCount; cell++) {
      if (digits[cell] !== 0)
        for (const unit of geometry.unitsOf[cell]) missing[unit] &= ~bitOf(digits[cell]);
    }
    for (let cell = 0; cell < cellCount; cell++) {
      if (digits[cell] !== 0) continue;
      this.blanks++;
      candidates[cell] = this.allowedByGrid(cell);
      if (allowed) candidates[cell] &= maskOf(allowed[cell]);
      for (let rest = candidates[cell]; rest !== 0; rest &= rest - 1)
        togglePlaces(geometry, places, cell, lowestDigit(rest));
    }
  }

  /** The digits that no filled cell rules out. */
  allowedByGrid(cell: number): number {
    const { missing, digits, shape } = this;
    let allowed = -1;
    for (const unit of shape.unitsOfCell[cell]) allowed &= missing[unit];
    if (shape.cageOf[cell] < 0) return allowed;
    for (const mate of shape.cages[shape.cageOf[cell]].cells) {
      if (digits[mate] !== 0) allowed &= ~bitOf(digits[mate]);
    }
    return allowed;
  }

  has(cell: number, digit: number): boolean {
    return (this.candidates[cell] & bitOf(digit)) !== 0;
  }

  isBivalue(cell: number): boolean {
    return sizeOf(this.candidates[cell]) === 2;
  }

  placesOf(unit: number, digit: number): number {
    return this.places[slotOf(unit, digit)];
  }

  cellsFor(unit: number, digit: number): number[] {
    return this.geometry.cellsAt(unit, this.placesOf(unit, digit));
  }

  blanksAmong(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.digits[cell] === 0);
  }

  /** The candidates of `cells` that are among `digits`. */
  marksIn(cells: readonly number[], digits = -1): Mark[] {
    const marks: Mark[] = [];
    for (const cell of cells) {
      for (let rest = this.candidates[cell] & digits; rest !== 0; rest &= rest - 1) {
        marks.push({ cell, digit: lowestDigit(rest) });
      }
    }
    return marks;
  }

  /** The candidates for `digit` that see every one of `cells`. */
  marksSeeing(cells: readonly number[], digit: number): Mark[] {
    const { geometry } = this;
    const marks: Mark[] = [];
    for (const cell of geometry.peers[cells[0]]) {
      if (!this.has(cell, digit)) continue;
      let seen = 1;
      while (seen < cells.length && geometry.sees(cell, cells[seen])) seen++;
      if (seen === cells.length) marks.push({ cell, digit });
    }
    return marks;
  }

  /** Each cell's candidates, as a puzzle lists them. */
  pencilMarks(): number[][] {
    return Array.from(this.candidates, digitsOf);
  }

  eliminate(cell: number, digit: number): void {
    if (!this.has(cell, digit)) return;
    this.candidates[cell] ^= bitOf(digit);
    togglePlaces(this.geometry, this.places, cell, digit);
  }

  /** Removes a cell's candidates other than `digits`. */
  confine(cell: number, digits: number): void {
    for (let rest = this.candidates[cell] & ~digits; rest !== 0; rest &= rest - 1) {
      togglePlaces(this.geometry, this.places, cell, lowestDigit(rest));
    }
    this.candidates[cell] &= digits;
  }

  place(cell: number, digit: number): void {
    const { units, unitsOfCell, cages, cageOf } = this.shape;
    this.confine(cell, 0);
    for (const unit of unitsOfCell[cell]) {
      this.missing[unit] &= ~bitOf(digit);
      for (let rest = this.placesOf(unit, digit); rest !== 0; rest &= rest - 1) {
        this.eliminate(units[unit][lowestIndex(rest)], digit);
      }
    }
    if (cageOf[cell] >= 0) for (const mate of cages[cageOf[cell]].cells) this.eliminate(mate, digit);
    this.digits[cell] = digit;
    this.blanks--;
  }

  apply({ placements, eliminations }: Step): void {
    for (const { cell, digit } of eliminations) this.eliminate(cell, digit);
    for (const { cell, digit } of placements) this.place(cell, digit);
  }
}
