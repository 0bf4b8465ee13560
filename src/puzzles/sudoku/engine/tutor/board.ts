import { plainShape, type Shape } from "../shape";
import { type Geometry, geometryOf, HOMES_PER_CELL } from "./geometry";
import { bitOf, digitsOf, lowestDigit, lowestIndex, maskOf, sizeOf } from "./masks";
import type { Mark, Step } from "./step";

/** Where `Board.places` keeps a digit's places in a unit. Every unit has room for 16 digits. */
export const markSlot = (unit: number, digit: number): number => (unit << 4) + digit - 1;

/** Flips some candidates of a cell in each of its units, within a table laid out like `Board.places`. */
export function togglePlaces({ homes }: Geometry, places: Uint16Array, cell: number, digits: number): void {
  for (let at = HOMES_PER_CELL * cell, home = homes[at]; home !== 0; home = homes[++at]) {
    for (let rest = digits; rest !== 0; rest &= rest - 1) places[(home >> 16) + lowestIndex(rest)] ^= home;
  }
}

/** A grid with its pencil marks, kept both by cell and by unit. */
export class CandidateGrid {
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
    const { homes } = geometry;
    // One buffer, because making a typed array costs more than filling it.
    const buffer = new ArrayBuffer(3 * cellCount + 34 * units.length);
    const places = (this.places = new Uint16Array(buffer, 0, 16 * units.length));
    const missing = (this.missing = new Uint16Array(buffer, 32 * units.length, units.length));
    const candidates = (this.candidates = new Uint16Array(buffer, 34 * units.length, cellCount));
    const digits = (this.digits = new Uint8Array(buffer, 34 * units.length + 2 * cellCount));
    digits.set(givens);
    missing.fill(geometry.allDigits);
    for (let cell = 0; cell < cellCount; cell++) {
      if (digits[cell] === 0) continue;
      for (let at = HOMES_PER_CELL * cell; homes[at] !== 0; at++)
        missing[homes[at] >> 20] &= ~bitOf(digits[cell]);
    }
    for (let cell = 0; cell < cellCount; cell++) {
      if (digits[cell] !== 0) continue;
      this.blanks++;
      candidates[cell] = this.allowedByGrid(cell);
      if (allowed) candidates[cell] &= maskOf(allowed[cell]);
      togglePlaces(geometry, places, cell, candidates[cell]);
    }
  }

  /** The digits that no filled cell rules out. */
  allowedByGrid(cell: number): number {
    const { missing, digits, shape } = this;
    let allowed = -1;
    const { homes } = this.geometry;
    for (let at = HOMES_PER_CELL * cell; homes[at] !== 0; at++) allowed &= missing[homes[at] >> 20];
    if (shape.groups.length > 0) {
      for (const peer of shape.peers[cell]) if (digits[peer] !== 0) allowed &= ~bitOf(digits[peer]);
    }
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
    return this.places[markSlot(unit, digit)];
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
    const { places } = this;
    const { homes } = this.geometry;
    for (let at = HOMES_PER_CELL * cell, home = homes[at]; home !== 0; home = homes[++at]) {
      places[(home >> 16) + digit - 1] ^= home;
    }
  }

  /** Removes a cell's candidates other than `digits`. */
  confine(cell: number, digits: number): void {
    togglePlaces(this.geometry, this.places, cell, this.candidates[cell] & ~digits);
    this.candidates[cell] &= digits;
  }

  place(cell: number, digit: number): void {
    const { cages, cageOf, groups } = this.shape;
    const { homes, unitCells } = this.geometry;
    this.confine(cell, 0);
    for (let at = HOMES_PER_CELL * cell; homes[at] !== 0; at++) {
      const unit = homes[at] >> 20;
      this.missing[unit] &= ~bitOf(digit);
      for (let rest = this.placesOf(unit, digit); rest !== 0; rest &= rest - 1) {
        this.eliminate(unitCells[16 * unit + lowestIndex(rest)], digit);
      }
    }
    if (cageOf[cell] >= 0) for (const mate of cages[cageOf[cell]].cells) this.eliminate(mate, digit);
    if (groups.length > 0) for (const peer of this.shape.peers[cell]) this.eliminate(peer, digit);
    this.digits[cell] = digit;
    this.blanks--;
  }

  apply({ placements, eliminations }: Step): void {
    for (const { cell, digit } of eliminations) this.eliminate(cell, digit);
    for (const { cell, digit } of placements) this.place(cell, digit);
  }
}
