import { MOST_CELLS, MOST_UNITS, MOST_WORDS } from "./memory";

/** What makes a kind of sudoku, without its givens. */
export interface Rules {
  size: number;
  /** Each cell's box or jigsaw region. */
  regions: ArrayLike<number>;
  diagonals?: boolean;
  /** A sum of 0 is not given. */
  cages?: readonly { sum: number; cells: readonly number[] }[];
}

/** The rules as flat arrays, which are allocated once and filled for each puzzle. */
export class Tables {
  size = 0;
  cellCount = 0;
  /** The length of a cell set. */
  words = 0;
  /** Rows, columns, regions, then any diagonals. */
  unitCount = 0;
  hasCages = false;
  /** At `16 * unit`: its cells. */
  readonly unitCells = new Uint8Array(16 * MOST_UNITS);
  /** At `8 * unit`: its cell set. */
  readonly unitSets = new Int32Array(MOST_WORDS * MOST_UNITS);
  /** At `8 * cell`: the number of its units, then each of them. */
  readonly unitsOf = new Uint8Array(8 * MOST_CELLS);
  /** At `8 * cell`: the cell set of those that share a unit or a cage with it. */
  readonly peers = new Int32Array(MOST_WORDS * MOST_CELLS);
  private readonly unitSizes = new Uint8Array(MOST_UNITS);

  fill({ size, regions, diagonals, cages = [] }: Rules): void {
    this.size = size;
    this.cellCount = size * size;
    this.words = (size * size + 31) >> 5;
    this.unitCount = 3 * size + (diagonals ? 2 : 0);
    this.hasCages = cages.length > 0;
    this.unitSets.fill(0);
    this.unitSizes.fill(0);
    for (let row = 0, cell = 0; row < size; row++) {
      for (let column = 0; column < size; column++, cell++) {
        this.unitsOf[8 * cell] = 0;
        this.join(cell, row);
        this.join(cell, size + column);
        this.join(cell, 2 * size + regions[cell]);
        if (diagonals && row === column) this.join(cell, 3 * size);
        if (diagonals && row + column === size - 1) this.join(cell, 3 * size + 1);
      }
    }
    this.findPeers();
    for (const { cells } of cages) {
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
