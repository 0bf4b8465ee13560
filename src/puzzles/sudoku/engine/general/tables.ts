import type { Constraint } from "../rules/constraint";
import { MOST_CELLS, MOST_UNITS, MOST_WORDS } from "./memory";

/** The rules as flat arrays, which are allocated once and filled for each puzzle. */
export class Tables {
  size = 0;
  cellCount = 0;
  /** The length of a cell set. */
  words = 0;
  /** Rows, columns, regions, then any others. */
  unitCount = 0;
  /** Whether some cells must differ that share no unit. */
  hasGroups = false;
  /** The digits that each cell may take, whatever the others hold. */
  readonly digits = new Int32Array(MOST_CELLS);
  /** At `16 * unit`: its cells. */
  readonly unitCells = new Uint8Array(16 * MOST_UNITS);
  /** At `8 * unit`: its cell set. */
  readonly unitSets = new Int32Array(MOST_WORDS * MOST_UNITS);
  /** At `8 * cell`: the number of its units, then each of them. */
  readonly unitsOf = new Uint8Array(8 * MOST_CELLS);
  /** At `8 * cell`: the cell set of those that cannot hold the same digit. */
  readonly peers = new Int32Array(MOST_WORDS * MOST_CELLS);
  private readonly unitSizes = new Uint8Array(MOST_UNITS);

  fill(size: number, constraints: readonly Constraint[]): void {
    this.size = size;
    this.cellCount = size * size;
    this.words = (size * size + 31) >> 5;
    this.unitCount = 2 * size;
    this.hasGroups = false;
    this.digits.fill((1 << size) - 1, 0, size * size);
    this.unitSets.fill(0);
    this.unitSizes.fill(0);
    for (let row = 0, cell = 0; row < size; row++) {
      for (let column = 0; column < size; column++, cell++) {
        this.unitsOf[8 * cell] = 0;
        this.join(cell, row);
        this.join(cell, size + column);
      }
    }
    for (const constraint of constraints) {
      if (constraint.type !== "all-different" || !constraint.unit) continue;
      const { cells } = constraint;
      for (let at = 0; at < size; at++) this.join(cells[at], this.unitCount);
      this.unitCount++;
    }
    this.findPeers();
    for (const constraint of constraints) {
      const { type, cells } = constraint;
      if (type === "digits") for (const cell of cells) this.digits[cell] &= constraint.digits;
      if (type !== "distinct-sum" && (type !== "all-different" || constraint.unit)) continue;
      this.hasGroups = true;
      for (const cell of cells) {
        for (const other of cells) if (other !== cell) this.peers[8 * cell + (other >> 5)] |= 1 << other;
      }
    }
  }

  sees(cell: number, other: number): boolean {
    return (this.peers[8 * cell + (other >> 5)] & (1 << other)) !== 0;
  }

  private join(cell: number, unit: number): void {
    this.unitCells[16 * unit + this.unitSizes[unit]++] = cell;
    this.unitSets[8 * unit + (cell >> 5)] |= 1 << cell;
    this.unitsOf[8 * cell + ++this.unitsOf[8 * cell]] = unit;
  }

  private findPeers(): void {
    const { cellCount, words, unitsOf, unitSets, peers } = this;
    for (let cell = 0; cell < cellCount; cell++) {
      const first = 8 * cell;
      for (let word = 0; word < words; word++) {
        let set = 0;
        for (let at = first + unitsOf[first]; at > first; at--) set |= unitSets[8 * unitsOf[at] + word];
        peers[first + word] = set;
      }
      peers[first + (cell >> 5)] &= ~(1 << cell);
    }
  }
}
