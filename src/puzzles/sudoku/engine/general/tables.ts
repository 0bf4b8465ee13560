import type { Constraint } from "../rules/constraint";
import { MOST_CELLS, MOST_UNITS, MOST_WORDS } from "./layout";

/** The units and peers of a puzzle as flat arrays, which are allocated once and filled for each puzzle. */
export class Tables {
  size = 0;
  cellCount = 0;
  /** The length of a cell set. */
  words = 0;
  /** Rows, columns, regions, then any others. */
  unitCount = 0;
  /** The digits that each cell may take, whatever the others hold. */
  readonly digits = new Int32Array(MOST_CELLS);
  /** At `16 * unit`: its cells. */
  readonly unitCells = new Uint8Array(16 * MOST_UNITS);
  /** At `8 * cell`: the first slot of its row, column, region and any other units, and then -1. */
  readonly unitsOf = new Int16Array(8 * MOST_CELLS);
  /** At `8 * cell`: the cell set of those that cannot hold the same digit. */
  readonly peers = new Int32Array(MOST_WORDS * MOST_CELLS);
  /** A copy for the lines and any boxes, which one puzzle usually shares with the next. */
  private plain = { boxCount: 0, unitsOf: new Int16Array(0), peers: new Int32Array(0) };
  private readonly unitSet = new Int32Array(MOST_WORDS);

  /** The boxes or regions must come first. */
  fill(size: number, constraints: readonly Constraint[]): void {
    const first = constraints[0];
    const boxCount = first.type === "all-different" && first.unit === "box" ? size : 0;
    if (size !== this.size || boxCount !== this.plain.boxCount)
      this.fillPlain(size, constraints.slice(0, boxCount));
    this.unitsOf.set(this.plain.unitsOf);
    this.peers.set(this.plain.peers);
    this.unitCount = 2 * size + boxCount;
    this.digits.fill((1 << size) - 1);
    for (let at = boxCount; at < constraints.length; at++) {
      const constraint = constraints[at];
      const { type, cells } = constraint;
      if (type === "digits") for (const cell of cells) this.digits[cell] &= constraint.digits;
      else if (type === "all-different" && constraint.unit) this.addUnit(cells);
      else if (type === "all-different" || type === "distinct-sum") this.addGroup(cells);
    }
  }

  sees(cell: number, other: number): boolean {
    return (this.peers[8 * cell + (other >> 5)] & (1 << other)) !== 0;
  }

  private fillPlain(size: number, boxes: readonly Constraint[]): void {
    this.size = size;
    this.cellCount = size * size;
    this.words = (size * size + 31) >> 5;
    this.unitCount = 0;
    this.unitsOf.fill(-1);
    this.peers.fill(0);
    const cells: number[] = [];
    for (let line = 0; line < 2 * size; line++) {
      for (let at = 0; at < size; at++) cells[at] = line < size ? line * size + at : at * size + line - size;
      this.addUnit(cells);
    }
    for (const box of boxes) this.addUnit(box.cells);
    this.plain = {
      boxCount: boxes.length,
      unitsOf: this.unitsOf.slice(0, 8 * size * size),
      peers: this.peers.slice(0, 8 * size * size),
    };
  }

  private addUnit(cells: readonly number[]): void {
    const { unitCells, unitsOf, peers, unitSet, words } = this;
    const first = 16 * this.unitCount++;
    unitSet.fill(0);
    for (let at = 0; at < cells.length; at++) unitSet[cells[at] >> 5] |= 1 << cells[at];
    for (let at = 0; at < cells.length; at++) {
      const cell = (unitCells[first + at] = cells[at]);
      let free = 8 * cell;
      while (unitsOf[free] >= 0) free++;
      unitsOf[free] = first;
      for (let word = 0; word < words; word++) peers[8 * cell + word] |= unitSet[word];
      peers[8 * cell + (cell >> 5)] ^= 1 << cell;
    }
  }

  private addGroup(cells: readonly number[]): void {
    const { peers } = this;
    for (let at = 1; at < cells.length; at++) {
      const cell = cells[at];
      for (let before = 0; before < at; before++) {
        const other = cells[before];
        peers[8 * cell + (other >> 5)] |= 1 << other;
        peers[8 * other + (cell >> 5)] |= 1 << cell;
      }
    }
  }
}
